"""How long the gateway waits, and how often it tries again."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import SystemRandom

from skillnet.base.llm.failures import AttemptFailed, Cause

# Together these outlast a per-minute quota.
_PAUSES = (1, 2, 4, 8, 16, 32)
_RETRIES_WHILE_SOMEONE_WAITS: dict[Cause, int] = {
    "rate_limited": len(_PAUSES),
    "provider_down": 3,
    "unreachable": 2,
    "interrupted": 2,
    "timeout": 1,
}
_RETRIES_IN_THE_BACKGROUND = _RETRIES_WHILE_SOMEONE_WAITS | {"provider_down": len(_PAUSES)}


@dataclass(frozen=True)
class Patience:
    """All in seconds."""

    # Kept back from the job's time, for it to store a fallback or a failure.
    reserve: float = 10
    # With less than this left, a request is not worth starting.
    shortest_request: float = 3
    silence: float = 45
    # Some models reason for minutes before their first chunk.
    background_silence: float = 180
    # A search goes by words alone sooner than wait for its vector.
    query_silence: float = 3
    # The longest that the job's lease goes without being renewed.
    heartbeat: float = 2
    sleep: Callable[[float], None] = time.sleep
    # Workers that start from one snapshot would share the state of `random`.
    chance: Callable[[], float] = SystemRandom().random

    def pause_after(self, failure: AttemptFailed, pauses: int, background: bool) -> float | None:
        """How long to back off after so many earlier pauses, or None to give up."""
        retries = _RETRIES_IN_THE_BACKGROUND if background else _RETRIES_WHILE_SOMEONE_WAITS
        if failure.final or pauses >= retries.get(failure.cause, 0):
            return None
        # The spread keeps workers that were refused together from returning together.
        return max(_PAUSES[pauses], failure.retry_after) * (1 + self.chance() / 4)
