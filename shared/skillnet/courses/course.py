"""A course, as the other rooms know it."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import computed_field

from skillnet.base.values import Language, Notice
from skillnet.courses import delivery
from skillnet.courses.delivery import DeliveryFacts
from skillnet.courses.modules import ModuleOutline

Writer = Literal["model", "source"]


class CourseBasics(DeliveryFacts):
    id: UUID
    title: str
    language: Language
    source_document_id: UUID | None
    created_at: datetime


class Course(CourseBasics):
    schema_version: int
    intent_density: int
    source_only: bool
    outline_origin: Writer | None
    warnings: tuple[Notice, ...]
    validated_by: UUID | None
    validated_at: datetime | None


class CourseRead(CourseBasics):
    # An admin is told of the draft, and anyone else of what is published.
    node_count: int
    estimated_minutes: int
    lesson_count: int
    # It is taken elsewhere, and only recorded here.
    recorded_only: bool
    # In an admin's list: the questions and lessons that are reported, and not yet settled.
    open_reports: int = 0
    # Filled when one fixed course is read. An adaptive course has topics instead.
    modules: tuple[ModuleOutline, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def open(self) -> bool:
        """Whether learners can take it now, either way."""
        return delivery.is_open(self)
