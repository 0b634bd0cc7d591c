"""The `local/…` embedding models, which a local stage serves on loopback in place of Bedrock."""

import json
from collections.abc import Generator, Sequence
from decimal import Decimal

from skillnet.base.llm.backend import Piece, Request, Tokens, Vectors
from skillnet.base.llm.failures import AttemptFailed

PREFIX = "local/"
# So that a busy laptop answers well within a request's time.
_MOST_TEXTS = 8


def is_served(model: str) -> bool:
    return model.startswith(PREFIX)


class Served:
    """Not through litellm, whose import would keep the first question waiting for seconds."""

    def __init__(self, endpoint: str | None) -> None:
        self._endpoint = endpoint

    def stream(self, request: Request) -> Generator[Piece, None, None]:
        raise AttemptFailed("unknown_model")

    def embed(self, model: str, texts: Sequence[str], timeout: float) -> Vectors:
        from urllib.request import urlopen

        if not self._endpoint:
            raise AttemptFailed("unknown_model")
        body = json.dumps(list(texts[:_MOST_TEXTS])).encode()
        try:
            with urlopen(self._endpoint, body, timeout) as reply:
                return Vectors(json.load(reply), Tokens())
        except OSError:
            raise AttemptFailed("unreachable") from None

    def cost(self, model: str, tokens: Tokens) -> Decimal:
        return Decimal(0)
