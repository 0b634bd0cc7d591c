from datetime import UTC, datetime, timedelta

import pytest

from skillnet.learning.profile.events_sql import Event
from skillnet.learning.profile.formats import decide, dominant, vector

NOW = datetime(2030, 1, 31, tzinfo=UTC)


def event(kind, element, days_ago=0):
    return Event(node_id=None, type=kind, element=element, created_at=NOW - timedelta(days_ago))


@pytest.mark.parametrize(("days", "left"), [(0, 1), (15, 0.6), (30, 0.2), (31, 0)])
def test_an_event_fades_to_a_fifth_over_thirty_days_and_is_then_forgotten(days, left):
    shares = vector([event("expand", "texto"), event("expand", "dato", days)], NOW)
    assert shares.get("data", 0) / shares["text"] == pytest.approx(left)
    assert sum(shares.values()) == pytest.approx(1)


def test_skimming_cannot_push_a_format_below_nothing():
    skimmed = [event("scroll_fast", "texto")] * 9
    assert vector([*skimmed, event("view", "codigo")], NOW) == {"code": 1}
    assert vector([*skimmed, *[event("expand", "texto")] * 3], NOW) == {}


def test_no_signal_and_a_tie_are_no_preference():
    assert dominant({}) is None
    assert dominant({"text": 0.5, "data": 0.5}) is None
    assert dominant({"text": 0.4, "data": 0.6}) == "data"


@pytest.mark.parametrize(
    ("default", "chosen", "inferred", "has_figures", "shape"),
    [
        ("mixed", None, None, True, ("mixed", None)),
        ("explanation", "exercise", "data", True, ("exercise", "exercise")),
        ("chart", None, "exercise", True, ("mixed", "exercise")),
        ("explanation", None, "data", True, ("chart", "data")),
        ("explanation", None, "data", False, ("explanation", "data")),
        ("exercise", None, "text", True, ("explanation", "text")),
        ("chart", None, "text", True, ("chart", None)),
        ("chart", "text", None, True, ("explanation", "text")),
        ("exercise", None, "code", True, ("exercise", "code")),
    ],
)
def test_the_format_decision(default, chosen, inferred, has_figures, shape):
    decided = decide(default, chosen, inferred, has_figures)
    assert (decided.ui_format, decided.emphasis) == shape
