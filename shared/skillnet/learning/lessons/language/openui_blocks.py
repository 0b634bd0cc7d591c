"""Turning OpenUI Lang's statements into blocks, by the kit's signatures."""

from collections.abc import Iterator
from functools import cache

from pydantic import TypeAdapter

from skillnet.learning.lessons.language.gate import block_faults
from skillnet.learning.lessons.language.kit import MOST_DEPTH, Argument, Component, render_kit
from skillnet.learning.lessons.language.openui_syntax import Call, Expression, Reference
from skillnet.learning.lessons.language.problems import InvalidProgram, Problem, invalid
from skillnet.learning.lessons.language.tree import Block

# Last arguments that the tree has a default for.
_OPTIONAL = {"gap", "variant", "options"}
_SYNONYMS = {"warning": "warn", "analyse": "analyze", "multiple_choice": "test"}
_WANTED = {
    "string": "text in double quotes",
    "string[]": 'a list of texts, such as ["a", "b"]',
    "string[][]": 'a list of rows, such as [["a", "b"], ["c", "d"]]',
    "number[]": "a list of numbers without quotes or units, such as [3, 4.5]",
    "ref[]": "a list of block names without quotes, such as [intro, rule]",
}


def references(expression: Expression) -> Iterator[str]:
    if isinstance(expression, Reference):
        yield expression.name
    elif isinstance(expression, Call | list):
        for inner in expression.arguments if isinstance(expression, Call) else expression:
            yield from references(inner)


class Builder:
    """Builds each statement at most once, so that the result is a tree."""

    def __init__(self, calls: dict[str, Call], root: str, *, by_server: bool = False) -> None:
        self._calls = calls
        self._by_server = by_server
        self._used = {root}

    def block(self, expression: Expression, depth: int = 1) -> Block:
        call = self._resolve(expression) if isinstance(expression, Reference) else expression
        if not isinstance(call, Call) or not call.finished:
            # The reader has reported why.
            raise InvalidProgram([])
        if depth > MOST_DEPTH:
            raise invalid("too_deep", f"Blocks are nested over {MOST_DEPTH} deep.", call.line)
        component = self._component(call)
        fields: dict[str, object] = {"type": component.name}
        problems: list[Problem] = []
        for argument, given in zip(component.arguments, call.arguments, strict=False):
            try:
                fields[argument.name] = self._argument(call, argument, given, depth)
            except InvalidProgram as wrong:
                problems.extend(wrong.problems)
        if len(fields) <= len(call.arguments):
            raise InvalidProgram(problems)
        block = _blocks().validate_python(fields)
        if faults := list(block_faults(block)):
            raise InvalidProgram(
                Problem(code=code, message=message, line=call.line) for code, message in faults
            )
        return block

    def _resolve(self, reference: Reference) -> Call:
        name = reference.name
        if name not in self._calls:
            raise invalid("undefined", f"{name} is used but never defined.", reference.line)
        if name in self._used:
            message = f"{name} is used twice, or inside itself. A block has one parent."
            raise invalid("not_a_tree", message, reference.line)
        self._used.add(name)
        return self._calls[name]

    def _component(self, call: Call) -> Component:
        kit = render_kit()
        component = kit.component(call.component)
        if component is None or (component.server_only and not self._by_server):
            names = ", ".join(known.name for known in kit.components if not known.server_only)
            message = f"{call.component} is not a block that a lesson can use. Use one of: {names}."
            raise invalid("unknown_component", message, call.line)
        most = len(component.arguments)
        least = most - (component.arguments[-1].name in _OPTIONAL)
        if not least <= len(call.arguments) <= most:
            counts = f"takes {most} arguments, not {len(call.arguments)}"
            message = f"{component.name} {counts}: {component.signature}."
            raise invalid("argument_count", message, call.line)
        return component

    def _argument(self, call: Call, argument: Argument, given: Expression, depth: int) -> object:
        if argument.type != "ref[]":
            value = _choice(argument, given) if argument.choices else _plain(argument.type, given)
            if value is not None:
                return value
        elif isinstance(given, list) and all(isinstance(one, Call | Reference) for one in given):
            return self._children(given, depth + 1)
        wanted = _WANTED.get(argument.type) or f"one of {', '.join(argument.choices)}, in quotes"
        message = f"In {call.component}, {argument.name} must be {wanted}."
        raise invalid("argument_type", message, call.line)

    def _children(self, given: list[Expression], depth: int) -> list[Block]:
        children, problems = [], list[Problem]()
        for child in given:
            try:
                children.append(self.block(child, depth))
            except InvalidProgram as wrong:
                problems.extend(wrong.problems)
        if len(children) < len(given):
            raise InvalidProgram(problems)
        return children


def _choice(argument: Argument, given: Expression) -> str | None:
    said = given.strip().lower() if isinstance(given, str) else ""
    said = _SYNONYMS.get(said, said)
    return said if said in argument.choices else None


def _plain(kind: str, given: Expression, *, in_list: bool = False) -> object:
    """The value as the type asks for it, or None. A cell or an option may be a bare number."""
    if kind.endswith("[]"):
        if not isinstance(given, list):
            return None
        values = [_plain(kind.removesuffix("[]"), one, in_list=True) for one in given]
        return None if None in values else values
    if isinstance(given, int | float):
        return given if kind == "number" else str(given) if in_list else None
    return given if kind == "string" and isinstance(given, str) else None


@cache
def _blocks() -> TypeAdapter[Block]:
    return TypeAdapter(Block)
