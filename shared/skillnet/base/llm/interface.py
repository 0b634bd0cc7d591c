"""What the subjects know about models. Nothing here names a provider."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, Protocol

from pydantic import Field

from skillnet.base.values import Value

Purpose = Literal["generation", "runtime_fast", "runtime_heavy", "tutor", "eval"]


class Prompt(Value):
    use_case: str
    purpose: Purpose
    system: str
    user: str
    # What written fixtures match on, so that rewording a prompt does not orphan them.
    labels: dict[str, str] = Field(default_factory=dict)
    max_tokens: int
    temperature: float = 0.2
    # The answer of a second reader who agrees with the writer. No model is ever sent it: it is
    # what a fixture marked `@stand_in` plays.
    agreement: str = Field(default="", exclude=True, repr=False)


class Reply(Value):
    """A whole answer, without any reasoning that came before it. Never a truncated one."""

    text: str
    model: str


class Embeddings(Value):
    vectors: list[list[float]]
    model: str


class Listener(Protocol):
    """Follows an answer as it is written."""

    def text(self, so_far: str) -> None: ...

    def restart(self) -> None:
        """What came so far is void: the call is being made again."""


class Model(Protocol):
    """The models as one job sees them: its tenant's choice, its budget and its deadline."""

    def complete(self, prompt: Prompt, listener: Listener | None = None) -> Reply: ...

    def embed(self, texts: Sequence[str]) -> Embeddings:
        """For as many of the first texts as one request takes: store those, and ask again."""

    def embed_query(self, text: str) -> Embeddings:
        """One quick try, while someone waits."""


class NoModel(Exception):
    """None is configured for the purpose: work from the source alone."""


class ModelFailed(Exception):
    """A configured model gave no usable answer. The message is ours, and safe to show."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


Spending = Purpose | Literal["embedding"]


class Call(Value):
    use_case: str
    purpose: Spending
    model: str
    tokens_in: int = 0
    tokens_out: int = 0
    # None when the model's price is unknown.
    cost_usd: Decimal | None = Decimal(0)
    duration_ms: int = 0
    error_code: str | None = None

    @property
    def unpriced_tokens(self) -> int:
        return self.tokens_in + self.tokens_out if self.cost_usd is None else 0
