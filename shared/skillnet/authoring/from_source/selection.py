"""Choosing a node's required statements, and the questions to ask on them."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from skillnet.authoring import quotas
from skillnet.authoring.from_source import cloze, rules, structures
from skillnet.authoring.from_source.candidates import LAST_RESORT, Candidate, answers
from skillnet.authoring.from_source.quantities import quantities
from skillnet.authoring.from_source.statements import Statement
from skillnet.authoring.from_source.study import Study
from skillnet.authoring.guessing import length_tell
from skillnet.base.text import has_phrase
from skillnet.courses.content import MOST_REQUIRED_FACTS, Criticality, Question, Slot
from skillnet.exercises.faults import faults
from skillnet.exercises.items import BlanksKey, Item

# The least worth of a question beyond the least number.
_GOOD = 4.5

_WRITERS = (
    cloze.cloze_questions,
    structures.definition_questions,
    structures.list_questions,
    structures.step_questions,
    structures.cell_questions,
    rules.situation_questions,
    rules.reason_questions,
    rules.conduct_questions,
    rules.rule_questions,
)
_MOST_WEIGHED = 40
_MOST_PER_FACT = 2
_FEW_CHOICES = 6
# Questions of one node whose right option is the longest; likewise the shortest.
_MOST_TELLS = 2


class Asked(NamedTuple):
    statement: Statement
    candidate: Candidate
    slot: Slot | None


@lru_cache(maxsize=4096)
def importance(statement: Statement, study: Study) -> float:
    """How much a trainer would mind its being left out."""
    lexicon, text = study.lexicon, statement.text
    return (
        2.5 * study.is_rule(statement)
        + 1.0 * bool(lexicon.obligation.search(text) or lexicon.ban.match(text))
        + 0.5 * bool(lexicon.hazard.search(text))
        + 2.5 * (statement.form == "step" or bool(structures.defined(statement, study)))
        + 1.5 * (statement.form == "row")
        + 1.5 * any(q.unit in lexicon.units for q in quantities(statement.body, study.language))
        + 0.7 * bool(study.stems(statement.subject) & study.stems(text))
        - 6.0 * study.is_digression(statement)
        - 2.0 * bool(lexicon.citation.search(text))
        - max(0, len(statement.body.split()) - 26) / 7
    )


def overlap(one: Statement, other: Statement) -> bool:
    return one.section == other.section and (one.quote in other.quote or other.quote in one.quote)


class Paper:
    """The best questions on some statements, most important first, of at least a given worth."""

    def __init__(
        self, ranked: Sequence[Statement], criticality: Criticality, study: Study, floor: float
    ) -> None:
        self.asked: list[Asked] = []
        self._study = study
        self._criticality: Criticality = criticality
        self._offers = {
            statement: offers
            for statement in ranked[:_MOST_WEIGHED]
            if (offers := [c for c in _candidates(statement, study) if c.worth >= floor])
        }
        self._required = self._choose_required()
        self._fill()

    @property
    def is_ready(self) -> bool:
        questions = [Question(item=a.candidate.item, fact_id="", slot=a.slot) for a in self.asked]
        return not quotas.shortfalls(questions, self._criticality)

    def _choose_required(self) -> list[Statement]:
        """The statements that matter most and ask best, from all over the node."""
        merits = {statement: self._merit(statement) for statement in self._offers}
        chosen: list[Statement] = []
        choosable = {
            s for s, offers in self._offers.items() if any(_is_choice(c.item) for c in offers)
        }
        # One for each question of the pre-test, and those of the check.
        choices = 3 + quotas.least(self._criticality).four_option

        def novelty(statement: Statement) -> float:
            near = sum(other.subject == statement.subject for other in chosen)
            alike = max((self._study.likeness(statement.body, o.body) for o in chosen), default=0)
            # Fair wrong options are harder to come by than blanks.
            needed = statement in choosable and len(choosable.intersection(chosen)) < choices
            return merits[statement] - 0.8 * near - 6 * alike**2 + 3 * needed

        doubles = {
            statement: max(worths)
            for statement, offers in self._offers.items()
            if (worths := [c.worth for c in offers if _has_two_blanks(c.item)])
        }
        while merits and len(chosen) < MOST_REQUIRED_FACTS:
            if doubles and not chosen:
                chosen.append(max(doubles, key=lambda s: merits[s] + doubles[s]))
            else:
                chosen.append(max(merits, key=novelty))
            merits = {s: merit for s, merit in merits.items() if not overlap(s, chosen[-1])}
        return chosen

    def _merit(self, statement: Statement) -> float:
        offers = self._offers[statement]
        best = sorted(
            max((c.worth for c in offers if wanted(c.item)), default=0)
            for wanted in (_is_choice, _is_single)
        )
        return importance(statement, self._study) + 0.2 * best[0] + 0.8 * best[1]

    def _fill(self) -> None:
        if not self._add(_has_two_blanks, "C") and self._criticality != "critical":
            self._add(_is_single, "C")
        self._add(_is_choice, "A")
        self._add(_is_choice, "B")
        least, aim = quotas.least(self._criticality), quotas.aim(self._criticality)
        kinds = (
            (_is_single, least.constructed, aim.constructed),
            (_is_choice, least.four_option, aim.four_option),
        )
        for turn in range(max(least)):
            for wanted, needed, _ in kinds:
                if turn < needed:
                    self._add(wanted)
        for turn in range(max(aim)):
            for wanted, needed, hoped in kinds:
                if turn < hoped - needed:
                    self._add(wanted, spare=True)

    def _add(
        self,
        wanted: Callable[[Item], bool],
        slot: Slot | None = None,
        *,
        spare: bool = False,
    ) -> bool:
        """Adds the best question left."""
        uses = Counter(asked.statement for asked in self.asked)
        styles = Counter(a.candidate.style for a in self.asked if wanted(a.candidate.item))
        terms = {p for a in self.asked if a.candidate.style == "term" for p in a.candidate.points}
        choices = {
            (statement, point)
            for statement in self._required
            for candidate in self._offers[statement]
            if _is_choice(candidate.item)
            for point in candidate.points
        }
        tells = Counter(length_tell(asked.candidate.item) for asked in self.asked)
        del tells[None]

        def appeal(offer: Asked) -> float:
            candidate = offer.candidate
            # A pre-test lets people skip the lesson, so common sense must not pass it.
            guessable = slot is not None and candidate.style in ("rule", "conduct")
            sameness = 0.4 * styles[candidate.style] + 3 * len(candidate.points & terms)
            sameness += 2 * tells[length_tell(candidate.item)]
            weight = 0.3 * importance(offer.statement, self._study) if slot else 0
            crowding = 2.5 * uses[offer.statement]
            # A blank should not use up a point that one of a few choices needs.
            wastes = len(choices) <= _FEW_CHOICES and candidate.item.constructed
            wastes &= any((offer.statement, point) in choices for point in candidate.points)
            return candidate.worth + weight - crowding - sameness - 2 * guessable - 5 * wastes

        left = [
            Asked(statement, candidate, slot)
            for statement in self._required
            if uses[statement] < (1 if slot else _MOST_PER_FACT)
            for candidate in self._offers[statement]
            if wanted(candidate.item) and not self._repeats(statement, candidate)
            if not slot or self._is_independent(candidate.item)
            if not spare or tells[length_tell(candidate.item)] < _MOST_TELLS
            if not spare or (candidate.worth >= _GOOD and not candidate.points & terms)
        ]
        if left:
            self.asked.append(max(left, key=appeal))
        return bool(left)

    def _is_independent(self, item: Item) -> bool:
        """Whether it neither shows nor shares an answer with the pre-test's other questions."""
        others = (asked.candidate.item for asked in self.asked if asked.slot)
        return not any(_gives_away(item, other) or _gives_away(other, item) for other in others)

    def _repeats(self, statement: Statement, candidate: Candidate) -> bool:
        """Whether its point is asked already, of this sentence or of one that says the same."""
        return any(
            other.item.question == candidate.item.question
            or (other.points & candidate.points and self._say_the_same(on, statement))
            for on, other, _ in self.asked
        )

    def _say_the_same(self, one: Statement, other: Statement) -> bool:
        return one is other or self._study.likeness(one.body, other.body) > 0.5


@lru_cache(maxsize=4096)
def _candidates(statement: Statement, study: Study) -> list[Candidate]:
    # The details of an anecdote are nothing to certify anyone on.
    if study.is_digression(statement) and study.lexicon.story.search(statement.body):
        return []
    written = (candidate for writer in _WRITERS for candidate in writer(statement, study))
    return [c for c in written if c.worth >= LAST_RESORT and not faults(c.item)]


def _gives_away(item: Item, other: Item) -> bool:
    shown = [item.question, *answers(item)]
    return any(has_phrase(text, answer) for text in shown for answer in answers(other))


def _has_two_blanks(item: Item) -> bool:
    return isinstance(item.key, BlanksKey) and len(item.key.blanks) > 1


def _is_choice(item: Item) -> bool:
    return not item.constructed


def _is_single(item: Item) -> bool:
    return item.constructed and not _has_two_blanks(item)
