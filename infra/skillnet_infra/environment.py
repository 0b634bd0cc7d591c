"""The settings in this process's environment, or one sentence on the first that is wrong."""

from typing import TypeVar

from pydantic import ValidationError

from skillnet.base.errors import Invalid
from skillnet.base.settings import ModelSettings

Chosen = TypeVar("Chosen", bound=ModelSettings)


def checked(settings: type[Chosen]) -> Chosen:
    try:
        return settings()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise Invalid("bad_setting", f"{str(error['loc'][0]).upper()}: {error['msg']}.") from None
