"""A provider that refuses, stalls or breaks off."""

from itertools import pairwise

import pytest

from tests.llm.samples import ANSWER, every_protocol
from tests.support.provider import Garbles, Refuses, Says


@every_protocol
def test_back_off_outlasts_a_minute_of_rate_limits_and_keeps_the_lease(job, provider):
    provider.will(*[Refuses(429)] * 6, Says(ANSWER))
    assert job.ask().text == ANSWER
    assert job.slept == 63
    assert max(later - earlier for earlier, later in pairwise(job.renewals)) <= 2
    assert job.outcomes() == ["rate_limited"] * 6 + [None]


def test_back_off_waits_as_long_as_the_provider_asks(job, provider):
    provider.will(Refuses(429, headers={"Retry-After": "25"}), Says(ANSWER))
    job.ask()
    assert job.slept == 25


def test_back_off_leaves_the_job_time_for_its_fallback(job, provider):
    job.seconds = 30
    provider.will(Refuses(429))
    assert job.failure().code == "rate_limited"
    assert job.slept == 15


@every_protocol
@pytest.mark.parametrize(("purpose", "slept"), [("runtime_fast", 7), ("generation", 63)])
def test_a_learner_waits_out_less_of_an_outage_than_authoring(job, provider, purpose, slept):
    provider.will(Refuses(503))
    assert job.failure(purpose=purpose).code == "provider_down"
    assert job.slept == slept


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (Refuses(401), "bad_key"),
        (Refuses(403), "bad_key"),
        (Refuses(404), "unknown_model"),
        (Refuses(400), "rejected"),
        (Refuses(429, "LEAKED You exceeded your current quota"), "no_credit"),
        (Refuses(400, "LEAKED This model's maximum context length is 8 tokens"), "prompt_too_long"),
        (Says("LEAKED", finish="content_filter"), "filtered"),
    ],
)
def test_a_lasting_refusal_names_its_cause_and_is_not_repeated(job, provider, step, code):
    provider.will(step)
    failure = job.failure()
    assert failure.code == code
    assert "openai/house-model" in failure.message
    assert len(provider.requests) == 1
    assert job.outcomes() == [code]


def test_a_missing_key_is_named(job, provider, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert job.failure().code == "bad_key"


def test_a_model_of_no_known_provider_is_named(job, provider):
    job.settings["llm_model"] = "nobody/house-model"
    assert job.failure().code == "unknown_model"


@every_protocol
def test_a_provider_that_has_stopped_is_unreachable(job, provider):
    provider.__exit__()
    assert job.failure().code == "unreachable"


@every_protocol
@pytest.mark.parametrize(
    "broken", [Says("Count the t", then="drop"), Says("Count the t", finish=None)]
)
def test_a_stream_that_breaks_off_is_never_taken_for_an_answer(job, provider, broken):
    provider.will(broken, Says(ANSWER))
    assert job.ask().text == ANSWER
    assert job.heard[:3] == ["Count t", "Count the t", None]
    assert job.outcomes() == ["interrupted", None]
    assert job.calls()[0].tokens_out > 0


@pytest.mark.parametrize(
    "nonsense",
    [
        Garbles("<html>LEAKED sign in to the wifi</html>", "text/html"),
        Garbles("data: {LEAKED\n\n"),
        Garbles('data: {"error": {"message": "LEAKED"}}\n\n'),
        Garbles(""),
    ],
)
def test_nonsense_in_place_of_a_stream_is_a_failure(job, provider, nonsense):
    provider.will(nonsense)
    assert job.failure().code in ("interrupted", "provider_down")
    assert job.heard == []


@pytest.mark.parametrize("then", ["stall", "ping"])
def test_a_stalled_stream_is_given_up_while_the_lease_is_kept(job, provider, then):
    job.be_patient(silence=1.5, heartbeat=0.02)
    provider.will(Says("Count t", then=then), Says(ANSWER))
    assert job.ask().text == ANSWER
    assert job.outcomes() == ["timeout", None]
    assert job.renewals.count(0) > 10


def test_the_deadline_ends_a_stream_that_is_still_open(job, provider):
    job.be_patient(heartbeat=0.02)
    job.text = lambda _: setattr(job, "seconds", job.patience.reserve)
    provider.will(Says("Count t", then="ping"))
    assert job.failure().code == "timeout"
    assert len(provider.requests) == 1


def test_no_request_starts_without_time_to_finish(job, provider):
    job.seconds = 11
    assert job.failure().code == "timeout"
    assert provider.requests == []


def test_a_lost_lease_ends_the_call_and_is_not_the_models_fault(job, provider):
    class LeaseLost(Exception):
        pass

    def keep_alive():
        if job.heard:
            raise LeaseLost

    job.keep_alive = keep_alive
    provider.will(Says(ANSWER))
    with pytest.raises(LeaseLost):
        job.ask()
    assert job.outcomes() == ["abandoned"]
