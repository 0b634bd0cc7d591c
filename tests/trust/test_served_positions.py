"""Where the right option stands tells a learner nothing, wherever it was stored."""

from collections import Counter
from uuid import uuid4

from tests.support.bakery_answers import RIGHT_OPTION, SHORT_MANUAL, pack, questions, reading


def test_a_stored_position_is_served_evenly(bench, company, use_model):
    # The first node has no limit on misses, so one learner can be dealt its questions many times.
    use_model(pack(), questions(), reading)
    course = company.new_course(company.upload("short.md", SHORT_MANUAL.encode()))
    topic = {"summary": "The rules.", "source_headings": ["Cold storage"]}
    course.put([topic | {"id": str(uuid4()), "title": "Cold", "criticality": "recommended"}])
    node = course.node_ids[0]
    use_model(pack(), questions(), reading)
    critical = {"id": str(uuid4()), "title": "Cold again", "criticality": "critical"}
    course.put([course.nodes[0], topic | critical])
    course.publish()
    learner = course.enroll()
    learner.pre_test(node, False, False)
    places = {}
    for _ in range(80):
        served = learner.client.post(f"/nodes/{node}/check")
        place = served["options"].index(RIGHT_OPTION)
        places.setdefault(served["item_id"], []).append(place)
        answer = {"selected": (place + 1) % 4}
        result = learner.client.post(
            f"/nodes/{node}/answer",
            item_id=served["item_id"],
            answer=answer,
            attempt_id=str(uuid4()),
        )
        assert result["passed"] is False
    assert all(set(seen) == {0, 1, 2, 3} for seen in places.values())
    overall = Counter(place for seen in places.values() for place in seen)
    assert max(overall.values()) / overall.total() <= 0.35
