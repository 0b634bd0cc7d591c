"""Storing pictures once by their hash. Only functions with the documents layer may import this."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path
from uuid import UUID

from PIL import Image

from skillnet.base.db.database import Tx
from skillnet.documents.pictures import encoding, likeness, pictures_sql
from skillnet.documents.sections import Block, Picture, Section

_MOST_COMPARED = 4


def store_upload(tx: Tx, data: bytes) -> Picture:
    image = encoding.fitted(data)
    picture = Picture(hash=encoding.hash_of(image), width=image.width, height=image.height)
    pictures_sql.insert(tx, picture, likeness.sketch_of(image), encoding.encoded(image))
    return pictures_sql.find(tx, picture.hash) or picture


def store_from_manual(
    tx: Tx,
    document_id: UUID,
    sections: Sequence[Section],
    folder: Path,
    has_time: Callable[[], bool],
) -> tuple[Section, ...]:
    """The sections, in which each picture now names the earlier one that it looks like.

    One that there is no time to compare counts as new: a change must never pass unnoticed.
    """
    found = {it.hash: it for section in sections for b in section.blocks if (it := b.picture)}
    looks = {}
    # In one order, so that two manuals that share pictures cannot wait for each other.
    for name, picture in sorted(found.items()):
        stored = pictures_sql.find(tx, name)
        if stored is None:
            file = (folder / name).read_bytes()
            image = _opened(file)
            sketch = likeness.sketch_of(image)
            twin = _twin(tx, image, sketch, document_id) if has_time() else None
            stored = picture.but(look=twin.look, alt=twin.alt or picture.alt) if twin else picture
            pictures_sql.insert(tx, stored, sketch, file)
        pictures_sql.add_to_document(tx, document_id, [name])
        looks[name] = stored.identity

    def known(block: Block) -> Block:
        picture = block.picture
        return block.but(picture=picture.but(look=looks[picture.hash])) if picture else block

    return tuple(section.but(blocks=tuple(map(known, section.blocks))) for section in sections)


def _twin(tx: Tx, image: Image.Image, sketch: list[int], document_id: UUID) -> Picture | None:
    near = pictures_sql.nearest(tx, sketch, likeness.FARTHEST_SKETCH, _MOST_COMPARED, document_id)
    return next((it for it in near if likeness.look_alike(image, _opened(it.webp))), None)


def _opened(file: bytes) -> Image.Image:
    return Image.open(io.BytesIO(file)).convert("RGB")
