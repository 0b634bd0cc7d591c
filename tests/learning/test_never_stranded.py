"""Whatever has happened, nobody is stranded and nobody is completed without having earned it."""

from collections import Counter
from random import Random

from tests.support.company import Company
from tests.support.walk import Walk

SEEDS = (1, 2, 3)
STEPS = 100
BY_A_LEARNER = {
    "studies": 30,
    "keeps_missing": 8,
    "reads": 14,
    "erases": 6,
    "leaves_the_check": 8,
    "confirms": 3,
    "asks_for_help": 3,
    "is_reopened": 3,
    "is_waived": 2,
}
BY_THE_WORLD = {"admin_acts": 8, "model_changes": 6, "a_week_passes": 1}
FINISHING = {"finishes": 5}


def assert_only_earned(walk, learner):
    if walk.is_closed:
        return
    overview = learner.overview()
    assert [node["id"] for node in overview["nodes"]] == list(walk.critical)
    earned = {node for node in walk.critical if walk.ledgers[learner.id, node].earned}
    assert {node["id"] for node in overview["nodes"] if node["state"] == "mastered"} == earned
    if overview["enrollment"]["status"] == "completed":
        assert earned >= {node for node, critical in walk.critical.items() if critical}


def finish(walk, learner):
    """Right answers from here on. A closed check takes a week or a manager, and never a waiver."""
    walk.admin_finishes()
    for node in learner.overview()["nodes"]:
        if node["reopens_at"] and walk.seen["waited"] < walk.seen["reopened"]:
            walk.seen["waited"] += 1
            walk.a_week_passes()
        elif node["reopens_at"]:
            walk.seen["reopened"] += 1
            walk.is_reopened(learner, node["id"])
        # What is left of a pre-test, and then one run.
        for _ in range(6):
            if not walk.answers(learner, node["id"], right=True):
                break
    assert learner.enrollment()["status"] == "completed"
    assert_only_earned(walk, learner)


def take_walk(bench, seed):
    chance = Random(seed)
    walk = Walk(bench, Company.found(bench), chance)
    learners = [walk.newcomer() for _ in range(3)]
    weights = BY_A_LEARNER | BY_THE_WORLD | FINISHING
    for step in range(STEPS):
        (action,) = chance.choices(list(weights), list(weights.values()))
        if walk.admin_task and chance.random() < (0.4 if walk.is_closed else 0.1):
            action = "admin_acts"
        place, nodes = chance.randrange(len(learners)), list(walk.critical)
        learner, node = learners[place], chance.choice([nodes[0], *nodes])
        print(f"seed {seed}, step {step}: learner {place} {action} on node {nodes.index(node)}")
        if action in BY_A_LEARNER:
            getattr(walk, action)(learner, node)
        elif action in BY_THE_WORLD:
            getattr(walk, action)()
        else:
            finish(walk, learner)
            # Some stay, so that edits also meet people who have completed the course.
            learners[place] = learner if chance.random() < 0.3 else walk.newcomer()
        for each in learners if action == "admin_acts" else [learner]:
            assert_only_earned(walk, each)
    for learner in learners:
        finish(walk, learner)
    # Drafts are short-lived, so chance alone may never have anyone answer beside one.
    walk.admin_acts("edit")
    late = walk.newcomer()
    walk.studies(late, next(iter(walk.critical)))
    finish(walk, late)
    return walk.seen


def test_right_answers_finish_the_course_from_wherever_a_random_walk_leads(bench):
    seen = sum((take_walk(bench, seed) for seed in SEEDS), Counter())
    print(seen)
    # A walk that never met these would prove little.
    assert set(+seen) >= {
        *("pre-test", "check", "waiver", "retraining", "waited", "reopened"),
        *("model", "fallback", "cycle_closed", "course_updating", "node_locked"),
        *("answered beside a draft", "discarded"),
        *("sort", "confirmation", "check_required", "left for the lesson", "given back"),
    }
