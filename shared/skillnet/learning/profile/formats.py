"""Which shape of lesson suits a learner: from what they chose, or else from what they did.

No model decides this: its choice could differ from call to call, and would come too late to be in
the cache's key. The weights are a design choice, and have not been fitted to real learners.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from skillnet.base.values import Value
from skillnet.courses.content import UiFormat
from skillnet.learning.lessons.brief import Emphasis
from skillnet.learning.profile.events_sql import Element, Event, EventType

WINDOW = timedelta(days=30)
WEIGHTS: Mapping[EventType, float] = {
    "explain_click": 0.30,
    "quiz_correct": 0.20,
    "expand": 0.15,
    "quiz_wrong": 0.10,
    "scroll_slow": 0.10,
    "view": 0.05,
    "scroll_fast": -0.05,
}
_FADES_BY = 0.8
_DIMENSIONS: Mapping[Element, Emphasis] = {
    "texto": "text",
    "ejercicio": "exercise",
    "codigo": "code",
    "dato": "data",
}


class Shape(Value):
    ui_format: UiFormat
    emphasis: Emphasis | None = None


def vector(events: Iterable[Event], now: datetime) -> dict[Emphasis, float]:
    """Each format's share of the learner's attention. Empty when there is no signal."""
    sums = dict.fromkeys(_DIMENSIONS.values(), 0.0)
    for event in events:
        age = (now - event.created_at) / WINDOW
        if age <= 1:
            sums[_DIMENSIONS[event.element]] += WEIGHTS[event.type] * (1 - _FADES_BY * age)
    # Rounded, so that events which cancel out leave nothing.
    liked = {name: round(total, 4) for name, total in sums.items() if round(total, 4) > 0}
    return {name: total / sum(liked.values()) for name, total in liked.items()}


def dominant(shares: Mapping[Emphasis, float]) -> Emphasis | None:
    """A tie is no preference."""
    leaders = [name for name, share in shares.items() if share == max(shares.values())]
    return leaders[0] if len(leaders) == 1 else None


def decide(
    default: UiFormat, chosen: Emphasis | None, inferred: Emphasis | None, has_figures: bool
) -> Shape:
    tabular = default in ("chart", "mixed")
    match chosen or inferred:
        # Lessons are mostly prose, so reading it is too weak a reason to drop the author's table.
        case "text" if chosen or not tabular:
            return Shape(ui_format="explanation", emphasis="text")
        case "exercise":
            return Shape(ui_format="mixed" if tabular else "exercise", emphasis="exercise")
        case "data":
            return Shape(ui_format="chart" if has_figures else default, emphasis="data")
        case "code":
            return Shape(ui_format=default, emphasis="code")
        case _:
            return Shape(ui_format=default)
