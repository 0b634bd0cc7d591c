"""A course from the manual alone: its sentences are asked whole, or changed in one point."""

from skillnet.authoring.from_source.packs import material, material_for_change
from skillnet.authoring.outlining.outlines import outline

__all__ = ["material", "material_for_change", "outline"]
