"""Reads uploaded manuals, and measures recordings."""

from skillnet.documents.ingestion import READING
from skillnet.learning.fixed.submissions.recordings import MEASURING
from skillnet_functions.workers.batches import WorkerHandler

handler = WorkerHandler(READING, MEASURING)
