"""Has every manual embedded that is not yet, or that another model or release embedded."""

from skillnet.documents.embedding import resume_everywhere
from skillnet_functions.logs import invocation
from skillnet_functions.runtime import platform


def handler(event: object, context: object) -> dict[str, int]:
    with invocation(context):
        return {"manuals": resume_everywhere(platform())}
