"""How an answer ended. litellm turns a reason that it does not know, or an error, into "stop"."""

from collections.abc import Mapping

from skillnet.base.llm.backend import Ending

_WHOLE = frozenset({"stop", "end_turn", "stop_sequence", "complete", "eos", "eos_token"})
# SkillNet offers no functions, so this reason is free to stand for "it went wrong".
_BROKEN = "function_call"
_ENDINGS: dict[str, Ending] = {"stop": "stop", "length": "length", "content_filter": "filtered"}
_UNKNOWN_TO_LITELLM = {
    "model_context_window_exceeded": "length",
    "content_filtered": "content_filter",
}


class StrictReasons:
    """Replaces litellm's table of reasons, which is the last place to see the raw one."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._table = {**table, **_UNKNOWN_TO_LITELLM}

    def get(self, raw: str) -> str:
        if not raw or raw.lower() in _WHOLE:
            return "stop"
        reason = self._table.get(raw)
        return reason if reason in ("length", "content_filter") else _BROKEN


def ending_of(reason: str) -> Ending | None:
    """None for an answer that broke off."""
    return _ENDINGS.get(reason)
