"""Which model serves a purpose: the organisation's choice, within what the operator allows."""

from skillnet.base.llm.interface import Purpose
from skillnet.base.settings import ModelSettings
from skillnet.base.values import Value

_HEAVY_FORMATS = frozenset({"chart", "mixed"})


class ModelChoices(Value):
    """An organisation's picks. None leaves the choice to the operator."""

    llm_model: str | None = None
    llm_runtime_fast_model: str | None = None
    llm_runtime_heavy_model: str | None = None


def purpose_for(ui_format: str) -> Purpose:
    """The tier that writes a lesson of this format."""
    return "runtime_heavy" if ui_format in _HEAVY_FORMATS else "runtime_fast"


def allowed_models(settings: ModelSettings) -> tuple[str, ...]:
    """The models that the operator set, then those on offer besides."""
    names = (
        settings.llm_model,
        settings.llm_runtime_fast_model,
        settings.llm_runtime_heavy_model,
        *settings.llm_allowed_models.split(","),
    )
    return tuple(dict.fromkeys(name.strip() for name in names if name and name.strip()))


def model_for(purpose: Purpose, choices: ModelChoices, settings: ModelSettings) -> str | None:
    """A choice that the operator has since withdrawn is passed over."""
    allowed = allowed_models(settings)
    names = (name.strip() for name in (*_ranked(purpose, choices), *_ranked(purpose, settings)))
    return next((name for name in names if name in allowed), None)


def _ranked(purpose: Purpose, source: ModelChoices | ModelSettings) -> list[str]:
    tiers = {
        "runtime_fast": source.llm_runtime_fast_model,
        "runtime_heavy": source.llm_runtime_heavy_model,
    }
    return [name for name in (tiers.get(purpose), source.llm_model) if name]
