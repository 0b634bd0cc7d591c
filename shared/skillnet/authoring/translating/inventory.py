"""Every segment of a course, in reading order.

Those of the draft are here too, so that a change can be translated before it is published.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from skillnet.base.catalogs import say
from skillnet.base.db.database import Tx
from skillnet.courses import courses, fixed_lessons, topics
from skillnet.courses.course import Course
from skillnet.courses.modules import Module
from skillnet.courses.revisions import Revision
from skillnet.courses.translations import rewording, segments, store
from skillnet.courses.translations.segments import Segment
from skillnet.courses.translations.translator import exercise_segments, lesson_segments, taught_in
from skillnet.exercises.grading import solution
from skillnet.exercises.sorting import QUESTION


@dataclass(frozen=True)
class Placed:
    segment: Segment
    # The title of the topic or the lesson in which it first stands.
    part: str
    # False while only the draft has it.
    live: bool
    # Those of its texts that a key marks as right.
    right: frozenset[str] = frozenset()

    @property
    def id(self) -> UUID:
        return self.segment.id


def of_course(tx: Tx, course: Course) -> dict[UUID, Placed]:
    found: dict[UUID, Placed] = {}
    for placed in _all(tx, course):
        if placed.segment.texts and (placed.id not in found or placed.live > found[placed.id].live):
            found[placed.id] = placed
    return found


def forget_the_rest(tx: Tx, course_id: UUID) -> None:
    """The translations of texts that the course no longer has, as when their manual is deleted."""
    if languages := store.languages(tx, course_id):
        kept = list(of_course(tx, courses.require(tx, course_id)))
        for language in languages:
            store.keep_only(tx, language.id, kept)


def _all(tx: Tx, course: Course) -> Iterator[Placed]:
    yield from _placed(segments.texts([course.title]), course.title, live=True)
    for working in topics.working(tx, course.id):
        node, newest = working.node, working.revision
        is_live = node.live_position is not None
        if is_live and node.live_revision_id:
            same = node.live_revision_id == newest.id
            live = newest if same else topics.revision(tx, node.live_revision_id)
            yield from _of_topic(tx, course, live, live=True)
        if not node.archived and not (is_live and node.live_revision_id == newest.id):
            yield from _of_topic(tx, course, newest, live=False)
    yield from _of_modules(fixed_lessons.published(tx, course.id), live=True)
    yield from _of_modules(fixed_lessons.draft(tx, course.id), live=False)


def _of_topic(tx: Tx, course: Course, revision: Revision, *, live: bool) -> Iterator[Placed]:
    taught = taught_in(tx, revision, course.language)
    yield from _placed(segments.prose(rewording.teaching, taught), revision.title, live=live)
    bank = revision.questions
    if any(it.is_statement for it in bank):
        asking = segments.texts([say(course.language, QUESTION)])
        yield from _placed(asking, revision.title, live=live)
    right = frozenset(segments.one_line(it.item.question) for it in bank if it.is_right)
    for point in dict.fromkeys(it.point for it in bank if it.is_statement):
        yield Placed(segments.statements(bank, point), revision.title, live, right)
    for item in (it.item for it in bank if not it.is_statement):
        keyed = solution(item) if item.item_type in ("test", "fill_blank") else ()
        answers = frozenset(map(segments.one_line, keyed))
        yield Placed(segments.question(item), revision.title, live, answers)


def _of_modules(modules: Sequence[Module], *, live: bool) -> Iterator[Placed]:
    for module in modules:
        yield from _placed(segments.texts([module.title, module.summary]), module.title, live=live)
        for lesson in module.lessons:
            own = lesson_segments(lesson.title, lesson.markdown)
            own += [it for exercise in lesson.exercises for it in exercise_segments(exercise)]
            yield from _placed(own, lesson.title, live=live)


def _placed(each: Iterable[Segment], part: str, *, live: bool) -> Iterator[Placed]:
    return (Placed(segment, part, live) for segment in each)
