"""The job that gives a manual's chunks their vectors. Authoring does not wait for it."""

from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.work import Work
from skillnet.documents import chunks_sql, library

BATCH = 64


def embed_document(platform: Platform, run: Run) -> None:
    """Each batch is stored as it comes, so a second attempt pays only for the rest."""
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
            chunks_sql.store_vectors(tx, document_id, batch, made)
        run.keep_alive()


EMBEDDING = Work(library.EMBED, embed_document)
