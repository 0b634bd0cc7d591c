"""The keys that follow a model's program: read here, stored apart, and never served."""

import json
import re
from collections.abc import Iterator, Sequence
from random import Random
from uuid import UUID

from skillnet.base.text import fold
from skillnet.exercises.items import shuffled
from skillnet.exercises.written import UnfitQuestion, item_from_model
from skillnet.learning.lessons.brief import LessonQuestion
from skillnet.learning.lessons.language.problems import InvalidProgram, Problem, invalid
from skillnet.learning.lessons.language.tree import (
    Block,
    Container,
    QuizItem,
    quizzes,
    texts,
    walk,
    with_quizzes,
)
from skillnet.learning.lessons.writing.references import Rule

SEPARATOR = "---ANSWER-KEY---"

_SEPARATOR = re.compile(
    r"^[ \t*#`]*(?:-+ ?ANSWER[-_ ]KEY ?-*|ANSWER[-_ ]KEY\b(?![ \t]*=):?)",
    re.IGNORECASE | re.MULTILINE,
)
_STATED_KEY = re.compile(
    r"""["'](?:correct|correct_order|blanks)["'] ?:|answer-key"""
    r"|\b(?:(?:correct|right) (?:answer|option)|(?:respuesta|opcion) correcta)\** ?(?::|is\b|es\b)"
    r"|\b(?:answer|respuesta)\**:\** ?(?:[a-d][.)]|[a-d]$|true\b|false\b|verdadero\b|falso\b)"
)
_MARKED_OPTION = re.compile(r"[(\[](?:correct[ao]?|right)[)\]]|[✓✔✅]")


def split_reply(reply: str) -> tuple[str, str]:
    """The program, and whatever follows the separator."""
    program, *key = _SEPARATOR.split(reply, maxsplit=1)
    return program, "".join(key)


def key_leaks(block: Block, source: str) -> Iterator[Problem]:
    """`source` is the folded manual, which may well speak of a right answer itself."""
    for found in walk(block):
        for text in map(fold, texts(found)):
            leak = _STATED_KEY.search(text)
            if not leak and isinstance(found, QuizItem):
                leak = _MARKED_OPTION.search(text)
            if leak and leak[0] not in source:
                message = f'A {found.type} gives away an answer ("{leak[0]}"). Remove that.'
                yield Problem(code="key_in_program", message=message)


def read_questions(
    root: Container, key_text: str, rules: Sequence[Rule]
) -> dict[str, LessonQuestion]:
    """By the model's own item ids, or `InvalidProgram`."""
    asked = quizzes(root)
    if not asked:
        return {}
    keys = _keys(key_text)
    if len(asked) == len(keys) == 1:
        # There is no doubt about whose key it is, whatever the model called it.
        keys = {asked[0].item_id: next(iter(keys.values()))}
    questions, problems = {}, []
    for quiz in asked:
        try:
            questions[quiz.item_id] = _question(quiz, keys.get(quiz.item_id), rules)
        except UnfitQuestion as unfit:
            problems.append(Problem(code="question", message=f'"{quiz.item_id}": {unfit}'))
    if problems:
        raise InvalidProgram(problems)
    return questions


def dealt(
    root: Container, questions: dict[str, LessonQuestion], chance: Random
) -> tuple[Container, dict[str, LessonQuestion]]:
    """The lesson with its questions shuffled, under ids that no other lesson has."""
    served: dict[str, LessonQuestion] = {}

    def deal(quiz: QuizItem) -> QuizItem:
        item_id = str(UUID(int=chance.getrandbits(128), version=4))
        item = shuffled(questions[quiz.item_id].item, chance)
        served[item_id] = questions[quiz.item_id].but(item=item)
        return quiz.but(item_id=item_id, question=item.question, options=item.options)

    return with_quizzes(root, deal), served


def _keys(key_text: str) -> dict[str, object]:
    if "{" not in key_text:
        message = f"After the program, write the line {SEPARATOR} and a JSON object with the keys."
        raise invalid("key_missing", message)
    try:
        keys, _ = json.JSONDecoder(strict=False).raw_decode(key_text, key_text.index("{"))
    except (ValueError, RecursionError) as error:
        raise invalid("key_not_json", f"The answer key is not valid JSON: {error}.") from error
    return dict(keys)


def _question(quiz: QuizItem, key: object, rules: Sequence[Rule]) -> LessonQuestion:
    """The rule that it rests on is its explanation."""
    if not isinstance(key, dict):
        raise UnfitQuestion("The answer key has no object under this item_id.")
    item = item_from_model(quiz.item_type, quiz.question, quiz.options, key)
    label = f"[Rule {''.join(filter(str.isdigit, str(key.get('rule'))))}]"
    rule = next((rule for rule in rules if rule.label == label), None)
    if rule is None:
        raise UnfitQuestion('Its key needs "rule": the number of the rule that decides it.')
    return LessonQuestion(item=item, explanation=rule.text, fact_id=rule.fact.id)
