"""What other rooms may do with a course's languages and their translations."""

from skillnet.courses.translations.translations_sql import (
    CourseLanguage,
    Origin,
    Stored,
    add_language,
    approve,
    courses_among,
    keep_only,
    languages,
    locked,
    note_reading,
    remove_language,
    save,
    stored,
)

__all__ = [
    "CourseLanguage",
    "Origin",
    "Stored",
    "add_language",
    "approve",
    "courses_among",
    "keep_only",
    "languages",
    "locked",
    "note_reading",
    "remove_language",
    "save",
    "stored",
]
