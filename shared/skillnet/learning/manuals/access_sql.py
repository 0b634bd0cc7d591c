"""SQL on whose courses open a manual to them, and what a pre-test closes of it."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.people.actor import Actor
from skillnet.people.oversight import overseen


def courses_of(tx: Tx, actor: Actor) -> list[UUID]:
    """Their own, and those of the people whom they oversee, whose evidence they can read."""
    return tx.values(
        f"""
        SELECT course_id FROM enrollments WHERE user_id = %(boss_id)s
        UNION
        SELECT e.course_id FROM users u JOIN enrollments e ON e.user_id = u.id
        WHERE {overseen(actor.role)}
        """,
        boss_id=actor.id,
    )


def under_pre_test(tx: Tx, user_id: UUID, document_id: UUID) -> set[str]:
    """The keys of the sections that would answer a pre-test which the learner has open.

    Every revision of the topic counts, as an earlier version of the manual answers it too.
    """
    return set(
        tx.values(
            """
            SELECT unnest(v.source_headings) FROM enrollments e
            JOIN progress p ON p.enrollment_id = e.id AND NOT p.superseded AND p.state = 'probing'
            JOIN nodes n ON n.id = p.node_id AND n.live_position IS NOT NULL
            JOIN revisions v ON v.node_id = n.id AND v.source_document_id = %(document_id)s
            WHERE e.user_id = %(user_id)s AND v.published_at IS NOT NULL
            """,
            user_id=user_id,
            document_id=document_id,
        )
    )
