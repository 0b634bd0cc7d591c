"""Reading the JSON that a model wrote: slips are forgiven, a missing end is not."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, NamedTuple, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from skillnet.base.llm.interface import ModelFailed

_START = re.compile(r"\{\s*[\"']|\[\s*\{")
_STRING_OR_BRACKET = re.compile(r'"(?:\\.|[^"\\])*"?|[{}\[\]]', re.DOTALL)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_NAME_LENGTH = 120


class Unfit(ValueError):
    """The message says what is wrong, in words that a model or an admin can act on."""


class Refused(NamedTuple):
    """An entry that was dropped: how the model began it, and why."""

    name: str
    reason: str


class Entry(BaseModel):
    """One element of a model's list. Fields that were not asked for are ignored."""

    model_config = ConfigDict(frozen=True, defer_build=True)


def tidy(value: object) -> object:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, str):
        return " ".join(_UNSTORABLE.sub("", value).split())
    return "" if value is None else value


def _listed(value: object) -> object:
    if value is None or value == "":
        return []
    return value if isinstance(value, list) else [value]


Text = Annotated[str, BeforeValidator(tidy)]
Texts = Annotated[list[Text], BeforeValidator(_listed)]
E = TypeVar("E", bound=Entry)


def read_object(text: str, field: str) -> Mapping[str, object]:
    """The answer's JSON object. A bare list is taken for its `field`."""
    # Imported late: the sweeper loads every worker's code, and has no layer of theirs.
    import json_repair

    try:
        parsed = json_repair.loads(_closed_json(text))
    except RecursionError:
        parsed = ""
    return parsed if isinstance(parsed, dict) else {field: parsed}


def read_answer(text: str, field: str) -> tuple[list[object], Mapping[str, object]]:
    """The list under `field`, and the object around it."""
    answer = read_object(text, field)
    entries = answer.get(field)
    if not isinstance(entries, list) or not entries:
        raise Unfit(f'It has no list called "{field}" with at least one entry.')
    return entries, answer


def readable_entries(shape: type[E], text: str, field: str) -> Iterator[E]:
    """Whatever of the answer cannot be read is left out."""
    try:
        entries, _ = read_answer(text, field)
    except Unfit:
        return
    for entry in entries:
        try:
            yield read_entry(shape, entry)
        except Unfit:
            continue


def read_entry(shape: type[E], entry: object) -> E:
    if not isinstance(entry, dict):
        raise Unfit("It is not a JSON object.")
    try:
        return shape.model_validate(entry)
    except ValidationError as invalid:
        errors = (f'"{error["loc"][0]}": {error["msg"]}.' for error in invalid.errors())
        raise Unfit(" ".join(dict.fromkeys(errors))) from None


def refused(entry: object, field: str, reason: Exception) -> Refused:
    name = entry.get(field, entry) if isinstance(entry, dict) else entry
    return Refused(str(tidy(str(name)))[:_NAME_LENGTH], str(tidy(str(reason))))


def nonsense(wanted: str) -> ModelFailed:
    return ModelFailed(
        "unusable_answer", f"The model was asked twice, and gave no usable {wanted}."
    )


def _closed_json(text: str) -> str:
    """Checked first, because the repair would close a cut-off answer and hide the loss."""
    start = _START.search(text)
    if start is None:
        raise Unfit("It holds no JSON object.")
    depth = 0
    for mark in _STRING_OR_BRACKET.finditer(text, start.start()):
        depth += (mark[0] in ("{", "[")) - (mark[0] in ("}", "]"))
        if depth == 0:
            return text[start.start() : mark.end()]
    raise Unfit(
        'Its JSON is never closed. Close every bracket, and write \\" for a quote inside a string.'
    )
