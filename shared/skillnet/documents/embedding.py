"""The job that gives a manual's chunks their vectors. Authoring does not wait for it."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.work import Work
from skillnet.documents import chunks_sql, library

BATCH = 64


def embed_document(platform: Platform, run: Run) -> None:
    """Each reply is stored as it comes, so a later run pays only for the rest."""
    model = platform.model_for(run)
    document_id = run.job.subject_id
    while True:
        with run.transaction() as tx:
            batch = chunks_sql.without_vector(tx, document_id, BATCH)
            if not batch:
                run.complete(tx)
                return
        made = model.embed([f"{chunk.section}\n{chunk.text}" for chunk in batch])
        with run.transaction() as tx:
            chunks_sql.store_vectors(tx, document_id, batch[: len(made.vectors)], made)
        run.keep_alive()


def resume(platform: Platform, tx: Tx, document_ids: Sequence[UUID]) -> None:
    """Takes up again the manuals whose embedding failed. Call it once the model answers."""
    for document_id in chunks_sql.unfinished(tx, document_ids):
        platform.outbox.start(tx, library.EMBED, document_id)


EMBEDDING = Work(library.EMBED, embed_document)
