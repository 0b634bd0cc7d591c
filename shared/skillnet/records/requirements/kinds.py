"""Every kind of requirement. A new kind needs its module, and a line here."""

from skillnet.records.requirements import confirmation, exercise, lesson, observation, topic
from skillnet.records.requirements.kind import Kind

KINDS: list[Kind] = [
    topic.KIND,
    confirmation.KIND,
    lesson.KIND,
    exercise.KIND,
    observation.KIND,
]
