"""An exercise of a fixed course, met by passing it."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Score, Value
from skillnet.people import people
from skillnet.records.requirements.kind import Cited, Kind, Reader, SignedWaiver

# Each module has a skill, which shares its id and its title.
KIND = Kind(
    name="exercise",
    delivery="static",
    always_cited=True,
    asked="""
        SELECT x.id, x.title, x.required, CASE WHEN x.required THEN m.id END, m.title,
               ARRAY[m.position, l.position, x.position]
        FROM modules m JOIN static_lessons l ON l.module_id = m.id
        JOIN exercises x ON x.lesson_id = l.id
        WHERE m.course_id = %(course_id)s AND NOT x.archived
    """,
)

ExerciseState = Literal["open", "waiting", "passed", "spent", "waived"]


class _Marked(Value):
    at: datetime
    share: Score | None
    passed: bool


class GivenMark(_Marked):
    by: UUID | None


class PersonsMark(_Marked):
    by_name: str | None


class _Ended(Value):
    state: ExerciseState
    share: Score | None
    # When the certificate was issued, the pass rested on a score for form alone. Only schema 0018
    # issued such certificates.
    provisional: bool
    # Of the answer that passed, or else of the last. Null for the course's own.
    translated_into: Language | None = None


class ExerciseEvidence(_Ended):
    mark: GivenMark | None


class CertifiedExercise(_Ended):
    title: str
    required: bool
    waiver: SignedWaiver | None
    # Of the answer that passed. It may have come after the certificate, and may be a fail.
    mark: PersonsMark | None


def shown(tx: Tx, cited: Cited, reader: Reader) -> CertifiedExercise:
    """A manager reads how it ended, but no score."""
    ended = ExerciseEvidence.model_validate(cited.evidence)
    given = ExerciseEvidence.model_validate(cited.afterwards or cited.evidence).mark
    mark = given and PersonsMark(**dict(given), by_name=people.name_on(tx, given.by, given.at))
    if reader == "manager":
        ended, mark = ended.but(share=None), mark and mark.but(share=None)
    return CertifiedExercise(**dict(cited) | dict(ended) | {"mark": mark})
