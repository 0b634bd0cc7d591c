"""What other rooms may do with a stored picture. They decide who may see it."""

from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound
from skillnet.documents.pictures import pictures_sql
from skillnet.documents.pictures.pictures_sql import looks, replace_alt, webp
from skillnet.documents.sections import Picture

__all__ = ["looks", "replace_alt", "require", "webp"]


def require(tx: Tx, name: str) -> Picture:
    picture = pictures_sql.find(tx, name)
    if picture is None:
        raise NotFound("picture")
    return picture
