"""From the errors that litellm raises to the causes that the gateway acts on."""

import logging
import re

from skillnet.base.llm.failures import AttemptFailed, Cause

log = logging.getLogger(__name__)

# Tried in order on the error's class and text, because litellm reports a refused connection
# or a missing key with the same status as an outage.
_SIGNS: tuple[tuple[str, Cause], ...] = (
    (r"ContextWindowExceeded", "prompt_too_long"),
    (r"ContentPolicyViolation", "filtered"),
    (r"insufficient_quota|exceeded your current quota|credit balance", "no_credit"),
    # Bedrock tells these apart by its words alone.
    (r"INVALID_PAYMENT_INSTRUMENT", "no_credit"),
    (r"use case details", "use_case_form"),
    (r"aws-marketplace:|Marketplace subscription", "not_subscribed"),
    (r"not authorized to perform|have access to the model", "not_permitted"),
    (r"marked by provider as Legacy|end of its life", "retired_model"),
    (r"(tokens|requests) per day", "daily_quota"),
    (r"modelStreamErrorException", "interrupted"),
    (r"Provider NOT provided|model identifier is invalid|model_not_found", "unknown_model"),
    (r"(missing|locate) credentials|api_key client option|API key not valid", "bad_key"),
)
_TRANSPORT_SIGNS: tuple[tuple[str, Cause], ...] = (
    (r"timed out|ReadTimeout", "timeout"),
    (r"MidStreamFallbackError", "interrupted"),
    (r"Connection error|Connection refused|APIConnectionError", "unreachable"),
)
_STATUSES: dict[int, Cause] = {
    401: "bad_key",
    402: "no_credit",
    403: "bad_key",
    404: "unknown_model",
    408: "timeout",
    413: "prompt_too_long",
    424: "interrupted",
    429: "rate_limited",
}


def attempt_failed(error: Exception) -> AttemptFailed:
    cause = _cause(error)
    # Not its text, which may repeat the prompt or the key.
    log.warning(
        "A request to a model failed: %s (%s, %s)", cause, type(error).__name__, _status(error)
    )
    return AttemptFailed(cause, retry_after=_retry_after(error))


def refuses_temperature(error: Exception) -> bool:
    return _status(error) in (400, 422) and "temperature" in str(error).lower()


def _cause(error: Exception) -> Cause:
    status, said = _status(error), f"{type(error).__name__} {error}"
    for pattern, cause in _SIGNS + (_TRANSPORT_SIGNS if status >= 500 else ()):
        if re.search(pattern, said, re.IGNORECASE):
            return cause
    return _STATUSES.get(status, "rejected" if 400 <= status < 500 else "provider_down")


def _status(error: Exception) -> int:
    status = getattr(error, "status_code", None)
    return status if isinstance(status, int) else 500


def _retry_after(error: Exception) -> float:
    headers = getattr(error, "litellm_response_headers", None) or {}
    seconds = str(headers.get("retry-after", ""))
    return float(seconds) if re.fullmatch(r"\d+(\.\d+)?", seconds) else 0
