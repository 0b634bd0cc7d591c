"""The job that turns an uploaded file into sections and chunks."""

import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory

from skillnet.base.db.database import Tx
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.values import Notice
from skillnet.base.work import Work
from skillnet.documents import chunks_sql, documents_sql, files, library
from skillnet.documents.chunks import chunks_of
from skillnet.documents.confined import read_confined
from skillnet.documents.sections import Reading

_SECONDS_TO_STORE = 30


def read_document(platform: Platform, run: Run) -> None:
    with run.transaction() as tx:
        document = library.require(tx, run.job.subject_id)
    run.report("step", step="reading")
    run.hold_until_timeout()
    bucket = platform.settings.upload_bucket
    file = files.download(bucket, run.job.org_id, document.id, document.filename)
    with TemporaryDirectory() as folder:
        seconds = run.seconds_left() - _SECONDS_TO_STORE
        reading = read_confined(document.filename, file.data, seconds, Path(folder))
        run.report("step", step="storing", sections=len(reading.sections), pages=reading.page_count)
        with run.transaction() as tx:
            reading = _with_pictures_stored(tx, run, reading, Path(folder))
            sha256 = hashlib.sha256(file.data).hexdigest()
            if documents_sql.store_reading(
                tx, document.id, reading, len(file.data), sha256, file.version
            ):
                chunks_sql.insert(tx, document.id, chunks_of(reading.sections), reading.language)
                platform.outbox.start(tx, library.EMBED, document.id)
            run.complete(tx, document_id=document.id)


def _with_pictures_stored(tx: Tx, run: Run, reading: Reading, folder: Path) -> Reading:
    # The sweeper imports this module too, and has no Pillow.
    from skillnet.documents.pictures.storing import store_from_manual

    def has_time() -> bool:
        return run.seconds_left() > 2 * _SECONDS_TO_STORE

    sections = store_from_manual(tx, run.job.subject_id, reading.sections, folder, has_time)
    return reading.but(sections=sections)


def record_failure(platform: Platform, run: Run, cause: Notice) -> None:
    with run.transaction() as tx:
        documents_sql.mark_failed(tx, run.job.subject_id, cause)
        run.fail(tx, cause)


READING = Work(library.READ, read_document, record_failure)
