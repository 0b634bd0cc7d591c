"""Which rules one person may be asked, and how well they hold each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.text import fold
from skillnet.courses import topics
from skillnet.courses.audiences import for_other_jobs
from skillnet.courses.delivery import DeliveryFacts, has_content, is_open, resolve_delivery
from skillnet.courses.revisions import StoredQuestion
from skillnet.learning.refreshers import rules_sql, schedule, schedule_sql
from skillnet.learning.refreshers.rules import ExerciseRule, Rule, key_of
from skillnet.learning.refreshers.rules_sql import Enrolled
from skillnet.learning.refreshers.schedule import CourseAnswers, Memories

# Of a rule, the exercise that was generated from it holds no more.
_COMPARED = 1000


@dataclass(frozen=True)
class Offer:
    """By key. A rule that two courses share is offered once."""

    rules: dict[str, Rule]
    memories: Memories
    # By course.
    enrollment_ids: dict[UUID, UUID]


NOTHING = Offer({}, {}, {})


def to(tx: Tx, user_id: UUID, now: datetime) -> Offer:
    if not schedule_sql.enabled(tx):
        return NOTHING
    enrolled = [each for each in rules_sql.enrolled(tx, user_id, now) if not each.course.archived]
    if not any(each.finished for each in enrolled):
        return NOTHING
    rules = _safe_to_ask(tx, user_id, enrolled)
    stored, answers = schedule_sql.memories(tx, user_id), _course_answers(tx, user_id, rules)
    memories = {key: schedule.after_course(stored.get(key), answers.get(key)) for key in rules}
    return Offer(rules, memories, {each.course_id: each.id for each in enrolled})


def rules_of(tx: Tx, courses: Mapping[UUID, DeliveryFacts]) -> list[Rule]:
    """Those of a paused course too, whose pre-tests and checks will be back."""
    fixed = [key for key, course in courses.items() if _is_fixed(course)]
    adaptive = [key for key in courses if key not in fixed]
    return [*rules_sql.of_topics(tx, adaptive), *rules_sql.of_exercises(tx, fixed)]


def questions_on(tx: Tx, rule: Rule) -> list[StoredQuestion]:
    """As they are published, so none that was voided or removed."""
    if isinstance(rule, ExerciseRule):
        return rule.questions
    published = topics.revision(tx, rule.revision_id).questions
    return [question for question in published if question.fact_id == rule.fact.id]


def _safe_to_ask(tx: Tx, user_id: UUID, enrolled: Sequence[Enrolled]) -> dict[str, Rule]:
    """What they passed in finished courses, less any rule on which they still face a test.

    That test may be in another course: two that are made from one manual ask the same questions.
    """
    passed = {each.id: each.passed for each in rules_sql.taken(tx, user_id)}
    finished = {it.course_id for it in enrolled if it.finished and is_open(it.course)}
    withdrawn = {it.course_id for it in enrolled if it.excused}
    spared = {
        node_id
        for each in enrolled
        if each.job_title and not _is_fixed(each.course)
        for node_id in for_other_jobs(topics.audiences(tx, each.course_id), each.job_title)
    }
    offered: list[Rule] = []
    faced: set[str] = set()
    for rule in rules_of(tx, {each.course_id: each.course for each in enrolled}):
        asked_of_them = rule.course_id not in withdrawn and rule.subject_id not in spared
        if rule.course_id in finished and passed.get(rule.subject_id):
            offered += [rule] if asked_of_them else []
        elif asked_of_them or passed.get(rule.subject_id) is False:
            faced |= _names(rule)
    return {
        rule.key: rule
        for rule in offered
        if not faced & _names(rule) and (not isinstance(rule, ExerciseRule) or rule.questions)
    }


def _is_fixed(course: DeliveryFacts) -> bool:
    return resolve_delivery(course) == "static" and has_content(course)


def _names(rule: Rule) -> set[str]:
    return {rule.key, fold(rule.quote[:_COMPARED])} - {""}


def _course_answers(tx: Tx, user_id: UUID, rules: dict[str, Rule]) -> dict[str, CourseAnswers]:
    by_exercise = {each.id: each for each in rules_sql.answered_exercises(tx, user_id)}
    facts = rules_sql.answered_facts(tx, user_id)
    return {
        **{key_of(each.text, each.quote): each for each in facts},
        **{
            k: by_exercise[it.subject_id] for k, it in rules.items() if it.subject_id in by_exercise
        },
    }
