"""Cutting a section down to what is new in it, for a writer that is to ask about that alone."""

from collections.abc import Sequence
from itertools import zip_longest

from skillnet.documents.sections import Section
from skillnet.documents.wording import overlap, sentences


def narrowed(section: Section, passages: Sequence[str]) -> Section | None:
    """Under a key of its own. Lists and tables stay whole, with the lines that lead into them."""

    def is_new(text: str) -> bool:
        return any(overlap(text, passage) for passage in passages)

    blocks = []
    for block, following in zip_longest(section.prose, section.prose[1:]):
        if block.kind != "paragraph":
            blocks += [block] if is_new(block.text) else []
            continue
        said = [each.text for each in sentences(section.but(blocks=(block,)))]
        leads = following and following.kind != "paragraph" and is_new(following.text)
        if wanted := [text for text in said if is_new(text) or (leads and text is said[-1])]:
            blocks.append(block.but(text=" ".join(wanted)))
    return section.but(path=("", *section.path), blocks=tuple(blocks)) if blocks else None
