"""Finding the approved translation of what a learner is about to be shown.

A lesson, a question or an exercise is wholly in one language. While any of its segments lacks an
approved translation, it is served in the course's own.
"""

from collections.abc import Iterable, Sequence
from uuid import UUID

from skillnet.base.catalogs import say
from skillnet.base.db.database import Tx
from skillnet.base.values import Language
from skillnet.courses.content import Pack, Question, Topic
from skillnet.courses.modules import Exercise
from skillnet.courses.revisions import Revision
from skillnet.courses.translations import rewording, segments, translations_sql
from skillnet.courses.translations.segments import Segment
from skillnet.courses.translations.translation import Approval, Translation, latest_of_each
from skillnet.courses.translations.translations_sql import CourseLanguage, Stored
from skillnet.documents import library
from skillnet.exercises.sorting import QUESTION, Asked, Sort


class Translator:
    """For one transaction. With no language to translate into, it costs no query."""

    def __init__(self, tx: Tx, original: Language, into: CourseLanguage | None) -> None:
        self.original = original
        self.language = into.language if into else original
        self.translates = into is not None
        self._tx = tx
        self._into = into
        self._known: dict[UUID, Stored | None] = {}

    def language_of(self, translation: Translation | None) -> Language:
        return translation.language if translation else self.original

    def expect(self, texts: Iterable[str]) -> None:
        """One query for all of a list's titles."""
        if self._into:
            self._load(self._into, segments.texts(texts))

    def of_texts(self, *texts: str) -> Translation | None:
        return self._whole(self._into, segments.texts(texts)) if self._into else None

    def title(self, text: str) -> tuple[str, Language]:
        found = self.of_texts(text)
        return found.say(text) if found else text, self.language_of(found)

    def of_passage(self, text: str) -> Translation | None:
        if self._into is None:
            return None
        return self._whole(self._into, segments.prose(rewording.passage, text))

    def of_topic(self, revision: Revision) -> Translation | None:
        if self._into is None:
            return None
        taught = taught_in(self._tx, revision, self.original)
        return self._whole(self._into, segments.prose(rewording.teaching, taught))

    def of_question(self, item: Asked, bank: Sequence[Question]) -> Translation | None:
        """`bank` holds the statements that a sort was composed from."""
        if self._into is None:
            return None
        if not isinstance(item, Sort):
            return self._whole(self._into, [segments.question(item)])
        points = {it.point for it in bank if it.is_statement and it.item.question in item.options}
        found = self._whole(self._into, [segments.statements(bank, point) for point in points])
        return self.with_prompt(item, found)

    def with_prompt(self, item: Asked, found: Translation | None) -> Translation | None:
        """A sort opens with the app's own words, which an author may have translated too."""
        if found is None or not isinstance(item, Sort):
            return found
        asking = self.of_texts(item.question)
        prompt = asking.say(item.question) if asking else say(self.language, QUESTION)
        return found.but(pairs=found.pairs | {item.question: prompt})

    def of_lesson(self, title: str, markdown: str) -> Translation | None:
        if self._into is None:
            return None
        return self._whole(self._into, lesson_segments(title, markdown))

    def of_exercise(self, exercise: Exercise) -> Translation | None:
        if self._into is None:
            return None
        return self._whole(self._into, exercise_segments(exercise))

    def _whole(self, into: CourseLanguage, needed: Sequence[Segment]) -> Translation | None:
        self._load(into, needed)
        pairs: dict[str, str] = {}
        approvals = []
        for segment in (it for it in needed if it.texts):
            row = self._known[segment.id]
            if row is None or row.approved_at is None:
                return None
            pairs |= {text: row.pairs[text] for text in segment.texts}
            approvals.append(Approval(by=row.approved_by, at=row.approved_at))
        return Translation(language=into.language, pairs=pairs, approvals=latest_of_each(approvals))

    def _load(self, into: CourseLanguage, needed: Sequence[Segment]) -> None:
        if ids := {it.id for it in needed} - self._known.keys():
            self._known |= dict.fromkeys(ids) | translations_sql.stored(self._tx, into.id, ids)


def taught_in(tx: Tx, revision: Revision, language: Language) -> tuple[Topic, Pack]:
    sections = library.sections(tx, revision.source_document_id, revision.source_headings)
    return revision.topic(language, sections), revision.pack


def lesson_segments(title: str, markdown: str) -> list[Segment]:
    return [*segments.texts([title]), *segments.prose(rewording.markdown, markdown)]


def exercise_segments(exercise: Exercise) -> list[Segment]:
    return [*segments.texts([exercise.title]), segments.exercise(exercise)]
