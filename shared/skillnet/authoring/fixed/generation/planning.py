"""The first three steps, which end in one job for each lesson."""

from skillnet.authoring import writers
from skillnet.authoring.fixed.generation import structure
from skillnet.authoring.fixed.generation.steps import WRITE_LESSON, CourseTask, LessonTask
from skillnet.authoring.job_kinds import GENERATE
from skillnet.base.jobs import jobs
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.work import Work
from skillnet.courses import courses
from skillnet.documents import library


def plan(platform: Platform, run: Run) -> None:
    task = CourseTask.model_validate(run.job.payload)
    with run.transaction() as tx:
        # After a restore every open job is sent again, this one and its parts alike.
        if jobs.parts_of(tx, run.job.id):
            run.store(tx, "step", run.job.progress)
            run.hand_over(tx)
            return
    run.report("step", step="prepare_context")
    with run.transaction() as tx:
        course = courses.require(tx, run.job.subject_id)
        manual = library.sections(tx, task.document_id)

    def on_progress(done: int, parts: int) -> None:
        run.report("progress", step="extract_themes", done=done, total=parts)

    run.report("step", step="extract_themes")
    model = None if task.source_only else platform.model_for(run, about=course.id)
    outline, _ = writers.outline(model, course, manual, on_progress, "static")
    run.report("step", step="design_structure")
    modules = structure.modules(model, course.title, outline.nodes, manual, course.language)
    with run.transaction() as tx:
        for number, module in enumerate(modules):
            for theme in module.themes:
                lesson = LessonTask(
                    **dict(task),
                    course_id=course.id,
                    module_number=number,
                    module_title=module.title,
                    module_summary=module.summary,
                    theme=theme,
                )
                platform.outbox.start_part(tx, WRITE_LESSON, run.job, lesson)
        counts = {"step": "write_modules", "done": 0, "total": len(outline.nodes)}
        run.note(tx, **counts)
        run.store(tx, "step", counts)
        run.hand_over(tx)


PLANNING = Work(GENERATE, plan)
