"""The one place that decides how much of a grade and a solution a learner may see."""

from skillnet.base.catalogs import say
from skillnet.learning.fixed.submissions.audit_sql import Remarks, Submission
from skillnet.learning.fixed.submissions.exercise_progress import ExerciseProgress
from skillnet.learning.fixed.submissions.judging import Judge
from skillnet.learning.fixed.submissions.views import Outcome, Prospect


def prospect(progress: ExerciseProgress, judge: Judge) -> Prospect:
    return Prospect(
        state=progress.state,
        attempts_left=progress.attempts_left,
        solution=judge.exercise.shown(judge.language) if progress.decided else None,
    )


def outcome(sent: Submission, progress: ExerciseProgress, judge: Judge) -> Outcome:
    """By the standing as it is now, so that a replay after a reset shows no more than a new try."""
    grade, status = sent.grade, sent.status
    if grade and grade.provisional and not (progress.provisional or sent.practice):
        grade, status = None, "ungraded" if status == "provisional" else status
    told = (grade and grade.remarks) or Remarks()
    if status in ("grading", "ungraded"):
        told = Remarks(feedback=say(judge.language, "Not graded yet."))
    if not progress.decided:
        told = told.but(full_details={}, explanation="")
    return Outcome(
        attempt_id=sent.attempt_id,
        answer=sent.answer or {},
        status=status,
        is_correct=grade.is_correct if grade else None,
        score=grade.score if grade else None,
        max_points=grade.max_points if grade else judge.settings.max_points,
        passed=grade.passed if grade else None,
        feedback=f"{told.feedback} {told.explanation}".strip(),
        details=told.details | told.full_details,
        to_review=told.to_review,
        practice=sent.practice,
        comment=told.comment,
        reward=sent.reward,
    )
