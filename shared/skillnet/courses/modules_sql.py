"""SQL on a fixed course's draft, and on the rows that publishing makes of it."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Value
from skillnet.courses.modules import Exercise, Lesson, Module


class _Source(Value):
    id: UUID
    source_document_id: UUID | None


def draft(tx: Tx, course_id: UUID) -> list[Module]:
    stored = tx.value("SELECT static_draft FROM courses WHERE id = %(id)s", id=course_id)
    return [Module.model_validate(module) for module in stored]


def version(tx: Tx, course_id: UUID) -> int:
    return int(tx.value("SELECT static_version FROM courses WHERE id = %(id)s", id=course_id))


def store_draft(tx: Tx, course_id: UUID, modules: Sequence[Module]) -> None:
    tx.run(
        """
        UPDATE courses SET static_draft = %(modules)s, static_version = static_version + 1
        WHERE id = %(id)s
        """,
        id=course_id,
        modules=as_json(modules),
    )


def published(tx: Tx, course_id: UUID) -> list[Module]:
    return tx.all(
        Module,
        """
        SELECT m.*, ARRAY(
            SELECT to_jsonb(l) || jsonb_build_object('exercises', ARRAY(
                SELECT to_jsonb(x) FROM exercises x
                WHERE x.lesson_id = l.id AND NOT x.archived ORDER BY x.position
            ))
            FROM static_lessons l WHERE l.module_id = m.id AND NOT l.archived ORDER BY l.position
        ) AS lessons
        FROM modules m WHERE m.course_id = %(id)s AND NOT m.archived ORDER BY m.position
        """,
        id=course_id,
    )


def headings(tx: Tx, course_id: UUID) -> list[Module]:
    """The published modules, without their lessons."""
    sql = "SELECT * FROM modules WHERE course_id = %(id)s AND NOT archived ORDER BY position"
    return tx.all(Module, sql, id=course_id)


def lesson_text(tx: Tx, lesson_id: UUID) -> Lesson:
    """As last published, without its exercises."""
    return tx.one(Lesson, "SELECT * FROM static_lessons WHERE id = %(id)s", id=lesson_id)


@now_or_later
def exercise(tx: Tx, exercise_id: UUID) -> Later[Exercise]:
    """As last published."""
    return tx.ask_one(Exercise, "SELECT * FROM exercises WHERE id = %(id)s", id=exercise_id)


def used_elsewhere(tx: Tx, course_id: UUID, ids: Sequence[UUID]) -> bool:
    """Whether one of the ids is that of a topic, or of a part of another course."""
    return bool(
        tx.value(
            """
            SELECT EXISTS (SELECT FROM nodes WHERE id = ANY (%(ids)s)) OR EXISTS (
                SELECT FROM modules m
                LEFT JOIN static_lessons l ON l.module_id = m.id
                LEFT JOIN exercises x ON x.lesson_id = l.id
                WHERE m.course_id <> %(course_id)s AND ARRAY[m.id, l.id, x.id] && %(ids)s::uuid[]
            )
            """,
            course_id=course_id,
            ids=ids,
        )
    )


def published_types(tx: Tx, exercise_ids: Sequence[UUID]) -> dict[UUID, str]:
    """Of archived exercises too: their answers are still on record."""
    types = tx.value(
        "SELECT jsonb_object_agg(id, type) FROM exercises WHERE id = ANY (%(ids)s)",
        ids=exercise_ids,
    )
    return {UUID(exercise_id): name for exercise_id, name in (types or {}).items()}


def manuals(tx: Tx, course_id: UUID) -> dict[UUID, UUID | None]:
    """For each lesson that was ever published, the manual that its text follows."""
    rows = tx.all(
        _Source,
        """
        SELECT l.id, l.source_document_id FROM static_lessons l
        JOIN modules m ON m.id = l.module_id WHERE m.course_id = %(id)s
        """,
        id=course_id,
    )
    return {row.id: row.source_document_id for row in rows}


def set_manuals(tx: Tx, by_lesson: Mapping[UUID, UUID | None]) -> None:
    tx.run(
        """
        UPDATE static_lessons l SET source_document_id = given.document_id
        FROM unnest(%(ids)s::uuid[], %(documents)s::uuid[]) given (id, document_id)
        WHERE l.id = given.id
        """,
        ids=list(by_lesson),
        documents=list(by_lesson.values()),
    )


def publish(tx: Tx, course_id: UUID, modules: Sequence[Module]) -> None:
    """Nothing is deleted: a row that is left out stays, archived, for the answers that cite it."""
    tx.run(
        """
        WITH m AS (
            UPDATE modules SET archived = true WHERE course_id = %(id)s RETURNING id
        ), l AS (
            UPDATE static_lessons SET archived = true WHERE module_id IN (TABLE m) RETURNING id
        )
        UPDATE exercises SET archived = true WHERE lesson_id IN (TABLE l)
        """,
        id=course_id,
    )
    lessons = [(module.id, module.lessons) for module in modules]
    exercises = [(lesson.id, lesson.exercises) for _, some in lessons for lesson in some]
    for table, parent, columns, families in (
        ("modules", "course_id", "title summary", [(course_id, modules)]),
        ("static_lessons", "module_id", "title markdown source_headings", lessons),
        ("exercises", "lesson_id", "type title content solution required max_attempts", exercises),
    ):
        rows = [
            part.model_dump(include={"id", *columns.split()})
            | {parent: parent_id, "position": place}
            for parent_id, parts in families
            for place, part in enumerate(parts, 1)
        ]
        _upsert(tx, table, [parent, "position", *columns.split()], rows)


def _upsert(tx: Tx, table: str, columns: Sequence[str], rows: object) -> None:
    names = ", ".join(columns)
    tx.run(
        f"""
        INSERT INTO {table} (id, {names})
        SELECT id, {names} FROM jsonb_populate_recordset(NULL::{table}, %(rows)s)
        ON CONFLICT (org_id, id) DO UPDATE
        SET archived = false, {", ".join(f"{column} = excluded.{column}" for column in columns)}
        """,
        rows=as_json(rows),
    )
