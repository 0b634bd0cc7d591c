"""Handing over a lesson's blocks while it is being written."""

from collections.abc import Callable
from typing import Protocol

from skillnet.base.values import Value
from skillnet.learning.lessons.language import RenderBackend
from skillnet.learning.lessons.language.tree import Block, Container, quizzes
from skillnet.learning.lessons.writing.answer_key import split_reply

# A socket takes only so much at once. A larger block comes with the commit.
_MOST_PUSHED_BYTES = 16 * 1024


class StreamedBlock(Value):
    id: str
    # Its place among the root's children. Places that hold a quiz stay empty until the commit.
    index: int
    # The canonical statements of one top-level block and all under it.
    text: str


class Audience(Protocol):
    """Whoever waits for the lesson. What it raises ends the writing."""

    def step(self, name: str) -> None:
        """One of writing, checking, repairing and fallback."""

    def block(self, block: StreamedBlock) -> None: ...

    def restart(self) -> None:
        """What was shown is void: a repair, a retried call or a fallback follows."""


class Stream:
    """A model's listener, which shows the audience each finished, sound block once."""

    def __init__(
        self,
        dialect: RenderBackend,
        audience: Audience,
        finished: Callable[[Block, int], Block | None],
    ) -> None:
        """`finished` gives the block at a place as it is to be shown, or None if it is unsound."""
        self._dialect = dialect
        self._audience = audience
        self._finished = finished
        self._shown: set[int] = set()
        self._read = 0

    def text(self, so_far: str) -> None:
        news, self._read = so_far[self._read :], len(so_far)
        # Most tokens close no call, and so finish no block.
        if ")" in news:
            program, _ = split_reply(so_far)
            for index, block in self._dialect.parse_partial(program).items():
                if index not in self._shown and (finished := self._finished(block, index)):
                    self._show(index, finished)

    def restart(self) -> None:
        self._shown.clear()
        self._read = 0
        self._audience.restart()

    def finish(self, root: Container) -> None:
        """Shows what is still missing of an accepted lesson."""
        for index, block in enumerate(root.children):
            if index not in self._shown:
                self._show(index, block)

    def _show(self, index: int, block: Block) -> None:
        text = self._dialect.serialize_block(block, index)
        if not quizzes(block) and len(text.encode()) <= _MOST_PUSHED_BYTES:
            self._shown.add(index)
            self._audience.block(
                StreamedBlock(id=self._dialect.block_id(index), index=index, text=text)
            )
