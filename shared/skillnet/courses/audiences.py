"""Whom each topic of a course is for. Pure."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.text import fold
from skillnet.base.values import Value


class TopicAudience(Value):
    id: UUID
    # A certificate needs it.
    needed: bool
    # With none, the topic is for everyone.
    job_titles: tuple[str, ...]


def for_other_jobs(topics: Sequence[TopicAudience], job_title: str | None) -> frozenset[UUID]:
    """The topics that someone with this job is spared.

    None if their job is unknown, or would spare them every needed topic: they were enrolled.
    """
    if not job_title:
        return frozenset()
    job = fold(job_title)
    others = {it.id for it in topics if it.job_titles and job not in map(fold, it.job_titles)}
    owes_some = any(it.needed and it.id not in others for it in topics)
    return frozenset(others if owes_some else ())
