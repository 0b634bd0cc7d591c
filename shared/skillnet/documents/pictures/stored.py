"""What other rooms may do with a stored picture. They decide who may see it."""

from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound, TooLarge
from skillnet.documents.formats import MEGABYTE
from skillnet.documents.pictures import pictures_sql
from skillnet.documents.pictures.pictures_sql import looks, replace_alt, webp
from skillnet.documents.sections import Picture

__all__ = ["looks", "refuse_large_upload", "replace_alt", "require", "webp"]

# A request reaches a function in base64, and may not pass 6 MB then.
MOST_UPLOAD_BYTES = 4 * MEGABYTE


def require(tx: Tx, name: str) -> Picture:
    picture = pictures_sql.find(tx, name)
    if picture is None:
        raise NotFound("picture")
    return picture


def refuse_large_upload(file: bytes) -> None:
    if len(file) > MOST_UPLOAD_BYTES:
        message = f"The picture is over the limit of {MOST_UPLOAD_BYTES // MEGABYTE} MB."
        raise TooLarge("picture_file_too_large", message, limit=MOST_UPLOAD_BYTES)
