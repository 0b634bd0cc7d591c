"""Answering exercises, marking them, and their settings."""

from typing import Any
from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.learning.adaptive.stepping_in import Reopening
from skillnet.learning.fixed.submissions import (
    dialogue,
    history,
    marking,
    recordings,
    rewards,
    stepping_in,
    submitting,
    type_settings,
)
from skillnet.learning.fixed.submissions.stepping_in import Stuck
from skillnet.learning.fixed.submissions.views import (
    ConversationRead,
    ExerciseRead,
    RecordingRead,
    SubmissionRead,
)
from skillnet_functions.http.access import Admin, Anyone, Boss, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("exercises")


@router.get("/exercises/{exercise_id}")
def read_exercise(learner: Anyone, exercise_id: UUID) -> ExerciseRead:
    return submitting.read(platform(), learner, exercise_id)


@router.post("/exercises/{exercise_id}/submit")
def submit_answer(learner: Anyone, exercise_id: UUID, form: submitting.Attempt) -> SubmissionRead:
    """While `status` is `grading`, read the exercise again for the result.

    Sending an `attempt_id` again returns the stored result. A missing field is unanswered, and one
    of the wrong type is 422 `invalid_answer`. Options, events and ideas are named by their text;
    `test` and `order_steps` use indexes into the view's `options`.
    """
    return submitting.validate_and_audit(platform(), learner, exercise_id, form)


@router.post("/exercises/{exercise_id}/turns", status_code=202)
def say_to_persona(learner: Anyone, exercise_id: UUID, form: dialogue.NewTurn) -> ConversationRead:
    """While `replying`, read the exercise again for the persona's answer.

    Hand the conversation in by submitting an empty answer, or one with a last `response`.
    """
    return dialogue.say(platform(), learner, exercise_id, form)


@router.post("/exercises/{exercise_id}/recordings", status_code=201)
def create_recording(
    learner: Anyone, exercise_id: UUID, form: recordings.NewRecording
) -> recordings.RecordingCreated:
    """Post the file with the form that this returns, then ask for it to be measured."""
    return recordings.create(platform(), learner, exercise_id, form)


@router.post("/recordings/{recording_id}/measure", status_code=202)
def measure_recording(learner: Anyone, recording_id: UUID) -> RecordingRead:
    """Once it is `ready`, submit `{recording_id, title, description}` as the answer."""
    return recordings.start_measuring(platform(), learner, recording_id)


@router.get("/recordings/{recording_id}")
def read_recording(learner: Anyone, recording_id: UUID) -> RecordingRead:
    return recordings.read(platform(), learner, recording_id)


@router.get("/users/me/rewards")
def read_rewards(learner: Anyone) -> rewards.Purse:
    return rewards.purse_of(platform(), learner)


@router.get("/marking")
def list_answers_to_mark(boss: Boss, window: Paged) -> Page[marking.ToMark]:
    return marking.queue(platform(), boss, window)


@router.post("/submissions/{submission_id}/mark")
def mark_answer(boss: Boss, submission_id: UUID, form: marking.Marking) -> marking.Marked:
    """A pass completes the course if nothing else is missing. A fail spends an attempt.

    The second of two markers gets 409 `not_to_mark`.
    """
    return marking.mark(platform(), boss, submission_id, form)


@router.get("/marking/stuck")
def list_stuck_learners(boss: Boss, window: Paged) -> Page[Stuck]:
    return stepping_in.stuck(platform(), boss, window)


@router.post("/exercises/{exercise_id}/reset")
def reset_attempts(boss: Boss, exercise_id: UUID, form: Reopening) -> marking.Decided:
    return stepping_in.reset(platform(), boss, exercise_id, form)


@router.get("/exercises/{exercise_id}/audit")
def read_exercise_audit(admin: Admin, exercise_id: UUID, window: Paged) -> history.ExerciseAudit:
    return history.audit_of(platform(), admin, exercise_id, window)


@router.post("/exercises/{exercise_id}/regrade")
def regrade_exercise(
    admin: Admin, exercise_id: UUID, cursor: UUID | None = None
) -> history.Regraded:
    """Against the published key. Repeat with `next_cursor` until there is none.

    It leaves alone a person's marks, practice, and answers to a question whose content has since
    changed. Each answer keeps the settings of its first grade.
    """
    return history.regrade(platform(), admin, exercise_id, cursor)


@router.get("/settings/exercises")
def read_exercise_settings(admin: Admin) -> type_settings.ExerciseSettings:
    return type_settings.every(platform(), admin)


@router.put("/settings/exercises/{type_name}")
def set_type_settings(
    admin: Admin, type_name: str, form: dict[str, Any]
) -> type_settings.TypeSettings:
    """What is left out goes back to its default."""
    return type_settings.change(platform(), admin, type_name, form)


@router.put("/settings/rewards")
def switch_rewards(admin: Admin, form: rewards.RewardSettings) -> rewards.RewardSettings:
    return rewards.switch(platform(), admin, form)


handler = ApiHandler(router)
