"""The one grader of what is typed into a gap, for questions and exercises alike."""

from skillnet.exercises.typed.matching import LONGEST_ANSWER, fills, lacks_its_figure

__all__ = ["LONGEST_ANSWER", "fills", "lacks_its_figure"]
