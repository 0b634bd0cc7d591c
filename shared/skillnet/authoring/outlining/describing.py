"""A run of the manual as a proposed topic: its summary, outcome, length and criticality."""

from collections.abc import Sequence

from skillnet.authoring.drafts import ProposedNode
from skillnet.authoring.outlining.stretches import Run, parts_in, rules_in, sections_in, words_in
from skillnet.authoring.outlining.wording import series, wording_in
from skillnet.authoring.rules import Rule
from skillnet.authoring.rules.headings import has_address, subject
from skillnet.authoring.rules.rule import GRAVE
from skillnet.authoring.rules.sentences import Sentence, signs_of
from skillnet.base.catalogs import app_language
from skillnet.base.languages import (
    ruled,
    same_language,
)
from skillnet.base.text import has_phrase, sentences
from skillnet.base.values import Language
from skillnet.courses.content import Criticality

_WORDS_A_MINUTE = 140
_MINUTES_FOR_QUESTIONS = 4
_MOST_SUBJECTS = 6
_OPENING_WORDS = range(7, 41)


def described(run: Run, title: str, language: Language) -> ProposedNode:
    rules = rules_in(run)
    summary, outcome = _summary(run, title, language), _outcome(rules, title, language)
    if not same_language(language, app_language(language)):
        # Our own sentences would be English ones in the middle of the course.
        summary = outcome = " · ".join(it.heading for it in sections_in(run)[:_MOST_SUBJECTS])
    return ProposedNode(
        title=title,
        summary=summary,
        outcome=outcome,
        # Where nothing shows what is grave, all of it is required.
        criticality=criticality(rules) if ruled(language) else "critical",
        source_headings=tuple(section.key for section in sections_in(run)),
        source_parts=parts_in(run),
        estimated_minutes=_MINUTES_FOR_QUESTIONS + -(-words_in(run) // _WORDS_A_MINUTE),
    )


def gravity(rules: Sequence[Rule]) -> int:
    """Two for each duty that guards against injury, and one for each other grave rule."""
    return sum(max(0, rule.harm - GRAVE + 1) for rule in rules)


def criticality(rules: Sequence[Rule]) -> Criticality:
    if gravity(rules) >= 2:
        return "critical"
    return "recommended" if rules else "contextual"


def _summary(run: Run, title: str, language: Language) -> str:
    wording = wording_in(language)
    named = [name for name in dict.fromkeys(map(subject, sections_in(run))) if name]
    subjects = series([wording.quoted.format(text=it) for it in named[:_MOST_SUBJECTS]], language)
    scope = wording.covers.format(subjects=subjects) if len(named) > 1 else ""
    said = f"{_opening(run, language)} {scope}".strip()
    if all(has_phrase(title, name) for name in named):
        return said or wording.explains_its_title
    return said or wording.explains.format(subjects=subjects)


def _opening(run: Run, language: Language) -> str:
    """Its first sentence, if that stands alone. A rule would give its questions away."""
    first = run[0]
    if not ruled(language):
        return ""
    if first.opening.kind != "paragraph" or first.inside_block or not first.opening.text:
        return ""
    said = Sentence(0, 0, sentences(first.opening.text)[0], signs_of(language))
    whole = said.text.endswith(".") and len(said.text.split()) in _OPENING_WORDS
    in_a_rule = any(said.text in rule.quote for rule in first.rules)
    return "" if not whole or in_a_rule or said.leans or has_address(said.text) else said.text


def _outcome(rules: Sequence[Rule], title: str, language: Language) -> str:
    wording = wording_in(language)
    steps = sum(len(rule.quotes) for rule in rules if rule.form == "procedure")
    if steps > len(rules):
        template = wording.carry_out
    else:
        template = wording.apply if any(rule.binding for rule in rules) else wording.explain
    return template.format(subjects=wording.quoted.format(text=title))
