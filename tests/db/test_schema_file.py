from tests.db.schema_file import SCHEMA_FILE, dumped


def test_the_schema_file_is_what_the_migrations_make(postgres_url):
    assert SCHEMA_FILE.read_text() == dumped(postgres_url), "Run `make schema`."
