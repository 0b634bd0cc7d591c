"""Reporting a written lesson, and withdrawing it."""

from uuid import uuid4

import pytest

from tests.support.lesson_answers import (
    FIRST_RULE,
    RIGHT_OPTION,
    lesson_text,
    other_lesson_text,
    quiz_answer,
)

NOTICES = "/users/me/withdrawn-lessons"


@pytest.fixture
def course(bench, company):
    course = company.live_course()
    bench.model_answers("lesson", lesson_text("Cakes are tough."))
    bench.model_answers("lesson_repair", other_lesson_text("Cakes are tender."))
    course.node = course.node_ids[0]
    course.cached = f"/nodes/{course.node}/cached-lessons"
    return course


def reader_of(course, **profile):
    learner = course.enroll(**profile)
    learner.pre_test(course.node, False, False)
    learner.held = learner.lesson(course.node)
    learner.path = f"/nodes/{course.node}/renders/{learner.held['render_id']}"
    return learner


def test_the_author_sees_every_cached_lesson_and_the_reported_first_without_names(company, course):
    reader_of(course), reader_of(course)
    baker, admin = reader_of(course, role_title="Baker"), company.admin
    item_id = quiz_answer(baker.held)["item_id"]
    baker.client.post(f"{baker.path}/report", reason="unclear")
    baker.client.post(f"{baker.path}/report", reason="not_in_manual", comment="Not tough.")
    baker.client.post(f"{baker.path}/report", reason="wrong_key", item_id=item_id)

    reported, other = admin.get(course.cached)["items"]
    assert [(it["role"], it["readers"]) for it in (reported, other)] == [("baker", 1), ("", 2)]
    assert [tuple(it.values()) for it in reported["reports"]] == [
        (None, "not_in_manual", "Not tough."),
        ("A fridge is too warm. Where does its food go?", "wrong_key", ""),
    ]
    assert baker.id not in admin.heard[-1]
    path, topics = (
        f"{course.cached}/{reported['render_id']}",
        f"/courses/{course.id}/lesson-reports",
    )
    assert admin.get(path) == {
        "program": baker.held["program"],
        "answers": {item_id: [RIGHT_OPTION]},
    }
    assert [it["reports"] for it in admin.get(topics)["items"]] == [2]
    assert [it["open_reports"] for it in admin.get("/courses")["items"]] == [1]

    admin.post(f"{path}/dismiss")
    assert (admin.get(topics)["items"], baker.lesson(course.node)) == ([], baker.held)


def test_only_what_one_was_served_can_be_reported(course):
    reader, other = reader_of(course), reader_of(course, role_title="Baker")
    path, report = f"{reader.path}/report", {"reason": "unclear"}
    assert other.client.refused("POST", path, report) == (404, "not_found")
    unasked = report | {"item_id": str(uuid4())}
    assert reader.client.refused("POST", path, unasked) == (404, "item_not_served")


def test_a_withdrawn_lesson_is_replaced_for_its_holders_who_are_told(bench, company, course):
    reading, done = reader_of(course), reader_of(course)
    bystander, node = reader_of(course, role_title="Baker"), course.node
    assert done.check(node, True, True, True)["state"] == "mastered"
    stream = f"/streams/node:{reading.client.post(f'/nodes/{node}/render')['request_id']}"
    withdrawal = f"{course.cached}/{reading.held['render_id']}/withdraw"
    for note in ("Cakes are not tough.", "A second admin's note."):
        company.admin.post(withdrawal, note=note)

    assert reading.client.send("GET", f"/nodes/{node}/render").status_code == 202
    bench.settle()
    new = reading.client.get(f"/nodes/{node}/render")
    # The model wrote the same again, and was sent back.
    assert ("tough" in new["program"], "tender" in new["program"]) == (False, True)
    assert reader_of(course).held["render_id"] == new["render_id"]
    assert "tough" not in done.lesson(node)["program"]
    assert done.overview()["nodes"][0]["state"] == "mastered"
    for path in (reading.path, stream):
        assert reading.client.refused("GET", path)[0] == 404
    assert len(reading.client.get(f"/nodes/{node}/renders")["items"]) == 1
    answer = reading.client.refused("POST", f"/nodes/{node}/answer", quiz_answer(reading.held))
    assert answer == (409, "item_not_served")

    told = [each.client.get(NOTICES)["items"] for each in (reading, done, bystander)]
    assert [[it["note"] for it in each] for each in told] == [["Cakes are not tough."]] * 2 + [[]]
    reading.client.call("DELETE", f"{NOTICES}/{reading.held['render_id']}")
    assert [len(each.client.get(NOTICES)["items"]) for each in (reading, done)] == [0, 1]
    history = company.admin.get(f"/courses/{course.id}/audit")["items"]
    assert [entry["action"] for entry in history].count("lesson_withdrawn") == 1


def test_no_block_of_a_withdrawn_lesson_is_streamed_again(bench, company, course):
    example = 'Card("At noon", [TextContent("Mia shrugs and walks off.", "body")])'
    text = lesson_text("Cakes are tough.").replace("rule, quiz]", "rule, story, quiz]")
    text = text.replace("\nquiz =", f"\nstory = {example}\nquiz =")
    for use_case in ("lesson", "lesson_repair"):
        bench.model_answers(use_case, text)
    reader, node = reader_of(course), f"/nodes/{course.node}"
    assert all(word in reader.held["program"] for word in ("tough", "shrugs"))
    company.admin.post(f"{course.cached}/{reader.held['render_id']}/withdraw")

    stream = f"/streams/node:{reader.client.post(f'{node}/render')['request_id']}"
    bench.settle()
    replay = str(reader.client.get(stream)["items"])
    assert [word for word in ("tough", "shrugs") if word in replay] == []
    assert ("fallback" in replay, FIRST_RULE[:18] in replay) == (True, True)


def test_the_manuals_own_text_can_be_reported_but_not_withdrawn(bench, company, course):
    bench.model_answers("lesson", "", fail="provider_down")
    reader = reader_of(course)
    reader.client.post(f"{reader.path}/report", reason="unclear")
    (listed,) = company.admin.get(course.cached)["items"]
    path = f"{course.cached}/{listed['render_id']}/withdraw"
    assert company.admin.refused("POST", path) == (409, "lesson_is_the_manual")


def test_a_withdrawn_lesson_cannot_be_confirmed_as_read(bench, company):
    course = company.draft_course()
    course.node = course.node_ids[0]
    company.admin.call("PUT", f"{course.path}/nodes/{course.node}/proof", {"proof": "confirm"})
    course.publish()
    bench.model_answers("lesson", lesson_text("Cakes are tough."))
    bench.model_answers("lesson_repair", other_lesson_text("Cakes are tender."))
    reader, node = reader_of(course), f"/nodes/{course.node}"
    company.admin.post(f"{node}/cached-lessons/{reader.held['render_id']}/withdraw")

    assert reader.client.refused("POST", f"{node}/confirm") == (409, "lesson_not_read")
    reader.lesson(course.node)
    assert reader.client.post(f"{node}/confirm")["course_completed"]
