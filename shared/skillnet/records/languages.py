"""The language in which each person takes a course."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Invalid
from skillnet.base.languages import same_language
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses.translations import store
from skillnet.courses.translations.translator import Translator
from skillnet.people.actor import Actor
from skillnet.records import admission, languages_sql
from skillnet.records.enrollment import Enrollment
from skillnet.records.languages_sql import (
    OfferedLanguage,
    Speaker,
    Speakers,
    offered_at_topic,
    offered_in_course,
    speakers,
    speaking,
)

__all__ = [
    "OfferedLanguage",
    "Speaker",
    "Speakers",
    "offered_at_topic",
    "offered_in_course",
    "speakers",
    "speaking",
]


class LanguageChoice(Value):
    language: Language


class Languages(Value):
    original: Language
    # What is not yet translated into it is served in the original.
    chosen: Language
    # With the original first.
    offered: tuple[Language, ...]


def nearest(wanted: Language | None, among: Iterable[Language]) -> Language | None:
    """The very one, or else the same language as another country writes it."""
    alike = [it for it in among if wanted and same_language(it, wanted)]
    return wanted if wanted in alike else next(iter(alike), None)


def translator(tx: Tx, course_id: UUID, original: Language, user_id: UUID) -> Translator:
    return with_choices(tx, course_id, original, user_id)[0]


def with_choices(
    tx: Tx, course_id: UUID, original: Language, user_id: UUID
) -> tuple[Translator, Languages]:
    return chosen_among(tx, original, offered_in_course(tx, course_id, user_id).get())


def chosen_among(
    tx: Tx, original: Language, found: Sequence[OfferedLanguage]
) -> tuple[Translator, Languages]:
    translated = {it.language: it for it in found if it.language != original}
    offered = (original, *translated)
    wishes = (found[0].wishes or ()) if translated else ()
    chosen = next(filter(None, (nearest(wish, offered) for wish in wishes)), original)
    languages = Languages(original=original, chosen=chosen, offered=offered)
    return Translator(tx, original, translated.get(chosen)), languages


def with_titles_translated(tx: Tx, enrollments: Sequence[Enrollment]) -> list[Enrollment]:
    translated = store.courses_among(tx, [it.course_id for it in enrollments])

    def worded(it: Enrollment) -> Enrollment:
        theirs = translator(tx, it.course_id, it.course_language, it.user_id)
        title, language = theirs.title(it.course_title)
        return it.but(course_title=title, course_language=language)

    return [worded(it) if it.course_id in translated else it for it in enrollments]


def choose(platform: Platform, learner: Actor, course_id: UUID, form: LanguageChoice) -> Languages:
    """It changes no progress: a question in hand is the same question in other words."""
    with platform.db.tenant(learner.org_id) as tx:
        course, current = admission.enrolled_in(tx, course_id, learner.id)
        _, languages = with_choices(tx, course_id, course.language, learner.id)
        if form.language not in languages.offered:
            raise Invalid("language_not_offered", "This course is not offered in that language.")
        languages_sql.choose(tx, current.enrollment_id, form.language)
    return languages.but(chosen=form.language)
