"""One job's calls to a model: in time, within budget, tried again where that can help."""

import math
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from skillnet.base.llm.backend import Backend, Request, Tokens, Vectors
from skillnet.base.llm.failures import AttemptFailed, model_failed
from skillnet.base.llm.fixture_files import record
from skillnet.base.llm.fixtures import Fixtures, is_fixture
from skillnet.base.llm.interface import (
    Call,
    Embeddings,
    Listener,
    NoModel,
    Prompt,
    Purpose,
    Reply,
    Spending,
)
from skillnet.base.llm.patience import Patience
from skillnet.base.llm.provider import Provider, litellm_is_loaded, load_litellm
from skillnet.base.llm.served import Served, is_served
from skillnet.base.llm.transcript import Transcript
from skillnet.base.llm.watch import watched
from skillnet.base.settings import ModelSettings

T = TypeVar("T")

# On top of twice the room, for a model that reasons and is not known to.
_EXTRA_ROOM = 2000
_BACKGROUND = ("generation", "eval")


def backends(settings: ModelSettings) -> Callable[[str], Backend]:
    """What answers for a model of a given name."""
    fixtures, provider = Fixtures(settings), Provider(settings)
    served = Served(settings.embedding_endpoint)
    return lambda model: fixtures if is_fixture(model) else served if is_served(model) else provider


def _has_provider(model: str) -> bool:
    return not (is_fixture(model) or is_served(model))


class Ledger(Protocol):
    """Whatever allows calls, and keeps count of them."""

    def require_budget(self, purpose: Spending) -> None: ...

    def log(self, call: Call) -> None: ...


@dataclass(frozen=True, kw_only=True)
class JobModel:
    settings: ModelSettings
    name_for: Callable[[Purpose], str | None]
    backend_for: Callable[[str], Backend]
    account: Ledger
    seconds_left: Callable[[], float]
    keep_alive: Callable[[], None]
    patience: Patience

    def complete(self, prompt: Prompt, listener: Listener | None = None) -> Reply:
        model = self.name_for(prompt.purpose)
        if model is None:
            raise NoModel
        self.account.require_budget(prompt.purpose)
        try:
            reply = Reply(
                text=self._whole(model, prompt, Transcript(prompt, listener)), model=model
            )
        except AttemptFailed as failure:
            raise model_failed(failure.cause, model) from None
        folder = self.settings.llm_fixture_dir
        if folder and self.settings.llm_fixture_mode == "record" and not is_fixture(model):
            record(folder, prompt, reply)
        return reply

    def embed(self, texts: Sequence[str]) -> Embeddings:
        attempt = partial(self._embed_once, texts, self.patience.silence)
        return self._embeddings(partial(self._persist, attempt, background=True))

    def embed_query(self, text: str) -> Embeddings:
        return self._embeddings(partial(self._embed_once, [text], self.patience.query_silence))

    def _embeddings(self, make: Callable[[], list[list[float]]]) -> Embeddings:
        model = self.settings.embedder
        if model is None:
            raise NoModel
        if _has_provider(model):
            self.account.require_budget("embedding")
        try:
            return Embeddings(vectors=make(), model=model)
        except AttemptFailed as failure:
            raise model_failed(failure.cause, model) from None

    def _whole(self, model: str, prompt: Prompt, transcript: Transcript) -> str:
        background = prompt.purpose in _BACKGROUND
        silence = self.patience.background_silence if background else self.patience.silence

        def write(room: int) -> str:
            request = Request(model, prompt, room, silence)
            return self._persist(partial(self._write_once, request, transcript), background)

        try:
            return write(prompt.max_tokens)
        except AttemptFailed as failure:
            if failure.final or failure.cause not in ("truncated", "empty_answer"):
                raise
            first = failure
        try:
            return write(2 * prompt.max_tokens + _EXTRA_ROOM)
        except AttemptFailed as failure:
            # The same prompt was just accepted, so it is the extra room that was refused.
            raise (first if failure.cause in ("rejected", "prompt_too_long") else failure) from None

    def _persist(self, attempt: Callable[[], T], background: bool) -> T:
        if self._time_left() < self.patience.shortest_request:
            raise AttemptFailed("timeout")
        pauses = 0
        while True:
            try:
                return attempt()
            except AttemptFailed as failure:
                pause = self.patience.pause_after(failure, pauses, background)
                if pause is None or pause + self.patience.shortest_request > self._time_left():
                    raise
            self._back_off(pause)
            pauses += 1

    def _back_off(self, seconds: float) -> None:
        while seconds > 0:
            self.keep_alive()
            self.patience.sleep(min(seconds, self.patience.heartbeat))
            seconds -= self.patience.heartbeat

    def _write_once(self, request: Request, transcript: Transcript) -> str:
        pieces = self._loaded(request.model).stream(request)
        prompt = request.prompt
        transcript.begin()
        call = Call(use_case=prompt.use_case, purpose=prompt.purpose, model=request.model)
        with self._logged(call, transcript.tokens):
            self._follow(pieces, transcript.add, request.timeout)
            return transcript.answer()

    def _embed_once(self, texts: Sequence[str], silence: float) -> list[list[float]]:
        model = self.settings.embedding_model
        ask = partial(self._loaded(model).embed, model, texts, silence)
        replies: list[Vectors] = []
        call = Call(use_case="embedding", purpose="embedding", model=model)
        with self._logged(call, lambda: replies[0].tokens if replies else Tokens()):
            self._follow(_once(ask), replies.append, silence)
            return replies[0].vectors

    def _loaded(self, model: str) -> Backend:
        """The import of litellm can take a busy worker a minute, which is no provider's silence."""
        if _has_provider(model) and not litellm_is_loaded():
            self._follow(_once(load_litellm), lambda _: None, math.inf)
        return self.backend_for(model)

    def _follow(
        self, source: Generator[T, None, None], take: Callable[[T], None], silence: float
    ) -> None:
        self.keep_alive()
        heard = time.monotonic()
        with closing(watched(source, self.patience.heartbeat)) as arrivals:
            for arrival in arrivals:
                self.keep_alive()
                if arrival is not None:
                    take(arrival)
                    heard = time.monotonic()
                if self._time_left() <= 0 or time.monotonic() - heard > silence:
                    raise AttemptFailed("timeout")

    @contextmanager
    def _logged(self, call: Call, used: Callable[[], Tokens]) -> Iterator[None]:
        started = time.monotonic()
        # Unless the attempt says otherwise: the job lost its lease, or its listener gave up.
        error_code: str | None = "abandoned"
        try:
            yield
            error_code = None
        except AttemptFailed as failure:
            error_code = failure.cause
            raise
        finally:
            tokens = used()
            self.account.log(
                call.but(
                    tokens_in=tokens.sent,
                    tokens_out=tokens.received,
                    cost_usd=self.backend_for(call.model).cost(call.model, tokens),
                    duration_ms=round((time.monotonic() - started) * 1000),
                    error_code=error_code,
                )
            )

    def _time_left(self) -> float:
        return self.seconds_left() - self.patience.reserve


def _once(make: Callable[[], T]) -> Generator[T, None, None]:
    yield make()
