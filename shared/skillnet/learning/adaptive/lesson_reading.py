"""Reading a lesson. The first read pins it, and leaves the trail of who saw what."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Self
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later
from skillnet.base.db.pages import Page
from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import grants, topics
from skillnet.courses.content import FactKind, UiFormat
from skillnet.courses.revisions import Revision
from skillnet.documents import library
from skillnet.documents.pictures import marks
from skillnet.documents.pictures import stored as stored_pictures
from skillnet.documents.sections import Block, Section
from skillnet.learning.adaptive import answers_sql, hints_sql, lesson_requests, progress_sql
from skillnet.learning.adaptive.admission import TopicVisit, admit
from skillnet.learning.adaptive.answering import Feedback, lesson_feedback
from skillnet.learning.adaptive.answers_sql import Tries
from skillnet.learning.adaptive.hint_ladder import Hint
from skillnet.learning.adaptive.progress_sql import StoredProgress
from skillnet.learning.adaptive.shown_rules import Citation, translated
from skillnet.learning.lessons import renders_sql
from skillnet.learning.lessons.brief import Band, Brief, Origin
from skillnet.learning.lessons.figures import figures_in, unshown
from skillnet.learning.lessons.renders_sql import Render, Seen
from skillnet.learning.profile import profiles_sql
from skillnet.learning.profile.profiles_sql import Profile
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


@dataclass(frozen=True)
class _Setting:
    """What a learner's lesson is shown with, asked for ahead so that it comes with the lesson."""

    profile: Later[Profile]
    tries: Later[dict[str, Tries]]
    hints: Later[dict[str, list[Hint]]]
    # Of the topic as it is now.
    sections: Later[list[Section]]

    @classmethod
    def ask(cls, tx: Tx, visit: TopicVisit, stored: StoredProgress, render_id: UUID | None) -> Self:
        return cls(
            profiles_sql.of.later(tx, visit.user_id),
            answers_sql.lesson_tries.later(tx, stored.id, render_id),
            hints_sql.given.later(tx, stored.id),
            _sections_of(tx, visit.revision),
        )


def current(platform: Platform, learner: Actor, node_id: UUID) -> NodeRenderRead | RenderPending:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id, lock=False)
        stored = visit.past_pre_test()
        render_id = stored.wanted_render_id or stored.pinned_render_id
        found = renders_sql.get.later(tx, render_id)
        setting = _Setting.ask(tx, visit, stored, render_id)
        render = found.get()
        if render is None or render.status == "failed":
            raise NotFound("lesson yet: ask for one first", "no_render")
        if render.withdrawn_at or not visit.is_worded_as(render.brief):
            render = lesson_requests.lesson_for(platform, tx, admit(tx, learner.id, node_id))
            setting = _Setting.ask(tx, visit, stored, render.id)
        if render.lesson is None:
            platform.outbox.resend_overdue(tx, [render.id])
            return RenderPending(request_id=render.job_id)
        if stored.wanted_render_id or render.id != stored.pinned_render_id:
            progress_sql.pin_render(tx, stored.id, render.id)
            renders_sql.note_view(tx, learner.id, render, platform.now())
        return _for_learner(tx, visit, setting, render)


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
            revision = topics.revision(tx, render.revision_id)
            sections = _sections_of(tx, revision).get()
            return _read(tx, render, revision, sections, actor.id, "episode", [])
        visit = admit(tx, actor.id, node_id, lock=False)
        stored = visit.past_pre_test()
        if not _still_offered(tx, visit, render_id):
            raise NotFound("lesson")
        return _for_learner(tx, visit, _Setting.ask(tx, visit, stored, render_id), render)


def _still_offered(tx: Tx, visit: TopicVisit, render_id: UUID | None = None) -> list[Seen]:
    """A translated lesson is, only for as long as it has today's approved words."""
    return [
        it
        for it in renders_sql.seen(tx, visit.user_id, visit.node_id, render_id)
        if not it.withdrawn_at and (it.brief.translation is None or visit.is_worded_as(it.brief))
    ]


def _sections_of(tx: Tx, revision: Revision) -> Later[list[Section]]:
    return library.sections.later(tx, revision.source_document_id, revision.source_headings)


def _for_learner(tx: Tx, visit: TopicVisit, setting: _Setting, render: Render) -> NodeRenderRead:
    revision, sections = visit.revision, setting.sections
    if render.revision_id != revision.lessons_revision_id:
        revision = topics.revision(tx, render.revision_id)
        sections = _sections_of(tx, revision)
    shell: ShellMode = "legacy_stepper" if setting.profile.get().preset == "focus" else "episode"
    tried = _tried_questions(setting, render)
    return _read(tx, render, revision, sections.get(), visit.user_id, shell, tried)


def _tried_questions(setting: _Setting, render: Render) -> list[TriedQuestion]:
    assert render.lesson is not None
    return [
        TriedQuestion(
            **dict(tries),
            **dict(lesson_feedback(render.lesson.questions[item_id], tries)),
            hints=setting.hints.get().get(item_id, []),
        )
        for item_id, tries in setting.tries.get().items()
    ]


def _read(
    tx: Tx,
    render: Render,
    revision: Revision,
    sections: list[Section],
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
                **vars(fact),
            )
            for fact in revision.pack.facts
        ],
        figures=_figures_left_out(tx, revision, sections, brief, lesson.program),
        source_document_id=revision.source_document_id,
        source_headings=revision.source_headings,
        questions=tried,
    )


def _figures_left_out(
    tx: Tx, revision: Revision, sections: list[Section], brief: Brief, program: str
) -> list[Block]:
    """Worked out on reading: a lesson outlives an update that brings its topic's pictures."""
    if not any(figures_in(sections)):
        return []
    topic, _ = brief.translated((revision.topic(brief.language, sections), revision.pack))
    hashes = marks.hashes_in(program)
    return unshown(topic.sections, program, stored_pictures.looks(tx, hashes) if hashes else ())
