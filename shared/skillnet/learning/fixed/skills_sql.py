"""SQL on the skills of a static course. Each module has one, which shares its id and title."""

from collections.abc import Mapping
from decimal import Decimal
from uuid import UUID

from skillnet.base.db.database import Tx


def name_after_modules(tx: Tx, course_id: UUID) -> None:
    tx.run(
        """
        INSERT INTO skills (id, name) SELECT id, title FROM modules WHERE course_id = %(id)s
        ON CONFLICT (org_id, id) DO UPDATE SET name = excluded.name
        """,
        id=course_id,
    )


def grant(tx: Tx, user_id: UUID, shown: Mapping[UUID, Decimal]) -> None:
    """Never lowers."""
    tx.run(
        """
        INSERT INTO user_skills (user_id, skill_id, mastery)
        SELECT %(user_id)s, * FROM unnest(%(ids)s::uuid[], %(scores)s::numeric[])
        ON CONFLICT (org_id, user_id, skill_id) DO UPDATE SET mastery = excluded.mastery
        WHERE excluded.mastery > user_skills.mastery
        """,
        user_id=user_id,
        ids=list(shown),
        scores=list(shown.values()),
    )
