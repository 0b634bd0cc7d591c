"""OpenUI Lang, as far as a lesson needs it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from skillnet.courses.content import UiFormat
from skillnet.learning.lessons.language import kit
from skillnet.learning.lessons.language.gate import lesson_faults, size_problems
from skillnet.learning.lessons.language.openui_blocks import Builder, references
from skillnet.learning.lessons.language.openui_syntax import Call, statements
from skillnet.learning.lessons.language.problems import InvalidProgram, Problem, invalid
from skillnet.learning.lessons.language.tree import Block, Container, printable, walk

ROOT = "root"
_CONTAINERS = ("Stack", "Card")


class OpenUi:
    name = "openui"

    def parse(
        self, raw: str, *, ui_format: UiFormat | None = None, by_server: bool = False
    ) -> Container:
        program = printable(raw)
        if not by_server and (too_large := size_problems(program)):
            raise InvalidProgram(too_large)
        read = statements(program)
        if read.problems:
            raise InvalidProgram(read.problems)
        name = _root_name(read.calls)
        problems = list(_unused(read.calls, name))
        line = read.calls[name].line
        try:
            root = Builder(read.calls, name, by_server=by_server).block(read.calls[name])
        except InvalidProgram as wrong:
            raise InvalidProgram([*wrong.problems, *problems]) from None
        if not isinstance(root, Container):
            raise invalid("root_not_container", "root must be a Stack or a Card.", line)
        if not by_server:
            faults = lesson_faults(root, ui_format)
            problems += [Problem(code=code, message=message, line=line) for code, message in faults]
            # A call that was spread over several lines may be too long as one.
            problems += [problem.but(line=None) for problem in size_problems(self.serialize(root))]
        if problems:
            raise InvalidProgram(problems)
        return root

    def parse_partial(self, raw: str) -> dict[int, Block]:
        program = printable(raw)
        calls = {} if size_problems(program) else statements(program).calls
        # Until root is written, no block's place is known.
        if ROOT not in calls or calls[ROOT].component not in _CONTAINERS:
            return {}
        children = next((given for given in calls[ROOT].arguments if isinstance(given, list)), [])
        builder, room = Builder(calls, ROOT), kit.MOST_BLOCKS - 1
        finished = {}
        for index, child in enumerate(children[: kit.MOST_ROOT_CHILDREN]):
            with suppress(InvalidProgram):
                block = builder.block(child, depth=2)
                room -= len(list(walk(block)))
                if room >= 0 and not size_problems(self.serialize_block(block, index)):
                    finished[index] = block
        return finished

    def serialize(self, root: Container) -> str:
        return "\n".join(_lines(root, ROOT))

    def serialize_block(self, block: Block, index: int) -> str:
        return "\n".join(_lines(block, self.block_id(index)))

    def block_id(self, index: int) -> str:
        return _child_id(ROOT, index)


def _root_name(calls: dict[str, Call]) -> str:
    if ROOT in calls:
        return ROOT
    used = {name for call in calls.values() for name in references(call)}
    tops = [name for name in calls if name not in used and calls[name].component in _CONTAINERS]
    if len(tops) != 1:
        raise invalid("no_root", 'There is no root. Begin with root = Stack([...], "md").', 1)
    return tops[0]


def _unused(calls: dict[str, Call], root: str) -> Iterator[Problem]:
    """Dropping such a block in silence could drop a safety rule."""
    reached, waiting = set(), [root]
    while waiting:
        name = waiting.pop()
        if name in calls and name not in reached:
            reached.add(name)
            waiting.extend(references(calls[name]))
    for name, call in calls.items():
        if name not in reached:
            message = f"{name} is not part of the lesson. List it as a child, or remove it."
            yield Problem(code="unused", message=message, line=call.line)


def _child_id(parent: str, index: int) -> str:
    """By place alone, so that a block has the same id when streamed as when stored."""
    return f"b{index + 1}" if parent == ROOT else f"{parent}_{index + 1}"


def _lines(block: Block, name: str) -> Iterator[str]:
    children = block.children if isinstance(block, Container) else ()
    ids = [_child_id(name, index) for index in range(len(children))]
    arguments = (
        f"[{', '.join(ids)}]" if field == "children" else _spelled(value)
        for field, value in block
        if field != "type"
    )
    yield f"{name} = {block.type}({', '.join(arguments)})"
    for child, child_id in zip(children, ids, strict=True):
        yield from _lines(child, child_id)


def _spelled(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_spelled, value))}]"
    if isinstance(value, int | float):
        return f"{Decimal(str(value)).normalize():f}"
    # The browser reads a string with JSON.parse.
    return json.dumps(value, ensure_ascii=False)
