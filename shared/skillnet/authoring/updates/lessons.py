"""What a newer manual means for a course's fixed lessons, which their author brings up to date."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from uuid import UUID

from skillnet.authoring.job_kinds import GENERATE
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.base.db.database import Tx
from skillnet.base.jobs import jobs
from skillnet.base.values import Value
from skillnet.courses import fixed_lessons, manual_updates
from skillnet.courses.course import Course
from skillnet.courses.manual_updates import Update
from skillnet.courses.modules import Exercise, Lesson, Module, lessons_in
from skillnet.documents import library
from skillnet.documents.comparison import Comparison, compare


class Move(Value):
    """One lesson of the draft, on its way to the newest manual."""

    # Citing that manual's sections.
    lesson: Lesson
    document_id: UUID | None
    # The draft differs from what is published.
    edited: bool
    # It was edited, or the manual's text under it was.
    touched: bool
    # Titles of the lesson or its exercises, where one still has a figure that the manual lost.
    outdated: list[str]


def manuals_of(tx: Tx, course: Course, draft: Sequence[Module]) -> dict[UUID, UUID | None]:
    """The manual that each lesson's text follows, which the course may since have left."""
    written_from = course.source_document_id
    generation = jobs.latest(tx, GENERATE, course.id)
    if generation and generation.status == "completed" and course.static_published_at is None:
        written_from = UUID(generation.payload["document_id"])
    unpublished = {lesson.id: written_from for lesson in lessons_in(draft)}
    return unpublished | fixed_lessons.manuals(tx, course.id)


def moves(
    tx: Tx, course: Course, update: Update | None, draft: Sequence[Module], live: Sequence[Module]
) -> list[Move]:
    """With an update, every lesson. Without, those on a replaced manual that were rewritten."""
    newest = update.new_document_id if update else course.source_document_id
    replaced = manual_updates.replaced_manuals(tx, course.id)
    if newest is None or not replaced:
        return []
    published = {each.id: each for each in lessons_in(live)}
    manuals = manuals_of(tx, course, draft)
    text = cache(partial(library.excerpt, tx))

    @cache
    def comparison(old_id: UUID) -> Comparison:
        known = update and update.old_document_id == old_id
        return update.comparison if update and known else compare(text(old_id), text(newest))

    def move(lesson: Lesson, old_id: UUID, keys: Sequence[str]) -> Move:
        old, new, was = text(old_id), text(newest), published.get(lesson.id)
        found = comparison(old_id).follow(keys)
        # The author may have named a section that only the newest manual has.
        found |= {each.key for each in new.only(keys).sections if not old.only([each.key]).sections}
        # One that names no section may rest on any of them.
        traces = Traces(
            *((old.only(keys), new.only(found)) if keys else (old, new)), course.language
        )
        outdated = list(_outdated(lesson, was, traces))
        return Move(
            lesson=lesson if found == set(keys) else lesson.but(source_headings=(*sorted(found),)),
            document_id=newest,
            edited=lesson != was,
            touched=bool(
                outdated or (keys and traces.edits and not traces.is_rereading) or lesson != was
            ),
            outdated=outdated,
        )

    found = []
    for lesson in lessons_in(draft):
        own = manuals[lesson.id]
        rewritten = lesson.markdown != published.get(lesson.id, lesson).markdown
        if own in replaced and (update or (rewritten and own != newest)):
            found.append(move(lesson, own, lesson.source_headings))
        elif update:
            # Written from another manual, or from none: it keeps that, but no figure that was lost.
            found.append(move(lesson, update.old_document_id, ()).but(document_id=own))
    return found


def _outdated(lesson: Lesson, live: Lesson | None, traces: Traces) -> Iterator[str]:
    """Rewording clears the mark, since the same figure may stand there for another reason.

    A lesson that was never published has no wording to compare. It may name the old figure
    beside the new.
    """

    def is_outdated(text: str, reworded: bool) -> bool:
        excused = reworded if live else bool(traces.new_figures_in(text))
        return bool(traces.lost_figures_in(text)) and not excused

    lines = set(live.markdown.splitlines()) if live else set()
    if any(is_outdated(line, line not in lines) for line in lesson.markdown.splitlines()):
        yield lesson.title
    asked = [(each.content, each.solution) for each in live.exercises] if live else []
    for each in lesson.exercises:
        if is_outdated(_wording(each), (each.content, each.solution) not in asked):
            yield each.title


def _wording(exercise: Exercise) -> str:
    return "\n".join(_texts([exercise.content, exercise.solution]))


def _texts(part: object) -> Iterator[str]:
    """Not the numbers, which are mostly places in a list."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _texts(inner)
