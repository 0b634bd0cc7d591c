"""Looking for what should be gone."""


def tables_holding(bench, text):
    """Looks through every row of every table, whatever the list in code says."""
    names = bench.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    search = " UNION ".join(
        f"SELECT '{name}' AS name FROM {name} t WHERE strpos(lower(t::text), lower('{text}')) > 0"
        for name in (row["tablename"] for row in names)
    )
    return {row["name"] for row in bench.sql(search)}
