"""The language of lessons: a kit of blocks, the tree they form, and the dialects that spell it."""

from skillnet.learning.lessons.language.backends import RenderBackend, backend
from skillnet.learning.lessons.language.kit import RenderKit, render_kit
from skillnet.learning.lessons.language.problems import InvalidProgram, Problem

__all__ = ["InvalidProgram", "Problem", "RenderBackend", "RenderKit", "backend", "render_kit"]
