"""Questions that take words out of a statement, to be chosen or written."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from skillnet.authoring.from_source.candidates import Candidate, Style
from skillnet.authoring.from_source.gaps import Gap, gaps
from skillnet.authoring.from_source.headings import capitalised
from skillnet.authoring.from_source.options import four_options
from skillnet.authoring.from_source.sentences import is_clause
from skillnet.authoring.from_source.statements import Statement
from skillnet.authoring.from_source.study import Study
from skillnet.authoring.from_source.wording import WORDING, about
from skillnet.base.text import fold
from skillnet.exercises.items import BLANK, BlanksKey, Item

# With fewer words around it, a blank has many fair answers.
_LEAST_CONTEXT = 3
_LONGEST_LEAD = 14


def cloze_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    found = [gap for gap in gaps(statement, study) if _has_context(statement, [gap], study)]
    for gap in found:
        style: Style = "figure" if gap.is_figure else "term"
        points = frozenset([fold(gap.answers[0])])
        stem = _stem(statement, [gap], study, counted=False)
        if item := four_options(stem, gap.answers[0], gap.wrong):
            yield Candidate(item, style, gap.to_choose, points)
        sparse = not gap.is_figure and len(study.stems(statement.text)) < 2 * _LEAST_CONTEXT
        yield Candidate(_blanks(statement, [gap], study), style, gap.to_fill - sparse, points)
    fillable = [gap for gap in found if gap.to_fill > 0][:4]
    for pair in combinations(sorted(fillable), 2):
        between = statement.body[pair[0].end : pair[1].start].split()
        apart = len(between) > (0 if pair[0].is_figure or pair[1].is_figure else 2)
        if apart and _has_context(statement, pair, study):
            worth = 0.7 * min(g.to_fill for g in pair) + 0.3 * max(g.to_fill for g in pair)
            points = frozenset(fold(gap.answers[0]) for gap in pair)
            yield Candidate(_blanks(statement, pair, study), "term", worth, points)


def _blanks(statement: Statement, taken: Sequence[Gap], study: Study) -> Item:
    return Item(
        item_type="fill_blank",
        question=_stem(statement, taken, study, counted=True),
        key=BlanksKey(blanks=tuple(gap.answers for gap in taken)),
    )


def _stem(statement: Statement, taken: Sequence[Gap], study: Study, counted: bool) -> str:
    wording = WORDING[study.language]
    if len(taken) > 1:
        template = wording.complete_two
    elif taken[0].is_figure:
        template = wording.complete_figure
    else:
        template = wording.complete_rule if study.is_rule(statement) else wording.complete
    length = len(taken[0].answers[0].split())
    bare = replace(statement, lead="")
    is_label = statement.lead.endswith(f"({statement.subject})") or (
        bool(statement.lead) and not is_clause(statement.lead, study.language)
    )
    # A label says where the words come from, so it goes into the instruction.
    if is_label and (where := about(statement.lead, study.language)):
        text = capitalised(_with_blanks(bare, taken))
    else:
        named = statement.subject in statement.lead
        where = "" if named else about(statement.subject, study.language)
        text = _with_blanks(statement, taken, stands=study.is_rule(bare))
    instruction = template.format(about=where, count=wording.word_counts[length] if counted else "")
    return f"{instruction}{'.' if ': ' in text else ':'} {text}"


def _with_blanks(statement: Statement, taken: Sequence[Gap], stands: bool = False) -> str:
    body = statement.body
    for gap in reversed(taken):
        body = body[: gap.start] + BLANK + body[gap.end :]
    # A long lead-in would bury an item that is a sentence by itself.
    buried = len(statement.lead.split()) > _LONGEST_LEAD and len(body.split()) > _LONGEST_LEAD / 2
    return f"{statement.lead}: {body}" if statement.lead and not (buried and stands) else body


def _has_context(statement: Statement, taken: Sequence[Gap], study: Study) -> bool:
    left = _with_blanks(statement, taken).removeprefix(statement.lead)
    return len(study.stems(left)) >= _LEAST_CONTEXT + len(taken) - 1
