"""An admin's long work: outlines, questions, static lessons, embedding, and enrolling by rule."""

from skillnet.authoring.fixed.generation.lesson_jobs import LESSON_WRITING
from skillnet.authoring.fixed.generation.planning import PLANNING
from skillnet.authoring.preparation_job import PREPARATION
from skillnet.authoring.proposal_job import PROPOSAL
from skillnet.authoring.translating.jobs import READING, TRANSLATING
from skillnet.documents.embedding import EMBEDDING
from skillnet.records.assignment.moves import FOLLOWING
from skillnet_functions.workers.batches import WorkerHandler

handler = WorkerHandler(
    PROPOSAL, PREPARATION, EMBEDDING, PLANNING, LESSON_WRITING, FOLLOWING, TRANSLATING, READING
)
