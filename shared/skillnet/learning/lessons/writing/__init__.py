"""Writing a lesson: by a model, held to the manual, or from the manual alone."""

from skillnet.learning.lessons.writing.pipeline import fallback_lesson, write_lesson
from skillnet.learning.lessons.writing.streaming import StreamedBlock

__all__ = ["StreamedBlock", "fallback_lesson", "write_lesson"]
