"""What a function's environment keeps between invocations."""

from functools import cache

from skillnet.base.platform import Platform
from skillnet.base.settings import Settings


@cache
def platform() -> Platform:
    """Made at the first invocation: importing a handler reads no configuration."""
    return Platform(Settings())
