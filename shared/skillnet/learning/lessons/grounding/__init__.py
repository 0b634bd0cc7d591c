"""What code can tell about a model's words by holding them to the manual's. Pure."""

from skillnet.learning.lessons.grounding.quantities import Quantities
from skillnet.learning.lessons.grounding.source import Finding, Source

__all__ = ["Finding", "Quantities", "Source"]
