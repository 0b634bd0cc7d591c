"""The seam between a lesson's tree and the dialect that models write and browsers draw."""

from typing import Protocol

from skillnet.courses.content import UiFormat
from skillnet.learning.lessons.language.openui import OpenUi
from skillnet.learning.lessons.language.tree import Block, Container


class RenderBackend(Protocol):
    name: str

    def parse(
        self, raw: str, *, ui_format: UiFormat | None = None, by_server: bool = False
    ) -> Container:
        """The tree of a whole program that passes the gate, or `InvalidProgram`.

        `by_server` reads a stored lesson, which has the manual's text in it: it may be of any
        length, and have the blocks that only the server writes.
        """

    def parse_partial(self, raw: str) -> dict[int, Block]:
        """The finished, valid top-level blocks of a program so far, by place. Never raises."""

    def serialize(self, root: Container) -> str:
        """The canonical form: the only text that a browser gets."""

    def serialize_block(self, block: Block, index: int) -> str:
        """The part of the canonical form that spells one top-level block."""

    def block_id(self, index: int) -> str: ...


_BACKENDS: dict[str, RenderBackend] = {OpenUi.name: OpenUi()}


def backend(name: str) -> RenderBackend:
    if name not in _BACKENDS:
        raise ValueError(f'There is no render backend "{name}". Use {", ".join(_BACKENDS)}.')
    return _BACKENDS[name]
