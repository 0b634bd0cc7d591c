"""SQL on the jobs that lessons were written for."""

from collections.abc import Sequence

from skillnet.base.db.database import Tx, as_json
from skillnet.base.values import Value

# An author's preview is for any job that they care to type, and goes only with the author.
_NOT_AN_AUTHORS = "(NOT is_preview OR requested_by IS NULL)"


class Occupation(Value):
    role: str
    sector: str


def declared(tx: Tx) -> list[Occupation]:
    return tx.all(
        Occupation,
        """
        SELECT DISTINCT coalesce(role_title, '') AS role, coalesce(sector, '') AS sector
        FROM learner_profiles
        """,
    )


def written_for(tx: Tx) -> list[Occupation]:
    return tx.all(
        Occupation,
        f"""
        SELECT DISTINCT brief ->> 'role' AS role, brief ->> 'sector' AS sector FROM renders
        WHERE (brief ->> 'role' <> '' OR brief ->> 'sector' <> '') AND {_NOT_AN_AUTHORS}
        """,
    )


def blank(tx: Tx, occupations: Sequence[Occupation]) -> None:
    """The key goes too, as it is a hash of the job. After this no request finds the lesson."""
    tx.run(
        f"""
        UPDATE renders
        SET brief = brief || jsonb_build_object('role', '', 'sector', ''),
            cache_key = 'vacant ' || id
        WHERE {_NOT_AN_AUTHORS} AND (brief ->> 'role', brief ->> 'sector') IN (
            SELECT role, sector FROM jsonb_to_recordset(%(jobs)s) AS job (role text, sector text))
        """,
        jobs=as_json(occupations),
    )


def delete_blanked_and_unused(tx: Tx) -> int:
    """Evidence has its own copy. A withdrawn lesson keeps its mistake out of the later ones."""
    blanked = "SELECT id FROM renders WHERE cache_key = 'vacant ' || id AND withdrawn_at IS NULL"
    if not tx.values(f"{blanked} LIMIT 1"):
        return 0
    return tx.run(
        f"""
        DELETE FROM renders WHERE id IN (
            {blanked}
            EXCEPT SELECT render_id FROM render_views
            EXCEPT SELECT render_id FROM attempts
            EXCEPT SELECT render_id FROM lesson_reports
            EXCEPT SELECT unnest(ARRAY[pinned_render_id, wanted_render_id]) FROM progress
        )
        """
    )
