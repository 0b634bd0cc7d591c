"""Why a model gave no answer, in our own words: a provider's text may hold keys or prompts."""

from typing import Literal

from skillnet.base.llm.interface import ModelFailed

Cause = Literal[
    "bad_key",
    "keys_unreadable",
    "no_credit",
    "use_case_form",
    "not_subscribed",
    "not_permitted",
    "unknown_model",
    "retired_model",
    "daily_quota",
    "rate_limited",
    "provider_down",
    "unreachable",
    "interrupted",
    "timeout",
    "prompt_too_long",
    "rejected",
    "filtered",
    "truncated",
    "empty_answer",
]

_MESSAGES: dict[Cause, str] = {
    "bad_key": "The provider of {model} did not accept the API key, or none is set.",
    "keys_unreadable": "The secret LLM_KEYS_SECRET_ID could not be read as a JSON object of keys.",
    "no_credit": "The account with the provider of {model} has no credit or valid payment method.",
    "use_case_form": "Anthropic's use case form must be sent in the Bedrock console for {model}.",
    "not_subscribed": "An administrator of the AWS account must enable {model} in the Marketplace.",
    "not_permitted": "The AWS account's policies do not let SkillNet call {model}.",
    "retired_model": "The model {model} is retired, or closed to new users. Choose another.",
    "daily_quota": "Today's quota with the provider of {model} is spent.",
    "unknown_model": "The provider knows no model called {model}.",
    "rate_limited": "The provider of {model} is limiting the rate of requests. Try again shortly.",
    "provider_down": "The provider of {model} is failing or overloaded. Try again shortly.",
    "unreachable": "The provider of {model} could not be reached.",
    "interrupted": "The provider of {model} broke off before the answer was complete.",
    "timeout": "The model {model} did not answer in time.",
    "prompt_too_long": "The text is longer than the model {model} can read at once.",
    "rejected": "The provider of {model} rejected the request.",
    "filtered": "The content filter of {model} stopped the answer.",
    "truncated": "The model {model} ran out of room before it finished its answer.",
    "empty_answer": "The model {model} gave an empty answer.",
}


class AttemptFailed(Exception):
    """One request came to nothing. Only the gateway sees this, and decides whether to try again."""

    def __init__(self, cause: Cause, *, retry_after: float = 0, final: bool = False) -> None:
        super().__init__(cause)
        self.cause = cause
        self.retry_after = retry_after
        self.final = final


def model_failed(cause: Cause, model: str) -> ModelFailed:
    return ModelFailed(cause, _MESSAGES[cause].format(model=model))
