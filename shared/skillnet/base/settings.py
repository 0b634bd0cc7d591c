"""Every setting that a function reads from its environment."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

_PRICE = re.compile(r"(\S+?)\s*=\s*(\d+(?:\.\d+)?)\s*/\s*(\d+(?:\.\d+)?)")
NO_EMBEDDER = "none"


class ModelSettings(BaseSettings):
    """What an operator chooses about models."""

    model_config = SettingsConfigDict(frozen=True, env_ignore_empty=True)

    llm_model: str | None = None
    llm_api_base: str | None = None
    llm_allowed_models: str = ""
    llm_runtime_fast_model: str | None = None
    llm_runtime_heavy_model: str | None = None
    # A local stage serves a model of its own in this one's place.
    embedding_model: str = "bedrock/amazon.titan-embed-text-v2:0"
    # Those that it knows, comma-separated, if not all. In others a search goes mostly by words.
    embedding_languages: str | None = None
    # Where a local stage serves a `local/…` model.
    embedding_endpoint: str | None = None
    llm_fixture_dir: Path | None = None
    # replay: a miss is an error. lenient: a miss counts as no model. record: keep real answers.
    llm_fixture_mode: Literal["replay", "lenient", "record"] = "replay"
    # Characters a second at which fixtures stream. 0 is all at once.
    llm_fixture_pace: float = Field(default=0, ge=0)
    # The share of calls to a fixture that fail, and the seed that picks them.
    llm_fixture_failure_rate: float = Field(default=0, ge=0, le=1)
    llm_fixture_seed: int = 0
    # A secret whose JSON maps providers' variables to keys: {"OPENAI_API_KEY": "…"}.
    llm_keys_secret_id: str = ""
    # Tokens, sent and received, in a day of UTC. Unlike a price, every model has them.
    llm_daily_tokens_per_learner: int = Field(default=500_000, ge=0)
    llm_daily_tokens_per_organization: int = Field(default=20_000_000, ge=0)
    # Dollars for a million tokens sent and received: "openai/house-model=0.15/0.60,…".
    llm_prices: str = ""

    @field_validator("llm_prices")
    @classmethod
    def _check_prices(cls, given: str) -> str:
        if not all(_PRICE.fullmatch(it.strip()) for it in given.split(",") if it.strip()):
            raise ValueError("write each price as model=0.15/0.60, with commas between them")
        return given

    @property
    def embedder(self) -> str | None:
        """None searches by words alone."""
        return None if self.embedding_model == NO_EMBEDDER else self.embedding_model

    @property
    def prices(self) -> dict[str, tuple[Decimal, Decimal]]:
        found = (_PRICE.fullmatch(each.strip()) for each in self.llm_prices.split(","))
        return {it[1]: (Decimal(it[2]), Decimal(it[3])) for it in found if it}


class Settings(ModelSettings):
    """The operator's choices, and the wiring that a stage gives its functions."""

    render_backend: Literal["openui"] = "openui"
    job_lease_seconds: int = Field(default=90, ge=1)
    # A sender that SES has verified. Without one, reminders are shown in the app alone.
    mail_from: str | None = None
    # Whether an address typed in the app may lead to this machine, and then by plain HTTP too.
    allow_loopback_addresses: bool = False

    # Secrets hold JSON as RDS writes it: username, password, host, port, dbname.
    database_secret_id: str = ""
    database_owner_secret_id: str = ""
    # Random text, under which the secrets typed in the app are encrypted.
    encryption_key_secret_id: str = ""
    upload_bucket: str = ""
    # What letters are sent through, so that SES reports their bounces.
    mail_configuration_set: str = ""
    # A queue's address is this prefix followed by its name.
    queue_url_prefix: str = ""
    websocket_endpoint: str = ""
    # The origins, comma-separated, that serve the web app. Links use the first.
    app_origins: str = ""
    # What CloudFront adds to each request, and the gateways' functions insist on.
    origin_secret: str = ""

    @property
    def origins(self) -> list[str]:
        return [origin.strip() for origin in self.app_origins.split(",") if origin.strip()]
