"""A question on one rule, as it was dealt."""

from uuid import UUID

from skillnet.learning.adaptive.deals import Deal


class Refresher(Deal):
    id: UUID
    course_id: UUID
    rule_key: str
    subject_id: UUID
    revision_id: UUID | None
    # Of each question or statement in it.
    wordings: tuple[str, ...]
    answer_digest: str | None = None
