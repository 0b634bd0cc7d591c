"""A fixed lesson in the manual's own words."""

from collections.abc import Sequence

from skillnet.courses.modules import LONGEST_DRAFT, LONGEST_LESSON
from skillnet.documents.sections import Section
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.writing.from_source import manual_parts
from skillnet.learning.lessons.writing.references import References
from skillnet.learning.lessons.writing.source_parts import joined

# So that a hundred lessons, with their exercises, fit one draft.
_FAIR_SHARE = 20_000


def room_for_a_lesson(manual: Sequence[Section]) -> int:
    fits_whole = 2 * sum(len(section.text) for section in manual) <= LONGEST_DRAFT
    return LONGEST_LESSON if fits_whole else _FAIR_SHARE


def whole_text(subject: Subject) -> str:
    return joined(part.authored for part in manual_parts(subject, "##"))


def rules_alone(subject: Subject, room: int) -> str:
    """For sections that no lesson has room for. The tested rules have room first."""
    references = References(subject)
    kept = sorted(references.rules, key=lambda rule: not rule.fact.required)
    while True:
        text = references.as_markdown([rule.label for rule in references.rules if rule in kept])
        if len(text) <= room:
            return text
        del kept[len(kept) * 9 // 10 :]
