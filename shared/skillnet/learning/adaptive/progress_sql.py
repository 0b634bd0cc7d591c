"""SQL on one learner's progress on the topics of a course."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Language, Score, Value
from skillnet.courses import topics
from skillnet.courses.content import Criticality, Proof
from skillnet.courses.course import Writer
from skillnet.courses.courses import DELIVERY_FACTS
from skillnet.courses.delivery import DeliveryFacts
from skillnet.courses.translations.translation import Translation
from skillnet.learning.adaptive.mastery import Progress
from skillnet.records.requirements.topic import CountedQuestion
from skillnet.records.rounds import AskedAgain

ENROLLMENT_AT_NODE = """
    SELECT id FROM enrollments
    WHERE user_id = %(user_id)s AND course_id = (SELECT course_id FROM nodes WHERE id = %(node_id)s)
"""


class TopicContext(Value):
    """A node, its course, and the learner's enrollment if there is one."""

    course_id: UUID
    course: DeliveryFacts
    language: Language | None
    intent_density: int
    node_archived: bool
    skill_id: UUID | None
    revision_id: UUID | None
    revision_version: str | None
    prerequisite_ids: tuple[UUID, ...]
    enrollment_id: UUID | None
    job_title: str | None


class StoredProgress(Progress):
    """Stored progress, with the lessons that go with it."""

    id: UUID
    round_id: UUID
    node_id: UUID
    pinned_render_id: UUID | None
    wanted_render_id: UUID | None


class ServedQuestion(CountedQuestion):
    translation: Translation | None


class ServedLesson(Value):
    seen_at: datetime
    program: str
    translation: Translation | None


class Served(Value):
    questions: list[ServedQuestion]
    lessons: list[ServedLesson]


class LiveNode(Value):
    id: UUID
    position: int
    prerequisite_ids: tuple[UUID, ...]
    title: str
    summary: str
    outcome: str
    criticality: Criticality
    mastery_threshold: Score
    estimated_minutes: int | None
    proof: Proof
    # Who wrote its questions. Those made from the manual's own sentences test recall.
    origin: Writer | None

    def sparing(self, node_ids: Collection[UUID]) -> "LiveNode":
        """For someone who need not take those first."""
        needs = tuple(each for each in self.prerequisite_ids if each not in node_ids)
        return self.but(prerequisite_ids=needs)


@now_or_later
def context(tx: Tx, node_id: UUID, user_id: UUID, lock: bool) -> Later[TopicContext | None]:
    """The enrollment's lock puts a learner's writes in one order, across all their nodes."""
    if lock:
        # Apart from the read, which after waiting for a publication must see what was published.
        tx.send(f"{ENROLLMENT_AT_NODE} FOR NO KEY UPDATE", node_id=node_id, user_id=user_id)
    return tx.ask_first(
        TopicContext,
        f"""
        SELECT n.course_id, {DELIVERY_FACTS} AS course, c.language,
               c.intent_density, n.skill_id,
               n.live_position IS NULL AND n.live_revision_id IS NOT NULL AS node_archived,
               n.live_revision_id AS revision_id, n.live_prerequisite_ids AS prerequisite_ids,
               {topics.LIVE_VERSION} AS revision_version,
               (SELECT id FROM enrollments WHERE course_id = c.id AND user_id = %(user_id)s)
                   AS enrollment_id,
               (SELECT job_title FROM users WHERE id = %(user_id)s) AS job_title
        FROM nodes n JOIN courses c ON c.id = n.course_id WHERE n.id = %(node_id)s
        """,
        node_id=node_id,
        user_id=user_id,
    )


def up_to(tx: Tx, node_id: UUID, user_id: UUID) -> Later[dict[UUID, StoredProgress]]:
    """On the node and on its prerequisites."""
    return tx.ask(
        StoredProgress,
        f"""
        SELECT * FROM progress WHERE enrollment_id = ({ENROLLMENT_AT_NODE}) AND NOT superseded
        AND node_id = ANY (
            (SELECT id || live_prerequisite_ids FROM nodes WHERE id = %(node_id)s)::uuid[]
        )
        """,
        node_id=node_id,
        user_id=user_id,
    ).then(lambda rows: {row.node_id: row for row in rows})


def by_node(tx: Tx, enrollment_id: UUID) -> dict[UUID, StoredProgress]:
    rows = tx.all(
        StoredProgress,
        "SELECT * FROM progress WHERE enrollment_id = %(enrollment_id)s AND NOT superseded",
        enrollment_id=enrollment_id,
    )
    return {row.node_id: row for row in rows}


def get(tx: Tx, progress_id: UUID) -> StoredProgress:
    return tx.one(StoredProgress, "SELECT * FROM progress WHERE id = %(id)s", id=progress_id)


def live_nodes(tx: Tx, course_id: UUID) -> list[LiveNode]:
    return tx.all(
        LiveNode,
        """
        SELECT n.id, n.live_position AS position, n.live_prerequisite_ids AS prerequisite_ids,
               v.title, v.summary, v.outcome, v.criticality, v.mastery_threshold,
               v.estimated_minutes, v.proof, v.origin
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND n.live_position IS NOT NULL
        ORDER BY n.live_position
        """,
        course_id=course_id,
    )


def begin(tx: Tx, enrollment_id: UUID, node_id: UUID, progress: Progress) -> StoredProgress:
    """In the enrollment's latest round."""
    return tx.one(
        StoredProgress,
        """
        INSERT INTO progress (enrollment_id, round_id, node_id, state, mastery, diagnostic)
        SELECT e.id, r.id, %(node_id)s, %(state)s, %(mastery)s, %(diagnostic)s
        FROM enrollments e JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
        WHERE e.id = %(enrollment_id)s
        RETURNING *
        """,
        enrollment_id=enrollment_id,
        node_id=node_id,
        state=progress.state,
        mastery=progress.mastery,
        diagnostic=progress.diagnostic,
    )


def save(tx: Tx, progress_id: UUID, progress: Progress, revision_id: UUID) -> None:
    changes = ", ".join(f"{column} = %({column})s" for column in Progress.model_fields)
    tx.send(
        f"""
        UPDATE progress
        SET {changes},
            mastered_revision_id = CASE WHEN %(state)s = 'mastered' THEN %(revision_id)s END
        WHERE id = %(id)s AND state <> 'mastered'
        """,
        **{column: getattr(progress, column) for column in Progress.model_fields},
        id=progress_id,
        revision_id=revision_id,
    )


def set_aside(tx: Tx, again: AskedAgain) -> None:
    for enrollment_id, node_ids in again.items():
        tx.run(
            """
            UPDATE progress SET superseded = true
            WHERE enrollment_id = %(id)s AND node_id = ANY (%(node_ids)s) AND NOT superseded
            """,
            id=enrollment_id,
            node_ids=node_ids,
        )


def served(tx: Tx, user_id: UUID, progress_id: UUID) -> Served:
    """For a topic just mastered. Someone who skipped it by its pre-test needed no lesson."""
    return tx.one(
        Served,
        """
        SELECT ARRAY(SELECT to_jsonb(d) || jsonb_build_object(
                         'fact_ids', jsonb_path_query_array(d.statements, '$[*].fact_id'))
                     FROM deals d
                     WHERE d.progress_id = p.id AND d.passed IS NOT NULL AND NOT d.voided
                     ORDER BY d.number) AS questions,
               ARRAY(SELECT jsonb_build_object('seen_at', s.first_seen_at,
                                               'program', l.lesson -> 'program',
                                               'translation', l.brief -> 'translation')
                     FROM render_views s JOIN renders l ON l.id = s.render_id
                     WHERE (s.user_id, s.node_id) = (%(user_id)s, p.node_id) AND p.route <> 'probe'
                       AND (s.first_seen_at >= r.opened_at OR s.render_id = p.pinned_render_id)
                     ORDER BY s.first_seen_at) AS lessons
        FROM progress p JOIN rounds r ON r.id = p.round_id WHERE p.id = %(id)s
        """,
        user_id=user_id,
        id=progress_id,
    )


def want_render(tx: Tx, progress_id: UUID, render_id: UUID) -> None:
    tx.run(
        "UPDATE progress SET wanted_render_id = %(render_id)s WHERE id = %(id)s",
        id=progress_id,
        render_id=render_id,
    )


def pin_render(tx: Tx, progress_id: UUID, render_id: UUID) -> None:
    tx.send(
        """
        UPDATE progress
        SET pinned_render_id = %(render_id)s,
            wanted_render_id = nullif(wanted_render_id, %(render_id)s)
        WHERE id = %(id)s
        """,
        id=progress_id,
        render_id=render_id,
    )
