"""Questions on what the manual sets out in a form of its own: definitions, lists, steps, tables."""

import re
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from skillnet.authoring.from_source.candidates import Candidate
from skillnet.authoring.from_source.headings import capitalised
from skillnet.authoring.from_source.options import four_options
from skillnet.authoring.from_source.statements import Statement
from skillnet.authoring.from_source.study import Study
from skillnet.authoring.from_source.tagging import is_infinitive, tagged
from skillnet.authoring.from_source.terms import terms
from skillnet.authoring.from_source.wording import WORDING, about
from skillnet.base.text import figures, fold
from skillnet.exercises.faults import LEAST_STEPS
from skillnet.exercises.items import BlanksKey, Item, OrderKey, shuffled

_MOST_STEPS = 6
_LONGEST_OPTION = 30
# The words of meaning with which a lead-in says what its list is of.
_TELLING_LEAD = 2


@lru_cache(maxsize=4096)
def defined(statement: Statement, study: Study) -> tuple[str, str] | None:
    """The term that the statement defines, and its meaning."""
    if statement.form == "definition":
        return statement.lead, statement.body
    found = study.lexicon.definition.match(statement.body)
    if statement.form != "sentence" or statement.lead or not found:
        return None
    term = found["term"]
    explicit = re.search(r"\b(?:means|defined|significa|define)\b", statement.body)
    is_term = [t.text.lower() for t in terms(f"{term}.", study.language)] == [term.lower()]
    if len(term.split()) > 4 or not (is_term or explicit):
        return None
    return capitalised(term), capitalised(found["meaning"].strip('“”"')).rstrip(".") + "."


def definition_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    if not (definition := defined(statement, study)):
        return
    term, meaning = definition
    wording = WORDING[study.language]
    points = frozenset([fold(term)])
    nearest = sorted(study.statements, key=lambda other: study.distance(statement, other))
    rivals = [found[0] for other in nearest if (found := defined(other, study))]
    rivals = [rival for rival in rivals if study.stems(rival) != study.stems(term)]
    if item := four_options(wording.which_term.format(meaning=meaning), term, rivals):
        yield Candidate(item, "definition", 8, points)
    if (length := len(term.split())) < len(wording.word_counts):
        stem = wording.name_term.format(count=wording.word_counts[length], meaning=meaning)
        item = Item(item_type="fill_blank", question=stem, key=BlanksKey(blanks=((term,),)))
        yield Candidate(item, "definition", 7.5, points)


def list_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    """Which thing belongs here; the wrong ones come from lists that are about something else."""
    if not _is_listed_thing(statement, study):
        return
    own = [s.body for s in study.by_section[statement.section]]
    rivals = [
        other
        for other in study.statements
        if _is_listed_thing(other, study)
        and other.section != statement.section
        and 0.4 < len(other.body) / len(statement.body) < 2.5
        and _opening(other.body, study) == _opening(statement.body, study)
        and study.likeness(other.subject, statement.subject) < 0.5
        and study.likeness(other.lead, statement.lead) < 0.4
        and all(study.likeness(other.body, body) < 0.5 for body in own)
    ]
    rivals.sort(key=lambda other: study.distance(statement, other))
    stem = WORDING[study.language].which_listed.format(
        about=about(statement.subject, study.language), lead=statement.lead
    )
    if item := four_options(stem, _option(statement), [_option(rival) for rival in rivals]):
        named = study.likeness(statement.subject, statement.body) > 0.6
        yield Candidate(item, "list", 4.5 if named else 6, frozenset(["list"]))


def step_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    steps = _fellows(statement, study) if statement.form == "step" else []
    if len(steps) < LEAST_STEPS or any(len(s.body.split()) > 40 for s in steps):
        return
    wording = WORDING[study.language]
    where = about(statement.subject, study.language)
    place = steps.index(statement)
    run = steps[place : place + _MOST_STEPS]
    if place % _MOST_STEPS == 0 and len(run) >= LEAST_STEPS:
        item = Item(
            item_type="order_steps",
            question=wording.order.format(about=where),
            options=tuple(map(_option, run)),
            key=OrderKey(correct_order=tuple(range(len(run)))),
        )
        yield Candidate(shuffled(item, Random(statement.body)), "order", 9, frozenset(["order"]))
    if place:
        last = steps[place - 1]
        stem = wording.next_step.format(about=where, step=_option(last))
        wrong = [_option(step) for step in steps if step not in (last, statement)]
        if choice := four_options(stem, _option(statement), wrong):
            yield Candidate(choice, "order", 6, frozenset(["order"]))


def cell_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    if statement.form != "row":
        return
    (name, row), *cells = statement.cells
    others = [dict(s.cells) for s in _fellows(statement, study) if s.cells[0][1] != row]
    for column, cell in cells:
        stem = WORDING[study.language].which_cell.format(name=name, row=row, column=column)
        numbers = figures(cell, study.language)
        wrong = [
            other[column]
            for other in others
            if column in other and not study.stems(cell) <= study.stems(other[column])
            if not study.stems(other[column]) <= study.stems(cell)
        ]
        wrong.sort(key=lambda text: bool(figures(text, study.language)) != bool(numbers))
        if item := four_options(stem, cell, wrong):
            points = frozenset([fold(cell), *numbers])
            yield Candidate(item, "cell", 7.5 if numbers else 5, points)


def _is_listed_thing(statement: Statement, study: Study) -> bool:
    """Duties do not count, nor what a bare label opens: those of any list are true of all."""
    return (
        statement.form == "item"
        and len(statement.body.split()) <= _LONGEST_OPTION
        and _opening(statement.body, study) in ("thing", "ing")
        and len(study.stems(statement.lead) - study.stems(statement.subject)) >= _TELLING_LEAD
        and not statement.lead.endswith(f"({statement.subject})")
    )


def _fellows(statement: Statement, study: Study) -> list[Statement]:
    """The statements of the same list or table."""
    return [
        other
        for other in study.by_section[statement.section]
        if (other.form, other.group) == (statement.form, statement.group)
        and [name for name, _ in other.cells[:1]] == [name for name, _ in statement.cells[:1]]
    ]


def _option(statement: Statement) -> str:
    return capitalised(statement.body.rstrip("."))


@lru_cache(maxsize=4096)
def _opening(text: str, study: Study) -> str:
    """How an item is built: as a command, a whole sentence or the name of a thing."""
    tokens = tagged(text, study.language)
    first = tokens[0]
    if study.language == "es" and is_infinitive(first.word):
        return "command"
    if study.language == "es" and first.tag == "verb":
        return "participle" if re.search(r"[ai]d[oa]s?$", first.word) else "sentence"
    if study.language == "en" and first.tag == "verb":
        return first.word[-2:] if first.word.endswith(("ing", "ed")) else "command"
    for token in tokens:
        if token.tag in ("modal", "auxiliary"):
            return "sentence"
        if token.tag == "conjunction" and token is first:
            return "condition"
        if token.word in ("that", "which", "who", "que"):
            break
    return "thing"
