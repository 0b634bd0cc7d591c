"""A course as its learner sees it: what is done, what is open, and what locks the rest."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Score, Value
from skillnet.courses import courses
from skillnet.courses.delivery import Delivery
from skillnet.courses.translations.translator import Translator
from skillnet.learning.adaptive import answers_sql, mastery, progress_sql
from skillnet.learning.adaptive.admission import locks_on
from skillnet.learning.adaptive.mastery import PassCriteria, Progress, State
from skillnet.learning.adaptive.progress_sql import LiveNode
from skillnet.learning.rounds import follow
from skillnet.people.actor import Actor
from skillnet.records import admission, completion, enrollments, languages, rounds
from skillnet.records.completion import Round
from skillnet.records.enrollment import Enrollment
from skillnet.records.languages import Languages
from skillnet.records.requirements.kind import Asked
from skillnet.records.requirements.topic import Route

__all__ = ["LiveNode"]


class NodeRead(LiveNode):
    # Of its title, summary and outcome.
    language: Language
    state: State
    mastery: Score
    # How it was mastered.
    route: Route | None
    # The course is not complete without it.
    required: bool
    # It is meant for other jobs, so nothing waits for it.
    for_other_jobs: bool
    locked: bool
    locked_by: list[UUID]
    needs_practice: bool
    # When its check opens again, after a closed cycle.
    reopens_at: datetime | None
    # A run of its critical check is under way, which going to the lesson starts again.
    in_run: bool = False
    # False until its pre-test is opened, and for good on a node that has none.
    pre_tested: bool = False


class NodeListRead(Value):
    course_id: UUID
    title: str
    # Of the title.
    language: Language
    languages: Languages
    delivery_mode: Delivery
    schema_version: int
    enrollment: Enrollment
    nodes: list[NodeRead]
    can_complete: bool
    blocked_by: list[UUID]
    progress_percent: int


def of_course(platform: Platform, learner: Actor, course_id: UUID) -> NodeListRead:
    with platform.db.tenant(learner.org_id) as tx:
        course, current = admission.enrolled_in(tx, course_id, learner.id, "dynamic")
        asked = rounds.asked(tx, course_id, "dynamic")
        round_ = _settled(tx, course_id, current.enrollment_id, asked, platform.now())
        (enrollment,) = enrollments.of_people(tx, course_id, [learner.id], platform.now())
        live = [it.sparing(round_.other_jobs_ids) for it in progress_sql.live_nodes(tx, course_id)]
        by_node = progress_sql.by_node(tx, enrollment.id)
        in_run = set(answers_sql.topics_in_a_run(tx, learner.id))
        pre_tested = answers_sql.pre_tested_nodes(tx, enrollment.id)
        translator, offered = languages.with_choices(tx, course_id, course.language, learner.id)
        translator.expect([course.title, *(text for node in live for text in _words(node))])
        title, title_language = translator.title(course.title)
        worded = [_in_their_language(node, translator) for node in live]
    required = {each.subject_id for each in completion.required(asked, round_)}
    nodes = [
        _node(
            node,
            language,
            by_node.get(node.id, Progress()),
            locks_on(node.id, node.prerequisite_ids, by_node),
            platform.now(),
            required=node.id in required,
            for_other_jobs=node.id in round_.other_jobs_ids,
        ).but(in_run=node.id in in_run, pre_tested=node.id in pre_tested)
        for node, language in worded
    ]
    own = [node for node in nodes if not node.for_other_jobs]
    blocked_by = [node.id for node in nodes if node.required and node.state != "mastered"]
    return NodeListRead(
        **dict(course) | {"title": title, "language": title_language},
        languages=offered,
        course_id=course_id,
        enrollment=enrollment,
        nodes=nodes,
        can_complete=completion.is_met(asked, round_),
        blocked_by=blocked_by,
        progress_percent=100 * sum(node.state == "mastered" for node in own) // len(own),
    )


def outline(platform: Platform, boss: Actor, course_id: UUID) -> Page[LiveNode]:
    """The published nodes, with nobody's progress."""
    with platform.db.tenant(boss.org_id) as tx:
        courses.require(tx, course_id)
        return Page(items=progress_sql.live_nodes(tx, course_id))


def _settled(
    tx: Tx, course_id: UUID, enrollment_id: UUID, asked: Sequence[Asked], now: datetime
) -> Round:
    """A change of job can leave someone with nothing more to do. Their round then ends here."""
    round_ = rounds.of_enrollment(tx, course_id, enrollment_id, now)
    if round_.completed or not completion.is_met(asked, round_):
        return round_
    enrollments.lock(tx, course_id, round_.user_id)
    follow(tx, rounds.complete_if_met(tx, course_id, enrollment_id, now, "dynamic"))
    return rounds.of_enrollment(tx, course_id, enrollment_id, now)


def _words(node: LiveNode) -> tuple[str, str, str]:
    return node.title, node.summary, node.outcome


def _in_their_language(node: LiveNode, translator: Translator) -> tuple[LiveNode, Language]:
    if found := translator.of_texts(*_words(node)):
        title, summary, outcome = map(found.say, _words(node))
        node = node.but(title=title, summary=summary, outcome=outcome)
    return node, translator.language_of(found)


def _node(
    node: LiveNode,
    language: Language,
    progress: Progress,
    locked_by: list[UUID],
    now: datetime,
    *,
    required: bool,
    for_other_jobs: bool,
) -> NodeRead:
    can_pause = node.criticality == "critical" and node.proof == "check"
    criteria = PassCriteria(critical=can_pause, threshold=node.mastery_threshold)
    return NodeRead(
        **dict(node),
        language=language,
        state=progress.state,
        mastery=progress.mastery,
        route=progress.route,
        required=required,
        for_other_jobs=for_other_jobs,
        locked=bool(locked_by),
        locked_by=locked_by,
        needs_practice=progress.state == "needs_review",
        reopens_at=mastery.reopens_at(progress, criteria, now),
    )
