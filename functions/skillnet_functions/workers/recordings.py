"""Measures spoken answers. FFmpeg does not fit one Lambda with the parsers of manuals."""

from skillnet.learning.fixed.submissions.recordings import MEASURING
from skillnet_functions.workers.batches import WorkerHandler

handler = WorkerHandler(MEASURING)
