"""What other rooms may do with a fixed course's draft and its published lessons."""

from skillnet.courses.modules_sql import (
    draft,
    exercise,
    headings,
    lesson_text,
    manuals,
    publish,
    published,
    published_types,
    set_manuals,
    store_draft,
    used_elsewhere,
    version,
)

__all__ = [
    "draft",
    "exercise",
    "headings",
    "lesson_text",
    "manuals",
    "publish",
    "published",
    "published_types",
    "set_manuals",
    "store_draft",
    "used_elsewhere",
    "version",
]
