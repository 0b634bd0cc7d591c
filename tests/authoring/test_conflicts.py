"""Nobody approves, publishes or overwrites a change that they have not seen."""

from uuid import uuid4

import pytest

from tests.support.company import Course
from tests.support.manual_updates import SHORTER_RETURNS, ManualUpdate, bakery_lessons
from tests.support.races import at_once

CHANGED = (409, "draft_changed")


@pytest.fixture
def course(company):
    return company.live_course({}, {}, {})


@pytest.fixture
def colleague(company, course):
    """The same course, in the hands of a second admin."""
    theirs = Course(company, course.id)
    theirs.admin = company.hire("admin")
    return theirs


@pytest.fixture(params=["says what it saw", "says nothing"])
def having_read(request):
    """Reads a path, and gives the query for a write that rests on it."""

    def read(admin, path):
        reply = admin.get(path)
        seen = reply.get("update", reply)["draft_version"]
        return f"?seen={seen}" if request.param == "says what it saw" else ""

    return read


def changes(refusal):
    assert refusal == CHANGED
    return [(each["kind"], each["fate"]) for each in refusal.detail["changes"]]


def test_a_key_that_changed_is_shown_before_it_can_be_approved(course, colleague, having_read):
    admin, node_id = course.admin, course.node_ids[0]
    node = f"{course.path}/nodes/{node_id}"
    seen = having_read(admin, f"{node}/items")
    was, now = colleague.miskey(node_id)

    refusal = admin.refused("POST", f"{node}/review{seen}")
    assert changes(refusal) == [("question", "edited")]
    (change,) = refusal.detail["changes"]
    right = [item["options"][item["key"]["correct"]] for item in (was, now)]
    assert (change["id"], change["by_name"]) == (was["item_id"], "Sample admin")
    assert change["fields"][0] == {"field": "right", "before": right[0], "after": right[1]}
    assert changes(admin.refused("POST", f"{node}/regenerate{seen}")) == [("question", "edited")]
    assert colleague.nodes[0]["reviewed_at"] is None

    approved = admin.post(f"{node}/review{having_read(admin, f'{node}/items')}")
    assert approved["reviewed_by"] == admin.id


def test_questions_that_were_written_anew_are_not_approved_unseen(course, colleague, having_read):
    node = f"{course.path}/nodes/{course.node_ids[0]}"
    seen = having_read(course.admin, f"{node}/items")
    colleague.admin.post(f"{node}/regenerate")
    colleague.prepared()
    assert changes(course.admin.refused("POST", f"{node}/review{seen}")) == [("rewrite", "added")]


def test_two_edits_of_one_question_or_fact_collide_and_edits_of_two_do_not(
    course, colleague, having_read
):
    admin, node_id = course.admin, course.node_ids[0]
    node = f"{course.path}/nodes/{node_id}"
    first, second, *_, last = course.items(node_id)
    fact = admin.get(f"{node}/items")["facts"][0]
    seen = having_read(admin, f"{node}/items")
    _, theirs = colleague.miskey(node_id, first["item_id"])
    colleague.admin.call("DELETE", f"{node}/items/{last['item_id']}")
    colleague.admin.call("PUT", f"{node}/facts/{fact['id']}", fact | {"text": "Keep it cold."})

    for method, path, body, expected in (
        ("PUT", f"items/{first['item_id']}", first, ("question", "edited")),
        ("DELETE", f"items/{first['item_id']}", None, ("question", "edited")),
        ("PUT", f"items/{last['item_id']}", last, ("question", "removed")),
        ("PUT", f"facts/{fact['id']}", fact, ("fact", "edited")),
    ):
        assert changes(admin.refused(method, f"{node}/{path}{seen}", body)) == [expected]
    admin.call("PUT", f"{node}/items/{second['item_id']}{seen}", second | {"question": "Which?"})
    assert [it["key"] for it in course.items(node_id)[:2]] == [theirs["key"], second["key"]]


def test_an_outline_from_an_old_copy_undoes_no_change(course, colleague, having_read):
    admin, nodes = course.admin, course.nodes
    seen = having_read(admin, course.path)
    added = {"title": "Heat", "source_headings": ["Ovens"]}
    theirs = colleague.put([nodes[0] | {"title": "Fridges"}, *nodes[1:], added])["nodes"]

    refusal = admin.refused("PUT", f"{course.path}{seen}", {"nodes": nodes})
    assert sorted(changes(refusal)) == [("topic", "added"), ("topic", "edited")]
    for action in ("discard", "propose"):
        assert admin.refused("POST", f"{course.path}/{action}{seen}") == CHANGED
    assert colleague.nodes == theirs
    merged = [theirs[0], theirs[1] | {"title": "Baking"}, *theirs[2:]]
    admin.call("PUT", f"{course.path}{seen}", {"nodes": merged})
    assert [node["title"] for node in course.nodes] == ["Fridges", "Baking", "Returns", "Heat"]


def test_a_removal_is_not_published_unseen(course, colleague, having_read):
    seen = having_read(course.admin, course.path)
    colleague.put(colleague.nodes[:2])
    refusal = course.admin.refused("POST", f"{course.path}/validate{seen}")
    assert changes(refusal) == [("place", "edited")]
    assert len(course.enroll().overview()["nodes"]) == 3


def test_a_program_may_publish_what_a_colleague_approved_and_approve_what_it_never_read(
    course, colleague
):
    node_id, seen = course.node_ids[0], course.prepared()["draft_version"]
    colleague.miskey(node_id)
    course.company.hire("admin").post(f"{course.path}/nodes/{node_id}/review")
    assert course.admin.refused("POST", f"{course.path}/validate?seen={seen}") == CHANGED
    assert not course.admin.post(f"{course.path}/validate")["unpublished_changes"]


def test_one_admin_collides_with_their_other_tab_and_never_with_the_same_one(course):
    admin, node_id = course.admin, course.node_ids[0]
    node, item = f"{course.path}/nodes/{node_id}", course.items(node_id)[0]
    seen = course.prepared()["draft_version"]
    here, there = (f"?seen={seen}&tab={uuid4()}" for _ in range(2))
    for question in ("Which?", "Which one?"):
        admin.call("PUT", f"{node}/items/{item['item_id']}{here}", item | {"question": question})
    assert admin.refused("POST", f"{node}/review{there}") == CHANGED
    assert admin.post(f"{node}/review{here}")["reviewed_at"]


def test_of_two_edits_at_the_same_moment_one_is_refused(course, colleague):
    node_id = course.node_ids[0]
    item, seen = course.items(node_id)[0], course.prepared()["draft_version"]
    path = f"{course.path}/nodes/{node_id}/items/{item['item_id']}?seen={seen}"
    replies = at_once(
        lambda: course.admin.send("PUT", path, item | {"question": "Mine?"}),
        lambda: colleague.admin.send("PUT", path, item | {"question": "Theirs?"}),
    )
    assert sorted(reply.status_code for reply in replies) == [200, 409]


def test_decisions_on_an_update_collide(course, colleague, having_read):
    admin, returns = course.admin, course.node_ids[2]
    update = ManualUpdate(course, SHORTER_RETURNS)
    course.prepared()
    seen = having_read(admin, update.manual)
    decision = f"{update.path}/nodes/{returns}"
    colleague.admin.call("PATCH", decision, {"summary": "Theirs.", "retired": True})
    assert changes(admin.refused("PATCH", f"{decision}{seen}", {"summary": "Mine."})) == [
        ("topic", "edited")
    ]
    for action in ("publish", "discard"):
        assert admin.refused("POST", f"{update.path}/{action}{seen}") == CHANGED


def test_fixed_lessons_are_not_overwritten_published_or_discarded_unseen(company, having_read):
    course, other = bakery_lessons(company), company.hire("admin")
    admin, path, mine = company.admin, f"{course.path}/modules", course.draft()
    seen = having_read(admin, path)
    theirs = other.get(path)["modules"]
    theirs[0]["lessons"][1]["exercises"][0]["solution"] = {"correct": False}
    other.call("PUT", path, {"modules": theirs})

    for method, route, body in (
        ("PUT", f"modules{seen}", {"modules": mine["modules"]}),
        ("PUT", "modules", {"modules": theirs, "version": mine["version"]}),
        ("POST", f"publish{seen}", None),
        ("POST", f"modules/discard{seen}", None),
        ("POST", f"generate{seen}", {"replace": True}),
    ):
        refusal = admin.refused(method, f"{course.path}/{route}", body)
        assert changes(refusal) == [("exercise", "edited")]
        assert refusal.detail["changes"][0]["fields"] == [
            {"field": "solution", "before": "correct: ✓", "after": "correct: ✗"}
        ]
    assert not admin.post(f"{course.path}/publish{having_read(admin, path)}")["unpublished_changes"]
