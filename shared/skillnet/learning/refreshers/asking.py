"""Dealing a person's refreshers, one at a time, and taking their answers.

Nothing here writes to the training record, so a miss can cost no certificate.
"""

from datetime import datetime
from uuid import UUID, uuid4

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import topics
from skillnet.courses.translations.translation import translated
from skillnet.courses.translations.translator import Translator
from skillnet.exercises.exercise import Shown
from skillnet.exercises.grading import Answer
from skillnet.learning.adaptive import answers_sql
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.deals import History, QuestionRead
from skillnet.learning.adaptive.shown_rules import TopicRule, rule_of
from skillnet.learning.refreshers import (
    dealt_sql,
    from_exercises,
    offer,
    rules,
    schedule,
    schedule_sql,
)
from skillnet.learning.refreshers.offer import Offer
from skillnet.learning.refreshers.refresher import Refresher
from skillnet.learning.refreshers.rules import ExerciseRule, Rule
from skillnet.people import days
from skillnet.people.actor import Actor
from skillnet.records import languages


class RefresherDay(Value):
    answered: int
    # How many more there are to answer today, with the one in hand.
    waiting: int


class RefresherRead(QuestionRead):
    id: UUID
    course_title: str
    # The topic's, or the lesson's in a fixed course.
    title: str
    # Null in a fixed course.
    node_id: UUID | None
    # Of the question, the title and the instruction.
    language: Language
    # The course's own, and so that of a rule's quote.
    original_language: Language
    instruction: str


class NextRefresher(RefresherDay):
    refresher: RefresherRead | None


class RefresherAnswer(Value):
    answer: Answer


class RefresherResult(RefresherDay):
    passed: bool
    # After a miss: a topic's rule, or an exercise's solution.
    rule: TopicRule | None = None
    solution: Shown | None = None


def today(platform: Platform, learner: Actor) -> RefresherDay:
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        answered = schedule_sql.answered_today(tx, learner.id, now)
        if answered >= schedule.A_DAY:
            return RefresherDay(answered=answered, waiting=0)
        due = _due(tx, learner.id, offer.to(tx, learner.id, now).memories, now)
        return _day(answered, due)


def next_question(platform: Platform, learner: Actor) -> NextRefresher:
    """The same question until it is answered, in every tab, unless it may no longer be asked."""
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        dealt_sql.lock(tx, learner.id)
        offered = offer.to(tx, learner.id, now)
        due = _due(tx, learner.id, offered.memories, now)
        day = _day(schedule_sql.answered_today(tx, learner.id, now), due)
        if not day.waiting:
            return NextRefresher(**dict(day), refresher=None)
        refresher = dealt_sql.in_hand(tx, learner.id)
        if not (refresher and refresher.rule_key in due and _stands(tx, refresher, offered)):
            refresher = _deal(platform, tx, learner.id, offered, due[0])
            dealt_sql.deal(tx, learner.id, refresher, now)
        served = _served(tx, learner.id, refresher, offered.rules[refresher.rule_key])
        return NextRefresher(**dict(day), refresher=served)


def answer(
    platform: Platform, learner: Actor, refresher_id: UUID, form: RefresherAnswer
) -> RefresherResult:
    """Sending the same answer again returns its result, and counts once."""
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        dealt_sql.lock(tx, learner.id)
        refresher = dealt_sql.find(tx, learner.id, refresher_id)
        if refresher is None:
            raise NotFound("refresher waiting for your answer", "refresher_withdrawn")
        if refresher.answer_digest not in (None, form.digest()):
            raise Conflict("already_answered", "You have already answered this question.")
        offered = offer.to(tx, learner.id, now)
        if not _stands(tx, refresher, offered):
            raise Conflict("refresher_withdrawn", "This refresher is no longer asked.")
        key, memories = refresher.rule_key, dict(offered.memories)
        rule = offered.rules[key]
        if refresher.passed is None:
            refresher, error = refresher.answered(form.answer, rule.language)
            day = days.today(tx, now, learner.id)
            memories[key] = memory = schedule.after_refresher(memories[key], error is None, day)
            dealt_sql.close(tx, refresher.but(answer_digest=form.digest()), now)
            schedule_sql.remember(tx, learner.id, key, memory)
            schedule_sql.count_answer(tx, learner.id, now)
        answered = schedule_sql.answered_today(tx, learner.id, now)
        left = _day(answered, _due(tx, learner.id, memories, now))
        return _result(refresher, rule, left, _translator(tx, learner.id, rule))


def _due(tx: Tx, user_id: UUID, memories: schedule.Memories, now: datetime) -> list[str]:
    return schedule.due(memories, days.today(tx, now, user_id)) if memories else []


def _day(answered: int, due: list[str]) -> RefresherDay:
    return RefresherDay(answered=answered, waiting=min(max(schedule.A_DAY - answered, 0), len(due)))


def _stands(tx: Tx, refresher: Refresher, offered: Offer) -> bool:
    """Whether its rule may still be asked, in these words and with this key."""
    rule = offered.rules.get(refresher.rule_key)
    if rule is None or rule.subject_id != refresher.subject_id:
        return False
    return set(refresher.wordings) <= set(rules.wordings(offer.questions_on(tx, rule)).values())


def _deal(platform: Platform, tx: Tx, user_id: UUID, offered: Offer, key: str) -> Refresher:
    rule = offered.rules[key]
    questions = offer.questions_on(tx, rule)
    enrollment_id = offered.enrollment_ids[rule.course_id]
    history = History(
        [
            *answers_sql.deals_in_all_rounds(tx, enrollment_id, rule.subject_id),
            *dealt_sql.on_subject(tx, user_id, rule.subject_id),
        ]
    )
    deal = rules.question_on(Bank(questions, rule.language), history, platform.chance)
    wordings = rules.wordings(questions)
    return Refresher(
        **dict(deal),
        id=uuid4(),
        course_id=rule.course_id,
        rule_key=key,
        subject_id=rule.subject_id,
        revision_id=None if isinstance(rule, ExerciseRule) else rule.revision_id,
        wordings=tuple(wordings[part.id] for part in deal.parts),
    )


def _translator(tx: Tx, user_id: UUID, rule: Rule) -> Translator:
    return languages.translator(tx, rule.course_id, rule.language, user_id)


def _served(tx: Tx, user_id: UUID, refresher: Refresher, rule: Rule) -> RefresherRead:
    """The one place where a refresher's question leaves for its learner."""
    translator, instruction = _translator(tx, user_id, rule), ""
    if isinstance(rule, ExerciseRule):
        translation = translator.with_prompt(refresher.item, translator.of_exercise(rule.exercise))
        instruction = from_exercises.instruction(translated(rule.exercise, translation))
    else:
        bank = topics.revision(tx, rule.revision_id).questions if translator.translates else ()
        translation = translator.of_question(refresher.item, bank)
    if translation != refresher.translation:
        refresher = refresher.but(translation=translation)
        dealt_sql.set_translation(tx, refresher)
    titles = (rule.course_title, rule.title)
    course_title, title = (translator.title(it)[0] for it in titles) if translation else titles
    return RefresherRead(
        **dict(refresher.served(rule.language)),
        id=refresher.id,
        course_title=course_title,
        title=title,
        node_id=None if isinstance(rule, ExerciseRule) else rule.subject_id,
        original_language=rule.language,
        instruction=instruction,
    )


def _result(
    refresher: Refresher, rule: Rule, day: RefresherDay, translator: Translator
) -> RefresherResult:
    result = RefresherResult(**dict(day), passed=bool(refresher.passed))
    if result.passed:
        return result
    if isinstance(rule, ExerciseRule):
        translation = translator.of_exercise(rule.exercise)
        exercise, language = (
            translated(rule.exercise, translation),
            translator.language_of(translation),
        )
        return result.but(solution=from_exercises.solution(exercise, language))
    return result.but(rule=rule_of(rule.fact, translator))
