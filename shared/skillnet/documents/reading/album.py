"""Where a format's reader puts each picture that it finds, in exchange for a block."""

import hashlib
import math
import time
from pathlib import Path

from PIL import Image

from skillnet.base.errors import Invalid, TooLarge
from skillnet.documents.pictures import encoding
from skillnet.documents.reading.draft import SkippedPicture, tidy
from skillnet.documents.reading.omissions import SkipCause
from skillnet.documents.sections import MOST_ALT_CHARACTERS, Block, Picture

MOST_PICTURES = 2000
# The least that the temporary folder of a Lambda function holds is 512 MB.
MOST_STORED_BYTES = 300 * 1024 * 1024
# Anything thinner is a rule, a bullet or a spacer.
_LEAST_SIDE = 16


class Album:
    """It holds no pixels: each picture goes to `folder` at once, in a file named by its hash.

    With no folder, pictures are measured and hashed, but not encoded.
    """

    def __init__(self, folder: Path | None = None, seconds: float = math.inf) -> None:
        self._folder = folder
        self._deadline = time.monotonic() + seconds
        self._hashes: set[str] = set()
        self._stored_bytes = 0
        # By the hash of the file, so that the logo on every page is decoded once.
        self._known: dict[bytes, Picture | SkipCause | None] = {}

    @property
    def is_full(self) -> bool:
        """Whether further pictures are skipped, so that a reader need not draw them."""
        return (
            len(self._hashes) >= MOST_PICTURES
            or self._stored_bytes >= MOST_STORED_BYTES
            or time.monotonic() > self._deadline
        )

    def add(
        self,
        source: bytes | Image.Image,
        *,
        page: int | None = None,
        caption: str = "",
        alt: str = "",
    ) -> Block:
        """The block to put where the picture stands. The caption needs no block of its own.

        It never raises, and the reader adds no warning: `assemble` drops ornaments, and reports
        what was skipped. A caption stays in the text whatever becomes of its picture.
        """
        if isinstance(source, bytes):
            key = hashlib.sha256(source).digest()
            if key not in self._known:
                self._known[key] = self._take(source)
            taken = self._known[key]
        else:
            taken = self._take(source)
        if taken is None:
            return Block(kind="paragraph", text=caption, page=page)
        if isinstance(taken, str):
            return skipped(taken, page=page, caption=caption)
        picture = taken.but(alt=tidy(alt)[:MOST_ALT_CHARACTERS])
        return Block(kind="picture", text=caption, page=page, picture=picture)

    def _take(self, source: bytes | Image.Image) -> Picture | SkipCause | None:
        """None for what shows nothing."""
        if self.is_full:
            return "too_many"
        try:
            image = encoding.fitted(source)
        except TooLarge:
            return "too_large"
        except Invalid:
            return "unreadable"
        if min(image.size) < _LEAST_SIDE or encoding.is_blank(image):
            return None
        name = encoding.hash_of(image)
        if self._folder and name not in self._hashes:
            self._stored_bytes += (self._folder / name).write_bytes(encoding.encoded(image))
        self._hashes.add(name)
        return Picture(hash=name, width=image.width, height=image.height)


def skipped(cause: SkipCause, *, page: int | None = None, caption: str = "") -> Block:
    """For a picture that the reader itself cannot get, such as one on another site."""
    return SkippedPicture(kind="paragraph", text=caption, page=page, cause=cause)
