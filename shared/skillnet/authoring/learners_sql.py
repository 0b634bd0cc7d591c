"""SQL on how far a change to a course's topics reaches its learners."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.values import Value
from skillnet.courses.audiences import for_other_jobs
from skillnet.courses.revisions import Revision


class Cohort(Value):
    """People whom the same choice of topics would send back to training."""

    node_ids: list[UUID]
    # They had finished, and lack a topic that a certificate now needs.
    in_any_case: bool
    people: int


def begun(tx: Tx, node_ids: Sequence[UUID]) -> set[UUID]:
    return set(
        tx.values(
            """
            SELECT id FROM nodes n
            WHERE id = ANY (%(ids)s) AND EXISTS (SELECT FROM progress WHERE node_id = n.id)
            """,
            ids=node_ids,
        )
    )


def cohorts(
    tx: Tx, course_id: UUID, node_ids: Sequence[UUID], topics: Sequence[Revision]
) -> list[Cohort]:
    """By the rule that opens rounds: whoever mastered a topic, or began a critical one."""
    audiences = [each.audience for each in topics]
    needed = {each.id for each in audiences if each.needed}
    jobs = tx.values("SELECT DISTINCT coalesce(job_title, '') FROM users")
    owed = [{"job": job, "ids": list(needed - for_other_jobs(audiences, job))} for job in jobs]
    return tx.all(
        Cohort,
        """
        SELECT node_ids, in_any_case, count(*) AS people FROM (
            SELECT ARRAY(
                       SELECT node_id FROM progress
                       WHERE enrollment_id = e.id AND NOT superseded AND node_id = ANY (%(ids)s)
                         AND (state = 'mastered' OR node_id = ANY (%(critical)s))
                       ORDER BY node_id
                   ) AS node_ids,
                   e.status = 'completed' AND NOT owed.ids <@ ARRAY(
                       SELECT node_id FROM progress
                       WHERE enrollment_id = e.id AND NOT superseded AND state = 'mastered'
                   ) AS in_any_case
            FROM enrollments e JOIN users u ON u.id = e.user_id
            JOIN jsonb_to_recordset(%(owed)s) AS owed (job text, ids uuid[])
              ON owed.job = coalesce(u.job_title, '')
            WHERE course_id = %(course_id)s AND NOT excused AND u.active
        ) each_person
        WHERE in_any_case OR node_ids <> '{}'
        GROUP BY node_ids, in_any_case
        """,
        course_id=course_id,
        ids=node_ids,
        critical=[each.node_id for each in topics if each.critical],
        owed=as_json(owed),
    )
