"""What other rooms may do with the manuals and pictures that a course shows."""

from skillnet.courses.pictures_sql import (
    add,
    any_shows_manual,
    any_shows_picture,
    hold_published,
    newest_manual,
    own,
    remove_unused,
)

__all__ = [
    "add",
    "any_shows_manual",
    "any_shows_picture",
    "hold_published",
    "newest_manual",
    "own",
    "remove_unused",
]
