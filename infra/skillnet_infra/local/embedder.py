"""What stands in for Bedrock's embedding model: an open one, served on loopback."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from skillnet.base.llm.served import PREFIX, is_served
from skillnet.base.settings import NO_EMBEDDER

DEFAULT_MODEL = f"{PREFIX}sentence-transformers/all-mpnet-base-v2"
_PATH = "/embeddings"

Embed = Callable[[str], list[float]]


@dataclass(frozen=True)
class Embedder:
    model: str
    # None unless this stage serves the model.
    embed: Embed | None = None

    def wiring(self, private_url: str) -> dict[str, str]:
        wiring = {"EMBEDDING_MODEL": self.model, "EMBEDDING_ENDPOINT": private_url + _PATH}
        return wiring | ({"EMBEDDING_LANGUAGES": "en"} if self.model == DEFAULT_MODEL else {})

    def routes(self) -> list[Route]:
        if not (embed := self.embed):
            return []

        async def serve(request: Request) -> Response:
            texts = await request.json()
            return JSONResponse(await run_in_threadpool(lambda: [embed(each) for each in texts]))

        return [Route(_PATH, serve, methods=["POST"])]


def chosen_embedder() -> Embedder:
    return _embedder(os.environ.get("EMBEDDING_MODEL") or DEFAULT_MODEL)


@cache
def _embedder(model: str) -> Embedder:
    """Once in a process, though the demo's first start runs two stages."""
    if not is_served(model):
        return Embedder(model)
    name = model.removeprefix(PREFIX)
    try:
        from skillnet_infra.local.sentence_model import SentenceModel

        return Embedder(model, SentenceModel(name).vector)
    except Exception as error:  # The libraries' errors share no narrower base.
        cause = " ".join(str(error.__cause__ or error).split())[:200]
        print(
            f"The search model {name} is missing, so manuals are searched by their words alone. "
            f"It is fetched from Hugging Face, and the next start tries again. ({cause})",
            file=sys.stderr,
        )
        return Embedder(NO_EMBEDDER)
