from uuid import uuid4

import pytest


@pytest.fixture
def course(company):
    """Cold storage is for everyone, ovens for bakers, and returns for the counter, after ovens."""
    ovens = str(uuid4())
    return company.live_course(
        {},
        {"id": ovens, "job_titles": ["Baker"]},
        {"job_titles": ["Counter", "Café  assistant"], "prerequisite_node_ids": [ovens]},
    )


def move(course, learner, job):
    course.admin.call("PATCH", f"/users/{learner.id}", {"job_title": job})
    return learner


def required(learner):
    return [node["title"] for node in learner.overview()["nodes"] if node["required"]]


def certified_topics(course, learner):
    newest = course.admin.get(f"/certificates?user_id={learner.id}")["items"][0]
    evidence = course.admin.get(f"/certificates/{newest['id']}/evidence")
    return [topic["title"] for topic in evidence["topics"]]


@pytest.mark.parametrize(
    ("job", "titles"),
    [
        ("baker", ["Cold storage", "Ovens"]),
        ("CAFE assistant", ["Cold storage", "Returns"]),
        ("Driver", ["Cold storage"]),
        (None, ["Cold storage", "Ovens", "Returns"]),
    ],
)
def test_each_job_owes_its_own_topics_and_an_unknown_one_owes_them_all(course, job, titles):
    assert required(move(course, course.enroll(), job)) == titles


def test_a_job_that_would_be_spared_every_topic_owes_them_all(company):
    course = company.live_course({"job_titles": ["Baker"]}, {"job_titles": ["Counter"]})
    assert required(move(course, course.enroll(), "Driver")) == ["Cold storage", "Ovens"]


def test_another_jobs_topic_locks_nothing_and_is_not_on_the_certificate(course):
    cold, _, returns = course.node_ids
    learner = move(course, course.enroll(), "Counter")
    learner.learn(returns)
    learner.learn(cold)
    assert learner.overview()["progress_percent"] == 100
    assert certified_topics(course, learner) == ["Cold storage", "Returns"]


def test_a_new_job_asks_for_its_topics_and_keeps_what_was_mastered(course):
    cold, ovens, _ = course.node_ids
    learner = move(course, course.enroll(), "Driver")
    learner.learn(cold)
    move(course, learner, "Porter")
    assert learner.enrollment()["status"] == "completed"

    move(course, learner, "Baker")
    assert learner.enrollment()["standing"]["status"] == "due"
    assert learner.overview()["blocked_by"] == [ovens]
    learner.learn(ovens)
    assert certified_topics(course, learner) == ["Cold storage", "Ovens"]


def test_a_job_that_asks_no_more_than_was_mastered_completes_the_course(course):
    learner = move(course, course.enroll(), "Baker")
    learner.learn(course.node_ids[0])
    move(course, learner, "Driver")
    # Before they have opened the course again.
    assert certified_topics(course, learner) == ["Cold storage"]
    assert learner.overview()["enrollment"]["status"] == "completed"


def test_a_topic_given_to_one_more_job_reopens_the_course_for_that_job_alone(course):
    driver, porter = (move(course, course.enroll(), job) for job in ("Driver", "Porter"))
    for learner in (driver, porter):
        learner.learn(course.node_ids[0])
    cold, ovens, returns = course.nodes
    del returns["job_titles"]
    course.put([cold, ovens | {"job_titles": ["Baker", "Driver"]}, returns])
    course.admin.post(f"{course.path}/validate")

    assert course.nodes[2]["job_titles"] == ["Counter", "Café assistant"]
    assert [it.enrollment()["status"] for it in (driver, porter)] == ["assigned", "completed"]
