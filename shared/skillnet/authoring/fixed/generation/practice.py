"""A lesson's exercises, from the questions and tables of its theme."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from random import Random

from skillnet.authoring.drafts import Material
from skillnet.base.catalogs import say
from skillnet.base.errors import Invalid
from skillnet.base.text import has_phrase
from skillnet.courses.content import Fact, Question, Topic
from skillnet.courses.modules import Exercise
from skillnet.documents.sections import Section
from skillnet.exercises import registry
from skillnet.exercises.items import ChoiceKey, Item

QUESTIONS_A_LESSON = 3
_STEM = {"test": "question", "fill_blank": "text", "order_steps": "instruction"}
_OPTIONS = {"test": "options", "order_steps": "steps"}
_LEAST_STATEMENTS, _MOST_STATEMENTS = 2, 6
_LEAST_PAIRS, _MOST_PAIRS = 3, 6


def chosen(questions: Sequence[Question]) -> list[Question]:
    """On different facts, and of different types where there are any.

    Pre-test questions come last: the course may become adaptive, and exercises show their keys.
    One that is flagged for a reviewer is passed over, as no review of questions follows.
    """
    left = [question for question in questions if not (question.flags or question.is_statement)]
    picked: list[Question] = []
    while left and len(picked) < QUESTIONS_A_LESSON:
        types = [question.item.item_type for question in picked]
        best = min(left, key=lambda one: (one.slot is not None, types.count(one.item.item_type)))
        picked.append(best)
        left = [question for question in left if question.fact_id != best.fact_id]
    return picked


def exercises(
    topic: Topic, material: Material, asked: Sequence[Question], taught: str
) -> tuple[Exercise, ...]:
    """`taught` is the lesson's text, which is all that a learner has to answer from."""
    facts = {fact.id: fact for fact in material.pack.facts}
    questions = (_from_item(question.item, facts[question.fact_id]) for question in asked)
    tables = (found for section in topic.sections for found in _from_tables(section, topic, taught))
    found = filter(_sound, [*questions, *_from_statements(topic, material, asked)])
    return tuple(_told_apart([*found, *list(filter(_sound, tables))[:1]]))


def _told_apart(found: Iterable[Exercise]) -> Iterator[Exercise]:
    """Lists of what is left to do, and of who is stuck, name an exercise by its title alone."""
    seen: Counter[str] = Counter()
    for exercise in found:
        seen[exercise.title] += 1
        number = seen[exercise.title]
        yield exercise.but(title=f"{exercise.title[:195]} ({number})") if number > 1 else exercise


def _from_item(item: Item, fact: Fact) -> Exercise:
    content: dict[str, object] = {_STEM[item.item_type]: item.question}
    if item.item_type in _OPTIONS:
        content[_OPTIONS[item.item_type]] = list(item.options)
    # The quote of a procedure may be no more than its first step.
    explanation = "" if item.item_type == "order_steps" else fact.quote[:1000]
    solution = item.key.model_dump(mode="json") | {"explanation": explanation}
    title = (fact.topic or item.question)[:200]
    return Exercise(type=item.item_type, title=title, content=content, solution=solution)


def _from_statements(
    topic: Topic, material: Material, asked: Sequence[Question]
) -> Iterator[Exercise]:
    """Several in one exercise, since a coin passes one alone. None prints another's answer."""
    taken = {question.fact_id for question in asked}
    sides: dict[str | None, dict[bool, Question]] = defaultdict(dict)
    for each in material.questions:
        if each.is_statement and not each.flags and each.fact_id not in taken:
            sides[each.point].setdefault(each.item.key == ChoiceKey(correct=True), each)
    # Each rule's first point comes before any rule's second.
    seen: Counter[str] = Counter()
    turns = []
    for point in (it for it in sides.values() if len(it) == 2):
        seen[point[True].fact_id] += 1
        turns.append((seen[point[True].fact_id], point))
    points = [point for _, point in sorted(turns, key=itemgetter(0))[:_MOST_STATEMENTS]]
    if len(points) < _LEAST_STATEMENTS:
        return
    # At most three of a side, so that marking a full exercise all alike fails.
    rights = Random(topic.title).sample([True, False] * (_MOST_STATEMENTS // 2), len(points))
    shown = [point[side].item.question for point, side in zip(points, rights, strict=True)]
    yield Exercise(
        type="verdadero_falso",
        title=topic.title[:200],
        content={"statements": shown},
        solution={"correctAnswers": {str(n): side for n, side in enumerate(rights, 1)}},
    )


def _from_tables(section: Section, topic: Topic, taught: str) -> Iterator[Exercise]:
    """The first column matched with the second, unless it gives that away or is only numbers."""
    for block in section.blocks:
        rows = [row[:2] for row in block.rows if len(row) > 1 and all(row[:2])]
        if not rows or rows[0] != block.rows[0][:2]:
            continue
        heads = rows[0]
        pairs = [row for row in rows[1:] if all(has_phrase(taught, cell) for cell in row)]
        pairs = pairs[:_MOST_PAIRS]
        if len(pairs) >= _LEAST_PAIRS and not any(
            has_phrase(right, left) or not any(map(str.isalpha, left)) for left, right in pairs
        ):
            yield Exercise(
                type="emparejamiento",
                title=section.heading[:200] or topic.title,
                content={
                    "instruction": say(
                        topic.language,
                        "Match each “{one}” with its “{other}”.",
                        one=heads[0],
                        other=heads[1],
                    ),
                    "items": [left for left, _ in pairs],
                },
                solution={"correctMatches": {str(n): p[1] for n, p in enumerate(pairs, 1)}},
            )


def _sound(exercise: Exercise) -> bool:
    try:
        registry.checked(exercise.type, exercise.content, exercise.solution)
    except Invalid:
        return False
    return True
