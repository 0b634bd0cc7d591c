"""SQL on paths. A path is the rules that share a `path_id`."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.records.assignment.path import OwnPath, TrainingPath
from skillnet.records.assignment.rules_sql import MATCHES, RULES


def by_title(tx: Tx, only: UUID | None = None) -> list[TrainingPath]:
    return tx.all(
        TrainingPath,
        f"""
        WITH {RULES}, paths AS (
            SELECT path_id, min(path_step) AS path_step, jsonb_agg(jsonb_build_object(
                'rule_id', r.id, 'course_id', c.id, 'course_title', c.title, 'due_days', due_days
            ) ORDER BY path_step) AS steps
            FROM rules r JOIN courses c ON c.id = r.course_id
            WHERE path_id = coalesce(%(only)s, path_id) GROUP BY path_id
        )
        SELECT path_id AS id, path_title AS title, job_titles, sites, departments, steps,
               (SELECT count(*) FROM users u WHERE u.active AND {MATCHES}) AS people
        FROM paths JOIN rules r USING (path_id, path_step) ORDER BY folded(path_title), path_id
        """,
        only=only,
    )


def place(tx: Tx, path_id: UUID, title: str, rule_ids: list[UUID]) -> None:
    tx.run(
        """
        UPDATE assignment_rules
        SET path_id = %(id)s, path_title = %(title)s, path_step = array_position(%(rules)s, id)
        WHERE id = ANY (%(rules)s)
        """,
        id=path_id,
        title=title,
        rules=rule_ids,
    )


def of_person(tx: Tx, user_id: UUID) -> list[OwnPath]:
    return tx.all(
        OwnPath,
        f"""
        WITH {RULES}
        SELECT path_id AS id, path_title AS title,
               array_agg(r.course_id ORDER BY path_step) AS course_ids
        FROM users u JOIN rules r ON path_id IS NOT NULL AND {MATCHES}
        JOIN enrollments e ON (e.user_id, e.course_id) = (u.id, r.course_id) AND NOT e.excused
        JOIN courses c ON c.id = r.course_id AND NOT c.archived
        WHERE u.id = %(id)s GROUP BY path_id, path_title ORDER BY folded(path_title), path_id
        """,
        id=user_id,
    )
