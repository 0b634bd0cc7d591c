"""Real models, through litellm."""

import json
import os
import re
from collections.abc import Generator, Sequence
from contextlib import closing
from decimal import Decimal
from functools import cache
from typing import Any

from skillnet.base import aws
from skillnet.base.llm.backend import Piece, Request, Tokens, Vectors
from skillnet.base.llm.endings import StrictReasons, ending_of
from skillnet.base.llm.failures import AttemptFailed
from skillnet.base.llm.provider_errors import attempt_failed, refuses_temperature
from skillnet.base.settings import ModelSettings

REASONING_HEADROOM = 8000
# These can reason, but most of them only when asked to.
_REASONING_ON_REQUEST = re.compile(r"claude|amazon\.nova")
# The most texts that every other provider embeds in one request. Titan takes one.
_BATCH = 64
_MILLION = 1_000_000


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
    helpers: Any = litellm.litellm_core_utils.core_helpers
    helpers._FINISH_REASON_MAP = StrictReasons(helpers._FINISH_REASON_MAP)
    return litellm


def litellm_is_loaded() -> bool:
    return load_litellm.cache_info().currsize > 0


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
            mapped = litellm.litellm_core_utils.core_helpers.map_finish_reason(reason)
            yield Piece(ending=ending_of(mapped))

    def embed(self, model: str, texts: Sequence[str], timeout: float) -> Vectors:
        litellm = self._ready()
        batch = list(texts[: 1 if "amazon.titan" in model else _BATCH])
        try:
            reply = litellm.embedding(input=batch, **self._route(model, timeout))
            rows = sorted(reply.data, key=lambda row: row["index"])
            vectors = [[float(value) for value in row["embedding"]] for row in rows]
        except Exception as error:
            raise attempt_failed(error) from None
        if len(vectors) != len(batch):
            raise AttemptFailed("interrupted")
        return Vectors(vectors, Tokens(reply.usage.prompt_tokens if reply.usage else 0))

    def cost(self, model: str, tokens: Tokens) -> Decimal | None:
        """At the operator's price, or else the list's."""
        if not any(tokens):
            return Decimal(0)
        if price := self._settings.prices.get(model):
            return (tokens.sent * price[0] + tokens.received * price[1]) / _MILLION
        listing = _listing(model)
        if "input_cost_per_token" not in listing:
            return None
        price_in = Decimal(str(listing["input_cost_per_token"]))
        price_out = Decimal(str(listing.get("output_cost_per_token") or 0))
        return tokens.sent * price_in + tokens.received * price_out

    def _ready(self) -> Any:
        if secret_id := self._settings.llm_keys_secret_id:
            _export_keys(secret_id)
        return load_litellm()

    def _open(self, litellm: Any, request: Request) -> Any:
        model, prompt = request.model, request.prompt
        listing = _listing(model)
        room = request.room + (REASONING_HEADROOM if _reasons_unasked(model) else 0)
        with_temperature = model not in self._without_temperature
        try:
            return litellm.completion(
                messages=[
                    {"role": "system", "content": prompt.system},
                    {"role": "user", "content": prompt.user},
                ],
                max_tokens=min(room, listing.get("max_output_tokens") or room),
                temperature=prompt.temperature if with_temperature else None,
                thinking={"type": "disabled"} if _thinks_unless_told_not_to(model) else None,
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


def _reasons_unasked(model: str) -> bool:
    """Only such a model gets headroom, since Bedrock takes all of the room from the quota."""
    listing = _listing(model)
    if not _REASONING_ON_REQUEST.search(model):
        return bool(listing.get("supports_reasoning"))
    adaptive = (
        listing.get("supports_adaptive_thinking") and "supports_legacy_thinking" not in listing
    )
    return bool(listing.get("thinking_always_on", adaptive))


def _thinks_unless_told_not_to(model: str) -> bool:
    """As Claude Haiku 5.5 does, which would spend a short answer's whole room on it."""
    listing = _listing(model)
    return listing.get("thinking_always_on") is False and "supports_legacy_thinking" not in listing


def _piece(chunk: Any) -> Piece:
    usage = getattr(chunk, "usage", None)
    return Piece(
        text=(chunk.choices[0].delta.content or "") if chunk.choices else "",
        tokens=Tokens(usage.prompt_tokens, usage.completion_tokens) if usage else None,
    )
