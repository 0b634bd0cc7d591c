"""One lesson for each brief, whoever asks and however many ask at once."""

from dataclasses import replace
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.jobs.job import Kind
from skillnet.base.llm.routing import purpose_for
from skillnet.base.platform import Platform
from skillnet.learning.lessons import claims_sql, renders_sql
from skillnet.learning.lessons.brief import Brief
from skillnet.learning.lessons.renders_sql import Render

RENDER = Kind("write_lesson", "render", channel="node")

Urgency = Literal["render", "prefetch"]


def with_writer(platform: Platform, tx: Tx, brief: Brief) -> Brief:
    """Another model, or another dialect, makes another lesson."""
    model = platform.models.name_for(tx, purpose_for(brief.ui_format))
    return brief.but(model=model, backend=platform.settings.render_backend)


def provide(
    platform: Platform, tx: Tx, node_id: UUID, brief: Brief, urgency: Urgency, by: UUID
) -> Render:
    """The lesson for this brief: written, being written, or newly queued."""
    # Losing the race to insert means that the next look finds the winner's row.
    while (render := renders_sql.holding(tx, brief)) is None:
        if new := renders_sql.insert(tx, node_id, brief, False, by):
            claims_sql.claim(tx, by, node_id, new.id)
            return _queued(platform, tx, new, urgency)
    claims_sql.claim(tx, by, node_id, render.id)
    if urgency == "render" and render.status == "pending" and render.job_id:
        platform.outbox.promote(tx, render.job_id, urgency)
    return render


def preview(platform: Platform, tx: Tx, node_id: UUID, brief: Brief, by: UUID) -> Render:
    """Holds no key, so that a lesson on an unreviewed draft can never reach a learner."""
    render = renders_sql.insert(tx, node_id, brief, True, by)
    assert render is not None
    return _queued(platform, tx, render, "render")


def _queued(platform: Platform, tx: Tx, render: Render, urgency: Urgency) -> Render:
    kind = replace(RENDER, queue=urgency)
    job = platform.outbox.start(tx, kind, render.id, by=render.requested_by)
    renders_sql.set_job(tx, render.id, job.id)
    return render.but(job_id=job.id)
