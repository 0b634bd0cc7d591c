"""The job that turns an uploaded file into sections and chunks."""

import hashlib

from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.values import Notice
from skillnet.base.work import Work
from skillnet.documents import chunks_sql, documents_sql, files, library
from skillnet.documents.chunks import chunks_of
from skillnet.documents.confined import read_confined

_SECONDS_TO_STORE = 30


def read_document(platform: Platform, run: Run) -> None:
    with run.transaction() as tx:
        document = library.require(tx, run.job.subject_id)
    run.report("step", step="reading")
    run.hold_until_timeout()
    bucket = platform.settings.upload_bucket
    file = files.download(bucket, run.job.org_id, document.id, document.filename)
    reading = read_confined(document.filename, file.data, run.seconds_left() - _SECONDS_TO_STORE)
    run.report("step", step="storing", sections=len(reading.sections), pages=reading.page_count)
    sha256 = hashlib.sha256(file.data).hexdigest()
    with run.transaction() as tx:
        if documents_sql.store_reading(
            tx, document.id, reading, len(file.data), sha256, file.version
        ):
            chunks_sql.insert(tx, document.id, chunks_of(reading.sections), reading.language)
            platform.outbox.start(tx, library.EMBED, document.id)
        run.complete(tx, document_id=document.id)


def record_failure(platform: Platform, run: Run, cause: Notice) -> None:
    with run.transaction() as tx:
        documents_sql.mark_failed(tx, run.job.subject_id, cause)
        run.fail(tx, cause)


READING = Work(library.READ, read_document, record_failure)
