"""What can be asked about one rule: its points, each in a right form and in wrong ones."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillnet.authoring.from_source.changes import Change, Worth, changes
from skillnet.authoring.from_source.clauses import (
    GRAMMARS,
    Clause,
    bare,
    is_askable,
    parts,
    trimmed,
)
from skillnet.authoring.tricks import is_absolute, is_lenient, is_negative
from skillnet.base.text import has_phrase, sentences
from skillnet.base.values import Language

_LONGEST_JOINED = 45
_LONGEST_HEADING = 10
# A shorter command is often a label that only looks like one: "Lower limits".
_SHORTEST_COMMAND = 6
# "Every 2 years" does not say of what.
_SHORTEST_PLAIN = 5
_WITHOUT_TERMS = re.compile(r", whether or not | even where ")
_THING = re.compile(r"(?: \w{5,}){1,3}")


class Setting(NamedTuple):
    """Where a rule stands."""

    language: Language
    heading: str
    # The line or heading over its list, if that is only a name.
    label: str = ""


class Point(NamedTuple):
    right: str
    wrong: tuple[Change, ...]
    # The sentence behind it, if it is one, for a question on its figure.
    clause: Clause | None = None
    # It is read after the point before it, and so gives that one away.
    follows: bool = False

    @property
    def worth(self) -> Worth:
        return max(change.worth for change in self.wrong)

    @property
    def obliges(self) -> bool:
        """In so many words, as against by a command or as advice."""
        if self.clause is None:
            return False
        verb = self.clause.verb
        is_plain_duty = verb.mood == "duty" and not (verb.commands or self.clause.advises)
        return verb.mood == "ban" or is_plain_duty


def in_prose(text: str, setting: Setting, lead: str = "") -> Iterator[Point]:
    """A sentence that leans on the heading, or on the sentence before it, is read after that."""
    language = setting.language
    last, was_asked = "", False
    for sentence in (part for each in sentences(text) for part in parts(each, language)):
        said = trimmed(sentence, language)
        is_fit = is_askable(said, language) and not _opens_a_list(sentence, language)
        leans = _leans(said, language)
        # "Paper shall be used" does not say for what, and the sentence before would give it away.
        is_fit &= not (last and len(said.split()) <= _SHORTEST_COMMAND and said.startswith("Se "))
        point = None
        if not (lead or leans) and (note := _as_note(said, setting)):
            point = of_clause(note)
        elif is_fit and not lead and _is_under_heading(Clause(said, language), setting.heading):
            point = of_clause(Clause(said, language, f"{setting.heading}:"))
        elif is_fit and not leans:
            point = of_clause(Clause(said, language, lead))
        elif is_fit and last and len(f"{last} {said}".split()) <= _LONGEST_JOINED:
            point = of_clause(Clause(said, language, f"{lead} {last}".strip()), was_asked)
        if point:
            yield point
        last = said if is_fit and not leans else ""
        was_asked = point is not None


def of_clause(clause: Clause, follows: bool = False) -> Point | None:
    """None for a sentence that only describes, or that cannot be made plainly wrong."""
    sentence, verb = clause.sentence, clause.verb
    is_story = sentence.signs.story.search(sentence.folded) and verb.mood == "plain"
    # "Must comply with § 703" teaches nobody what to do.
    says_little = clause.grammar.platitude.search(clause.text, verb.end) or (
        verb.commands and len(clause.text.split()) < _SHORTEST_COMMAND
    )
    changed = changes(clause)
    wrong = tuple(it for it in changed if it.worth > Worth.DENIAL or not says_little)
    is_vague = verb.mood in ("duty", "ban") and clause.grammar.vague.match(clause.action)
    is_scrap = verb.mood == "plain" and len(clause.read(clause.text).split()) < _SHORTEST_PLAIN
    if is_story or is_vague or is_scrap or not (wrong and _lays_down(clause, changed)):
        return None
    return Point(clause.read(clause.text), wrong, clause, follows)


def _as_note(said: str, setting: Setting) -> Clause | None:
    """Slides leave out the verb, and what the label over the list has named."""
    language, label = setting.language, setting.label
    if not label or bare(label) == bare(said) or Clause(said, language).verb.commands:
        return None
    for note, put in GRAMMARS[language].notes:
        if (found := note.fullmatch(said)) and is_askable(found.expand(put), language):
            return Clause(found.expand(put), language, f"{label}:")
    return None


def _lays_down(clause: Clause, changed: Sequence[Change]) -> bool:
    """A rule's passage also holds sentences that only explain it. Its wrong forms tell which."""
    sentence, mood = clause.sentence, clause.verb.mood
    if mood in ("ban", "duty") or sentence.guides or sentence.sets_a_figure:
        return True
    # It allows something on a condition that a wrong form drops.
    has_terms = any(_WITHOUT_TERMS.search(it.text) for it in changed)
    if mood == "permission":
        # Its "may" allows something, and does not say what might happen.
        grants = any(is_lenient(clause.text) > is_lenient(it.text) for it in changed)
        return sentence.obliges or sentence.exempts or grants or has_terms
    # It says that something is not required.
    relieves = any(is_negative(clause.text) > is_negative(it.text) for it in changed)
    is_told = sentence.is_custom or sentence.commands or is_absolute(clause.text)
    return is_told or has_terms or (sentence.obliges and relieves)


def _opens_a_list(sentence: str, language: Language) -> bool:
    grammar = GRAMMARS[language]
    is_partial = grammar.unfinished.search(bare(sentence)) or grammar.open_list.search(
        trimmed(sentence, language)
    )
    return sentence.endswith(":") and bool(is_partial)


def _leans(sentence: str, language: Language) -> bool:
    """In "If a guest refuses help, respect this", the sentence holds what it points at."""
    grammar = GRAMMARS[language]
    found = grammar.dangling.search(sentence)
    before = sentence[: found.start()] if found else ""
    is_resolved = (grammar.occasion.match(before) and ", " in before) or _names(before, found)
    return bool(grammar.orphan.match(sentence) or (found and not is_resolved))


def _is_under_heading(clause: Clause, heading: str) -> bool:
    """Whether a rule has no subject, or says "this policy" under a heading that names a policy."""
    grammar = clause.grammar
    if not 0 < len(heading.split()) <= _LONGEST_HEADING:
        return False
    is_named = _names(heading, grammar.dangling.search(clause.text))
    return bool(grammar.headless.match(clause.text)) or (is_named and clause.verb.mood != "plain")


def _names(text: str, pointer: re.Match[str] | None) -> bool:
    """Whether the text names the thing that follows a "this" or a "these"."""
    thing = _THING.match(pointer.string, pointer.end()) if pointer else None
    return any(has_phrase(text, word) for word in thing[0].split()) if thing else False
