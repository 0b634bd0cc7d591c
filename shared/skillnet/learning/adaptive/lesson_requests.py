"""Asking for a lesson: from the cache if someone had the same brief, or else from a worker."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.jobs.job import Job
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import courses, grants, topics
from skillnet.learning.adaptive import answers_sql, mastery, progress_sql, signals_sql
from skillnet.learning.adaptive.admission import TopicVisit, admit, opening_progress
from skillnet.learning.adaptive.briefs import brief_for
from skillnet.learning.adaptive.mastery import Progress
from skillnet.learning.adaptive.progress_sql import StoredProgress
from skillnet.learning.adaptive.signals import Signals
from skillnet.learning.lessons import cache, renders_sql
from skillnet.learning.lessons.brief import PROMPT_VERSION, VARIANTS, Band, Brief
from skillnet.learning.lessons.renders_sql import Render
from skillnet.learning.profile import events, profiles_sql
from skillnet.learning.profile.profiles import Label
from skillnet.learning.profile.profiles_sql import Profile
from skillnet.people import rates
from skillnet.people.actor import Actor


class RenderRequest(Value):
    # Another lesson in place of the pinned one.
    force: bool = False
    # Warm the cache for the lesson that the pre-test is likely to lead to.
    prefetch: bool = False
    # For an admin: what a learner of this role and band would get. Never cached.
    preview: bool = False
    role_title: Label | None = None
    band: Band = "neutral"


class RenderRequested(Value):
    # Names the stream `node:{request_id}`. A prefetch has none.
    request_id: UUID | None
    cached: bool
    # A preview's, to read at `/renders/{render_id}`.
    render_id: UUID | None = None
    # Of the lesson that was asked for.
    language: Language | None = None


def request(
    platform: Platform, actor: Actor, node_id: UUID, form: RenderRequest
) -> RenderRequested:
    with platform.db.tenant(actor.org_id) as tx:
        if form.preview:
            return _preview(platform, tx, actor, node_id, form)
        visit = admit(tx, actor.id, node_id)
        if form.prefetch:
            return prefetch(platform, tx, visit)
        render = lesson_for(platform, tx, visit, form.force)
        return RenderRequested(
            request_id=render.job_id,
            cached=render.lesson is not None,
            language=render.brief.language,
        )


def lesson_for(platform: Platform, tx: Tx, visit: TopicVisit, force: bool = False) -> Render:
    """The one that this learner is to read next: written, or on its way."""
    stored = visit.past_pre_test()
    render = _already_asked_for(tx, visit, stored, force)
    if render is None:
        brief = _brief(platform, tx, visit, stored)
        if force:
            brief = _unseen_variant(tx, visit, brief)
        if renders_sql.holding(tx, brief) is None:
            rates.count_today(tx, visit.user_id, "lessons", platform.now(), visit.node_id)
        render = cache.provide(platform, tx, visit.node_id, brief, "render", visit.user_id)
        progress_sql.want_render(tx, stored.id, render.id)
    return render


def admit_to_stream(tx: Tx, actor: Actor, job: Job) -> None:
    render = renders_sql.get(tx, job.subject_id)
    if render is None or render.withdrawn_at:
        raise NotFound("stream")
    if render.is_preview:
        grants.require(tx, actor, topics.course_of(tx, render.node_id))
        return
    stored = admit(tx, actor.id, render.node_id, lock=False).past_pre_test()
    asked = render.id in (stored.wanted_render_id, stored.pinned_render_id)
    if not asked and not renders_sql.seen(tx, actor.id, render.node_id, render.id):
        raise NotFound("stream")


def _already_asked_for(
    tx: Tx, visit: TopicVisit, stored: StoredProgress, force: bool
) -> Render | None:
    """The lesson that is on its way, or the pinned one while nothing calls for another."""
    wanted = stored.wanted_render_id
    render = renders_sql.get(tx, wanted or stored.pinned_render_id)
    current = visit.revision.lessons_revision_id
    if render is None or render.revision_id != current or render.status == "failed":
        return None
    if render.withdrawn_at or (render.lesson and render.brief.prompt_version != PROMPT_VERSION):
        # An older one has not passed today's checks. Either stays in the evidence.
        return None
    if not visit.is_worded_as(render.brief):
        return None
    if wanted:
        return render
    return None if force or render.status == "fallback" else render


def _brief(platform: Platform, tx: Tx, visit: TopicVisit, progress: Progress) -> Brief:
    profile = profiles_sql.of(tx, visit.user_id)
    brief = brief_for(
        visit.revision,
        visit.language,
        visit.context.intent_density,
        profile,
        progress,
        signals_sql.at(tx, visit),
        events.favoured_format(tx, visit.user_id, platform.now()),
    )
    return cache.with_writer(platform, tx, brief.translated_by(visit.translation))


def _unseen_variant(tx: Tx, visit: TopicVisit, brief: Brief) -> Brief:
    seen = renders_sql.seen(tx, visit.user_id, visit.node_id)
    keys = {render.cache_key for render in seen if render.status == "ready"}
    # The source alone has only one way to say it.
    for variant in range(VARIANTS if brief.model else 1):
        if (candidate := brief.but(variant=variant)).digest() not in keys:
            return candidate
    raise Conflict("no_more_versions", "You have seen every version of this lesson.")


def prefetch(platform: Platform, tx: Tx, visit: TopicVisit) -> RenderRequested:
    """The band is a guess until the pre-test closes, so nothing is pinned and no stream named."""
    stored = visit.stored
    if stored and (
        stored.state == "mastered" or stored.pinned_render_id or stored.wanted_render_id
    ):
        return RenderRequested(request_id=None, cached=stored.pinned_render_id is not None)
    likely = stored or opening_progress(tx, visit)
    if likely.band is None:
        first_right = bool(stored and answers_sql.pre_test_outcomes(tx, stored.id).get("A"))
        experience = profiles_sql.of(tx, visit.user_id).experience_level
        likely = likely.but(
            band=mastery.band_for(experience, first_right),
            bloom=mastery.bloom_for(likely.mastery, visit.criteria),
        )
    brief = _brief(platform, tx, visit, likely)
    # Each new job title makes another brief. It is only a head start, so it is dropped unrefused.
    if renders_sql.holding(tx, brief) is None and not rates.within_today(
        tx, visit.user_id, "prefetches", platform.now(), visit.node_id
    ):
        return RenderRequested(request_id=None, cached=False)
    render = cache.provide(platform, tx, visit.node_id, brief, "prefetch", visit.user_id)
    return RenderRequested(request_id=None, cached=render.lesson is not None)


def _preview(
    platform: Platform, tx: Tx, admin: Actor, node_id: UUID, form: RenderRequest
) -> RenderRequested:
    course_id = topics.course_of(tx, node_id)
    grants.require(tx, admin, course_id)
    if course_id is None:
        raise NotFound("node")
    course = courses.as_drafted(tx, courses.require(tx, course_id))
    revision = topics.working(tx, course_id, node_id)[0].revision
    if revision.being_prepared or not (revision.pack.facts or revision.proof == "confirm"):
        raise Conflict("items_not_ready", "This node has no facts to teach yet.")
    profile = profiles_sql.of(tx, admin.id)
    if form.role_title is not None:
        profile = Profile(role_title=form.role_title, sector=profile.sector)
    progress = Progress(band=form.band)
    brief = brief_for(
        revision, course.language, course.intent_density, profile, progress, Signals(), None
    )
    render = cache.preview(platform, tx, node_id, cache.with_writer(platform, tx, brief), admin.id)
    return RenderRequested(request_id=render.job_id, cached=False, render_id=render.id)
