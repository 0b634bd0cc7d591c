"""Deletes what is past its time, once a day."""

from skillnet.privacy.retention import purge
from skillnet_functions.logs import invocation, logger
from skillnet_functions.runtime import platform


def handler(event: object, context: object) -> dict[str, int]:
    with invocation(context):
        deleted = purge(platform())
        logger.info("Purged", deleted=deleted)
        return deleted
