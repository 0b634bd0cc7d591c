"""Makes audit packs."""

from skillnet.records.audit_packs.making import MAKING
from skillnet_functions.workers.batches import WorkerHandler

handler = WorkerHandler(MAKING)
