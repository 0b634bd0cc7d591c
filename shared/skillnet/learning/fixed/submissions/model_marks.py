"""Reading the marks that a model gave. Only a worker with the models layer can import this."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator

from skillnet.base.llm.interface import ModelFailed
from skillnet.base.llm.json_answers import Entry, Text, Unfit, read_answer, read_entry, tidy

_WORTH = {"yes": Fraction(1), "partly": Fraction(1, 2), "no": Fraction(0)}
_LONGEST_COMMENT = 600


def _as_word(met: object) -> object:
    return ("yes" if met else "no") if isinstance(met, bool) else str(tidy(met)).lower()


class _Verdict(Entry):
    number: int
    met: Annotated[Literal["yes", "partly", "no"], BeforeValidator(_as_word)]


class _Comment(Entry):
    comment: Text = ""


def read_marks(text: str, criteria: int) -> tuple[list[Fraction], str]:
    """How far each criterion is met, and the comment. Anything short of that is no grade."""
    try:
        entries, whole = read_answer(text, "criteria")
        verdicts = sorted((read_entry(_Verdict, each) for each in entries), key=lambda v: v.number)
        comment = read_entry(_Comment, dict(whole)).comment
        if [verdict.number for verdict in verdicts] != list(range(1, criteria + 1)):
            raise Unfit("It does not mark each criterion once.")
    except Unfit as unfit:
        raise ModelFailed("unusable_answer", "The model's reply was not a grade.") from unfit
    return [_WORTH[verdict.met] for verdict in verdicts], comment[:_LONGEST_COMMENT]
