"""The gateway and litellm, over HTTP, against a provider on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from decimal import Decimal
from types import SimpleNamespace

import pytest

from skillnet.base import aws
from skillnet.base.llm import job_model
from skillnet.base.llm.provider import REASONING_HEADROOM
from skillnet.base.llm.usage import usage_summary
from skillnet.base.settings import ModelSettings
from tests.llm.samples import ANSWER, every_protocol
from tests.support.provider import Provider, Refuses, Says


@every_protocol
def test_each_protocol_streams_its_answer_and_counts_its_tokens(job, provider):
    provider.will(Says(ANSWER, usage=(1000, 200), reasoning="LEAKED"))
    assert job.ask().text == ANSWER
    assert job.heard == [ANSWER[:end] for end in (7, 14, 21, 28, 32)]
    assert [(call.tokens_in, call.tokens_out) for call in job.calls()] == [(1000, 200)]


@every_protocol
@pytest.mark.parametrize(
    ("reason", "code"),
    [
        ("malformed_model_output", "interrupted"),
        ("a_reason_of_next_year", "interrupted"),
        ("tool_use", "interrupted"),
        ("model_context_window_exceeded", "truncated"),
        ("length", "truncated"),
        ("content_filter", "filtered"),
    ],
)
def test_half_an_answer_is_never_a_success(job, provider, reason, code):
    provider.will(Says("Never open the", finish=reason))
    assert job.failure().code == code


@every_protocol
def test_an_error_inside_a_stream_is_tried_again(job, provider):
    provider.will(Says("Count the t", then="error"), Says(ANSWER))
    assert job.ask().text == ANSWER
    assert len(provider.requests) == 2


def test_an_answer_streams_to_the_listener_and_is_logged_with_its_cost(job, provider):
    job.settings["llm_model"] = "openai/gpt-4o-mini"
    provider.will(Says(ANSWER, usage=(1000, 200)))

    reply = job.ask()

    assert (reply.text, reply.model) == (ANSWER, "openai/gpt-4o-mini")
    assert job.heard == [ANSWER[:end] for end in (7, 14, 21, 28, 32)]
    assert len(job.renewals) > len(job.heard)
    (call,) = job.calls()
    assert (call.use_case, call.purpose, call.error_code) == ("lesson", "runtime_fast", None)
    assert (call.tokens_in, call.tokens_out, call.cost_usd) == (1000, 200, Decimal("0.00027"))
    (request,) = provider.requests
    assert [message["content"] for message in request["messages"]] == ["Teach.", "Tills"]
    assert (request["max_tokens"], request["temperature"]) == (500, 0.2)


def test_tokens_are_counted_when_the_provider_reports_none(job, provider):
    provider.will(Says(ANSWER, usage=None))
    job.ask()
    (call,) = job.calls()
    assert min(call.tokens_in, call.tokens_out) > 0


def test_an_unknown_price_is_not_taken_for_none_and_can_be_set(job, provider, caplog):
    caplog.set_level("INFO")
    provider.will(Says(ANSWER, usage=(1000, 200)))
    job.ask()
    job.settings["llm_prices"] = "other/model=1/2, openai/house-model = 0.5/10"
    job.ask()

    assert [call.cost_usd for call in job.calls()] == [None, Decimal("0.0025")]
    logged = [line for line in caplog.records if line.message == "Model called"]
    assert [(it.cost_usd, it.unpriced_tokens) for it in logged] == [(0, 1200), (0.0025, 0)]
    with job.db.tenant(job.org_id) as tx:
        summary = usage_summary(tx, ModelSettings())
    assert (summary.cost_usd, summary.unpriced_tokens) == (Decimal("0.0025"), 1200)


@pytest.mark.parametrize("prices", ["model=1", "model=0,15/0,60", "model=-1/2", "1/2"])
def test_a_price_that_cannot_be_read_is_refused(prices):
    with pytest.raises(ValueError, match=r"model=0\.15/0\.60"):
        ModelSettings(llm_prices=prices)


def test_a_slow_import_of_litellm_is_not_the_providers_silence(job, provider, monkeypatch):
    job.ask()
    job.be_patient(heartbeat=0.02)
    clock = [0]

    def an_hours_import():
        clock[0] += 3600
        time.sleep(0.2)

    monkeypatch.setattr(job_model, "litellm_is_loaded", lambda: False)
    monkeypatch.setattr(job_model, "load_litellm", an_hours_import)
    monkeypatch.setattr(job_model, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    job.ask()
    assert (clock, job.outcomes()) == ([3600], [None, None])


def test_no_transaction_is_open_while_the_model_writes(job, provider, monkeypatch):
    events = []
    tenant = job.db.tenant

    @contextmanager
    def noted(org_id):
        events.append("begin")
        with tenant(org_id) as tx:
            yield tx
        events.append("end")

    monkeypatch.setattr(job.db, "tenant", noted)
    job.text = events.append
    job.ask()
    assert events[events.index("Hello.") - 1 :] == ["end", "Hello.", "begin", "end"]


def test_another_providers_model_is_not_sent_to_the_main_address(job, provider, monkeypatch):
    job.settings["llm_runtime_fast_model"] = "hosted_vllm/small-model"
    with Provider() as other:
        monkeypatch.setenv("HOSTED_VLLM_API_BASE", other.url)
        other.will(Refuses(429), Says("Count", finish=None), Says(ANSWER))
        assert job.ask().text == ANSWER
    assert provider.requests == []
    assert job.outcomes() == ["rate_limited", "interrupted", None]


@pytest.mark.parametrize(
    "says",
    [
        Says(f"<think>\nLEAKED plans\n</think>\n\n{ANSWER}"),
        Says(f"  <reasoning>LEAKED</reasoning>{ANSWER}"),
        Says(ANSWER, reasoning="LEAKED plans"),
    ],
)
def test_reasoning_reaches_neither_the_reply_nor_the_listener(job, provider, says):
    provider.will(says)
    assert job.ask().text == ANSWER
    assert job.heard[-1] == ANSWER
    assert all(ANSWER.startswith(heard) for heard in job.heard)


def test_reasoning_that_lacks_its_opening_tag_is_taken_back(job, provider):
    provider.will(Says(f"Let me see.\n</think>\n{ANSWER}"))
    assert job.ask().text == ANSWER
    assert all(ANSWER.startswith(heard) for heard in job.heard[job.heard.index(None) + 1 :])


def test_a_think_tag_inside_an_answer_is_text(job, provider):
    provider.will(Says("Type <think>stop</think> to halt."))
    assert job.ask().text == "Type <think>stop</think> to halt."


@pytest.mark.parametrize(
    "cut",
    [
        Says("<think>First I should", finish="length"),
        Says("<think>First I should", finish="stop"),
        Says('{"text": "Count the', finish="length"),
        Says("", reasoning="LEAKED"),
    ],
)
def test_an_answer_that_ran_out_of_room_is_asked_for_again_with_more(job, provider, cut):
    provider.will(cut, Says(ANSWER))
    assert job.ask().text == ANSWER
    assert [request["max_tokens"] for request in provider.requests] == [500, 3000]
    assert (None in job.heard) == cut.text.startswith("{")


@pytest.mark.parametrize("second", [Says("Count the till", finish="length"), Refuses(400)])
def test_running_out_of_room_twice_is_a_failure_and_is_not_recorded(
    job, provider, tmp_path, second
):
    job.settings |= {"llm_fixture_mode": "record", "llm_fixture_dir": tmp_path}
    provider.will(Says("Count the", finish="length"), second)
    assert job.failure().code == "truncated"
    assert len(provider.requests) == 2
    assert job.calls()[0].tokens_out == 200
    assert not list(tmp_path.iterdir())


def test_a_model_known_to_reason_gets_headroom_and_no_temperature(job, provider):
    job.settings["llm_model"] = "openai/o3-mini"
    job.ask()
    (request,) = provider.requests
    assert request["max_completion_tokens"] == 500 + REASONING_HEADROOM
    assert "temperature" not in request


def test_a_model_that_refuses_temperature_is_asked_without(job, provider):
    provider.will(Refuses(400, "Unsupported value: 'temperature'"), Says(ANSWER))
    assert job.ask().text == ANSWER
    assert ["temperature" in request for request in provider.requests] == [True, False]


def test_embeddings_come_in_order_a_batch_at_a_time_and_outlast_a_rate_limit(job, provider):
    job.settings["embedding_model"] = "openai/text-embedding-3-small"
    provider.will(Refuses(429), Says(""))
    embeddings = job.model().embed(["x" * length for length in range(1, 101)])
    assert [vector[0] for vector in embeddings.vectors] == list(range(1, 65))
    assert embeddings.model == "openai/text-embedding-3-small"
    assert [call.tokens_in for call in job.calls()] == [0, 64]
    assert job.calls()[-1].cost_usd == Decimal("0.00000128")


def test_a_recorded_answer_replays_without_the_provider(job, provider, tmp_path):
    job.settings |= {"llm_fixture_mode": "record", "llm_fixture_dir": tmp_path}
    provider.will(Says(ANSWER))
    job.ask()
    (tmp_path / "any.txt").write_text("use_case: lesson\n---\nWritten.")

    job.settings = {"llm_model": "fixture/local", "llm_fixture_dir": tmp_path}
    assert job.ask().text == ANSWER
    assert job.ask(user="Another prompt").text == "Written."
    assert len(provider.requests) == 1


def test_the_key_can_come_from_a_secret(job, provider):
    secrets = aws.secrets()
    secrets.create_secret(Name="keys", SecretString='{"OPENAI_API_KEY": "from-secret"}')
    job.settings["llm_keys_secret_id"] = "keys"
    job.ask()
    secrets.put_secret_value(SecretId="keys", SecretString="LEAKED bare key")
    assert job.failure().code == "keys_unreadable"
    job.settings["llm_keys_secret_id"] = "absent"
    assert job.failure().code == "keys_unreadable"
    assert provider.keys == ["Bearer from-secret"]


FRESH_PROCESS = """
import json, sys

hosts = set()
def only_loopback(event, args):
    if event == "socket.getaddrinfo":
        hosts.add(args[0])
        if args[0] != "127.0.0.1":
            raise OSError("blocked by the test")
sys.addaudithook(only_loopback)

import skillnet.base.llm.job_model
from skillnet.base.llm.backend import Request, Tokens
from skillnet.base.llm.interface import Prompt
from skillnet.base.llm.provider import Provider
from skillnet.base.settings import ModelSettings

early = "litellm" in sys.modules
provider = Provider(ModelSettings(llm_api_base=sys.argv[1]))
prompt = Prompt(use_case="lesson", purpose="tutor", system="a", user="b", max_tokens=9)
pieces = list(provider.stream(Request("openai/llama-3-8b", prompt, 9, 30)))
provider.cost("openai/llama-3-8b", Tokens(1, 1))
print(json.dumps([early, sorted(hosts), "".join(piece.text for piece in pieces)]))
"""


def test_litellm_loads_on_first_use_and_calls_only_the_provider(provider):
    # Without a count from the provider, litellm would fetch this model's tokenizer.
    provider.will(Says(ANSWER, usage=None))
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("LITELLM", "TIKTOKEN")) and not name.lower().endswith("_proxy")
    }
    command = [sys.executable, "-c", FRESH_PROCESS, provider.url]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == [False, ["127.0.0.1"], ANSWER]
