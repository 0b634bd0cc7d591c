from datetime import timedelta

import pytest

from tests.support.lesson_answers import lesson_text, quiz_answer

SIX_MISSES = [False] * 6


@pytest.fixture
def course(company):
    return company.live_course({}, {})


@pytest.fixture
def node(course):
    return course.node_ids[0]


@pytest.fixture
def manager(company):
    return company.hire("manager")


@pytest.fixture
def stuck(company, course, manager):
    """Their check is closed on both nodes."""
    learner = course.enroll(company.hire(manager=manager))
    for node_id in course.node_ids:
        learner.pre_test(node_id, False, False)
        learner.check(node_id, *SIX_MISSES)
    return learner


def waiting(boss):
    return [(each["user_id"], each["node_id"]) for each in boss.get("/help-requests")["items"]]


def practice(learner):
    return learner.client.get("/users/me/practice")["items"]


def test_a_node_that_needs_review_is_listed_until_it_is_taken_up_again(bench, course, stuck):
    assert [(each["node_id"], each["reopens_at"]) for each in practice(stuck)] == [
        (each["id"], each["reopens_at"]) for each in stuck.overview()["nodes"]
    ]
    bench.wait(timedelta(days=7))
    stuck.check(course.node_ids[0], True)
    assert [(each["title"], each["reopens_at"]) for each in practice(stuck)] == [("Ovens", None)]
    assert practice(course.enroll()) == []


def test_four_misses_in_a_row_list_a_node_that_is_not_critical(company):
    course = company.live_course({}, {"criticality": "recommended"})
    learner, node = course.enroll(), course.node_ids[1]
    learner.pre_test(node, False, False)
    learner.check(node, True, False, False, False)
    assert practice(learner) == []
    learner.check(node, False)
    assert [each["node_id"] for each in practice(learner)] == [node]


def test_asking_shows_that_one_node_to_their_manager_alone(company, node, manager, stuck):
    assert waiting(manager) == []
    first = stuck.client.post(f"/nodes/{node}/help")
    assert stuck.client.post(f"/nodes/{node}/help") == first
    assert waiting(manager) == [(stuck.id, node)]
    assert waiting(company.admin) == waiting(company.hire("manager")) == []
    assert stuck.client.refused("GET", "/help-requests") == (403, "wrong_role")
    stuck.client.call("DELETE", f"/nodes/{node}/help")
    assert waiting(manager) == []


def test_with_no_manager_the_admins_are_asked_but_never_the_asker(company, course, node, manager):
    learner, admin = course.enroll(), course.enroll(company.admin)
    for each in (learner, admin):
        each.pre_test(node, False, False)
    learner.client.post(f"/nodes/{node}/help")
    assert admin.client.refused("POST", f"/nodes/{node}/help") == (409, "nobody_to_ask")
    second = company.hire("admin")
    admin.client.post(f"/nodes/{node}/help")
    assert waiting(second) == [(learner.id, node), (admin.id, node)]
    assert (waiting(company.admin), waiting(manager)) == ([(learner.id, node)], [])


@pytest.mark.parametrize("ending", ["reopen", "waive", "mastery"])
def test_reopening_a_waiver_or_mastery_closes_the_request(bench, node, manager, stuck, ending):
    stuck.client.post(f"/nodes/{node}/help")
    if ending == "mastery":
        bench.wait(timedelta(days=7))
        stuck.check(node, True, True)
        assert waiting(manager) == [(stuck.id, node)]
        stuck.check(node, True)
    else:
        manager.post(f"/nodes/{node}/{ending}", user_id=stuck.id, reason="Seen at work")
    assert waiting(manager) == []
    if ending == "reopen":
        assert [each["reopened"] for each in practice(stuck)] == [True, False]
        stuck.check(node, True)
    assert [each["title"] for each in practice(stuck)] == ["Ovens"]


def test_answering_a_request_on_an_open_check_gives_back_no_misses(bench, company, course, node):
    bench.model_answers("lesson", lesson_text())
    learner = course.enroll()
    learner.pre_test(node, False, False)
    learner.check(node, False, False)
    lesson = learner.lesson(node)
    for _ in range(4):
        learner.client.post(f"/nodes/{node}/answer", **quiz_answer(lesson, right=False))
    assert learner.client.post(f"/nodes/{node}/help")["reopens_at"] is None
    assert company.admin.post(f"/nodes/{node}/reopen", user_id=learner.id)["state"] == "learning"
    assert waiting(company.admin) == []
    assert learner.client.post(f"/nodes/{node}/check")["misses_left"] == 4


def test_a_request_reaches_every_manager_over_the_learner(company, node, manager, stuck):
    director, of_site, elsewhere = (company.hire("manager") for _ in range(3))
    for person, change in (
        (manager, {"manager_id": director.id}),
        (stuck, {"site": "Quay"}),
        (of_site, {"managed_sites": ["Quay"]}),
        (elsewhere, {"managed_sites": ["Hill"]}),
    ):
        company.admin.call("PATCH", f"/users/{person.id}", change)
    stuck.client.post(f"/nodes/{node}/help")
    assert waiting(director) == waiting(of_site) == [(stuck.id, node)]
    assert waiting(elsewhere) == waiting(company.admin) == []
