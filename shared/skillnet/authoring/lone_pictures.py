"""A section that is only a picture, as many slides are. Writers go by words, and pass it over."""

from collections.abc import Sequence

from skillnet.authoring.drafts import Outline
from skillnet.documents.sections import Section


def with_lone_pictures(outline: Outline, manual: Sequence[Section]) -> Outline:
    """Each joins the topic of the section that it heads, or else of the one before it."""
    places = {section.key: place for place, section in enumerate(manual)}
    companions = _companions(manual)
    taken = {key for node in outline.nodes for key in node.source_headings}
    nodes = []
    for node in outline.nodes:
        own = node.source_headings
        if lone := [
            key for key, beside in companions.items() if beside in own and key not in taken
        ]:
            taken.update(lone)
            own = tuple(sorted((*own, *lone), key=places.__getitem__))
        nodes.append(node.but(source_headings=own))
    return outline.but(nodes=tuple(nodes))


def _companions(manual: Sequence[Section]) -> dict[str, str]:
    """For each such section's key, that of the section with text that it goes with."""
    companions: dict[str, str] = {}
    waiting: list[Section] = []
    before = None
    for section in manual:
        if section.text:
            heads = [it for it in waiting if section.path[: len(it.path)] == it.path]
            companions |= {it.key: section.key for it in heads}
            waiting, before = [], section.key
        elif section.pictures and before:
            # With no text before it, it is the cover's.
            companions[section.key] = before
            waiting.append(section)
    return companions
