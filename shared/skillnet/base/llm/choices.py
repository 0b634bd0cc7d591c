"""Picking among the models that the operator allows. Addresses and keys are not on offer."""

from typing import get_args

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.errors import Invalid
from skillnet.base.llm import choices_sql
from skillnet.base.llm.interface import Purpose
from skillnet.base.llm.routing import ModelChoices, allowed_models, model_for
from skillnet.base.settings import ModelSettings
from skillnet.base.values import Value


class ModelOptions(Value):
    allowed: tuple[str, ...]
    choices: ModelChoices
    # What the choices come to. None means from the source alone.
    in_use: dict[Purpose, str | None]
    embedding_model: str


def model_options(tx: Tx, settings: ModelSettings) -> ModelOptions:
    choices = choices_sql.read(tx)
    return ModelOptions(
        allowed=allowed_models(settings),
        choices=choices,
        in_use={purpose: model_for(purpose, choices, settings) for purpose in get_args(Purpose)},
        embedding_model=settings.embedding_model,
    )


def choose_models(tx: Tx, settings: ModelSettings, choices: ModelChoices) -> ModelOptions:
    allowed = allowed_models(settings)
    for field, name in choices:
        if name is not None and name not in allowed:
            raise Invalid(
                "model_not_allowed",
                "That model is not among those that the operator allows.",
                field=field,
                allowed=list(allowed),
            )
    tenants.change(tx, model_choices=choices)
    return model_options(tx, settings)
