"""The list of what each table holds, against the database's own catalog."""

from skillnet.privacy.deletion_sql import CITED_TEXTS
from skillnet.privacy.holdings import HOLDINGS, PERSONAL, Impersonal

WHERE = "HOLDINGS in shared/skillnet/privacy/holdings.py"


def tables(bench):
    found = bench.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {row["tablename"] for row in found}


def links(bench):
    """Each foreign key, and each column that is named like a person but has none."""
    return bench.sql(
        """
        SELECT conrelid::regclass::text AS source, attname::text AS name,
               confrelid::regclass::text AS target, confdeltype::text AS on_delete
        FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[2]
        WHERE contype = 'f'
        UNION ALL
        SELECT table_name, column_name, 'users', NULL FROM information_schema.columns
        WHERE table_schema = 'public' AND column_name ~ '^user_id$|_by$'
        """
    )


def test_every_table_is_classified(bench):
    declared, existing = {holding.table for holding in HOLDINGS}, tables(bench)
    lines = [
        f'Erased("{table}"), or Kept("{table}") if it is part of the training record, '
        f'or Impersonal("{table}") if no row is about a person'
        for table in sorted(existing - declared)
    ]
    assert not lines, f"Add to {WHERE}:\n" + "\n".join(lines)
    assert declared <= existing, f"Remove {declared - existing} from {WHERE}."


def test_no_table_that_is_called_impersonal_points_at_a_person(bench):
    signed = {it.table: it.signed for it in HOLDINGS if isinstance(it, Impersonal)}
    personal = {holding.table for holding in PERSONAL}
    hidden = {
        f"{link['source']}.{link['name']}"
        for link in links(bench)
        if link["target"] in personal
        and link["source"] in signed
        and link["name"] not in signed[link["source"]]
    }
    assert not hidden, f"In {WHERE}, make these Erased or Kept, or list them as `signed`: {hidden}"


def test_nothing_stands_in_the_way_of_erasing_a_person(bench):
    theirs = {"users", "enrollments", "rounds", "progress", "deals", "sessions"}
    keys = [link for link in links(bench) if link["target"] in theirs and link["on_delete"]]
    assert keys
    blocking = [link for link in keys if link["on_delete"] not in ("c", "n")]
    assert not blocking, f"These keys need ON DELETE CASCADE or SET NULL: {blocking}"


def test_deleting_a_course_spares_the_texts_that_any_table_cites(bench):
    citing = bench.sql(
        "SELECT table_name FROM information_schema.columns WHERE column_name ~ '^text_hash'"
    )
    assert citing
    missed = [row["table_name"] for row in citing if f"FROM {row['table_name']}" not in CITED_TEXTS]
    assert not missed, (
        f"Add {missed} to CITED_TEXTS in privacy/deletion_sql.py, or evidence is lost."
    )
