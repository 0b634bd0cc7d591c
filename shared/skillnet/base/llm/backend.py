"""What the gateway asks of whatever answers: a provider, or fixtures."""

from collections.abc import Generator, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple, Protocol

from skillnet.base.llm.interface import Prompt

Ending = Literal["stop", "length", "filtered"]


class Tokens(NamedTuple):
    sent: int = 0
    received: int = 0


class Request(NamedTuple):
    model: str
    prompt: Prompt
    # Tokens for the answer itself; a backend adds what its model needs for reasoning.
    room: int
    timeout: float


class Piece(NamedTuple):
    """One chunk of a stream. A stream that never says how it ended was cut off."""

    text: str = ""
    ending: Ending | None = None
    tokens: Tokens | None = None


class Vectors(NamedTuple):
    vectors: list[list[float]]
    tokens: Tokens


class Backend(Protocol):
    def stream(self, request: Request) -> Generator[Piece, None, None]: ...

    def embed(self, model: str, texts: Sequence[str], timeout: float) -> Vectors:
        """For as many of the first texts as one request takes."""

    def cost(self, model: str, tokens: Tokens) -> Decimal | None:
        """None when the model's price is unknown."""
