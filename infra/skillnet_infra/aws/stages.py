"""A stage's settings, as cdk.json gives them."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, ValidationError, model_validator

from skillnet.base.errors import Invalid
from skillnet.base.llm.fixtures import is_fixture
from skillnet.base.llm.routing import allowed_models
from skillnet.base.llm.served import is_served
from skillnet.base.settings import Settings
from skillnet.base.values import Value
from skillnet.records.compliance.mail import deliverable

# On every resource of a stage.
STAGE_TAG = "skillnet:stage"
POSTGRES_VERSION = "17.9"


def _deliverable(typed: str) -> str:
    if address := deliverable(typed):
        return address
    raise ValueError("this is not an address that SES takes")


Address = Annotated[str, AfterValidator(_deliverable)]

# The deployment decides these, so cdk.json may not.
WIRING = (
    "ALLOW_LOOPBACK_ADDRESSES",
    "APP_ORIGINS",
    "DATABASE_OWNER_SECRET_ID",
    "DATABASE_SECRET_ID",
    "ENCRYPTION_KEY_SECRET_ID",
    "MAIL_CONFIGURATION_SET",
    "EMBEDDING_ENDPOINT",
    "MAIL_FROM",
    "ORIGIN_SECRET",
    "QUEUE_URL_PREFIX",
    "UPLOAD_BUCKET",
    "WEBSOCKET_ENDPOINT",
)


class _Strict(Value):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Domain(_Strict):
    name: str = Field(pattern=r"^([a-z0-9-]+\.)+[a-z]+$")
    # CloudFront takes certificates from no other region.
    certificate_arn: str = Field(pattern=r"^arn:aws:acm:us-east-1:\d{12}:certificate/")
    hosted_zone_id: str | None = None


class Stage(_Strict):
    name: str = Field(pattern=r"^[a-z][a-z0-9]{0,15}$")
    tier: Literal["development", "production"]
    region: str
    domain: Domain | None = None
    alarm_email: Address | None = None
    mail_from: Address | None = None
    daily_model_spend_alarm_usd: float = Field(default=50, gt=0)
    # The functions' own settings, by the names of their environment variables.
    settings: dict[str, str] = Field(default_factory=dict)

    @property
    def production(self) -> bool:
        return self.tier == "production"

    @property
    def prefix(self) -> str:
        return f"skillnet-{self.name}"

    def named(self, thing: str) -> str:
        return f"{self.prefix}-{thing}"

    @property
    def chosen(self) -> Settings:
        """Defaults are given too, so that the deployer's own environment has no say."""
        defaults = {name: field.default for name, field in Settings.model_fields.items()}
        given: dict[str, Any] = {name.lower(): text for name, text in self.settings.items()}
        return Settings(**defaults | given)

    @property
    def models(self) -> list[str]:
        names = (*allowed_models(self.chosen), self.chosen.embedder)
        return [name for name in names if name and not is_fixture(name)]

    @model_validator(mode="after")
    def _check_settings(self) -> Self:
        known = {name.upper() for name in Settings.model_fields} - set(WIRING)
        if unknown := sorted(self.settings.keys() - known):
            raise ValueError(f"{unknown[0]} is not a setting to choose here; keys go in a secret")
        for model in self.models:
            if is_served(model):
                raise ValueError(f"{model} is served by the local stage only")
            if not model.startswith("bedrock/") and not self.chosen.llm_keys_secret_id:
                raise ValueError(f"{model} needs a key: set LLM_KEYS_SECRET_ID to a secret's name")
        return self


def stage_named(name: str | None, stages: dict[str, dict[str, object]]) -> Stage:
    if name is None or name not in stages:
        raise Invalid("unknown_stage", f"Choose a stage of cdk.json: {', '.join(stages)}.")
    try:
        return Stage.model_validate({**stages[name], "name": name})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        place = ".".join(str(part) for part in (name, *error["loc"]))
        cause = error["msg"].removeprefix("Value error, ")
        raise Invalid("bad_stage", f"In cdk.json, {place}: {cause}.") from None


def stages_in(cdk_json: Path) -> dict[str, dict[str, object]]:
    try:
        return dict(json.loads(cdk_json.read_bytes())["context"]["stages"])
    except (FileNotFoundError, KeyError, ValueError):
        message = "Run this in the checkout, beside a cdk.json that is valid and lists the stages."
        raise Invalid("no_stages", message) from None
