"""What belongs to no one subject: health, jobs, streams and the API's own description."""

from typing import Annotated, Any, Literal
from uuid import UUID

from fastapi import Query

from skillnet.base.db.health import vector_version
from skillnet.base.jobs.job import JobRead
from skillnet.base.jobs.streams import Replay
from skillnet.base.values import Value
from skillnet.learning.lessons.language import RenderKit, render_kit
from skillnet_functions import channels
from skillnet_functions.http import openapi
from skillnet_functions.http.access import Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.grantees import AnyReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("system")


class EmbeddingHealth(Value):
    model: str
    pgvector: str


class Health(Value):
    status: Literal["ok"] = "ok"
    database: Literal["ok"] = "ok"
    embeddings: EmbeddingHealth


@router.get("/health")
def read_health() -> Health:
    """503 while the database does not answer."""
    model = platform().settings.embedding_model
    return Health(embeddings=EmbeddingHealth(model=model, pgvector=vector_version(platform().db)))


@router.get("/openapi.json")
def read_openapi() -> dict[str, Any]:
    return openapi.document()


@router.get("/render-kit")
def read_render_kit(actor: Anyone) -> RenderKit:
    return render_kit()


@router.get("/generation-jobs/{job_id}")
def read_job(reviewer: AnyReviewer, job_id: UUID) -> JobRead:
    return channels.generation_job(platform(), reviewer, job_id)


@router.get("/streams/{channel}")
def replay_stream(
    actor: Anyone, channel: str, after: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Replay:
    """The events that the socket pushes, for a client that came late or has no socket."""
    return channels.replay(platform(), actor, channel, after)


handler = ApiHandler(router)
