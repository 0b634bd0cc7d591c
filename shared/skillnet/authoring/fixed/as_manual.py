"""A course's lessons as one Markdown manual, from which an adaptive course can be proposed."""

import re
from collections.abc import Sequence
from uuid import UUID

from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import courses, fixed_lessons
from skillnet.courses.modules import Module
from skillnet.documents.pictures.marks import as_captions
from skillnet.people.actor import Actor

# A listing is matched whole, so that a line in it is never taken for a heading.
_LISTING_OR_HEADING = re.compile(
    r"^ {0,3}(?P<fence>```+|~~~+)(?s:.*?)(?P<closed>^ {0,3}(?P=fence)|\Z)"
    r"|^ {0,3}#{1,6}[ \t]+(?P<heading>.+)$"
    r"|^(?P<underlined>\w.*)\n {0,3}(?:=+|-+)[ \t]*$",
    re.MULTILINE,
)


class Manual(Value):
    filename: str
    markdown: str


def of_course(platform: Platform, admin: Actor, course_id: UUID) -> Manual:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id)
        modules = fixed_lessons.published(tx, course_id)
    if not modules:
        raise Conflict("never_published", "The lessons have not been published yet.")
    return Manual(filename=f"{course.title}.md", markdown=markdown_of(course.title, modules))


def markdown_of(title: str, modules: Sequence[Module]) -> str:
    """One section for each lesson: the headings within a lesson become plain lines."""
    parts = [f"# {_literal(title)}"]
    for module in modules:
        parts.append(f"## {_literal(module.title)}")
        for lesson in module.lessons:
            text = _LISTING_OR_HEADING.sub(_flattened, as_captions(lesson.markdown))
            parts += [f"### {_literal(lesson.title)}", text.strip()]
    return "\n\n".join(parts) + "\n"


def _flattened(found: re.Match[str]) -> str:
    if found["fence"]:
        # Left open, it would swallow the lessons that follow.
        return found[0] if found["closed"] else f"{found[0]}\n{found['fence']}"
    return f"\n{(found['heading'] or found['underlined']).strip()}\n"


def _literal(title: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#&~{])", r"\\\1", " ".join(title.split()))
