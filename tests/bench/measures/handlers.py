"""Warm learner routes, each against the bare handler."""

from datetime import timedelta

import pytest

from tests.bench.calls import bare_timer, seconds_for
from tests.bench.harness import Result, interleaved, running_bench
from tests.support.company import Company
from tests.support.lesson_answers import lesson_text

TAPPED = {"term": "display fridge", "context": "The display fridge must stay at or below 5 degrees"}


def measure():
    with running_bench() as bench, pytest.MonkeyPatch.context() as patch:
        _, timers = learner_timers(bench, Company.found(bench))
        bare = bare_timer(bench, Company.found(bench).admin, patch)
        baseline, *medians = interleaved(bare, *timers.values(), rounds=200, warm_up=20)
    targets = {"lesson_read": 3, "explain_hit": 3, "answer": 4.5}
    for name, seconds in zip(timers, medians, strict=True):
        print(f"  {name}: {seconds * 1000:.2f} ms, against {baseline * 1000:.2f} ms")
        yield Result(name, round(seconds / baseline, 2), targets[name])


def warm_learner(bench, company):
    """They have read the first topic's lesson, and had a term of it explained."""
    # The second node is optional, so its check never closes.
    course = company.live_course({}, {"criticality": "recommended"})
    bench.model_answers("lesson", lesson_text())
    bench.model_answers("explain", "The glass fridge in which the cakes are on sale.")
    learner, (node, optional) = course.enroll(), course.node_ids
    for each in (node, optional):
        learner.pre_test(each, False, False)
    learner.lesson(node)
    learner.client.post("/explain", **TAPPED, node_id=node)
    bench.settle()
    assert learner.client.post("/explain", **TAPPED, node_id=node)["cached"]
    return learner


def learner_timers(bench, company):
    learner = warm_learner(bench, company)
    node, optional = learner.course.node_ids
    answered, now = 0, bench.platform.now()

    def explain():
        nonlocal now
        # Within the limit on explanations a minute.
        now += timedelta(seconds=5)
        bench.platform.now = lambda: now
        return seconds_for(learner.client, "POST", "/explain", TAPPED | {"node_id": node})

    def answer():
        nonlocal answered
        answered += 1
        body = learner.check_answer(optional, right=answered % 3 > 0)
        return seconds_for(learner.client, "POST", f"/nodes/{optional}/answer", body)

    return learner, {
        "lesson_read": lambda: seconds_for(learner.client, "GET", f"/nodes/{node}/render"),
        "explain_hit": explain,
        "answer": answer,
    }
