"""The product's gateway, with a list for its usage log."""

import time
from dataclasses import dataclass, field

from skillnet.base.errors import Invalid, Unavailable
from skillnet.base.jobs.queues import Queue
from skillnet.base.llm.fixture_files import BadFixture
from skillnet.base.llm.fixtures import FixtureMissing
from skillnet.base.llm.interface import (
    Call,
    Listener,
    ModelFailed,
    NoModel,
    Prompt,
    Purpose,
    Reply,
    Spending,
)
from skillnet.base.llm.job_model import JobModel, backends
from skillnet.base.llm.patience import Patience
from skillnet.base.llm.routing import ModelChoices, model_for
from skillnet.base.settings import ModelSettings
from skillnet_functions.catalog import WORKERS

_PURPOSES: tuple[Purpose, ...] = ("generation", "runtime_fast", "runtime_heavy")
# From a model that has never answered, these are about the set-up and not about its quality.
_MISCONFIGURED = ("bad_key", "keys_unreadable", "no_credit", "unknown_model", "unreachable")


class Meter:
    def __init__(self, settings: ModelSettings) -> None:
        self.calls: list[Call] = []
        self._settings = settings
        self._backend_for = backends(settings)

    def name_for(self, purpose: Purpose) -> str | None:
        return model_for(purpose, ModelChoices(), self._settings)

    def models(self) -> dict[Purpose, str | None]:
        return {purpose: self.name_for(purpose) for purpose in _PURPOSES}

    def job(self, queue: Queue) -> "MeteredJob":
        """A model with as long as that queue's worker would have."""
        seconds = next(worker.timeout_seconds for worker in WORKERS if worker.queue == queue)
        deadline = time.monotonic() + seconds
        return MeteredJob(
            settings=self._settings,
            name_for=self.name_for,
            backend_for=self._backend_for,
            account=self,
            seconds_left=lambda: deadline - time.monotonic(),
            keep_alive=lambda: None,
            patience=Patience(),
            calls=self.calls,
        )

    def require_budget(self, purpose: Spending) -> None:
        """Budgets belong to organisations, and there is none here."""

    def log(self, call: Call) -> None:
        self.calls.append(call)


@dataclass(frozen=True, kw_only=True)
class MeteredJob(JobModel):
    # Of the whole evaluation.
    calls: list[Call]
    # This job's answers as they came, before any check, each with its use case.
    answers: list[tuple[str, str]] = field(default_factory=list)

    def complete(self, prompt: Prompt, listener: Listener | None = None) -> Reply:
        try:
            reply = super().complete(prompt, listener)
        except (FixtureMissing, BadFixture) as error:
            raise Invalid("bad_fixtures", str(error)) from None
        except NoModel:
            # Lenient fixtures: the source's work must not be credited to the model.
            raise ModelFailed("no_fixture", "No fixture answers the prompt.") from None
        except ModelFailed as failure:
            if failure.code in _MISCONFIGURED and not self._has_answered(prompt.purpose):
                raise Unavailable(failure.code, failure.message) from None
            raise
        self.answers.append((prompt.use_case, reply.text))
        return reply

    def _has_answered(self, purpose: Purpose) -> bool:
        model = self.name_for(purpose)
        return any(call.model == model and call.error_code is None for call in self.calls)
