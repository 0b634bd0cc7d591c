"""The one second chance that a model gets."""

from skillnet.base.llm.interface import Model, ModelFailed, Prompt
from skillnet.base.values import Notice


def ask_again(model: Model, prompt: Prompt, warnings: list[Notice], *, needed: bool) -> str:
    """The second answer. Unless it is needed, a failure is a warning, and the first one stands."""
    try:
        return model.complete(prompt).text
    except ModelFailed as failure:
        if needed:
            raise
        warnings.append(
            Notice(
                code="repair_failed",
                message=f"The model could not be asked to correct its answer. {failure.message}",
                params={"cause": failure.code},
            )
        )
        return ""
