"""Posts webhooks."""

from skillnet.records.webhooks.sending import SENDING
from skillnet_functions.workers.batches import WorkerHandler

handler = WorkerHandler(SENDING)
