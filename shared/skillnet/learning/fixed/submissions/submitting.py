"""A learner opens an exercise, and answers it."""

from typing import Any
from uuid import UUID

from pydantic import Field
from pydantic_core import PydanticSerializationError, from_json, to_json

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid, TooLarge
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses.translations import rewording
from skillnet.courses.translations.translation import Translation, wording_of
from skillnet.exercises.types.dialogue import Dialogue
from skillnet.learning.fixed.admission import ExerciseVisit
from skillnet.learning.fixed.submissions import (
    audit_sql,
    dialogue,
    exercise_progress_sql,
    judges,
    open_answers,
    outcomes,
    recordings,
    rewards,
    settling,
)
from skillnet.learning.fixed.submissions.admission import admit
from skillnet.learning.fixed.submissions.attempts import attempts_allowed
from skillnet.learning.fixed.submissions.audit_sql import Asked, Submission
from skillnet.learning.fixed.submissions.exercise_progress import ExerciseProgress
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.learning.fixed.submissions.judging import Judge
from skillnet.learning.fixed.submissions.views import ExerciseRead, SubmissionRead
from skillnet.people import rates
from skillnet.people.actor import Actor

MOST_KB = 64


class Attempt(Value):
    answer: dict[str, Any]
    # From the client. A repeat gets the stored result.
    attempt_id: UUID
    # How long the learner took. It is recorded, and changes no score.
    duration_ms: int | None = Field(default=None, ge=0, lt=2**31)
    # The exercise's, as it was read. An answer to other words than today's is refused at no cost.
    wording: str | None = Field(default=None, max_length=64)


def read(platform: Platform, learner: Actor, exercise_id: UUID) -> ExerciseRead:
    with platform.db.tenant(learner.org_id) as tx:
        # Locked, or a grade that arrives meanwhile could be shown beside the standing before it.
        place, visit = admit(tx, learner, exercise_id)
        exercise, judge = visit.exercise, judges.for_new_answer(tx, place, _asked(visit))
        progress = exercise_progress_sql.find(tx, place) or ExerciseProgress(
            allowed=attempts_allowed(exercise)
        )
        last = audit_sql.latest(tx, place)
        if last and last.awaits == "model":
            platform.outbox.resend_overdue(tx, [last.id])
        # What was tried with the solution in view must not come back after a reset.
        if last and last.practice and not progress.decided:
            last = None
        if last and last.status == "erased":
            last = None
        last = last and _reworded(last, visit.translation)
        return ExerciseRead(
            **dict(outcomes.prospect(progress, judge)),
            id=exercise.id,
            type=exercise.type,
            title=exercise.title,
            required=exercise.required,
            language=visit.language,
            wording=wording_of(visit.translation),
            view=judge.exercise.view(judge.seed, judge.settings),
            max_attempts=progress.allowed,
            max_points=judge.settings.max_points,
            pass_mark=judge.settings.passing_score,
            last=outcomes.outcome(last, progress, judge) if last else None,
            earned=rewards.earned(tx, place),
            conversation=dialogue.in_progress(platform, tx, place, judge.exercise),
            recording=recordings.latest(platform, tx, place, exercise),
        )


def validate_and_audit(
    platform: Platform, learner: Actor, exercise_id: UUID, attempt: Attempt
) -> SubmissionRead:
    """Every answer of every type passes here, in one transaction. A refusal costs nothing."""
    _require_storable(attempt.answer)
    with platform.db.tenant(learner.org_id) as tx:
        place, visit = admit(tx, learner, exercise_id)
        judging = judges.for_new_answer.later(tx, place, _asked(visit))
        sent = audit_sql.of_attempt(tx, learner.id, attempt.attempt_id)
        with_the_model = audit_sql.is_with_the_model(tx, place)
        progress = exercise_progress_sql.find_or_begin(tx, place, attempts_allowed(visit.exercise))
        judge = judging.get()
        if sent.get():
            _its_own(place, sent.get())
            completed = exercise_progress_sql.round_completed(tx, place)
        else:
            _require_turn(visit, attempt, with_the_model.get())
            _take(platform, tx, place, visit, progress, judge, attempt)
            settled = settling.settle(tx, place, platform.now(), progress)
            progress = settled.progress
            completed = settled.course_was_complete or settled.completes_course
            # With its grade and its reward, which come back with the commit.
            sent = audit_sql.of_attempt(tx, learner.id, attempt.attempt_id)
    return SubmissionRead(
        **dict(outcomes.outcome(_its_own(place, sent.get()), progress, judge)),
        **dict(outcomes.prospect(progress, judge)),
        course_completed=completed,
    )


def _require_turn(visit: ExerciseVisit, attempt: Attempt, with_the_model: bool) -> None:
    if attempt.wording not in (None, wording_of(visit.translation)):
        message = "This exercise is now in other words. Answer it again; that cost no attempt."
        raise Conflict("wording_changed", message)
    if with_the_model:
        raise Conflict("answer_waiting", "Your last answer is still being graded.")


def _take(
    platform: Platform,
    tx: Tx,
    place: ExerciseInRound,
    visit: ExerciseVisit,
    progress: ExerciseProgress,
    judge: Judge,
    attempt: Attempt,
) -> None:
    if progress.decided or progress.state == "waiting":
        # These use up no attempt.
        rates.count_today(tx, place.user_id, "free_answers", platform.now(), place.exercise_id)
    if progress.decided:
        rates.count_request(tx, place.user_id, "practice", platform.now())
    else:
        audit_sql.replace_waiting(tx, place)
    # As sent first: a field of the wrong type is a 422 even where it will be replaced.
    judge.hint(attempt.answer)
    grade = judge.by_rules(attempt.answer)
    answer = _with_own_facts(tx, place, judge, attempt.answer)
    if answer != attempt.answer:
        grade = judge.by_rules(answer)
    inserted = audit_sql.insert(
        tx,
        place,
        attempt.attempt_id,
        answer,
        _asked(visit),
        attempt.duration_ms,
        practice=progress.decided,
    )
    sent = _its_own(place, inserted)
    if grade:
        audit_sql.append(tx, sent.id, grade)
    else:
        open_answers.send_to_be_marked(platform, tx, sent, place.user_id)


def _asked(visit: ExerciseVisit) -> Asked:
    return Asked(**dict(visit.exercise), translation=visit.translation)


def _reworded(sent: Submission, now: Translation | None) -> Submission:
    """With the options that they chose in today's words, so that those still show as chosen."""
    then = sent.asked.translation
    if wording_of(then) == wording_of(now):
        return sent
    originals = {said: text for text, said in then.pairs.items()} if then else {}
    answer = rewording.strings(sent.answer, lambda text: originals.get(text, text))
    return sent.but(answer=rewording.strings(answer, now.say) if now else answer)


def _with_own_facts(
    tx: Tx, place: ExerciseInRound, judge: Judge, answer: dict[str, Any]
) -> dict[str, Any]:
    """What the server has measured, witnessed or drawn is never taken from the client."""
    exercise = judge.exercise
    if exercise.type == recordings.TYPE:
        return recordings.as_answer(tx, place, answer)
    if isinstance(exercise, Dialogue):
        return dialogue.hand_in(tx, place, exercise, answer)
    return exercise.as_received(answer, judge.seed)


def _its_own(place: ExerciseInRound, sent: Submission | None) -> Submission:
    if sent is None or sent.place != place:
        raise Conflict("attempt_id_taken", "This attempt_id was used for another answer.")
    return sent


def _require_storable(answer: dict[str, Any]) -> None:
    try:
        written = to_json(answer)
        from_json(written, allow_inf_nan=False)
    except (ValueError, PydanticSerializationError) as error:
        raise Invalid("invalid_answer", "The answer is not plain JSON.") from error
    if len(written) > MOST_KB * 1024:
        message = f"An answer can be {MOST_KB} KB at most."
        raise TooLarge("answer_too_large", message, limit_kb=MOST_KB)
