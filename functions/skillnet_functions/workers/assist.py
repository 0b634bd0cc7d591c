"""Answers a learner who is waiting: explanations, the tutor, personas and open answers."""

from skillnet.learning.fixed.submissions.dialogue import REPLYING
from skillnet.learning.fixed.submissions.open_answers import GRADING
from skillnet.learning.tutor.answering import CHATTING
from skillnet.learning.tutor.explaining import EXPLAINING
from skillnet_functions.workers.batches import WorkerHandler

handler = WorkerHandler(EXPLAINING, CHATTING, REPLYING, GRADING)
