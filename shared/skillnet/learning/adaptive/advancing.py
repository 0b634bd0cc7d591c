"""Storing new progress on a topic, with all that follows from it."""

from datetime import datetime

from skillnet.base.db.database import Tx
from skillnet.learning import rounds
from skillnet.learning.adaptive import progress_sql, served_evidence
from skillnet.learning.adaptive.admission import TopicVisit
from skillnet.learning.adaptive.mastery import Progress
from skillnet.learning.adaptive.progress_sql import StoredProgress
from skillnet.learning.lessons import claims_sql
from skillnet.learning.profile import profiles_sql
from skillnet.records.enrollment import RoundKey
from skillnet.records.requirements import confirmation, topic
from skillnet.records.requirements.kind import Entry, Waiver


def advance(
    tx: Tx,
    visit: TopicVisit,
    before: StoredProgress,
    after: Progress,
    now: datetime,
    waiver: Waiver | None = None,
) -> bool:
    """True when it completes the course."""
    progress_sql.save(tx, before.id, after, visit.revision.id)
    if before.state == "mastered" or after.route is None:
        return False
    claims_sql.release(tx, visit.user_id, visit.node_id)
    if after.route in ("check", "confirmation"):
        profiles_sql.count_completed_node(tx, visit.user_id)
    evidence, programs = served_evidence.of_topic(tx, visit, before, after.route)
    only_read = visit.revision.proof == "confirm"
    entry = Entry(
        round=RoundKey(
            id=before.round_id, enrollment_id=visit.enrollment_id, course_id=visit.context.course_id
        ),
        kind=(confirmation if only_read else topic).KIND.name,
        subject_id=visit.node_id,
        title=visit.revision.title,
        state="waived" if waiver else "met",
        score=None if only_read else after.mastery,
        waiver=waiver,
        evidence=confirmation.with_manual(tx, evidence) if only_read else evidence,
        texts=programs,
    )
    return rounds.record(tx, entry, now)
