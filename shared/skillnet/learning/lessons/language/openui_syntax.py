"""Reading OpenUI Lang's text into statements.

    statement = name "=" call
    call      = name "(" [ value { "," value } ] ")"
    value     = string | number | name | call | "[" [ value { "," value } ] "]"

The rest of the language (state, queries, actions, operators) has no place in this grammar.
"""

import re
import unicodedata
from dataclasses import dataclass

from skillnet.learning.lessons.language.kit import MOST_DEPTH
from skillnet.learning.lessons.language.problems import InvalidProgram, Problem, invalid

_NAME = re.compile(r"[^\W\d][\w\u0300-\u036f]*")
_STATEMENT = re.compile(r"^[^\S\n]*[$@]?[^\W\d][\w\u0300-\u036f]*[^\S\n]*=", re.MULTILINE)
_FENCE = re.compile(r"\s*(?:```|~~~)[\w -]*\s*")
_GAP = re.compile(r"(?:\s|(?://|#)[^\n]*)*")
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,20})?(?![\w.])")
_STRING = re.compile(r""""((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|“([^”\n]*)”""")
_ESCAPE = re.compile(r"""\\(["'\\/nrt]|u[0-9a-fA-F]{4})""")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t"}


@dataclass(frozen=True)
class Reference:
    name: str
    line: int


@dataclass(frozen=True)
class Call:
    component: str
    arguments: list["Expression"]
    line: int
    # False when the text ends, or goes wrong, before the closing bracket.
    finished: bool


Expression = str | int | float | Reference | Call | list["Expression"]


@dataclass(frozen=True)
class Statements:
    calls: dict[str, Call]
    problems: list[Problem]


def statements(program: str) -> Statements:
    """Never raises: after a mistake it goes on at the next statement, to report them all."""
    return _Reader(_without_fences(program)).read()


def _without_fences(program: str) -> str:
    """Code fences and the chat around them become blank lines, so that line numbers hold."""
    lines = program.split("\n")
    first = next((at for at, line in enumerate(lines) if _STATEMENT.match(line)), len(lines))
    inside = not any(_FENCE.fullmatch(line) for line in lines[:first])
    kept = []
    for at, line in enumerate(lines):
        fence = bool(_FENCE.fullmatch(line))
        inside ^= fence
        chat = not inside or (at < first and line.rstrip().endswith(":"))
        kept.append("" if fence or (chat and not _STATEMENT.match(line)) else line)
    return "\n".join(kept)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        # A mistake ends its statement but keeps what came before it, which streaming needs.
        self.mistake: InvalidProgram | None = None

    def read(self) -> Statements:
        found = Statements({}, [])
        while self._peek():
            start, self.mistake = self.at, None
            try:
                self._statement(found.calls)
            except InvalidProgram as mistake:
                found.problems.extend(mistake.problems)
                following = _STATEMENT.search(self.text, start + 1)
                self.at = following.start() if following else len(self.text)
        return found

    def _statement(self, calls: dict[str, Call]) -> None:
        start, line = self.at, self._line()
        name = self._name()
        if name is None or not self._take("="):
            self.at = start
            raise self._unexpected("a statement such as name = Component(...)", line)
        call = self._value(depth=1)
        if not isinstance(call, Call):
            raise invalid("syntax", f"{name} must be a component, such as TextContent(...).", line)
        if name in calls:
            raise invalid("defined_twice", f"{name} is defined twice.", line)
        calls[name] = call
        if self.mistake:
            raise self.mistake
        if self._peek() in (";", ","):
            self.at += 1

    def _value(self, depth: int) -> Expression:
        ahead, line = self._peek(), self._line()
        if ahead and ahead in "\"'“":
            return self._string()
        if number := _NUMBER.match(self.text, self.at):
            self.at = number.end()
            value = float(number[0])
            return int(value) if value.is_integer() else value
        if self._take("["):
            return self._values("]", depth)
        name = self._name()
        if name is None:
            raise self._unexpected("text in double quotes, a number, a list or a block", line)
        if not self._peek():
            # The name may be cut short, and so be another block's.
            raise self._unexpected("more", line)
        if not self._take("("):
            return Reference(name, line)
        return Call(name, self._values(")", depth), line, finished=self.mistake is None)

    def _values(self, closer: str, depth: int) -> list[Expression]:
        values: list[Expression] = []
        try:
            if depth > MOST_DEPTH:
                message = f"Brackets are nested more than {MOST_DEPTH} deep."
                raise invalid("too_deep", message, self._line())
            while not self._take(closer):
                values.append(self._value(depth + 1))
                if self.mistake:
                    break
                line = self._line()
                if not self._take(",") and self._peek() != closer:
                    hint = ' (a double quote inside text is written \\")'
                    quoted = hint if isinstance(values[-1], str) else ""
                    raise self._unexpected(f'"," or "{closer}"{quoted}', line)
        except InvalidProgram as mistake:
            self.mistake = mistake
        return values

    def _string(self) -> str:
        found = _STRING.match(self.text, self.at)
        if found is None:
            message = 'Text is not closed on its line. End it with ", and write a break as \\n.'
            raise invalid("unclosed_text", message, self._line())
        self.at = found.end()
        text = _ESCAPE.sub(_unescape, "".join(found.groups("")))
        # An emoji may come as two \u escapes.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")

    def _name(self) -> str | None:
        found = _NAME.match(self.text, self.at)
        if found is None:
            return None
        self.at = found.end()
        return unicodedata.normalize("NFC", found[0])

    def _peek(self) -> str:
        if gap := _GAP.match(self.text, self.at):
            self.at = gap.end()
        return self.text[self.at : self.at + 1]

    def _take(self, mark: str) -> bool:
        if taken := self._peek() == mark:
            self.at += 1
        return taken

    def _line(self) -> int:
        return self.text.count("\n", 0, self.at) + 1

    def _unexpected(self, wanted: str, line: int) -> InvalidProgram:
        ahead = self._peek()
        if not ahead:
            return invalid("unfinished", "The program ends in the middle of a statement.", line)
        found = self.text[self.at : self.at + 30].split("\n")[0]
        if ahead in "$@":
            return invalid("reactive", f"A lesson has no state or actions: remove {found}", line)
        return invalid("syntax", f"Expected {wanted}, but found: {found}", line)


def _unescape(found: re.Match[str]) -> str:
    code = found[1]
    return chr(int(code[1:], 16)) if code[0] == "u" else _ESCAPED.get(code, code)
