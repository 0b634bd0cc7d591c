"""The one place that decides how a course reaches its learners, and whether it does."""

from datetime import datetime
from typing import Literal

from skillnet.base.values import Value

SchemaStatus = Literal["draft", "proposed", "validated"]
Delivery = Literal["static", "dynamic"]


class DeliveryFacts(Value):
    archived: bool
    delivery_mode: Delivery
    schema_status: SchemaStatus
    static_published_at: datetime | None


def resolve_delivery(course: DeliveryFacts) -> Delivery:
    if course.delivery_mode == "dynamic" and course.schema_status == "validated":
        return "dynamic"
    return "static"


def has_content(course: DeliveryFacts) -> bool:
    return resolve_delivery(course) == "dynamic" or course.static_published_at is not None


def is_open(course: DeliveryFacts) -> bool:
    return has_content(course) and not course.archived
