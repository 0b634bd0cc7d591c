"""Each table has one owning room. Only it writes the table, and no room below it knows of it."""

import ast
import re
from pathlib import Path

import pytest

import skillnet
from tests.db.schema_file import SCHEMA_FILE

# From the lowest room to the highest.
OWNERS = {
    "base": "organizations jobs stream_events sockets subscriptions model_usage",
    "people": """users person_history sessions setup_links sign_in_codes sign_in_tries rate_counts
        audit_log api_tokens site_time_zones known_devices identity_providers identities""",
    "documents": "documents sections chunks pictures document_pictures logos",
    "exercises": "",
    "courses": """courses nodes revisions modules static_lessons exercises manual_updates
        course_grants course_pictures left_out_rules rule_accounts course_languages translations""",
    "records": """enrollments enrollment_history withdrawals assignment_rules rounds requirements
        certificates certified_requirements certified_texts revocations skills user_skills
        reminder_marks nudges mail_stops webhooks webhook_deliveries
        training_records record_corrections attachments checklists observations""",
    "learning": """progress deals attempts hints help_requests node_feedback learner_profiles
        learning_events renders render_views render_claims seeds term_explanations chat_turns
        lesson_reports
        refreshers rule_memories refresher_counts
        exercise_settings exercise_standings submissions exercise_audit reward_ledger
        dialogue_turns recordings""",
    "authoring": "question_reports draft_changes draft_readings",
    # Erasure and retention write every room's tables. These three are only an earlier release's.
    "privacy": "proofs certified_lessons lesson_completions",
}
ROOMS = list(OWNERS)
OWNER_OF = {table: room for room, tables in OWNERS.items() for table in tables.split()}

SCHEMA = SCHEMA_FILE.read_text()
FUNCTIONS = dict(re.findall(r"(?s)CREATE FUNCTION (\w+)\((.*?);\n\n(?=CREATE|ALTER)", SCHEMA))

_WRITTEN = re.compile(r"\b(?:INSERT INTO|(?<!FOR )(?<!KEY )(?<!DO )UPDATE|DELETE FROM)\s+(\w+|\{)")
# After a keyword; or with an alias, after a comma or at the start of a fragment.
_NAMED = re.compile(r"(?:\b(?:FROM|JOIN|USING|TABLE)\s+|NULL::)(\w+)|(?:^|,)\s*(\w+) [a-z]+\b")
_KEYWORD = re.compile(r"\b(SELECT|FROM|JOIN|WHERE|UPDATE|INSERT)\b")


def strings_in(source):
    """With `{` for whatever an f-string fills in."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.JoinedStr):
            yield "".join(it.value if isinstance(it, ast.Constant) else "{" for it in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def trespasses(room, source):
    strings = list(strings_in(source))
    sql = [text for text in strings if _KEYWORD.search(text)]
    called = {name for text in sql for name in re.findall(r"(\w+)\(", text)}
    sql += [FUNCTIONS[name] for name in called & FUNCTIONS.keys()]
    written = {name for text in sql for name in _WRITTEN.findall(text)}
    if "{" in written:
        # The table's name is a value in the same module.
        written |= set(strings)
    named = {name for text in sql for pair in _NAMED.findall(text) for name in pair}
    for table in sorted((written | named) & OWNER_OF.keys()):
        if ROOMS.index(OWNER_OF[table]) > ROOMS.index(room):
            yield f"knows {table}"
        elif table in written and room not in (OWNER_OF[table], "privacy"):
            yield f"writes {table}"


def test_every_table_has_an_owner():
    assert set(re.findall(r"CREATE TABLE (\w+)", SCHEMA)) == {*OWNER_OF, "alembic_version"}


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_writes_only_its_own_tables_and_knows_none_above_it(room):
    modules = list((Path(skillnet.__file__).parent / room).rglob("*.py"))
    found = [f"{it.name} {fault}" for it in modules for fault in trespasses(room, it.read_text())]

    assert modules
    assert found == []


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ('"UPDATE users SET active = false"', ["writes users"]),
        ('"WITH gone AS (DELETE FROM nodes) SELECT 1"', ["writes nodes"]),
        ('table = "users"; f"INSERT INTO {table} VALUES (1)"', ["writes users"]),
        ('f"SELECT {x} FROM rounds r, progress p"', ["knows progress"]),
        ('"deals d JOIN rounds r ON true"', ["knows deals"]),
        ('"SELECT mark_on(id) FROM rounds"', ["knows exercise_audit"]),
        ('"SELECT FROM users u JOIN rounds r ON true FOR UPDATE"', []),
    ],
)
def test_a_trespass_is_caught(source, told):
    assert list(trespasses("records", source)) == told
