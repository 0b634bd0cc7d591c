"""What makes a question unfit to be asked, whoever wrote it."""

from collections.abc import Iterator

from skillnet.base.text import figures, fold, has_phrase
from skillnet.base.values import Notice
from skillnet.exercises.items import BLANK_PATTERN, BlanksKey, ChoiceKey, Item, OrderKey

OPTIONS_PER_TEST = 4
LEAST_STEPS = 4


def faults(item: Item) -> list[Notice]:
    found = [Notice(code=code, message=message) for code, message in _faults_of_type(item)]
    if len({fold(option) for option in item.options}) < len(item.options):
        found.append(Notice(code="options_repeat", message="Two options say the same."))
    return found


def _faults_of_type(item: Item) -> Iterator[tuple[str, str]]:
    if item.options and item.item_type in ("true_false", "fill_blank"):
        yield "options_count", "This kind of question has no options."
    match item.item_type, item.key:
        case "true_false", ChoiceKey(correct=bool()):
            pass
        case "test", ChoiceKey(correct=index) if not isinstance(index, bool):
            yield from _choice_faults(item, index)
        case "fill_blank", BlanksKey() as key:
            yield from _blank_faults(item, key)
        case "order_steps", OrderKey() as key:
            yield from _order_faults(item, key)
        case _:
            yield "key_wrong_type", "The answer key does not fit this kind of question."


def _choice_faults(item: Item, index: int) -> Iterator[tuple[str, str]]:
    if len(item.options) != OPTIONS_PER_TEST:
        yield "options_count", f"A multiple-choice question has {OPTIONS_PER_TEST} options."
    if not 0 <= index < len(item.options):
        yield "key_out_of_range", "The right answer is not one of the options."
    elif _gives_away(item.question, item.options[index]):
        yield "answer_in_stem", "The question gives away its own answer."


def _blank_faults(item: Item, key: BlanksKey) -> Iterator[tuple[str, str]]:
    gaps = len(BLANK_PATTERN.findall(item.question))
    if not gaps or gaps != len(key.blanks) or not all(key.blanks):
        yield "blanks_count", "Each ____ in the question needs at least one accepted answer."
    elif any(_gives_away(item.question, answer) for blank in key.blanks for answer in blank):
        yield "answer_in_stem", "The question gives away its own answer."


def _order_faults(item: Item, key: OrderKey) -> Iterator[tuple[str, str]]:
    if len(item.options) < LEAST_STEPS:
        yield "too_few_steps", f"A question on order needs at least {LEAST_STEPS} steps."
    if sorted(key.correct_order) != list(range(len(item.options))):
        yield "key_out_of_range", "The right order must name each step once."


def _gives_away(stem: str, answer: str) -> bool:
    """250 does not stand in "$10,250", nor 5 in "2.5"."""
    return has_phrase(stem, answer) and figures(answer, "en") <= figures(stem, "en")
