"""A spoken answer: uploaded straight to the bucket, measured by a worker, and then handed in."""

from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from pydantic import PositiveInt

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid, NotFound, TooLarge, TooMany
from skillnet.base.jobs.job import Kind
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.values import Notice, Title, Value
from skillnet.base.work import Work
from skillnet.courses.modules import Exercise
from skillnet.documents import files
from skillnet.documents.formats import MEGABYTE
from skillnet.learning.fixed.submissions import audio, recording_files, recordings_sql
from skillnet.learning.fixed.submissions.admission import admit
from skillnet.learning.fixed.submissions.audit_sql import Submission
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.learning.fixed.submissions.recordings_sql import Recording
from skillnet.learning.fixed.submissions.views import RecordingRead
from skillnet.people.actor import Actor
from skillnet.records import enrollments

TYPE = "podcast_argumentativo"
MEASURE = Kind("measure_recording", "recordings")

# Above the 50 MB that an exercise asks for by default, as a larger file is still heard.
MOST_MB = 100
MOST_A_DAY = 10
_KEPT_UNSENT = timedelta(days=7)
_KEPT_SENT = timedelta(days=180)


class NewRecording(Value):
    filename: Title
    size_bytes: PositiveInt


class RecordingCreated(Value):
    id: UUID
    upload: files.UploadForm


def create(
    platform: Platform, learner: Actor, exercise_id: UUID, form: NewRecording
) -> RecordingCreated:
    _require_within_limit(form.size_bytes)
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        place, _ = admit(tx, learner, exercise_id, TYPE)
        if recordings_sql.count_since(tx, place, now - timedelta(days=1)) >= MOST_A_DAY:
            message = f"An exercise takes {MOST_A_DAY} recordings a day. Try again tomorrow."
            raise TooMany("too_many_recordings", message, limit=MOST_A_DAY)
        enrollments.mark_started(tx, place.enrollment_id)
        recording = recordings_sql.insert(tx, place, form.filename, now)
        upload = files.form_for(platform.settings.upload_bucket, recording.key, form.size_bytes)
        return RecordingCreated(id=recording.id, upload=upload)


def start_measuring(platform: Platform, learner: Actor, recording_id: UUID) -> RecordingRead:
    with platform.db.tenant(learner.org_id) as tx:
        _own(tx, learner.id, recording_id)
        if recordings_sql.begin_measuring(tx, recording_id):
            platform.outbox.start(tx, MEASURE, recording_id)
        return _shown(platform, tx, _own(tx, learner.id, recording_id))


def read(platform: Platform, learner: Actor, recording_id: UUID) -> RecordingRead:
    with platform.db.tenant(learner.org_id) as tx:
        return _shown(platform, tx, _own(tx, learner.id, recording_id))


def latest(
    platform: Platform, tx: Tx, place: ExerciseInRound, exercise: Exercise
) -> RecordingRead | None:
    recording = recordings_sql.latest(tx, place) if exercise.type == TYPE else None
    return _shown(platform, tx, recording) if recording else None


def handed_in(platform: Platform, tx: Tx, sent: Submission) -> RecordingRead | None:
    recording_id = (sent.answer or {}).get("recording_id") if sent.asked.type == TYPE else None
    recording = recordings_sql.find(tx, UUID(recording_id)) if recording_id else None
    return _shown(platform, tx, recording) if recording else None


def _shown(platform: Platform, tx: Tx, recording: Recording) -> RecordingRead:
    if recording.status == "measuring":
        platform.outbox.resend_overdue(tx, [recording.id])
    found, bucket = recording.measures, platform.settings.upload_bucket
    return RecordingRead(
        id=recording.id,
        filename=recording.filename,
        status=recording.status,
        error=recording.error,
        duration_seconds=found.duration_seconds if found else None,
        file_format=found.file_format if found else None,
        file_size_mb=found.file_size_mb if found else None,
        listen_url=recording_files.listen_url(bucket, recording.key, found) if found else None,
    )


def audio_url(platform: Platform, org_id: UUID, stored: dict[str, Any]) -> str | None:
    """For an exported row. None unless sound was found in its file."""
    recording = Recording.model_validate(stored | {"org_id": org_id})
    found, bucket = recording.measures, platform.settings.upload_bucket
    return recording_files.listen_url(bucket, recording.key, found) if found else None


def as_answer(tx: Tx, place: ExerciseInRound, sent: dict[str, Any]) -> dict[str, Any]:
    """Only the words come from the client. With no recording, the answer earns nothing."""
    words: dict[str, Any] = {name: sent[name] for name in ("title", "description") if name in sent}
    if sent.get("recording_id") is None:
        return words
    recording = None
    with suppress(ValueError):
        recording = recordings_sql.find(tx, UUID(str(sent["recording_id"])))
    # Of this round, as a renewal is earned on new answers.
    made_for = recording and (recording.round_id, recording.exercise_id)
    if recording is None or made_for != (place.round_id, place.exercise_id):
        raise Invalid("invalid_answer", "`recording_id` is not your recording for this exercise.")
    if recording.measures is None:
        raise Conflict("recording_not_ready", "The recording has not been measured.")
    measures = recording.measures.model_dump(exclude={"media_type", "version"})
    return words | measures | {"recording_id": str(recording.id), "audio_url": recording.key}


def measure(platform: Platform, run: Run) -> None:
    with run.transaction() as tx:
        recording = recordings_sql.find(tx, run.job.subject_id)
    if recording is None:
        raise NotFound("recording any more")
    run.hold_until_timeout()
    file = files.fetch(platform.settings.upload_bucket, recording.key, _require_within_limit)
    measures = audio.measure(file.data).but(version=file.version)
    with run.transaction() as tx:
        recordings_sql.mark_ready(tx, recording.id, measures)
        run.complete(tx)


def record_failure(platform: Platform, run: Run, cause: Notice) -> None:
    with run.transaction() as tx:
        recordings_sql.mark_failed(tx, run.job.subject_id, cause)
        run.fail(tx, cause)


MEASURING = Work(MEASURE, measure, record_failure)


def erase(platform: Platform, tx: Tx, user_id: UUID) -> None:
    """The files of one person. If one cannot be deleted, the whole erasure fails and says so."""
    folder = recording_files.folder(tx.org_id, user_id)
    files.delete_all(platform.settings.upload_bucket, folder)


def purge(platform: Platform, tx: Tx) -> int:
    """Also any file without a row, such as one sent with a form that outlived an erasure."""
    now = platform.now()
    deleted = recordings_sql.delete_old(tx, now - _KEPT_UNSENT, now - _KEPT_SENT)
    files.delete_all(
        platform.settings.upload_bucket,
        recording_files.folder(tx.org_id),
        but=lambda: {recording.key for recording in recordings_sql.every(tx)},
    )
    return deleted


def _own(tx: Tx, user_id: UUID, recording_id: UUID) -> Recording:
    recording = recordings_sql.find(tx, recording_id)
    if recording is None or recording.user_id != user_id:
        raise NotFound("recording")
    return recording


def _require_within_limit(size_bytes: int) -> None:
    if size_bytes > MOST_MB * MEGABYTE:
        message = f"A recording can be {MOST_MB} MB at most."
        raise TooLarge("recording_too_large", message, limit_mb=MOST_MB)
