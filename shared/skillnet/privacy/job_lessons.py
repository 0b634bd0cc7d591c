"""Lessons are shared by job title and sector, and a rare job can point to the one who had it."""

from skillnet.base.db.database import Tx
from skillnet.learning.adaptive.briefs import normalised
from skillnet.privacy import deletion_sql, job_lessons_sql
from skillnet.privacy.job_lessons_sql import Occupation


def forget_vacant(tx: Tx) -> int:
    """Of those written for a job that no profile names any more. How many were deleted.

    One that someone else has read or awaits, or that an author withdrew, only loses the job.
    """
    held = {
        Occupation(role=normalised(it.role), sector=normalised(it.sector))
        for it in job_lessons_sql.declared(tx)
    }
    if vacant := [it for it in job_lessons_sql.written_for(tx) if it not in held]:
        job_lessons_sql.blank(tx, vacant)
    if deleted := job_lessons_sql.delete_blanked_and_unused(tx):
        deletion_sql.delete_orphaned_jobs(tx)
    return deleted
