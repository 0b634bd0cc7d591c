"""A checklist of a course, met by being watched at work. Both people sign."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.people import people
from skillnet.records.requirements.kind import Cited, Kind

# It comes after all that is learned on a screen.
KIND = Kind(
    name="observation",
    carries_over=True,
    asked="""
        SELECT id, title, true, NULL::uuid, NULL,
               ARRAY[1000000, row_number() OVER (ORDER BY created_at)::int]
        FROM checklists WHERE course_id = %(course_id)s AND NOT archived
    """,
)

# The checklists `k` that the enrollment `e` has yet to meet.
OWED = """
    checklists k WHERE k.course_id = e.course_id AND NOT k.archived AND e.status <> 'completed'
    AND NOT EXISTS (SELECT FROM requirements q WHERE q.enrollment_id = e.id AND q.subject_id = k.id
                    AND NOT q.lapsed AND q.state <> 'open')
"""
# The observation `o` is the last of its checklist, and no renewal has asked for a new one.
CURRENT = """
    NOT EXISTS (SELECT FROM observations later WHERE later.observed_at > o.observed_at
                AND (later.enrollment_id, later.checklist_id) = (o.enrollment_id, o.checklist_id))
    AND NOT EXISTS (SELECT FROM rounds WHERE enrollment_id = o.enrollment_id
                    AND number > o.round_number AND reason = 'renewal')
"""
# What the enrollment `e` waits for.
AWAITED = f"""(
    SELECT max(CASE WHEN EXISTS (
        SELECT FROM observations o WHERE (o.enrollment_id, o.checklist_id) = (e.id, k.id)
        AND o.signed_at IS NULL AND {CURRENT}) THEN 'signature' ELSE 'observer' END)
    FROM {OWED})"""


class StepMark(Value):
    step: str
    passed: bool
    note: str


class Watched(Value):
    marks: list[StepMark]
    observed_at: datetime
    # By the person who was observed.
    signed_at: datetime | None


class ObservationEvidence(Watched):
    observed_by: UUID | None


class CertifiedObservation(Watched):
    title: str
    # None once that person has been erased.
    observer_name: str | None


def shown(tx: Tx, cited: Cited) -> CertifiedObservation:
    seen = ObservationEvidence.model_validate(cited.evidence)
    observer = people.name_on(tx, seen.observed_by, seen.observed_at)
    return CertifiedObservation(**dict(seen), title=cited.title, observer_name=observer)
