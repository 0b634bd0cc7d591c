"""The rules of a course that people miss most in refreshers, told without singling anyone out."""

from datetime import timedelta
from uuid import UUID

from skillnet.authoring import insight_sql
from skillnet.authoring.insight import FEWEST_PEOPLE
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import courses, topics
from skillnet.courses.revisions import StoredQuestion
from skillnet.learning.refreshers import offer
from skillnet.learning.refreshers.rules import ExerciseRule, Rule, TestedRule, wordings
from skillnet.people.actor import Actor

LOOKS_BACK = timedelta(days=180)
_LISTED = 10


class ForgottenRule(Value):
    # In a fixed course, the exercise's title.
    text: str
    # The topic's, or the lesson's.
    title: str
    # Where it stands in the manual, if it is from one.
    document_id: UUID | None
    section: str | None
    page: int | None
    people: int
    missed_by: int


class ForgottenRules(Value):
    """A rule is listed once `fewest_people` have had a refresher on it, and someone missed it."""

    fewest_people: int = FEWEST_PEOPLE
    days: int = LOOKS_BACK.days
    items: list[ForgottenRule]


def of_course(platform: Platform, reviewer: Actor, course_id: UUID) -> ForgottenRules:
    """The worst first. An answer to a question that was since corrected or voided is left out."""
    with platform.db.tenant(reviewer.org_id) as tx:
        rules = {
            it.key: it for it in offer.rules_of(tx, {course_id: courses.require(tx, course_id)})
        }
        still_asked = list(wordings(_questions(tx, list(rules.values()))).values())
        since = platform.now() - LOOKS_BACK
        sums = insight_sql.missed_in_refreshers(tx, course_id, list(rules), still_asked, since)
    worst = [each for each in sums if each.people >= FEWEST_PEOPLE][:_LISTED]
    return ForgottenRules(items=[_read(rules[each.rule_key], each) for each in worst])


def _questions(tx: Tx, rules: list[Rule]) -> list[StoredQuestion]:
    revision_ids = {rule.revision_id for rule in rules if isinstance(rule, TestedRule)}
    return [
        *(question for each in revision_ids for question in topics.revision(tx, each).questions),
        *(question for it in rules if isinstance(it, ExerciseRule) for question in it.questions),
    ]


def _read(rule: Rule, missed: insight_sql.MissedRule) -> ForgottenRule:
    if isinstance(rule, TestedRule):
        text, section, page = rule.fact.text, rule.fact.section, rule.fact.page
    else:
        text, section, page = rule.exercise.title, next(iter(rule.source_headings), ""), None
    return ForgottenRule(
        **dict(missed),
        text=text,
        title=rule.title,
        document_id=rule.source_document_id if section else None,
        section=section or None,
        page=page,
    )
