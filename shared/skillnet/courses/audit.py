"""The append-only log of who decided what about a course."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Value
from skillnet.people import audit_log
from skillnet.people.actor import Actor

# The History tab has a sentence for each, in every language.
Action = Literal[
    "answer_accepted",
    "author_named",
    "certificate_revoked",
    "checklist_removed",
    "checklist_saved",
    "course_archived",
    "course_changes_discarded",
    "course_created",
    "course_generated",
    "course_published",
    "course_renamed",
    "course_restored",
    "course_schema_edited",
    "course_schema_proposed",
    "course_schema_unvalidated",
    "course_schema_validated",
    "enrollment_excused",
    "enrollment_withdrawn",
    "exercise_reset",
    "exercise_waived",
    "grant_ended",
    "language_added",
    "language_removed",
    "lesson_withdrawn",
    "manual_update_discarded",
    "manual_update_edited",
    "manual_update_published",
    "manual_update_started",
    "node_items_edited",
    "node_regenerated",
    "node_reopened",
    "node_reviewed",
    "node_waived",
    "people_enrolled",
    "question_corrected",
    "question_voided",
    "record_corrected",
    "record_voided",
    "renewal_required",
    "requirement_waived",
    "retraining_ordered",
    "reviewer_named",
    "rules_left_out",
    "rules_taught",
    "topic_changes_discarded",
    "training_recorded",
    "translation_taken_back",
    "translations_approved",
    "validity_set",
    "validity_unlimited",
]


class AuditEntry(Value):
    id: UUID
    action: str
    actor_id: UUID | None
    actor_name: str | None
    # The API token that acted for them.
    token_name: str | None
    # Whom it was done for, as with a waiver.
    person_name: str | None
    detail: dict[str, Any]
    created_at: datetime


def record(tx: Tx, actor: Actor, action: Action, course_id: UUID, **detail: object) -> None:
    subject = f"course:{course_id}"
    audit_log.record(tx, actor.id, action, detail, subject=subject, token_id=actor.token_id)


def of_course(tx: Tx, course_id: UUID, window: Window) -> list[AuditEntry]:
    return tx.all(
        AuditEntry,
        """
        SELECT a.*, u.full_name AS actor_name, p.full_name AS person_name,
               (SELECT name FROM api_tokens WHERE id = a.token_id) AS token_name
        FROM audit_log a
        LEFT JOIN users u ON u.id = a.actor_id
        LEFT JOIN users p ON p.id = (a.detail ->> 'user_id')::uuid
        WHERE a.subject = %(subject)s
          AND (%(cursor)s::uuid IS NULL OR (a.created_at, a.id) <
               (SELECT created_at, id FROM audit_log WHERE id = %(cursor)s))
        ORDER BY a.created_at DESC, a.id DESC LIMIT %(fetch)s
        """,
        subject=f"course:{course_id}",
        cursor=window.cursor,
        fetch=window.fetch,
    )
