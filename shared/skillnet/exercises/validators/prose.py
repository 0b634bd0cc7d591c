"""Scoring the form of a learner's own words: their key words and their length."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from pydantic import PositiveInt

from skillnet.base.catalogs import say
from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Fault, Line, at_most, repeats
from skillnet.exercises.open_answers import Criterion, OpenExercise, with_ideas
from skillnet.exercises.validators.base import Advice, Filled, Finding, Solution, Word
from skillnet.exercises.validators.wording import keywords_found, length, squash, tokens

# Each criterion's weight, and how far it is met.
Criteria = Mapping[Advice, tuple[str, Fraction | bool]]

LEAST_DISTINCT_TOKENS = 4
_ENOUGH_KEYWORDS = Fraction(3, 5)
_LONGEST_ESSAY = 500


def is_fresh_sentence(text: object, credited: set[str]) -> bool:
    return len(set(tokens(text))) >= LEAST_DISTINCT_TOKENS and squash(text) not in credited


def weighed(criteria: Criteria, scale: Fraction = Fraction(1), **details: object) -> Finding:
    share = sum((Fraction(weight) * met for weight, met in criteria.values()), Fraction(0))
    lacking: list[Advice] = ["length"] if scale < 1 else []
    lacking += [name for name, (_, met) in criteria.items() if met < 1]
    return Finding(scale * share, details=details, advice=lacking)


class EssaySolution(Solution):
    keywords: Filled[list[Word]]
    min_words: PositiveInt

    def of_text(self, text: str, keyword_weight: str, others: Criteria) -> Finding:
        found, words = keywords_found(text, self.keywords), length(text)
        share = Fraction(found, len(self.keywords))
        criteria: Criteria = {
            "keywords": (keyword_weight, share >= _ENOUGH_KEYWORDS or share),
            **others,
        }
        scale = min(Fraction(1), Fraction(words, self.min_words))
        return weighed(criteria, scale, words=words, keywordsFound=found)


class OpenQuestion(Content):
    question: Line


class Essay(OpenExercise):
    content: OpenQuestion
    solution: EssaySolution

    def faults(self) -> Iterator[Fault]:
        yield from repeats("solution.keywords", self.solution.keywords)
        yield from at_most("solution.min_words", self.solution.min_words, _LONGEST_ESSAY)

    def task(self) -> list[str]:
        return [self.content.question]

    def on_ideas(self, *, answered: bool) -> Criterion:
        """It weighs too little to fail a sound answer that the author did not foresee."""
        text = with_ideas("Deals with what matters in the question.", self.solution.keywords)
        return Criterion(text, missed=not answered)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [(say(language, "Ideas to bring in"), ", ".join(self.solution.keywords))]
