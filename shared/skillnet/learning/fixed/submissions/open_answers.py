"""The job in which a model grades an open answer. Whatever it cannot grade goes to a person."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound
from skillnet.base.jobs.job import Kind
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import Model, NoModel
from skillnet.base.platform import Platform
from skillnet.base.values import Notice
from skillnet.base.work import Work
from skillnet.courses import fixed_lessons
from skillnet.exercises.open_answers import OpenExercise
from skillnet.exercises.validators.sent import Sent
from skillnet.learning.fixed import progress_sql
from skillnet.learning.fixed.submissions import audit_sql, judges, prompts, settling
from skillnet.learning.fixed.submissions.audit_sql import Grade, Submission
from skillnet.learning.fixed.submissions.judging import Judge

# On the tutor's channel, a job is the learner's alone and is erased with their data.
GRADE = Kind("grade_answer", "assist", channel="chat")


def send_to_be_marked(platform: Platform, tx: Tx, sent: Submission, by: UUID | None) -> None:
    exercise = sent.asked.exercise
    assert isinstance(exercise, OpenExercise)
    if exercise.said(sent.answer or {}) is None:
        _hand_to_a_person(tx, sent)
    else:
        audit_sql.hand_to(tx, sent.id, "model")
        platform.outbox.start(tx, GRADE, sent.id, by=by)


def grade(platform: Platform, run: Run) -> None:
    with run.transaction() as tx:
        sent = audit_sql.find(tx, run.job.subject_id)
        if sent is None or sent.answer is None:
            raise NotFound("answer any more")
        judge = judges.for_submission(tx, sent)
        title = fixed_lessons.exercise(tx, sent.exercise_id).title
        course_id = progress_sql.course_of_exercise(tx, sent.exercise_id)
    try:
        # A new key or setting may have left nothing to read since the answer was sent.
        marked = judge.by_rules(sent.answer) or _by_model(
            platform.model_for(run, about=course_id), judge, title, sent.answer
        )
    except NoModel:
        with run.transaction() as tx:
            _leave_to_a_person(tx, run)
            run.complete(tx, "done")
        return
    with run.transaction() as tx:
        if sent := _still_waiting(tx, run):
            audit_sql.append(tx, sent.id, marked)
            settling.settle(tx, sent.place, platform.now())
        run.complete(tx, "done")


def _by_model(model: Model, judge: Judge, title: str, answer: Sent) -> Grade:
    # The API function and the sweeper import this module too, and have no models layer.
    from skillnet.learning.fixed.submissions.model_marks import read_marks

    assert isinstance(judge.exercise, OpenExercise)
    criteria = judge.to_read(answer)
    prompt = prompts.examiner_prompt(judge.exercise, title, answer, criteria, judge.language)
    reply = model.complete(prompt)
    return judge.by_model(answer, *read_marks(reply.text, len(criteria))).but(model=reply.model)


def give_up(platform: Platform, run: Run, cause: Notice) -> None:
    """An error is never a grade: there is no score, and no attempt is spent."""
    with run.transaction() as tx:
        _leave_to_a_person(tx, run)
        run.fail(tx, cause)


GRADING = Work(GRADE, grade, give_up)


def _leave_to_a_person(tx: Tx, run: Run) -> None:
    if sent := _still_waiting(tx, run):
        _hand_to_a_person(tx, sent)


def _hand_to_a_person(tx: Tx, sent: Submission) -> None:
    audit_sql.hand_to(tx, sent.id, None if sent.practice else "person")


def _still_waiting(tx: Tx, run: Run) -> Submission | None:
    sent = settling.held(tx, audit_sql.find(tx, run.job.subject_id))
    return sent if sent and sent.awaits == "model" else None
