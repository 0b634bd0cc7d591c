"""What is particular to Bedrock, against a stand-in on loopback."""

import pytest

from skillnet.base.llm.interface import ModelFailed
from skillnet.base.llm.provider import REASONING_HEADROOM, load_litellm
from tests.aws.templates import CONTEXT
from tests.support.provider import Refuses, Says

HAIKU = "bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0"
TITAN = "bedrock/amazon.titan-embed-text-v2:0"

pytestmark = pytest.mark.parametrize("provider", [HAIKU], ids=["bedrock"], indirect=True)


@pytest.mark.parametrize(
    ("status", "words", "code"),
    [
        (404, "Model use case details have not been submitted for this account.", "use_case_form"),
        (403, "Model access is denied due to INVALID_PAYMENT_INSTRUMENT", "no_credit"),
        (403, "not authorized to perform actions (aws-marketplace:Subscribe)", "not_subscribed"),
        (403, "User: role is not authorized to perform: bedrock:InvokeModel", "not_permitted"),
        (404, "This model version has reached the end of its life.", "retired_model"),
        (429, "Too many tokens per day, please wait before trying again.", "daily_quota"),
        (400, "The provided model identifier is invalid.", "unknown_model"),
        (400, "Input is too long for requested model.", "prompt_too_long"),
    ],
)
def test_a_refusal_names_and_logs_its_cause_at_once(job, provider, caplog, status, words, code):
    provider.will(Refuses(status, f"LEAKED {words}"))
    assert job.failure().code == code
    assert (len(provider.requests), job.slept) == (1, 0)
    assert f"A request to a model failed: {code}" in caplog.text
    assert "LEAKED" not in caplog.text


def test_a_models_own_error_is_tried_again(job, provider):
    provider.will(Refuses(424), Says("Hello."))
    assert job.ask().text == "Hello."


@pytest.mark.parametrize(
    ("model", "headroom"),
    [(HAIKU, 0), ("bedrock/us.deepseek.r1-v1:0", REASONING_HEADROOM)],
)
def test_only_a_model_that_reasons_unasked_takes_headroom_from_the_quota(
    job, provider, model, headroom
):
    job.settings["llm_model"] = model
    job.ask(max_tokens=90)
    (request,) = provider.requests
    assert request["inferenceConfig"]["maxTokens"] == min(90 + headroom, request_limit(model))
    assert provider.keys[0].startswith("AWS4-HMAC-SHA256")


def test_the_default_model_is_told_not_to_think_and_is_sent_no_temperature(job, provider):
    """It thinks unless told not to, and refuses a temperature."""
    (default,) = {stage["settings"]["LLM_MODEL"] for stage in CONTEXT["stages"].values()}
    assert "deprecation_date" not in load_litellm().model_cost[default.removeprefix("bedrock/")]
    job.settings["llm_model"] = default
    job.ask(max_tokens=90)
    (request,) = provider.requests
    assert request["inferenceConfig"] == {"maxTokens": 90}
    assert request["additionalModelRequestFields"]["thinking"] == {"type": "disabled"}


def request_limit(model):
    return load_litellm().model_cost[model.removeprefix("bedrock/")]["max_output_tokens"]


def test_titan_is_asked_again_for_the_one_text_that_was_throttled(job, provider):
    job.settings["embedding_model"] = TITAN
    provider.will(Refuses(429), Says(""))
    assert job.model().embed(["a", "bb"]).vectors == [[1, 1]]
    assert [request["inputText"] for request in provider.requests] == ["a", "a"]


def test_a_query_gets_one_try(job, provider):
    job.settings["embedding_model"] = TITAN
    provider.will(Refuses(429), Says(""))
    with pytest.raises(ModelFailed):
        job.model().embed_query("How cold is the fridge?")
    assert (len(provider.requests), job.slept) == (1, 0)
