"""A job always ends, whatever happens to its messages and its workers."""

import time
from functools import partial
from uuid import UUID

import pytest

from skillnet.authoring import writers
from skillnet.base.jobs import jobs_sql
from skillnet.base.jobs.run import LeaseLost, Run
from skillnet.base.work import MOST_ATTEMPTS, MOST_RESENDS
from tests.support.races import at_once


@pytest.fixture
def proposal(company):
    """A course whose proposal is queued and not yet delivered."""
    course = company.new_course()
    course.job_id = company.admin.post(f"{course.path}/propose")["job_id"]
    return course


def job_of(course):
    return course.admin.get(f"/generation-jobs/{course.job_id}")


def time_passes(bench, course):
    bench.sql("UPDATE jobs SET resend_at = now(), lease_until = now() WHERE id = %s", course.job_id)


def claim_and_die(bench, course):
    bench.lose_messages()
    with bench.platform.db.tenant(course.company.org_id) as tx:
        return jobs_sql.claim(tx, UUID(course.job_id), 90)


def test_asking_again_while_it_runs_names_the_same_job(proposal):
    again = at_once(*[partial(proposal.admin.post, f"{proposal.path}/propose")] * 4)
    assert {reply["job_id"] for reply in again} == {proposal.job_id}


def test_a_message_delivered_several_times_at_once_does_the_work_once(bench, proposal):
    (message,) = bench.take_messages()
    assert all(at_once(*[partial(bench.deliver, *message)] * 4))
    events = proposal.admin.get(f"/streams/generation:{proposal.job_id}")
    assert [event["event"] for event in events["items"]].count("schema_ready") == 1
    assert [event["seq"] for event in events["items"]] == list(range(1, len(events["items"]) + 1))
    assert events["done"]


def test_the_sweeper_sends_a_lost_message_again_once_it_is_overdue(bench, proposal):
    bench.lose_messages()
    assert bench.sweep() == 0
    time_passes(bench, proposal)
    assert (bench.sweep(), bench.sweep()) == (1, 0)
    bench.settle()
    assert job_of(proposal)["status"] == "completed"


@pytest.mark.parametrize(
    "polled", ["/generation-jobs/{job}", "/streams/generation:{job}", "{schema}"]
)
def test_a_poll_sends_an_overdue_job_again(bench, proposal, polled):
    bench.lose_messages()
    time_passes(bench, proposal)
    proposal.admin.get(polled.format(job=proposal.job_id, schema=proposal.path))
    bench.settle()
    assert job_of(proposal)["status"] == "completed"


def test_a_proposal_resumes_after_its_worker_dies_with_nobody_watching(bench, proposal):
    claim_and_die(bench, proposal)
    assert bench.sweep() == 0
    time_passes(bench, proposal)
    bench.sweep()
    bench.settle()
    schema = proposal.admin.get(proposal.path)
    assert schema["proposal"]["status"] == "completed"
    assert {node["preparation"] for node in schema["nodes"]} == {"ready"}


def test_a_proposal_whose_workers_keep_dying_fails_visibly_and_can_be_asked_again(bench, proposal):
    for _ in range(MOST_ATTEMPTS):
        claim_and_die(bench, proposal)
        time_passes(bench, proposal)
    bench.sweep()
    bench.settle()
    failed = proposal.admin.get(proposal.path)["proposal"]
    assert (failed["status"], failed["error_code"]) == ("failed", "job_kept_failing")
    assert proposal.propose()["nodes"]


def test_a_worker_that_outlives_its_lease_can_write_nothing(bench, proposal):
    platform = bench.platform
    slow = Run(claim_and_die(bench, proposal), platform.db, platform.streams, 90, lambda: 60)
    time_passes(bench, proposal)
    claim_and_die(bench, proposal)

    def finish():
        with slow.transaction() as tx:
            tx.run("UPDATE courses SET title = 'overwritten'")
            slow.complete(tx)

    with pytest.raises(LeaseLost):
        finish()
    assert proposal.admin.get(proposal.path)["title"] == "Bakery"


def test_a_long_step_that_reports_nothing_keeps_its_lease(bench, proposal, monkeypatch):
    bench.configure(job_lease_seconds=1)
    outline, renewed = writers.outline, []
    held = "SELECT FROM jobs WHERE id = %s AND lease_until IS NOT NULL"

    def busy(*arguments):
        bench.sql("UPDATE jobs SET lease_until = NULL WHERE id = %s", proposal.job_id)
        patience = time.monotonic() + 30
        while not bench.sql(held, proposal.job_id) and time.monotonic() < patience:
            sum(range(100_000))
        renewed.append(bool(bench.sql(held, proposal.job_id)))
        return outline(*arguments)

    monkeypatch.setattr(writers, "outline", busy)
    (message,) = bench.take_messages()
    bench.deliver(*message)
    assert (renewed, job_of(proposal)["status"]) == ([True], "completed")


def test_a_late_renewal_does_not_undo_a_hand_over(bench, proposal):
    platform = bench.platform
    run = Run(claim_and_die(bench, proposal), platform.db, platform.streams, 0, lambda: 60)
    with run.transaction() as tx:
        run.hand_over(tx)
    run.keep_alive()
    sql = "SELECT FROM jobs WHERE id = %s AND lease_until > now() + interval '1 day'"
    assert bench.sql(sql, proposal.job_id)


def test_a_crash_is_retried_and_then_ends_with_a_cause(bench, proposal, monkeypatch):
    monkeypatch.setattr(writers, "outline", lambda *_: 1 / 0)
    (message,) = bench.take_messages()
    assert [bench.deliver(*message) for _ in range(MOST_ATTEMPTS)] == [False, False, True]
    assert job_of(proposal)["error_code"] == "job_kept_failing"
    assert proposal.nodes == []


def test_a_job_that_no_worker_ever_takes_ends_too(bench, proposal):
    bench.sql("UPDATE jobs SET resends = %s WHERE id = %s", MOST_RESENDS, proposal.job_id)
    time_passes(bench, proposal)
    bench.sweep()
    assert job_of(proposal)["error_code"] == "job_never_started"


def test_a_queue_that_is_down_loses_no_job(bench, company, wiring):
    course = company.new_course()
    bench.configure(queue_url_prefix=wiring["QUEUE_URL_PREFIX"] + "missing-")
    course.job_id = company.admin.post(f"{course.path}/propose")["job_id"]
    bench.configure(queue_url_prefix=wiring["QUEUE_URL_PREFIX"])
    assert bench.sweep(all_workers_stopped=True) == 1
    bench.settle()
    assert job_of(course)["status"] == "completed"


def test_a_stream_is_replayed_from_any_point_and_only_to_an_admin(bench, company, proposal):
    bench.settle()
    channel = f"/streams/generation:{proposal.job_id}"
    whole = company.admin.get(channel)["items"]
    assert company.admin.get(f"{channel}?after=2")["items"] == whole[2:]
    assert company.hire().refused("GET", channel) == (403, "wrong_role")
    for wrong in (f"node:{proposal.job_id}", "generation:nonsense", "nonsense"):
        assert company.admin.refused("GET", f"/streams/{wrong}") == (404, "not_found")
