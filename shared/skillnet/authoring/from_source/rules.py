"""Questions on a rule as a whole: what to do in a situation, and which rule is the manual's."""

import re
from collections.abc import Iterator
from functools import lru_cache

from skillnet.authoring.from_source.candidates import Candidate
from skillnet.authoring.from_source.headings import capitalised
from skillnet.authoring.from_source.options import four_options
from skillnet.authoring.from_source.sentences import is_clause, is_command
from skillnet.authoring.from_source.statements import Statement
from skillnet.authoring.from_source.study import Study
from skillnet.authoring.from_source.tagging import tagged
from skillnet.authoring.from_source.wording import WORDING
from skillnet.base.text import sentences

_LONGEST_OPTION = 26
_NEIGHBOURS = 150


def situation_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    """The wrong options are what the manual says for situations unlike this one."""
    if not (case := _case(statement, study)):
        return
    condition, action = case
    wrong = [
        other_case[1]
        for other in _neighbours(statement, study)
        if other.subject != statement.subject
        and (other_case := _case(other, study))
        and study.likeness(other_case[0], condition) < 0.35
        and study.likeness(other_case[1], action) < 0.35
    ]
    stem = WORDING[study.language].situation.format(condition=condition)
    if item := four_options(stem, action, wrong):
        echoed = study.likeness(condition, action) > 0.2
        yield Candidate(item, "situation", 4 if echoed else 6.5, frozenset(["rule"]))


def reason_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    """The wrong options are the reasons that the manual gives for unrelated rules."""
    if not (own := _reason(statement, study)):
        return
    rule, link, reason = own
    wrong = [
        found[2]
        for other in _neighbours(statement, study)
        # Rules on one subject often serve the same end.
        if other.subject != statement.subject
        and (found := _reason(other, study))
        and _takes(found[1]) == _takes(link)
        and study.likeness(found[2], reason) < 0.25
        and study.likeness(found[0], rule) < 0.3
        and study.likeness(found[2], rule) < 0.25
    ]
    stem = WORDING[study.language].reason.format(rule=f"{rule} {link}")
    if item := four_options(stem, reason, wrong):
        yield Candidate(item, "reason", 6, frozenset(["rule"]))


def conduct_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    """One thing that is forbidden among three that are required, or the other way round."""
    if not (own := _conduct(statement, study)):
        return
    action, banned = own
    wrong = [
        found[0]
        for other in _neighbours(statement, study)
        if (found := _conduct(other, study))
        and found[1] != banned
        and study.likeness(found[0], action) < 0.5
    ]
    wording = WORDING[study.language]
    if item := four_options(wording.which_ban if banned else wording.which_duty, action, wrong):
        yield Candidate(item, "conduct", 7.5 if banned else 5, frozenset(["rule"]))


def rule_questions(statement: Statement, study: Study) -> Iterator[Candidate]:
    """The wrong options are neighbouring rules turned into their opposites."""
    if not _reversed(statement, study):
        return
    wrong = [
        text for other in _neighbours(statement, study)[:40] if (text := _reversed(other, study))
    ]
    negative = study.lexicon.negation.search
    # Were the right option the only one without a "not", it could be picked unread.
    alike = [text for text in wrong if bool(negative(text)) == bool(negative(statement.body))]
    unlike = [text for text in wrong if text not in alike]
    if not alike:
        return
    stem = WORDING[study.language].which_rule
    if item := four_options(stem, statement.body, [*alike[:2], *unlike[:2]]):
        yield Candidate(item, "rule", 4.5, frozenset(["rule"]))


@lru_cache(maxsize=8)
def _neighbours(statement: Statement, study: Study) -> list[Statement]:
    here = study.places.get(statement, 0)
    near = study.statements[max(0, here - _NEIGHBOURS) : here + _NEIGHBOURS]
    others = [other for other in near if other != statement and not study.is_digression(other)]
    return sorted(others, key=lambda other: study.distance(statement, other))


def _is_plain(statement: Statement) -> bool:
    return (
        statement.form == "sentence"
        and not statement.lead
        and len(statement.body.split()) <= _LONGEST_OPTION
        and len(sentences(statement.body)) == 1
    )


@lru_cache(maxsize=4096)
def _reason(statement: Statement, study: Study) -> tuple[str, str, str] | None:
    """A statement that ends in its reason, as the rule, the linking words and the reason."""
    link = study.lexicon.reason.search(statement.body)
    if not link or statement.form in ("row", "definition") or len(sentences(statement.body)) > 1:
        return None
    rule, reason = statement.body[: link.start()].strip(), statement.body[link.end() :].rstrip(".")
    sized = len(rule.split()) >= 5 and 3 <= len(reason.split()) <= _LONGEST_OPTION
    if not sized or re.search(r"[;:]", reason) or rule.count("(") != rule.count(")"):
        return None
    return rule, link[0].strip(), reason


@lru_cache(maxsize=4096)
def _conduct(statement: Statement, study: Study) -> tuple[str, bool] | None:
    """What a rule tells a person to do, and whether it forbids it."""
    lexicon, text = study.lexicon, sentences(statement.body)[0].rstrip(".")
    if statement.form != "sentence" or statement.lead:
        return None
    ban = lexicon.ban.match(text)
    if found := ban or lexicon.duty.match(text):
        action = found["action"]
    elif study.language == "en" and study.is_rule(statement) and is_command(text, "en"):
        action = text
    else:
        return None
    # The reason for a ban would give it away.
    action = re.split(r", (?:because|since|as|debido|porque|ya que)\b|;", action)[0]
    hedged = lexicon.negation.search(action) or re.search(r":|\b(?:unless|instead|salvo)\b", action)
    if hedged or not 3 <= len(action.split()) <= _LONGEST_OPTION:
        return None
    return capitalised(action), bool(ban)


def _takes(link: str) -> str:
    """The form of the reason that follows: an infinitive, a purpose clause or a cause."""
    if link.endswith(("to", "para", "de")):
        return "infinitive"
    return "purpose" if link in ("so that", "para que") else "cause"


@lru_cache(maxsize=4096)
def _case(statement: Statement, study: Study) -> tuple[str, str] | None:
    """A rule that opens with its condition, as that condition and what is to be done."""
    if statement.lead or not study.lexicon.condition.match(statement.body):
        return None
    condition, _, action = statement.body.partition(", ")
    if not 3 <= len(action.split()) <= _LONGEST_OPTION or len(condition.split()) < 3:
        return None
    opening = tagged(action, study.language)[:6]
    continues = opening[0].tag in ("conjunction", "preposition") or any(
        token.word in (",", "such") for token in opening[:4]
    )
    whole = len(sentences(action)) == 1 and condition.count("(") == condition.count(")")
    leans = re.match(r"(?i)(?:\w+ ){1,2}(?:it|them)\b", action)
    if continues or leans or not whole or not is_clause(action, study.language):
        return None
    return (condition, capitalised(action)) if study.is_rule(statement) else None


@lru_cache(maxsize=4096)
def _reversed(statement: Statement, study: Study) -> str | None:
    """The rule's opposite, where one change makes it so beyond doubt."""
    text = statement.body
    cites = study.lexicon.citation.search(text)
    if (
        cites
        or not _is_plain(statement)
        or re.search(r"(?i)[;:]|\b(?:that (?:you|we)|but|unless|pero|salvo|only|solo)\b", text)
    ):
        return None
    for wanted, opposite in study.lexicon.reversals:
        turned, changes = re.subn(wanted, opposite, text)
        if changes:
            doubled = len(study.lexicon.negation.findall(re.sub(wanted, "", text))) > 0
            return None if changes > 1 or doubled else capitalised(turned)
    return None
