"""The procedures of a manual, as the first draft of a checklist. Pure."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from skillnet.base.values import Value
from skillnet.documents.sections import Block, Section

_FEWEST_STEPS, _FEWEST_BULLETS = 2, 3


class Procedure(Value):
    # Its section's heading.
    title: str
    # The sentence that leads to the list, which may say what the items are.
    lead_in: str | None
    steps: list[str]
    # The manual numbers its steps. A list of bullets may be a procedure too, or may not.
    numbered: bool


def found_in(sections: Iterable[Section]) -> list[Procedure]:
    """The likeliest first: lists of sentences before lists of things, and then numbered ones."""
    found = [each for section in sections for each in _of(section)]
    return sorted(found, key=lambda each: (not _is_in_sentences(each), not each.numbered))


def _is_in_sentences(found: Procedure) -> bool:
    whole = sum(step.endswith((".", ";")) and len(step.split()) > 2 for step in found.steps)
    return 2 * whole > len(found.steps)


def _of(section: Section) -> Iterator[Procedure]:
    lead_in, lists = None, list[tuple[str | None, list[Block]]]()
    for is_item, run in groupby(section.prose, key=lambda block: block.is_item):
        blocks = list(run)
        if not is_item:
            lead_in = blocks[-1].text if blocks[-1].text.endswith(":") else None
        # A warning or a table between two steps does not end the procedure.
        elif lists and lists[-1][1][0].kind == "step" and (blocks[0].number or 1) > 1:
            lists[-1][1].extend(blocks)
        else:
            lists.append((lead_in, blocks))
    for lead_in, items in lists:
        steps, numbered = _steps(items), items[0].kind == "step"
        if len(steps) >= (_FEWEST_STEPS if numbered else _FEWEST_BULLETS):
            yield Procedure(title=section.heading, lead_in=lead_in, steps=steps, numbered=numbered)


def _steps(items: Sequence[Block]) -> list[str]:
    """What is listed under a step stays with it."""
    first, steps = items[0], list[list[str]]()
    for item in items:
        if (item.depth or 0) > (first.depth or 0) or (first.kind, item.kind) == ("step", "bullet"):
            steps[-1].append(item.text)
        else:
            steps.append([item.text])
    return [" ".join([step, "; ".join(under)]).strip() for step, *under in steps]
