"""What is wrong with a program, said so that its author can put it right."""

from collections.abc import Iterable

from skillnet.base.values import Value


class Problem(Value):
    code: str
    message: str
    line: int | None = None

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class InvalidProgram(ValueError):
    """The messages quote the program, so they are for its author and never for a learner."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__("\n".join(map(str, self.problems)))


def invalid(code: str, message: str, line: int | None = None) -> InvalidProgram:
    return InvalidProgram([Problem(code=code, message=message, line=line)])
