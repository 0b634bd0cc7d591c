"""The job that proposes a course's topics from its manual."""

from uuid import uuid4

from skillnet.authoring import editing, outline_history, writers
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.drafts import Outline
from skillnet.authoring.editing import NodeUpdate
from skillnet.authoring.job_kinds import PROPOSE
from skillnet.authoring.proposal import ProposalRequest
from skillnet.base.jobs.run import Run
from skillnet.base.platform import Platform
from skillnet.base.work import Work
from skillnet.courses import courses, manual_updates
from skillnet.documents import library


def propose(platform: Platform, run: Run) -> None:
    run.report("schema_step", step="load_source")
    with run.transaction() as tx:
        course = courses.as_drafted(tx, courses.require(tx, run.job.subject_id))
        update = manual_updates.open_for(tx, course.id)
        manual = library.sections(tx, editing.manual_for(course, update))

    def on_progress(done: int, total: int) -> None:
        run.report("schema_progress", step="design_schema", done=done, total=total)

    run.report("schema_step", step="design_schema")
    model = None if course.source_only else platform.model_for(run, about=course.id)
    outline, writer = writers.outline(model, course, manual, on_progress)
    if ProposalRequest.model_validate(run.job.payload).require_rules:
        outline = outline.but(nodes=tuple(node.with_rules_required() for node in outline.nodes))
    run.report("schema_step", step="persist_schema", nodes_proposed=len(outline.nodes))
    with run.transaction() as tx:
        course = courses.as_drafted(tx, courses.require(tx, course.id, lock=True))
        course = course.but(outline_origin=writer, warnings=outline.warnings)
        with checks.recording(tx, course.id, run.job.created_by, parts.of_topics):
            editing.replace_nodes(platform, tx, course, _updates(outline), run.job.created_by)
        outline_history.remember(tx, course.id)
        run.complete(tx, "schema_ready", course_id=course.id, nodes_proposed=len(outline.nodes))


PROPOSAL = Work(PROPOSE, propose)


def _updates(outline: Outline) -> list[NodeUpdate]:
    ids = [uuid4() for _ in outline.nodes]
    return [
        NodeUpdate.proposed(node).but(
            id=node_id, prerequisite_node_ids=tuple(ids[place] for place in node.prerequisites)
        )
        for node_id, node in zip(ids, outline.nodes, strict=True)
    ]
