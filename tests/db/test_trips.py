"""Statements that share a round trip behave as they would one by one."""

from decimal import Decimal

import psycopg
import pytest

from skillnet.base.errors import Invalid, Unavailable
from skillnet.base.values import Score, Value
from tests.bench.measures.trips import counted
from tests.db.round_trips import counting
from tests.support.company import Company
from tests.support.races import in_line

ADD = "INSERT INTO skills (name) VALUES (%(name)s)"
NAMES = "SELECT name FROM skills ORDER BY name DESC"
HANG_UP = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'bench_app'"


class Named(Value):
    name: str


def names(rows):
    return [row.name for row in rows]


def stored(db, org_id):
    with db.tenant(org_id) as tx:
        return tx.values(NAMES)


def test_a_learners_requests_take_few_round_trips(bench):
    results = counted(bench, ["true_false", "fill_blank"])
    assert [str(it) for it in results if not it.is_met] == []


def test_the_proxy_counts_what_is_waited_for(bench, org_id):
    def transact(give):
        with bench.platform.db.tenant(org_id) as tx:
            for _ in range(3):
                give(tx)

    with counting(bench) as proxy:
        assert proxy.trips_of(lambda: transact(lambda tx: tx.run("SELECT 1"))) == 4
        assert proxy.trips_of(lambda: transact(lambda tx: tx.send("SELECT 2"))) == 2


def test_a_read_sees_its_tenant_and_the_writes_before_it_but_none_after(bench, db, org_id):
    with db.tenant(Company.found(bench).org_id) as tx:
        tx.send(ADD, name="another's")
    with db.tenant(org_id) as tx:
        before = tx.ask(Named, NAMES)
        tx.send(ADD, name="a")
        tx.send(ADD, name="b")
        between = tx.ask(Named, NAMES)
        echoes = [
            tx.ask_one(Named, "SELECT %(it)s || '%%' AS name", it=it) for it in ("x", "%(it)s")
        ]
        tx.send(ADD, name="c")
        after = tx.ask(Named, NAMES)

    assert [names(it.get()) for it in (before, between, after)] == [[], [*"ba"], [*"cba"]]
    assert names(it.get() for it in echoes) == ["x%", "%(it)s%"]


def test_a_read_behind_a_lock_sees_what_its_holder_wrote(db, company):
    def read():
        with db.tenant(company.org_id) as tx:
            tx.send("SELECT FROM organizations FOR NO KEY UPDATE")
            return tx.ask_one(Named, "SELECT name FROM organizations").get().name

    assert in_line(company, "UPDATE organizations SET name = 'Renamed'", read) == ["Renamed"]


def test_a_decimal_keeps_every_digit(db, org_id):
    class Mark(Value):
        score: Score | None

    exact = Decimal("0.89999999999999999999999")
    with db.tenant(org_id) as tx:
        marks = tx.ask(Mark, "SELECT unnest(ARRAY[%(it)s, NULL]) AS score", it=exact)
    assert [mark.score for mark in marks.get()] == [exact, None]


@pytest.mark.parametrize("followers", [0, 1, 2, 20])
def test_an_error_is_raised_as_itself_and_nothing_is_stored(db, org_id, followers):
    def write(tx):
        tx.run(ADD, name="first")
        tx.send("SELECT 1 / 0")
        for number in range(followers):
            tx.send(ADD, name=str(number))

    # Often, since its reply may come before, during or after the sending of the rest.
    for _ in range(10):
        with pytest.raises(psycopg.errors.DivisionByZero), db.tenant(org_id) as tx:
            write(tx)
    assert stored(db, org_id) == []


def test_text_that_the_driver_refuses_undoes_what_went_before_it(db, org_id):
    def write(tx):
        tx.run(ADD, name="a")
        tx.send(ADD, name="b")
        tx.send(ADD, name="\0")

    with pytest.raises(Invalid), db.tenant(org_id) as tx:
        write(tx)
    assert stored(db, org_id) == []


def test_a_transaction_that_lost_a_write_cannot_commit(db, org_id):
    def write(tx):
        tx.send(ADD, name="a")
        tx.send(ADD, name="\0")
        with pytest.raises(psycopg.DataError):
            tx.run("SELECT 1")

    with pytest.raises(RuntimeError, match="cannot commit"), db.tenant(org_id) as tx:
        write(tx)
    assert stored(db, org_id) == []


def test_a_lost_connection_is_replaced_only_before_anything_was_done_on_it(bench, db, org_id):
    bench.sql(HANG_UP)
    with db.tenant(org_id) as tx:
        tx.send(ADD, name="once")

    def write(tx):
        tx.run(ADD, name="half")
        bench.sql(HANG_UP)
        tx.send(ADD, name="the other half")

    with pytest.raises(Unavailable), db.tenant(org_id) as tx:
        write(tx)
    assert stored(db, org_id) == ["once"]


def test_a_revision_that_is_kept_in_memory_is_read_again_once_its_row_changes(bench, company):
    course = company.live_course()
    learner, node_id = course.enroll(), course.node_ids[0]
    learner.pre_test(node_id, False, False)
    assert learner.lesson(node_id)["source_headings"]

    bench.sql(
        f"""
        SET LOCAL session_replication_role = replica;
        UPDATE revisions SET source_headings = '{{}}' WHERE node_id = '{node_id}'
        """
    )
    assert learner.client.get(f"/nodes/{node_id}/render")["source_headings"] == []
