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
    429: "rate_limited",
}


def attempt_failed(error: Exception) -> AttemptFailed:
    status = _status(error)
    # Not its text, which may repeat the prompt or the key.
    log.warning("A request to a model failed with %s (%s)", type(error).__name__, status)
    said = f"{type(error).__name__} {error}"
    for pattern, cause in _SIGNS + (_TRANSPORT_SIGNS if status >= 500 else ()):
        if re.search(pattern, said, re.IGNORECASE):
            return AttemptFailed(cause)
    usual: Cause = "rejected" if 400 <= status < 500 else "provider_down"
    return AttemptFailed(_STATUSES.get(status, usual), retry_after=_retry_after(error))


def refuses_temperature(error: Exception) -> bool:
    return _status(error) in (400, 422) and "temperature" in str(error).lower()


def _status(error: Exception) -> int:
    status = getattr(error, "status_code", None)
    return status if isinstance(status, int) else 500


def _retry_after(error: Exception) -> float:
    headers = getattr(error, "litellm_response_headers", None) or {}
    seconds = str(headers.get("retry-after", ""))
    return float(seconds) if re.fullmatch(r"\d+(\.\d+)?", seconds) else 0
