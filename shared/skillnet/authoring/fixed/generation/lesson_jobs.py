"""The job for one lesson. It reports for the whole course, and the last one saves the draft."""

from functools import partial

from skillnet.authoring.fixed.generation import drafting, writing
from skillnet.authoring.fixed.generation.steps import (
    STEPS,
    WRITE_LESSON,
    LessonTask,
    Step,
    WrittenLesson,
)
from skillnet.base.db.database import Tx
from skillnet.base.jobs import jobs
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.values import Notice
from skillnet.base.work import Work
from skillnet.courses import courses
from skillnet.documents import library


def write(platform: Platform, run: Run) -> None:
    task = LessonTask.model_validate(run.job.payload)
    with run.transaction() as tx:
        if run.whole(tx) is None:
            run.complete(tx, skipped=True)
            return
        language = courses.require(tx, task.course_id).language
        manual = library.sections(tx, task.document_id)
    topic = task.theme.topic(language, manual)
    model = None if task.source_only else platform.model_for(run, about=task.course_id)
    lesson = writing.write(model, topic, manual, partial(_reach, run))
    with run.transaction() as tx:
        whole = _advance(tx, run, "save_draft", lesson)
        if whole:
            drafting.save(tx, whole)
        run.complete(tx)


def give_up(platform: Platform, run: Run, cause: Notice) -> None:
    """A draft with a lesson missing would look complete, so the whole course fails."""
    with run.transaction() as tx:
        if whole := _whole(tx, run):
            whole.fail(tx, cause)
        run.fail(tx, cause)


LESSON_WRITING = Work(WRITE_LESSON, write, give_up)


def _reach(run: Run, step: Step) -> None:
    with run.transaction() as tx:
        _advance(tx, run, step)


def _advance(tx: Tx, run: Run, step: Step, lesson: WrittenLesson | None = None) -> Run | None:
    """The course is at the step of its slowest lesson. Gives its job once every lesson is done."""
    whole = _whole(tx, run)
    run.note(tx, step=step, lesson=lesson)
    if whole is None:
        return None
    places: dict[str | None, int] = {name: at for at, name in enumerate(STEPS)}
    steps = jobs.progress_of_parts(tx, whole.job.id, "step")
    reached = [places[each or "write_modules"] for each in steps]
    before = STEPS.index(whole.job.progress["step"])
    now = max(before, min(reached))
    for passed in STEPS[before + 1 : now + 1]:
        whole.store(tx, "step", {"step": passed})
    counts = {"step": STEPS[now], "done": sum(at > now for at in reached), "total": len(reached)}
    if STEPS[now] == "save_draft":
        return whole
    whole.note(tx, **counts)
    whole.store(tx, "progress", counts)
    return None


def _whole(tx: Tx, run: Run) -> Run | None:
    """Under the course's lock, so that exactly one lesson finds itself the last."""
    courses.require(tx, LessonTask.model_validate(run.job.payload).course_id, lock=True)
    return run.whole(tx)
