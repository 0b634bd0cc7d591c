"""One language of one course: its segments beside what is stored for them, and their states."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from skillnet.authoring.translating import checks, inventory
from skillnet.authoring.translating.inventory import Placed
from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound
from skillnet.base.jobs.job import Kind
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Notice, Value
from skillnet.courses import courses
from skillnet.courses.course import Course
from skillnet.courses.translations import store
from skillnet.courses.translations.store import CourseLanguage, Stored
from skillnet.courses.translations.translation import Translation, wording_of

# Code refuses what is `faulty`, and the second reader what is `doubted`. Only `ready` is approved.
State = Literal["missing", "faulty", "unread", "doubted", "ready", "approved"]

TRANSLATE = Kind("translate_course", "authoring")
READ = Kind("read_translations", "authoring")


class Order(Value):
    """Of either job, whose subject is the course's language."""

    course_id: UUID
    # A later job of a long course does not try again what an earlier one had refused.
    continued: bool = False


@dataclass(frozen=True)
class Desk:
    course: Course
    into: CourseLanguage
    placed: Mapping[UUID, Placed]
    stored: Mapping[UUID, Stored]
    has_model: bool

    def pairs(self, segment_id: UUID) -> dict[str, str]:
        return self.stored[segment_id].pairs if segment_id in self.stored else {}

    def wording(self, segment_id: UUID) -> str:
        return wording_of(Translation(language=self.into.language, pairs=self.pairs(segment_id)))

    def faults(self, segment_id: UUID) -> list[Notice]:
        row = self.stored.get(segment_id)
        if row is None or row.approved_at:
            return []
        segment = self.placed[segment_id].segment
        return checks.faults(segment, row.pairs, self.course.language, self.into.language)

    def state(self, segment_id: UUID) -> State:
        row = self.stored.get(segment_id)
        if row is None:
            return "missing"
        if row.approved_at:
            return "approved"
        if self.faults(segment_id):
            return "faulty"
        if row.reading == "unread":
            # With no model a person's words have no second reader. A model's always need one.
            return "unread" if self.has_model or row.origin == "model" else "ready"
        return "ready" if row.reading == "passed" else "doubted"

    def counts(self) -> Counter[State]:
        return Counter(map(self.state, self.placed))

    @property
    def live_gaps(self) -> int:
        """The published segments that learners of this language are served in the original."""
        approved = {it.segment_id for it in self.stored.values() if it.approved_at}
        return sum(it.live and it.id not in approved for it in self.placed.values())

    def require(self, segment_id: UUID) -> Placed:
        if segment_id not in self.placed:
            raise NotFound("such text in this course any more", "segment_gone")
        return self.placed[segment_id]


def opened(
    platform: Platform, tx: Tx, course_id: UUID, language: Language, *, lock: bool = False
) -> Desk:
    course = courses.require(tx, course_id)
    into = next((it for it in store.languages(tx, course_id) if it.language == language), None)
    if into and lock:
        courses.refuse_if_archived(course)
        into = store.locked(tx, into.id)
    if into is None:
        raise NotFound("language in this course")
    return laid_out(platform, tx, course, into, inventory.of_course(tx, course))


def laid_out(
    platform: Platform, tx: Tx, course: Course, into: CourseLanguage, placed: Mapping[UUID, Placed]
) -> Desk:
    return Desk(course, into, placed, store.stored(tx, into.id, placed), has_model(platform, tx))


def has_model(platform: Platform, tx: Tx) -> bool:
    return platform.models.name_for(tx, "generation") is not None
