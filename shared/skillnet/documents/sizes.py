"""What of a manual no reply can split: a block, and the list of its headings."""

from collections.abc import Sequence

from skillnet.base.db.pages import fits
from skillnet.base.errors import TooLarge
from skillnet.documents.sections import Section


def check_fits_replies(sections: Sequence[Section]) -> None:
    for section in sections:
        if not fits(section.blocks) and not all(map(fits, section.blocks)):
            raise TooLarge(
                "passage_too_large",
                f"A paragraph or table under “{section.heading}” is over the limit of about 4 MB. "
                "Split it, or leave it out.",
            )
    # Each is as large as an entry in a list of the manual's contents.
    if not fits([{"key": it.key, **dict(it.but(blocks=(), path=()))} for it in sections]):
        raise TooLarge(
            "too_many_headings",
            f"The manual's {len(sections):,} headings are over the limit of about 4 MB. "
            "Split it in parts.",
        )
