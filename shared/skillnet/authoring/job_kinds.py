"""The jobs that write a course, named apart from their work so that a request loads none of it."""

from skillnet.base.jobs.job import Kind

PROPOSE = Kind("propose_schema", "authoring")
PREPARE = Kind("prepare_node", "authoring")
GENERATE = Kind("generate_course", "authoring")
