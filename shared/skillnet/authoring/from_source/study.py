"""A whole manual, read once: its statements, and the terms that matter in it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from skillnet.authoring.from_source import matter
from skillnet.authoring.from_source.sentences import is_command
from skillnet.authoring.from_source.statements import Statement, statements
from skillnet.authoring.from_source.tagging import LEXICONS, singular
from skillnet.authoring.from_source.terms import Article, Shape, Term, terms
from skillnet.base.values import Language
from skillnet.courses.content import FactKind
from skillnet.documents.sections import Section

_WORD = re.compile(r"[^\W_]+")
_QUOTED_SENTENCE = re.compile(r"[“«][^“”«»]{40,300}[”»]")
_LONGEST_PHRASE = 5
# In statements.
_LONG_MANUAL = 400


@dataclass
class Usage:
    """How the manual uses one term."""

    term: Term
    stems: frozenset[str]
    count: int = 0
    articles: set[Article] = field(default_factory=set)
    governors: set[str] = field(default_factory=set)
    # The places in the manual of the statements that hold it.
    places: set[int] = field(default_factory=set)


class Study:
    def __init__(self, manual: Sequence[Section], language: Language) -> None:
        self.language: Language = language
        self.lexicon = LEXICONS[language]
        self.stems = lru_cache(maxsize=None)(self._stems)
        self.is_rule = lru_cache(maxsize=None)(self._is_rule)
        self.is_digression = lru_cache(maxsize=None)(self._is_digression)
        self.by_section = {section.key: statements(section, language) for section in manual}
        self.body = matter.body(manual)
        self.statements = [s for section in self.body for s in self.by_section[section.key]]
        self.places = {statement: place for place, statement in enumerate(self.statements)}
        by_subject: dict[str, set[str]] = defaultdict(set)
        for statement in self.statements:
            by_subject[statement.subject] |= self.stems(statement.body)
        self._subjects = len(by_subject)
        self._reach = Counter(stem for stems in by_subject.values() for stem in stems)
        self._spread = Counter(stem for s in self.statements for stem in self.stems(s.body))
        self.heading_stems = frozenset[str]().union(*map(self.stems, by_subject))
        whole = " ".join(section.text for section in self.body).lower()
        self._samples = " ".join(_QUOTED_SENTENCE.findall(whole))
        spelled = _WORD.findall(whole)
        self._phrases = Counter(
            tuple(spelled[start : start + length])
            for length in range(1, _LONGEST_PHRASE + 1)
            for start in range(len(spelled))
        )
        self.usages: dict[str, Usage] = {}
        for place, statement in enumerate(self.statements):
            if statement.form != "row" and not self.is_digression(statement):
                for term in terms(statement.body, language):
                    self._note(term, place)
        # Terms fit to be wrong options. One that was met once may be a slip of the tagger.
        self.rivals: dict[tuple[Shape, str], list[Usage]] = defaultdict(list)
        for usage in self.usages.values():
            term = usage.term
            sure = usage.count > 1 or term.article != "none" or term.in_series
            if sure and term.head not in self.lexicon.vague - self.lexicon.families.keys():
                self.rivals[term.shape, term.family].append(usage)

    def says(self, phrase: str) -> int:
        """How often these words follow each other in the manual."""
        return self._phrases[tuple(_WORD.findall(phrase.lower())[:_LONGEST_PHRASE])]

    def is_sample(self, phrase: str) -> bool:
        """Whether the manual uses it as much in the wording that it quotes as in its own."""
        quoted = len(re.findall(rf"\b{re.escape(phrase.lower())}\b", self._samples))
        return 0 < self.says(phrase) <= 2 * quoted

    def commonness(self, text: str) -> float:
        """The share of the manual's subjects under which the term comes up."""
        rarest = min((self._reach[stem] for stem in self.stems(text)), default=1)
        return max(min(rarest, self.says(text)) - 1, 0) / max(self._subjects, 10)

    def _is_digression(self, statement: Statement) -> bool:
        """An anecdote, or in a long manual a sample text whose words the rest never uses."""
        if self.lexicon.story.search(statement.body) and not self.is_rule(statement):
            return statement.form == "sentence"
        stems = self.stems(statement.body)
        foreign = sum(self._reach[stem] <= 2 for stem in stems)
        return len(self.statements) > _LONG_MANUAL and foreign > max(2, 0.4 * len(stems))

    def likeness(self, one: str, other: str) -> float:
        """The share of the shorter text's meaning, rare words counting most, that both hold."""
        mine, theirs = self.stems(one), self.stems(other)
        return self._weight(mine & theirs) / (min(self._weight(mine), self._weight(theirs)) or 1)

    def distance(self, one: Statement, other: Statement) -> int:
        return abs(self.places.get(one, 0) - self.places.get(other, 0))

    def kind(self, statement: Statement) -> FactKind:
        if statement.form == "step":
            return "procedure_step"
        if statement.form in ("definition", "row"):
            return "fact"
        if self.is_rule(statement):
            return "safety_rule" if self.lexicon.hazard.search(statement.text) else "constraint"
        return "criterion" if statement.form == "item" else "fact"

    def _is_rule(self, statement: Statement) -> bool:
        text = statement.text
        if self.lexicon.obligation.search(text) or self.lexicon.advice.search(text):
            return True
        clause = re.sub(r"^[^,]*, ", "", text) if self.lexicon.condition.match(text) else text
        if statement.lead:
            return statement.form == "item" and is_command(statement.body, self.language)
        return is_command(clause, self.language)

    def _stems(self, text: str) -> frozenset[str]:
        """The words that carry meaning, cut so that "guard" and "guards" are one."""
        tags = self.lexicon.tags
        return frozenset(
            singular(word, self.language)[:6]
            for word in _WORD.findall(text.lower())
            if tags.get(word, "noun") in ("noun", "verb", "adjective")
        )

    def _weight(self, stems: frozenset[str]) -> float:
        total = len(self.statements) + 2
        return math.fsum(math.log(total / (self._spread[stem] + 1)) for stem in stems)

    def _note(self, term: Term, place: int) -> None:
        usage = self.usages.get(term.text.lower())
        if usage is None:
            usage = self.usages[term.text.lower()] = Usage(term, self.stems(term.text))
        usage.count += 1
        usage.articles.add(term.article)
        usage.governors.add(term.governor)
        usage.places.add(place)


# Every node of a course asks for the same manual.
@lru_cache(maxsize=1)
def studied(manual: tuple[Section, ...], language: Language) -> Study:
    return Study(manual, language)
