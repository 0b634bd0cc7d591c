"""The job that makes a manual searchable by meaning. Authoring does not wait for it."""

from collections.abc import Iterator, Sequence
from functools import partial
from uuid import UUID

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import Model
from skillnet.base.platform import Platform
from skillnet.base.work import Work
from skillnet.documents import chunks_sql, library
from skillnet.documents.chunks import Chunk, chunks_of

_CHUNKS_A_ROUND = 16
_SECONDS_FOR_A_ROUND = 120


def embed_document(platform: Platform, run: Run) -> None:
    """Each chunk is stored as it is done, so a later run pays only for the rest."""
    document_id, name = run.job.subject_id, platform.settings.embedder
    with run.transaction() as tx:
        if chunks_sql.delete_if_cut_by_size(tx, document_id):
            chunks = chunks_of(library.sections(tx, document_id))
            language = library.require(tx, document_id).language
            chunks_sql.insert(tx, document_id, chunks, language or "en")
    while name:
        with run.transaction() as tx:
            batch = chunks_sql.without_vectors(tx, document_id, name, _CHUNKS_A_ROUND)
        if not batch:
            break
        for chunk, vectors in _embedded(platform.model_for(run), batch):
            with run.transaction() as tx:
                chunks_sql.store_vectors(tx, document_id, chunk, name, vectors)
        # Only after a round: a job that did nothing would start itself again for ever.
        if run.seconds_left() <= _SECONDS_FOR_A_ROUND:
            break
    with run.transaction() as tx:
        run.complete(tx)
        # A long manual takes more than one worker's time.
        resume(platform, tx, [document_id])


EMBEDDING = Work(library.EMBED, embed_document)


def resume(platform: Platform, tx: Tx, document_ids: Sequence[UUID] | None = None) -> int:
    """Takes up those that failed, or that another model or release embedded. Their number."""
    unfinished = chunks_sql.unfinished(tx, document_ids, platform.settings.embedder)
    for document_id in unfinished:
        platform.outbox.start(tx, library.EMBED, document_id)
    return len(unfinished)


def resume_everywhere(platform: Platform) -> int:
    counts = []

    def visit(org_id: UUID) -> None:
        with platform.db.tenant(org_id) as tx:
            counts.append(resume(platform, tx))

    tenants.run_all(partial(visit, org_id) for org_id in tenants.ids(platform.db))
    return sum(counts)


def _embedded(model: Model, chunks: Sequence[Chunk]) -> Iterator[tuple[Chunk, list[list[float]]]]:
    """A request takes as many texts as its provider allows, which may be one."""
    wanted = [chunk.to_embed() for chunk in chunks]
    texts = [text for each in wanted for text in each]
    vectors: list[list[float]] = []
    start = 0
    for chunk, own in zip(chunks, wanted, strict=True):
        while len(vectors) < start + len(own):
            vectors += model.embed(texts[len(vectors) :]).vectors
        yield chunk, vectors[start : start + len(own)]
        start += len(own)
