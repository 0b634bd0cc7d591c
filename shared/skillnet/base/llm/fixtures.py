"""The `fixture/…` models, which answer from files and need neither a key nor a network."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from decimal import Decimal
from random import Random
from time import sleep

from skillnet.base.llm.backend import Piece, Request, Tokens, Vectors
from skillnet.base.llm.failures import AttemptFailed, Cause
from skillnet.base.llm.fixture_files import Fixture, find_fixture, prompt_hash
from skillnet.base.llm.interface import NoModel, Prompt
from skillnet.base.llm.word_vectors import word_vector
from skillnet.base.settings import ModelSettings

_PIECE = 24
# The gateway tries again after the first two, and gives up after the third.
_ACCIDENTS: tuple[Cause, ...] = ("provider_down", "interrupted", "rejected")


class FixtureMissing(Exception):
    """Not a ModelFailed: a fallback would hide from a test that its fixture was never used."""


def is_fixture(model: str) -> bool:
    return model.startswith("fixture/")


class Fixtures:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._calls: Counter[str] = Counter()

    def stream(self, request: Request) -> Generator[Piece, None, None]:
        # Looked up before the stream starts, so that a miss is not logged as a call.
        fixture = self._find(request.prompt)
        accident = self._accident(request.prompt)
        return self._break_off(fixture, accident) if accident else self._play(fixture)

    def embed(self, model: str, texts: Sequence[str], timeout: float) -> Vectors:
        return Vectors([word_vector(text) for text in texts], Tokens())

    def cost(self, model: str, tokens: Tokens) -> Decimal:
        return Decimal(0)

    def _find(self, prompt: Prompt) -> Fixture:
        folder = self._settings.llm_fixture_dir
        if folder and (fixture := find_fixture(folder, prompt)):
            return fixture.but(text=prompt.agreement) if fixture.stand_in else fixture
        if self._settings.llm_fixture_mode == "lenient":
            raise NoModel
        raise FixtureMissing(
            f"No fixture in {folder or 'LLM_FIXTURE_DIR (not set)'} answers the prompt "
            f"{prompt_hash(prompt)} (use case {prompt.use_case}, labels {prompt.labels}), "
            f"which begins: {prompt.user[:200]!r}"
        )

    def _accident(self, prompt: Prompt) -> Cause | None:
        """Drawn for the prompt, as processes that share a seed would otherwise all draw alike."""
        if not (rate := self._settings.llm_fixture_failure_rate):
            return None
        asked = prompt_hash(prompt)
        self._calls[asked] += 1
        chance = Random(f"{self._settings.llm_fixture_seed} {asked} {self._calls[asked]}")
        return chance.choice(_ACCIDENTS) if chance.random() < rate else None

    def _break_off(self, fixture: Fixture, cause: Cause) -> Generator[Piece, None, None]:
        if cause == "interrupted":
            yield from self._pieces(fixture.text[: len(fixture.text) // 2])
        raise AttemptFailed(cause)

    def _play(self, fixture: Fixture) -> Generator[Piece, None, None]:
        yield from self._pieces(fixture.text[: fixture.after])
        sleep(fixture.stall)
        if fixture.fail:
            # Final, so that a test of an outage does not sit through the back-off.
            raise AttemptFailed(fixture.fail, final=True)
        yield from self._pieces(fixture.text[fixture.after :])
        yield Piece(ending="stop")

    def _pieces(self, text: str) -> Iterator[Piece]:
        pace = self._settings.llm_fixture_pace
        for start in range(0, len(text), _PIECE):
            if pace:
                sleep(_PIECE / pace)
            yield Piece(text[start : start + _PIECE])
