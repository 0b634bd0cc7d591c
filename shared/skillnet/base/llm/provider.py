"""Real models, through litellm."""

import json
import os
from collections.abc import Generator, Sequence
from contextlib import closing
from decimal import Decimal
from functools import cache
from typing import Any

from skillnet.base import aws
from skillnet.base.llm.backend import Piece, Request, Tokens, Vectors
from skillnet.base.llm.failures import AttemptFailed
from skillnet.base.llm.provider_errors import attempt_failed, refuses_temperature
from skillnet.base.settings import ModelSettings

REASONING_HEADROOM = 8000


@cache
def load_litellm() -> Any:
    """litellm, which takes seconds to import, set to talk to the provider and to nobody else."""
    os.environ.update(
        LITELLM_LOCAL_MODEL_COST_MAP="True",
        LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
        LITELLM_MODE="PRODUCTION",
    )
    import litellm

    litellm.telemetry = False
    litellm.suppress_debug_info = True
    litellm.disable_hf_tokenizer_download = True
    litellm.disable_streaming_logging = True
    # Retries are the gateway's. For embeddings litellm reads max_retries=0 as "use the default".
    litellm.DEFAULT_MAX_RETRIES = 0
    return litellm


class Provider:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._without_temperature: set[str] = set()

    def stream(self, request: Request) -> Generator[Piece, None, None]:
        litellm = self._ready()
        try:
            with closing(self._open(litellm, request)) as chunks:
                for chunk in chunks:
                    yield _piece(chunk)
                # The chunks' own finish_reason is made up as "stop" when the provider sent none.
                reason = chunks.received_finish_reason or chunks.intermittent_finish_reason
        except Exception as error:
            raise attempt_failed(error) from None
        if reason:
            yield _ending(litellm.litellm_core_utils.core_helpers.map_finish_reason(reason))

    def embed(self, model: str, texts: Sequence[str], timeout: float) -> Vectors:
        litellm = self._ready()
        try:
            reply = litellm.embedding(input=list(texts), **self._route(model, timeout))
            rows = sorted(reply.data, key=lambda row: row["index"])
            vectors = [[float(value) for value in row["embedding"]] for row in rows]
        except Exception as error:
            raise attempt_failed(error) from None
        return Vectors(vectors, Tokens(reply.usage.prompt_tokens if reply.usage else 0))

    def cost(self, model: str, tokens: Tokens) -> Decimal:
        """At list prices; nothing for a model that the price list lacks."""
        if not any(tokens):
            return Decimal(0)
        listing = _listing(model)
        price_in = Decimal(str(listing.get("input_cost_per_token") or 0))
        price_out = Decimal(str(listing.get("output_cost_per_token") or 0))
        return tokens.sent * price_in + tokens.received * price_out

    def _ready(self) -> Any:
        if secret_id := self._settings.llm_keys_secret_id:
            _export_keys(secret_id)
        return load_litellm()

    def _open(self, litellm: Any, request: Request) -> Any:
        model, prompt = request.model, request.prompt
        listing = _listing(model)
        room = request.room + (REASONING_HEADROOM if listing.get("supports_reasoning") else 0)
        with_temperature = model not in self._without_temperature
        try:
            return litellm.completion(
                messages=[
                    {"role": "system", "content": prompt.system},
                    {"role": "user", "content": prompt.user},
                ],
                max_tokens=min(room, listing.get("max_output_tokens") or room),
                temperature=prompt.temperature if with_temperature else None,
                stream=True,
                stream_options={"include_usage": True},
                **self._route(model, request.timeout),
            )
        except Exception as error:
            if not (with_temperature and refuses_temperature(error)):
                raise
        self._without_temperature.add(model)
        return self._open(litellm, request)

    def _route(self, model: str, timeout: float) -> dict[str, object]:
        # The address belongs to LLM_MODEL's provider; another provider's key must not go there.
        main = self._settings.llm_model or model
        same_provider = _provider_of(main) == _provider_of(model)
        return {
            "model": model,
            "api_base": self._settings.llm_api_base if same_provider else None,
            "timeout": timeout,
            "max_retries": 0,
            "drop_params": True,
        }


def _export_keys(secret_id: str) -> None:
    """The environment is the one place where litellm finds every provider's key."""
    secrets = aws.secrets()
    try:
        os.environ.update(json.loads(secrets.get_secret_value(SecretId=secret_id)["SecretString"]))
    except (secrets.exceptions.ClientError, TypeError, ValueError):
        raise AttemptFailed("keys_unreadable") from None


def _provider_of(model: str) -> str:
    provider = model.partition("/")[0] if "/" in model else _listing(model).get("litellm_provider")
    return str(provider).removesuffix("_chat")


def _listing(model: str) -> dict[str, Any]:
    """Read from the bundled list, since litellm's own look-up calls some providers."""
    parts = model.split("/")
    names = ("/".join(parts[start:]) for start in range(len(parts)))
    listed: dict[str, dict[str, Any]] = load_litellm().model_cost
    return next((listed[name] for name in names if name in listed), {})


def _piece(chunk: Any) -> Piece:
    usage = getattr(chunk, "usage", None)
    return Piece(
        text=(chunk.choices[0].delta.content or "") if chunk.choices else "",
        tokens=Tokens(usage.prompt_tokens, usage.completion_tokens) if usage else None,
    )


def _ending(reason: str) -> Piece:
    if reason == "content_filter":
        return Piece(ending="filtered")
    return Piece(ending="length" if reason == "length" else "stop")
