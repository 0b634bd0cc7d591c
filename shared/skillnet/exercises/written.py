"""Reading a question as a model wrote it: forgiving about spelling, strict about meaning."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import cast, get_args

from pydantic import ValidationError

from skillnet.base.text import fold, words
from skillnet.exercises.faults import faults
from skillnet.exercises.items import (
    BLANK,
    BLANK_PATTERN,
    BlanksKey,
    ChoiceKey,
    Item,
    ItemType,
    Key,
    OrderKey,
)

_LETTERS = "abcdefghijkl"
_LETTER = re.compile(r"(?:(?:option|opcion) )?\(?([a-l])[.):]?")
_LABEL = re.compile(r"\(?([a-lA-L]|\d{1,2})[.):]\s+(?=\S)")
_TRUTHS = {"true": True, "verdadero": True, "cierto": True, "false": False, "falso": False}
_KEY_FIELDS: dict[ItemType, str] = {
    "test": "correct",
    "true_false": "correct",
    "fill_blank": "blanks",
    "order_steps": "correct_order",
}


class UnfitQuestion(ValueError):
    """The message says what is wrong, in words that a model can act on."""


def item_from_model(item_type: str, question: str, options: Sequence[str], key: object) -> Item:
    """The question with its key as indexes. Other fields of `key` are ignored."""
    if item_type not in get_args(ItemType):
        raise UnfitQuestion(
            f"The question type {_shown(item_type)} is not one of {', '.join(_KEY_FIELDS)}."
        )
    kind = cast(ItemType, item_type)
    field = _KEY_FIELDS[kind]
    if not isinstance(key, Mapping) or key.get(field) is None:
        raise UnfitQuestion(f'The key of a {kind} question is an object with "{field}".')
    options = _unlabelled([option.strip() for option in options])
    if kind == "true_false" and all(fold(option) in _TRUTHS for option in options):
        answer, options = _truth(key[field], options), []
    else:
        answer = key[field]
    try:
        item = Item(
            item_type=kind,
            question=BLANK_PATTERN.sub(BLANK, question),
            options=tuple(options),
            key=_key(kind, answer, options, gaps=len(BLANK_PATTERN.findall(question))),
        )
    except ValidationError as invalid:
        raise UnfitQuestion(
            "The question, each option and each accepted answer must be text of 1 to 1,000 "
            "characters, with at most 12 options."
        ) from invalid
    if found := faults(item):
        raise UnfitQuestion(" ".join(fault.message for fault in found))
    return item


def _key(kind: ItemType, answer: object, options: Sequence[str], gaps: int) -> Key:
    match kind:
        case "test":
            return ChoiceKey(correct=_index(answer, options))
        case "true_false":
            return ChoiceKey(correct=_truth(answer, ()))
        case "order_steps":
            if not isinstance(answer, list | tuple):
                raise UnfitQuestion('"correct_order" must be a list of indexes, first step first.')
            return OrderKey(correct_order=_order(answer, options))
        case "fill_blank":
            return BlanksKey(blanks=_blanks(answer, gaps))


def _unlabelled(options: list[str]) -> list[str]:
    """Without `A)` or `1.` in front, which would give the order away after a shuffle."""
    labels = [found[1].lower() for option in options if (found := _LABEL.match(option))]
    count = len(options)
    runs = (set(_LETTERS[:count]), {str(place + 1) for place in range(count)})
    if count < 2 or len(labels) < count or set(labels) not in runs:
        return options
    return [_LABEL.sub("", option, count=1) for option in options]


def _index(answer: object, options: Sequence[str]) -> int:
    if isinstance(answer, list) and len(answer) == 1:
        answer = answer[0]
    if isinstance(answer, int) and not isinstance(answer, bool):
        return answer
    if isinstance(answer, str):
        said = fold(answer)
        # An option's own text comes first: among 1, 2, 3 and 4, "2" is not the third.
        spellings = [fold(option).rstrip(".") for option in options]
        for spelling in (said, _LABEL.sub("", said, count=1) if _LABEL.match(said) else said):
            if spelling.rstrip(".") in spellings:
                return spellings.index(spelling.rstrip("."))
        if letter := _LETTER.fullmatch(said):
            return _LETTERS.index(letter[1])
        if re.fullmatch("[0-9]{1,2}", said):
            return int(said)
    raise UnfitQuestion(
        f"The key {_shown(answer)} is not one of the options. Give the option's index, from 0."
    )


def _order(answer: Sequence[object], options: Sequence[str]) -> tuple[int, ...]:
    order = tuple(_index(step, options) for step in answer)
    if sorted(order) == list(range(1, len(options) + 1)):
        return tuple(place - 1 for place in order)
    return order


def _truth(answer: object, options: Sequence[str]) -> bool:
    if isinstance(answer, bool):
        return answer
    if isinstance(answer, str) and (said := " ".join(words(answer))) in _TRUTHS:
        return _TRUTHS[said]
    # Beside ["False", "True"] or ["True", "False"], a number could be an index or a truth.
    if options and isinstance(answer, str) and _LETTER.fullmatch(fold(answer)):
        place = _index(answer, options)
        if place < len(options):
            return _TRUTHS[fold(options[place])]
    raise UnfitQuestion(f"The key of a true_false question is true or false, not {_shown(answer)}.")


def _blanks(answer: object, gaps: int) -> tuple[tuple[str, ...], ...]:
    blanks = list(answer) if isinstance(answer, list | tuple) else [answer]
    if gaps == 1 and not any(isinstance(blank, list | tuple) for blank in blanks):
        blanks = [blanks]
    return tuple(
        tuple(map(_accepted, blank if isinstance(blank, list | tuple) else [blank]))
        for blank in blanks
    )


def _accepted(answer: object) -> str:
    if isinstance(answer, bool) or not isinstance(answer, str | int | float):
        raise UnfitQuestion(f"An accepted answer must be text, not {_shown(answer)}.")
    return str(answer)


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)[:80]
