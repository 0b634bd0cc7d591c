"""What other rooms may do with a course's topics and their revisions."""

from skillnet.courses.kept_revisions import LIVE_VERSION, at_version
from skillnet.courses.topics_sql import (
    audiences,
    course_of,
    delete,
    delete_draft,
    live,
    publish,
    publish_alone,
    published,
    revision,
    save_draft,
    save_node,
    with_changed_source,
    working,
)

__all__ = [
    "LIVE_VERSION",
    "at_version",
    "audiences",
    "course_of",
    "delete",
    "delete_draft",
    "live",
    "publish",
    "publish_alone",
    "published",
    "revision",
    "save_draft",
    "save_node",
    "with_changed_source",
    "working",
]
