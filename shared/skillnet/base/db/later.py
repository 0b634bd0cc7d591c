"""Results that have been asked for, and that cost a round trip only once one of them is needed."""

from collections.abc import Callable
from typing import Generic, NoReturn, ParamSpec, TypeVar

Found = TypeVar("Found", covariant=True)
Made = TypeVar("Made")
Given = ParamSpec("Given")


class Later(Generic[Found]):
    def __init__(self, find: Callable[[], Found]) -> None:
        self._find = find
        self._found: list[Found] = []

    def get(self) -> Found:
        if not self._found:
            self._found.append(self._find())
        return self._found[0]

    def then(self, make: Callable[[Found], Made]) -> "Later[Made]":
        return Later(lambda: make(self.get()))

    def __bool__(self) -> NoReturn:
        raise TypeError("Call get() for the result.")


class NowOrLater(Generic[Given, Found]):
    """Decorates a read: `read(…)` gives its result, and `read.later(…)` only asks for it."""

    def __init__(self, later: Callable[Given, Later[Found]]) -> None:
        self.later = later

    def __call__(self, *args: Given.args, **kwargs: Given.kwargs) -> Found:
        return self.later(*args, **kwargs).get()


def now_or_later(read: Callable[Given, Later[Found]]) -> NowOrLater[Given, Found]:
    return NowOrLater(read)
