"""One sentence of a rule, cut down to stand alone, with the place of what it demands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from skillnet.authoring.from_source.english import ENGLISH
from skillnet.authoring.from_source.grammar import Grammar
from skillnet.authoring.from_source.spanish import SPANISH
from skillnet.authoring.rules.sentences import Sentence, signs_of
from skillnet.base.text import fold
from skillnet.base.values import Language

GRAMMARS: dict[Language, Grammar] = {"en": ENGLISH, "es": SPANISH}

Mood = Literal["ban", "duty", "permission", "plain"]

_ORNAMENT = re.compile(r"^(?:\d+(?:\.\d+)+\.? |\(?[a-z]\) |[•*☐□☑☒✓✔✅] ?)+")
_ITEM_END = re.compile(r"(?:[;,] (?:and|or|y|o|e|y/o|and/or)|[;,.:*!])*$")
_BRACKETS = re.compile(r" \((?:[^()]|\([^()]*\))*\)")
# A question, a gap, an address, or the sample wording that a rule quotes.
_UNFIT = re.compile(
    r"[?_|{}\[\]•@]|…\W*$|\.\.\.\W*$|https?:|www\.|^[“”\"«(]|[“\"«](?:[^ ”\"»]+ ){5}"
)
_PAIRS = (("(", ")"), ("“", "”"), ("«", "»"))
_NEGATED = re.compile(r"(?i)(?:do not|don[’']t|never|no|nunca) ")
# "Indeed, the…", "Open Source…" and "HR and the…" have the shape of a verb and its object.
_NO_COMMAND = re.compile(r"\w+, (?:the|an?) |\w+ [A-Z][a-z]|[A-Z]+ and ")
# The splitter of sentences takes the unit in "25 kg. Racks must…" for an abbreviation.
_STOP_AFTER_UNIT = re.compile(r"(?:(?<=\d [a-z]{2}\.)|(?<=\d [a-z]\.)) (?=[A-Z][a-z])")
_OPENING = re.compile(r"(?i)(?:do not|don[’']t|never|always|no|nunca) ")
_LEAST_WORDS, _SHORT, _MOST_WORDS = 3, 30, 55
# With fewer, what is demanded says too little without its reason.
_WORDS_WITHOUT_REASON = 3


class Verb(NamedTuple):
    """The words that oblige, forbid or permit. For a command they are none, before its verb."""

    mood: Mood
    start: int
    end: int

    @property
    def commands(self) -> bool:
        return self.start == self.end and self.mood != "plain"


@dataclass(frozen=True)
class Clause:
    text: str
    language: Language
    # What must be read first, and is never changed: a row's name, or the sentence before.
    lead: str = ""

    @property
    def grammar(self) -> Grammar:
        return GRAMMARS[self.language]

    @property
    def sentence(self) -> Sentence:
        return Sentence(0, 0, self.text, signs_of(self.language))

    @cached_property
    def masked(self) -> str:
        """With what stands in brackets or quotes blanked out, so that nothing is changed there."""
        hidden = re.compile(rf"{_BRACKETS.pattern}|[“«‘][^”»’]*[”»’]")
        return hidden.sub(lambda found: "\0" * len(found[0]), self.text)

    @cached_property
    def verb(self) -> Verb:
        """That of its main clause."""
        found = sorted([*self._modals(), *self._commands()], key=lambda verb: verb.start)
        binding = [verb for verb in found if verb.mood != "permission"]
        return next(iter(binding or found), Verb("plain", 0, 0))

    @cached_property
    def said(self) -> range:
        """What it says of its subject, up to any condition, reason or relative clause."""
        boundary = self.grammar.boundary.search(self.masked, self.verb.end + 4)
        return range(self.verb.end, boundary.start() if boundary else len(self.text))

    @property
    def action(self) -> str:
        """What it demands or forbids, from its verb on."""
        demand = self.text[self.verb.end :]
        opening = _OPENING.match(demand)
        return demand[opening.end() :] if opening else demand

    @property
    def advises(self) -> bool:
        return bool(self.grammar.advice.match(self.text[self.verb.start : self.verb.end]))

    def is_conditional(self, place: int) -> bool:
        """Whether the place lies in a clause that says when the rule holds."""
        return bool(self.grammar.condition.search(re.split("[,;:]", self.masked[:place])[-1]))

    def read(self, text: str) -> str:
        """This sentence, or a changed form of it, as a learner sees it."""
        return f"{self.lead} {capitalised(text)}".strip()

    def _modals(self) -> Iterator[Verb]:
        grammar = self.grammar
        moods: dict[Mood, re.Pattern[str]] = {
            "ban": grammar.ban,
            "duty": grammar.duty,
            "permission": grammar.permission,
        }
        for mood, modal in moods.items():
            for found in modal.finditer(self.masked):
                if not (self.is_conditional(found.start()) or self._describes(found.start())):
                    yield Verb(mood, *found.span())

    def _describes(self, place: int) -> bool:
        """As in "parts that must turn", or "there are rules that agencies must follow"."""
        before = self.masked[:place]
        inner = re.search(r"\b(?:that|que)(?: [\w-]+){1,3} $", before)
        has_verb = inner and self.grammar.finite.search(before[: inner.start()].rpartition(",")[2])
        return bool(has_verb or self.grammar.relative.search(before))

    def _commands(self) -> Iterator[Verb]:
        signs = signs_of(self.language)
        places = [0]
        if signs.preamble.match(fold(self.text)):
            places += [comma.end() for comma in re.finditer(", ", self.masked)][:1]
        for place in places:
            rest = re.sub(r"(?i)^(?:always|siempre|regularly) ", "", self.text[place:])
            spelled_out = re.sub(r"^don't ", "do not ", fold(rest))
            if signs.opens_with_command(spelled_out) and not _NO_COMMAND.match(rest):
                yield Verb("ban" if _NEGATED.match(rest) else "duty", place, place)


def trimmed(sentence: str, language: Language) -> str:
    """Without its link to the last sentence, its examples, its references and its reason."""
    grammar = GRAMMARS[language]
    text = f"{bare(sentence)}."
    for found, put in grammar.restatements:
        text = found.sub(put, text)
    for padding in grammar.padding:
        text = padding.sub("", text)
    shorter = grammar.reason.sub("", text)
    demand = shorter[Clause(shorter, language).verb.end :] if shorter != text else ""
    is_enough = len(demand.split()) >= _WORDS_WITHOUT_REASON and not grammar.unmeasured.search(
        demand
    )
    if is_enough and _is_balanced(shorter):
        text = shorter
    if len(text.split()) > _SHORT:
        text = _BRACKETS.sub(lambda it: it[0] if grammar.condition.search(it[0]) else "", text)
    return capitalised(text)


def parts(sentence: str, language: Language) -> list[str]:
    """Two rules in one sentence are asked apart, unless a condition may govern both."""
    grammar = GRAMMARS[language]
    if stop := _STOP_AFTER_UNIT.search(sentence):
        return [sentence[: stop.start()], *parts(sentence[stop.end() :], language)]
    for joint in grammar.joined.finditer(sentence):
        first, second = sentence[: joint.start()], sentence[joint.end() :]
        is_clause = Clause(first, language).verb.mood in ("ban", "duty") or joint[0][0] in ",;"
        is_governed = grammar.occasion.match(first) or grammar.condition.search(first)
        if is_clause and _is_balanced(first) and not is_governed:
            return [first, *parts(second, language)]
    return [sentence]


def is_askable(text: str, language: Language) -> bool:
    """Whether it is whole, short enough to be judged at a glance, and about the work itself."""
    letters = sum(char.isalpha() or char == " " for char in text)
    return (
        _LEAST_WORDS <= len(text.split()) <= _MOST_WORDS
        and _is_balanced(text)
        and letters > 0.6 * len(text)
        and not _UNFIT.search(text)
        and not GRAMMARS[language].aside.search(text)
    )


def bare(text: str) -> str:
    """Without a clause's number, a box to tick, or what closes a sentence or a list's item."""
    return _ITEM_END.sub("", _ORNAMENT.sub("", " ".join(text.split()))).replace(".”", "”")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lowered(text: str) -> str:
    """For the middle of a sentence. An abbreviation, or a name of several words, stays as it is."""
    first, second, *_ = [*text.split(), "", ""]
    is_name = first[1:] != first[1:].lower() or (second.istitle() and len(text.split()) < 4)
    return text if is_name else text[:1].lower() + text[1:]


def _is_balanced(text: str) -> bool:
    return all(text.count(one) == text.count(other) for one, other in _PAIRS)
