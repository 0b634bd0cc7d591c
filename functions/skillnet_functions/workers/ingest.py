"""Reads uploaded manuals."""

from skillnet.documents.ingestion import READING
from skillnet_functions.workers.batches import WorkerHandler

handler = WorkerHandler(READING)
