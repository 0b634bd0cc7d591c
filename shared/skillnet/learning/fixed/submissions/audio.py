"""What is really in a sound file, whatever its name or its sender say."""

from io import BytesIO

from skillnet.base.errors import Invalid
from skillnet.base.values import Value
from skillnet.documents.formats import MEGABYTE

# By FFmpeg's name for the container: ours, and the type that it is served as. No other is opened,
# as some, such as playlists, would have FFmpeg fetch whatever they name.
_FORMATS = {
    "mp3": ("mp3", "audio/mpeg"),
    "wav": ("wav", "audio/wav"),
    "ogg": ("ogg", "audio/ogg"),
    "mov": ("m4a", "audio/mp4"),
    "matroska": ("webm", "audio/webm"),
    "aac": ("aac", "audio/aac"),
    "flac": ("flac", "audio/flac"),
}


class Measures(Value):
    duration_seconds: float
    file_format: str
    file_size_mb: float
    media_type: str
    # Of the stored file. An upload form stays usable after the file was measured.
    version: str | None = None


def measure(data: bytes) -> Measures:
    """The length is that of its packets: a browser's recording often states none in its header."""
    # Only the worker that measures recordings has this.
    import av

    only_ours = {"format_whitelist": ",".join(_FORMATS)}
    try:
        with av.open(BytesIO(data), "r", options=only_ours, metadata_errors="ignore") as file:
            file_format, media_type = _FORMATS[file.format.name.partition(",")[0]]
            if not file.streams.audio:
                raise _unreadable()
            packets = file.demux(file.streams.audio[0])
            seconds = sum(each.duration * each.time_base for each in packets if each.duration)
    except av.FFmpegError as error:
        raise _unreadable() from error
    if not seconds:
        raise _unreadable()
    return Measures(
        duration_seconds=round(float(seconds), 2),
        file_format=file_format,
        file_size_mb=len(data) / MEGABYTE,
        media_type=media_type,
    )


def _unreadable() -> Invalid:
    return Invalid(
        "recording_unreadable",
        "No sound could be read from this file. Send an M4A, WebM, Ogg, MP3 or WAV recording.",
    )
