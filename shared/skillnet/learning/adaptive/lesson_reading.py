"""Reading a lesson. The first read pins it, and leaves the trail of who saw what."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import grants, topics
from skillnet.courses.content import FactKind, UiFormat
from skillnet.courses.revisions import Revision
from skillnet.courses.translations.translator import taught_in
from skillnet.documents.pictures import marks
from skillnet.documents.pictures import stored as stored_pictures
from skillnet.documents.sections import Block
from skillnet.learning.adaptive import answers_sql, hints_sql, lesson_requests, progress_sql
from skillnet.learning.adaptive.admission import TopicVisit, admit
from skillnet.learning.adaptive.answering import Feedback, lesson_feedback
from skillnet.learning.adaptive.answers_sql import Tries
from skillnet.learning.adaptive.hint_ladder import Hint
from skillnet.learning.adaptive.progress_sql import StoredProgress
from skillnet.learning.adaptive.shown_rules import Citation, translated
from skillnet.learning.lessons import renders_sql
from skillnet.learning.lessons.brief import Band, Brief, Origin
from skillnet.learning.lessons.figures import unshown
from skillnet.learning.lessons.renders_sql import Render, Seen
from skillnet.learning.profile import profiles_sql
from skillnet.people.actor import Actor

ShellMode = Literal["episode", "legacy_stepper"]


class LessonFact(Citation):
    id: str
    kind: FactKind
    text: str
    # A lesson from before all rules were written in left it out, so it is shown open.
    missed: bool


class TriedQuestion(Tries, Feedback):
    """Where the learner left a lesson question, so that a reload loses nothing."""

    hints: list[Hint]


class NodeRenderRead(Value):
    render_id: UUID
    node_id: UUID
    status: Literal["ready", "fallback"]
    origin: Origin
    # Of its program and its figures. The quotes of its facts are the manual's own.
    language: Language
    ui_format: UiFormat
    backend: str
    # Written before this learner asked for it.
    cached: bool
    # Whom it was written for.
    role: str
    band: Band
    shell_mode: ShellMode
    program: str
    facts: list[LessonFact]
    # The manual's pictures and tables on this topic that the program does not show.
    figures: list[Block]
    # Where the topic stands in its manual.
    source_document_id: UUID | None
    source_headings: tuple[str, ...]
    questions: list[TriedQuestion]
    # For the admin, on a preview only: such as two blocks that say the same.
    warnings: tuple[str, ...]


class RenderPending(Value):
    request_id: UUID | None
    status: Literal["pending"] = "pending"


class SeenLesson(Value):
    render_id: UUID
    origin: Origin
    language: Language
    first_seen_at: datetime
    pinned: bool


def current(platform: Platform, learner: Actor, node_id: UUID) -> NodeRenderRead | RenderPending:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id, lock=False)
        stored = visit.past_pre_test()
        render = renders_sql.get(tx, stored.wanted_render_id or stored.pinned_render_id)
        if render is None or render.status == "failed":
            raise NotFound("lesson yet: ask for one first", "no_render")
        if render.withdrawn_at or not visit.is_worded_as(render.brief):
            render = lesson_requests.lesson_for(platform, tx, admit(tx, learner.id, node_id))
        if render.lesson is None:
            platform.outbox.resend_overdue(tx, [render.id])
            return RenderPending(request_id=render.job_id)
        if stored.wanted_render_id or render.id != stored.pinned_render_id:
            progress_sql.pin_render(tx, stored.id, render.id)
            renders_sql.note_view(tx, learner.id, render, platform.now())
        return _for_learner(tx, visit, stored, render)


def history(platform: Platform, learner: Actor, node_id: UUID) -> Page[SeenLesson]:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id, lock=False)
        pinned = visit.past_pre_test().pinned_render_id
        seen = _still_offered(tx, visit)
    return Page(
        items=[
            SeenLesson(
                render_id=it.id, pinned=it.id == pinned, language=it.brief.language, **dict(it)
            )
            for it in seen
        ]
    )


def version(
    platform: Platform, actor: Actor, node_id: UUID, render_id: UUID
) -> NodeRenderRead | RenderPending:
    """One that this learner has seen, or a preview for those who work on the course."""
    with platform.db.tenant(actor.org_id) as tx:
        render = renders_sql.get(tx, render_id)
        if render is None or render.node_id != node_id or render.withdrawn_at:
            raise NotFound("lesson")
        if render.is_preview and grants.holds(tx, actor, topics.course_of(tx, node_id)):
            if render.lesson is None:
                platform.outbox.resend_overdue(tx, [render.id])
                return RenderPending(request_id=render.job_id)
            return _read(
                tx, render, topics.revision(tx, render.revision_id), actor.id, "episode", []
            )
        visit = admit(tx, actor.id, node_id, lock=False)
        stored = visit.past_pre_test()
        if not _still_offered(tx, visit, render_id):
            raise NotFound("lesson")
        return _for_learner(tx, visit, stored, render)


def _still_offered(tx: Tx, visit: TopicVisit, render_id: UUID | None = None) -> list[Seen]:
    """A translated lesson is, only for as long as it has today's approved words."""
    return [
        it
        for it in renders_sql.seen(tx, visit.user_id, visit.node_id, render_id)
        if not it.withdrawn_at and (it.brief.translation is None or visit.is_worded_as(it.brief))
    ]


def _for_learner(
    tx: Tx, visit: TopicVisit, stored: StoredProgress, render: Render
) -> NodeRenderRead:
    revision = visit.revision
    if render.revision_id != revision.lessons.revision_id:
        revision = topics.revision(tx, render.revision_id)
    stepper = profiles_sql.of(tx, visit.user_id).preset == "focus"
    tried = _tried_questions(tx, stored, render)
    return _read(
        tx, render, revision, visit.user_id, "legacy_stepper" if stepper else "episode", tried
    )


def _tried_questions(tx: Tx, stored: StoredProgress, render: Render) -> list[TriedQuestion]:
    assert render.lesson is not None
    return [
        TriedQuestion(
            **dict(tries),
            **dict(lesson_feedback(render.lesson.questions[item_id], tries)),
            hints=hints_sql.given(tx, stored.id, item_id),
        )
        for item_id, tries in answers_sql.lesson_tries(tx, stored.id, render.id).items()
    ]


def _read(
    tx: Tx,
    render: Render,
    revision: Revision,
    reader: UUID,
    shell_mode: ShellMode,
    tried: list[TriedQuestion],
) -> NodeRenderRead:
    lesson, brief = render.lesson, render.brief
    assert lesson is not None
    return NodeRenderRead(
        render_id=render.id,
        node_id=render.node_id,
        status="fallback" if render.status == "fallback" else "ready",
        origin=lesson.origin,
        language=brief.language,
        ui_format=brief.ui_format,
        backend=brief.backend,
        cached=render.requested_by != reader,
        role=brief.role,
        band=brief.band,
        shell_mode=shell_mode,
        program=lesson.program,
        warnings=lesson.warnings if render.is_preview else (),
        facts=[
            LessonFact(
                missed=fact.id in lesson.missed_fact_ids,
                translation=translated(fact, brief.translation),
                **dict(fact),
            )
            for fact in revision.pack.facts
        ],
        figures=_figures_left_out(tx, revision, brief, lesson.program),
        source_document_id=revision.source_document_id,
        source_headings=revision.source_headings,
        questions=tried,
    )


def _figures_left_out(tx: Tx, revision: Revision, brief: Brief, program: str) -> list[Block]:
    """Worked out on reading: a lesson outlives an update that brings its topic's pictures."""
    topic, _ = brief.translated(taught_in(tx, revision, brief.language))
    hashes = marks.hashes_in(program)
    return unshown(topic.sections, program, stored_pictures.looks(tx, hashes) if hashes else ())
