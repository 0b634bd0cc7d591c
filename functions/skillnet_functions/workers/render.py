"""Writes lessons, for both the render and the prefetch queue."""

from skillnet.learning.lessons.rendering import RENDERING
from skillnet_functions.workers.batches import WorkerHandler

handler = WorkerHandler(RENDERING)
