"""What a learner does in a lesson, kept without any of their words."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.lessons.brief import Emphasis
from skillnet.learning.profile import events_sql, formats, profiles_sql
from skillnet.learning.profile.events_sql import Element, Event, EventType
from skillnet.people import rates
from skillnet.people.actor import Actor

FAST_UNDER_MS = 1000
SLOW_OVER_MS = 3000
_MOST_EVENTS_WEIGHED = 2000


class ReportedEvent(Value):
    type: EventType
    element: Element
    # How long the block was on screen.
    ms: int | None = Field(default=None, ge=0)


class EventBatch(Value):
    events: list[ReportedEvent] = Field(max_length=100)


def record_event(
    tx: Tx, user_id: UUID, node_id: UUID, kind: EventType, element: Element, now: datetime
) -> None:
    """Joins the caller's transaction, so a request that is refused leaves no event."""
    events_sql.add(tx, user_id, Event(node_id=node_id, type=kind, element=element, created_at=now))


def report(platform: Platform, learner: Actor, node_id: UUID, form: EventBatch) -> None:
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        admit(tx, learner.id, node_id, lock=False).past_pre_test()
        unhurried = profiles_sql.of(tx, learner.id).accessibility.extra_time
        counted = [event for event in form.events if _counts(event, unhurried)]
        rates.count_today(tx, learner.id, "events", now, times=len(counted))
        for event in counted:
            record_event(tx, learner.id, node_id, event.type, event.element, now)


def favoured_format(tx: Tx, user_id: UUID, now: datetime) -> Emphasis | None:
    recent = events_sql.since(tx, user_id, now - formats.WINDOW, _MOST_EVENTS_WEIGHED)
    return formats.dominant(formats.vector(recent, now))


def _counts(event: ReportedEvent, unhurried: bool) -> bool:
    match event.type:
        case "scroll_fast":
            return not unhurried and (event.ms is None or event.ms < FAST_UNDER_MS)
        case "scroll_slow":
            return not unhurried and (event.ms is None or event.ms > SLOW_OVER_MS)
        case _:
            # The rest are recorded where they happen, and would count twice.
            return event.type in ("view", "expand")
