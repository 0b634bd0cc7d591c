"""The job that writes one lesson, streams its blocks, and stores it."""

import logging

from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.values import Notice
from skillnet.base.work import Work
from skillnet.courses import topics
from skillnet.courses.translations.translator import taught_in
from skillnet.learning.lessons import claims_sql, renders_sql, seeds_sql
from skillnet.learning.lessons.brief import Lesson, Subject
from skillnet.learning.lessons.cache import RENDER
from skillnet.learning.lessons.language import render_kit
from skillnet.learning.lessons.renders_sql import Render
from skillnet.learning.lessons.writing import (
    StreamedBlock,
    fallback_lesson,
    write_lesson,
)

log = logging.getLogger(__name__)


class _Stream:
    """The lesson's audience: whoever follows the job's channel."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def step(self, name: str) -> None:
        self._run.emit("render_step", step=name)

    def block(self, block: StreamedBlock) -> None:
        self._run.emit("ui_block", **dict(block))

    def restart(self) -> None:
        self._run.restart_stream()


def write(platform: Platform, run: Run) -> None:
    with run.transaction() as tx:
        if run.job.queue == "prefetch" and claims_sql.skip_if_unclaimed(tx, run.job.subject_id):
            run.complete(tx, "node_skipped")
            return
        render, subject = _load(tx, run)
        renders_sql.set_status(tx, render.id, "generating")
        run.store(tx, "ui_format", {"ui_format": render.brief.ui_format})
    model = platform.model_for(run, about=render.node_id)
    _commit(run, write_lesson(render.brief, subject, model, _Stream(run), platform.chance))


def fall_back(platform: Platform, run: Run, cause: Notice) -> None:
    """Whatever stopped the job, the learner still gets the manual's own words."""
    try:
        with run.transaction() as tx:
            render, subject = _load(tx, run)
        lesson = fallback_lesson(render.brief, subject, cause.code)
    except NotFound:
        with run.transaction() as tx:
            renders_sql.set_status(tx, run.job.subject_id, "failed")
            run.fail(tx, cause)
    else:
        run.restart_stream()
        _commit(run, lesson)


RENDERING = Work(RENDER, write, fall_back)


def _load(tx: Tx, run: Run) -> tuple[Render, Subject]:
    render = renders_sql.get(tx, run.job.subject_id)
    if render is None:
        raise NotFound("node any more")
    revision = topics.revision(tx, render.revision_id)
    topic, pack = render.brief.translated(taught_in(tx, revision, render.brief.language))
    return render, Subject(
        topic=topic,
        pack=pack,
        seed="" if render.brief.translation else seeds_sql.markdown_for(tx, revision),
        withdrawn=tuple(renders_sql.withdrawn_programs(tx, render.node_id)),
    )


def _commit(run: Run, lesson: Lesson) -> None:
    render_id, kit = run.job.subject_id, render_kit()
    with run.transaction() as tx:
        catalog = f"{kit.catalog_version}+{kit.digest[:12]}"
        renders_sql.store(tx, render_id, lesson, catalog, kit.library_version)
        if lesson.fallback_cause:
            run.store(tx, "error", {"code": lesson.fallback_cause, "fallback": True})
        run.complete(tx, "ui_done", render_id=render_id, origin=lesson.origin)
    log.info("Lesson written", extra={"origin": lesson.origin, "cause": lesson.fallback_cause})
