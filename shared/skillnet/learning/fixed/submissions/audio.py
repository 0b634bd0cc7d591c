"""What is really in a sound file, whatever its name or its sender say."""

from io import BytesIO

from skillnet.base.errors import Invalid
from skillnet.base.values import Value
from skillnet.documents.formats import MEGABYTE

_FORMATS = {
    "audio/mpeg": "mp3",
    "audio/wav": "wav",
    "audio/ogg": "ogg",
    "audio/mp4": "m4a",
    "audio/flac": "flac",
}


class Measures(Value):
    duration_seconds: float
    file_format: str
    file_size_mb: float
    media_type: str
    # Of the stored file. An upload form stays usable after the file was measured.
    version: str | None = None


def measure(data: bytes) -> Measures:
    # Only the worker that reads files has this.
    from tinytag import TinyTag, TinyTagException

    try:
        found = TinyTag.get(file_obj=BytesIO(data), tags=False)
    except TinyTagException as error:
        raise _unreadable() from error
    media_type = (found.mime_type or "").partition(";")[0]
    if media_type not in _FORMATS or not found.duration:
        raise _unreadable()
    seconds = found.duration
    if media_type == "audio/wav" and found.bitrate:
        # The header of a cut-off or streamed file claims more sound than follows it.
        seconds = min(seconds, len(data) * 8 / 1000 / found.bitrate)
    return Measures(
        duration_seconds=round(seconds, 2),
        file_format=_FORMATS[media_type],
        file_size_mb=len(data) / MEGABYTE,
        media_type=media_type,
    )


def _unreadable() -> Invalid:
    return Invalid(
        "recording_unreadable",
        "No sound could be read from this file. Send an MP3, WAV, OGG, M4A or FLAC recording.",
    )
