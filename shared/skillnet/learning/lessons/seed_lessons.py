"""The fixed lesson that a topic starts from, and falls back on."""

from skillnet.learning.lessons.seeds_sql import of_course, save

__all__ = ["of_course", "save"]
