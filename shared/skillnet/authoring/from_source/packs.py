"""One topic's pack and questions: every rule is taught, and those that can be asked well are."""

from collections.abc import Sequence

from skillnet.authoring import guessing, quotas
from skillnet.authoring.drafts import Material
from skillnet.authoring.from_source import whole
from skillnet.authoring.from_source.selection import Candidate, to_be_tested
from skillnet.authoring.from_source.statements import settled
from skillnet.authoring.rules import topic_facts
from skillnet.base.languages import (
    ruled,
)
from skillnet.courses.content import Pack, Question, Slot, Topic
from skillnet.documents.sections import Section
from skillnet.exercises.items import Item

# With these and two questions of its own, a critical topic can be skipped by its pre-test.
_PRE_TEST_POINTS = 8
_PRE_TEST: tuple[Slot, ...] = ("A", "B")
_MOST_BLANKS = 2


def material(topic: Topic, manual: Sequence[Section]) -> Material:
    """A topic with too little to ask is read and confirmed."""
    return material_for_change(topic, manual, new_passages=())


def material_for_change(
    topic: Topic, manual: Sequence[Section], new_passages: Sequence[str]
) -> Material:
    """The rules in these passages are asked about before any others."""
    facts = topic_facts(topic)
    if not (language := ruled(topic.language)):
        return Material(pack=Pack(facts=facts), questions=(), proof="confirm")
    topic = topic.but(language=language)
    # Its place in the manual, so that the right options of a course take turns.
    keys = [section.key for section in manual]
    turn = next((keys.index(it.key) for it in topic.sections if it.key in keys), 0)
    questions = _questions(to_be_tested(facts, topic, manual, new_passages), topic, turn)
    asked = {question.fact_id for question in questions}
    return Material(
        pack=Pack(facts=tuple(fact.but(required=fact.id in asked) for fact in facts)),
        questions=guessing.flagged(guessing.Bank(questions, recall=True)),
        proof="check" if questions else "confirm",
    )


def _questions(tested: Sequence[Candidate], topic: Topic, turn: int) -> list[Question]:
    """None at all, unless they make a whole check."""
    points = settled([(each.fact.id, point) for each in tested for point in each.points])
    names = {each.name for each in points}
    can_skip = topic.criticality == "critical" and len(names) >= _PRE_TEST_POINTS
    questions = _by_themselves(tested, can_skip, turn)
    questions += [question for each in points for question in each.questions()]
    # Two points are worth a check only where something is at stake.
    matters = topic.criticality == "critical" or any(each.obliges for each in tested)
    for extra in range(2 if matters else 1):
        if len(points) >= quotas.LEAST_POINTS and quotas.shortfalls(questions, topic.criticality):
            taken = {question.fact_id for question in questions if not question.is_statement}
            found = whole.which_statement(points, taken, topic.language, turn + extra)
            questions += [found] if found else []
    return [] if not points or quotas.shortfalls(questions, topic.criticality) else questions


def _by_themselves(tested: Sequence[Candidate], can_skip: bool, turn: int) -> list[Question]:
    """In the check a rule has one at most: its steps to order, or its figure to pick or to type."""
    questions: list[Question] = []
    figures: list[tuple[str, Item | None, Item]] = []
    for each in tested:
        clauses = [point.clause for point in each.points if point.clause]
        choices = (whole.figure_choice(clause, turn + len(figures)) for clause in clauses)
        if each.ordering:
            questions.append(Question(item=each.ordering, fact_id=each.fact.id))
        elif blank := next(filter(None, map(whole.figure_blank, clauses)), None):
            figures.append((each.fact.id, next(filter(None, choices), None), blank))
    typed = [fact_id for fact_id, _, _ in figures[1::2][:_MOST_BLANKS]]
    for fact_id, choice, blank in figures:
        item = blank if fact_id in typed or not choice else choice
        questions.append(Question(item=item, fact_id=fact_id))
    # The pre-test picks the figures that the check has typed.
    spare = [(fact_id, choice) for fact_id, choice, _ in figures if choice and fact_id in typed]
    if can_skip and len(spare) == len(_PRE_TEST):
        for (fact_id, choice), slot in zip(spare, _PRE_TEST, strict=True):
            questions.append(Question(item=choice, fact_id=fact_id, slot=slot))
    return sorted(questions, key=lambda question: question.slot or "Z")
