"""A course's languages: adding one, how far each has got, and who still lacks theirs."""

from typing import get_args
from uuid import UUID

from skillnet.authoring.translating import desk, inventory
from skillnet.authoring.translating.desk import READ, TRANSLATE, Desk, Order, State
from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, Invalid
from skillnet.base.jobs import jobs
from skillnet.base.jobs.job import JobRead, JobStarted
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import audit, courses
from skillnet.courses.course import Course
from skillnet.courses.translations import store
from skillnet.people.actor import Actor
from skillnet.records import languages as learners
from skillnet.records.languages import Speaker

MOST_LANGUAGES = 20


class LanguageRead(Value):
    language: Language
    counts: dict[State, int]
    # Published segments with no approved translation.
    live_gaps: int
    # The one that is under way, or else the last that translated.
    job: JobRead | None


class Unserved(Value):
    language: Language
    people: int
    # The course has their language, with gaps.
    partly: bool


class CourseLanguages(Value):
    original: Language
    has_model: bool
    languages: list[LanguageRead]
    unserved: list[Unserved]
    # Enrolled people whose account names no language.
    language_unknown: int


def overview(platform: Platform, author: Actor, course_id: UUID) -> CourseLanguages:
    with platform.db.tenant(author.org_id) as tx:
        course = courses.require(tx, course_id)
        desks = _desks(platform, tx, course)
        platform.outbox.resend_overdue(tx, [it.into.id for it in desks])
        speakers = learners.speakers(tx, course_id)
        return CourseLanguages(
            original=course.language,
            has_model=desk.has_model(platform, tx),
            languages=[_read(tx, it) for it in desks],
            unserved=_unserved(tx, course, desks),
            language_unknown=sum(it.people for it in speakers if it.language is None),
        )


def unserved_people(
    platform: Platform, admin: Actor, course_id: UUID, window: Window
) -> Page[Speaker]:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id)
        lacking = [it.language for it in _unserved(tx, course, _desks(platform, tx, course))]
        return window.page(learners.speaking(tx, course_id, lacking, window))


def add(platform: Platform, author: Actor, course_id: UUID, language: Language) -> None:
    with platform.db.tenant(author.org_id) as tx:
        course = courses.require(tx, course_id, lock=True)
        courses.refuse_if_archived(course)
        if language == course.language:
            raise Invalid("language_is_original", "The course is written in this language.")
        others = [it for it in store.languages(tx, course_id) if it.language != language]
        if len(others) >= MOST_LANGUAGES:
            message = f"A course can be translated into {MOST_LANGUAGES} languages at most."
            raise Invalid("too_many_languages", message, limit=MOST_LANGUAGES)
        if store.add_language(tx, course_id, language):
            audit.record(tx, author, "language_added", course_id, language=language)


def remove(platform: Platform, author: Actor, course_id: UUID, language: Language) -> None:
    """With its translations. Evidence keeps its own copy of what was served."""
    with platform.db.tenant(author.org_id) as tx:
        courses.require(tx, course_id, lock=True)
        for each in store.languages(tx, course_id):
            if each.language == language:
                store.remove_language(tx, each.id)
                audit.record(tx, author, "language_removed", course_id, language=language)


def translate(platform: Platform, author: Actor, course_id: UUID, language: Language) -> JobStarted:
    """What is missing, and what the model got wrong before. A person's words are only read."""
    with platform.db.tenant(author.org_id) as tx:
        opened = desk.opened(platform, tx, course_id, language, lock=True)
        if not opened.has_model:
            message = "No model is set up. Type the translations, or import a spreadsheet."
            raise Conflict("no_model_to_translate", message)
        order = Order(course_id=course_id)
        job = platform.outbox.start(tx, TRANSLATE, opened.into.id, order, author.id)
    return JobStarted(job_id=job.id)


def _desks(platform: Platform, tx: Tx, course: Course) -> list[Desk]:
    languages = store.languages(tx, course.id)
    placed = inventory.of_course(tx, course) if languages else {}
    return [desk.laid_out(platform, tx, course, it, placed) for it in languages]


def _read(tx: Tx, opened: Desk) -> LanguageRead:
    counts = opened.counts()
    translating, reading = (jobs.latest(tx, kind, opened.into.id) for kind in (TRANSLATE, READ))
    job = reading if reading and not reading.ended else translating
    if job and job.status == "failed" and not counts["missing"] + counts["unread"]:
        job = None
    return LanguageRead(
        language=opened.into.language,
        counts={state: counts[state] for state in get_args(State)},
        live_gaps=opened.live_gaps,
        job=job and JobRead(**dict(job)),
    )


def _unserved(tx: Tx, course: Course, desks: list[Desk]) -> list[Unserved]:
    gaps = {course.language: 0} | {it.into.language: it.live_gaps for it in desks}
    return [
        Unserved(language=it.language, people=it.people, partly=served in gaps)
        for it in learners.speakers(tx, course.id)
        if it.language and gaps.get(served := learners.nearest(it.language, gaps) or "", 1)
    ]
