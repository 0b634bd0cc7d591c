"""Every edit waits in one draft, while learners go on with the published course."""

from uuid import uuid4

import pytest

from tests.support.manual_updates import (
    ALLERGENS,
    SHORTER_RETURNS,
    ManualUpdate,
    bakery_lessons,
    reworded,
)


def all_they_see(course, learner, manager, node_id):
    paths = ["/courses", f"/courses/{course.id}", f"/courses/{course.id}/nodes"]
    return [
        learner.client.post(f"/nodes/{node_id}/check"),
        *map(learner.client.get, paths),
        *map(manager.get, [*paths[:2], f"/courses/{course.id}/outline"]),
        # A lesson is written for the course's depth, so another depth would ask for another.
        learner.client.post(f"/nodes/{node_id}/render"),
    ]


def numbered(*nodes):
    return [node | {"position": place} for place, node in enumerate(nodes, 1)]


def edit_everything(course):
    cold, ovens, returns = course.nodes
    course.miskey(cold["id"])
    course.admin.post(f"{course.path}/nodes/{returns['id']}/regenerate")
    added = {"title": "Heat", "summary": "Heat.", "source_headings": ovens["source_headings"]}
    cold |= {"title": "Fridges", "skill_id": returns["skill_id"], "estimated_minutes": 90}
    nodes = numbered(returns, cold | {"prerequisite_node_ids": [returns["id"]]}, added)
    course.admin.call("PUT", course.path, {"nodes": nodes, "intent_density": 5})


def propose_from_another_manual(course):
    other = course.company.upload("other.md", (SHORTER_RETURNS + ALLERGENS).encode())
    course.propose(source_only=True, source_document_id=other["id"], intent_density=1)


def update_and_edit(course):
    ManualUpdate(course, SHORTER_RETURNS)
    edit_everything(course)


EDITS = [edit_everything, propose_from_another_manual, update_and_edit]


@pytest.mark.parametrize("edit", EDITS)
def test_learners_see_nothing_of_a_draft_and_discarding_it_leaves_no_trace(company, edit):
    course, manager = company.live_course({}, {}, {}), company.hire("manager")
    cold, ovens, _ = course.node_ids
    learner = course.enroll()
    learner.pre_test(cold, False, False)
    learner.lesson(cold)
    before, schema = all_they_see(course, learner, manager, cold), course.prepared()
    assert not schema["unpublished_changes"]

    edit(course)
    drafted = course.prepared()
    assert (drafted["schema_status"], drafted["unpublished_changes"]) == ("validated", True)
    assert ovens in [node["id"] for node in drafted["removed_nodes"]]
    assert all_they_see(course, learner, manager, cold) == before
    assert learner.client.post(f"/nodes/{ovens}/probe")["items"]

    after = company.admin.post(f"{course.path}/discard")
    counters = {name: after[name] for name in ("schema_version", "draft_version", "proposal")}
    assert after == schema | counters
    assert after["schema_version"] > drafted["schema_version"]


@pytest.mark.parametrize("edit", EDITS)
def test_publishing_gives_learners_the_whole_draft_once_it_is_approved(company, edit):
    course = company.live_course({}, {}, {})
    learner, ovens = course.enroll(), course.node_ids[1]
    edit(course)
    drafted = course.prepared()
    assert company.admin.refused("POST", f"{course.path}/validate") == (422, "schema_invalid")
    published = course.publish().prepared()
    assert (published["unpublished_changes"], published["removed_nodes"]) == (False, [])
    assert published["intent_density"] == drafted["intent_density"] != 3
    assert [(n["title"], n["prerequisite_ids"]) for n in learner.overview()["nodes"]] == [
        (n["title"], n["prerequisite_node_ids"]) for n in drafted["nodes"]
    ]
    manual = drafted["new_document_id"] or drafted["source_document_id"]
    assert learner.client.get(f"/courses/{course.id}")["source_document_id"] == manual
    assert learner.client.refused("POST", f"/nodes/{ovens}/probe") == (404, "not_found")
    assert company.admin.post(f"{course.path}/validate") == published


def test_a_topic_grants_its_published_skill_until_another_is_published(company):
    course = company.live_course({}, {"criticality": "recommended"})
    cold, ovens = course.nodes
    course.put([cold | {"skill_id": ovens["skill_id"]}, ovens])

    def skills_of_a_graduate():
        learner = course.enroll()
        learner.pre_test(cold["id"], True, True, True)
        return [each["name"] for each in learner.client.get("/skills")["items"]]

    assert skills_of_a_graduate() == ["Cold storage"]
    course.publish()
    assert skills_of_a_graduate() == ["Ovens"]


def test_a_restored_topic_stays_closed_until_it_is_published(company):
    course = company.live_course({}, {})
    (kept, removed), learner = course.nodes, course.enroll()
    learner.pre_test(removed["id"], False)
    course.put([kept])
    course.publish().put([kept, removed])
    assert learner.client.refused("POST", f"/nodes/{removed['id']}/probe") == (404, "not_found")
    assert course.prepared()["unpublished_changes"]
    course.publish()
    assert learner.client.post(f"/nodes/{removed['id']}/probe")["items"]


def test_learners_of_a_fixed_course_see_nothing_of_drafted_topics_or_lessons(company):
    course = bakery_lessons(company)
    learner = course.enroll()
    before = learner.client.get(course.path)
    propose_from_another_manual(course.dynamic)
    (module,) = course.draft()["modules"]
    course.put([module | {"lessons": module["lessons"][:1]}])
    assert learner.client.get(course.path) == before
    refusal = company.admin.refused("POST", f"{course.dynamic.path}/discard")
    assert refusal == (409, "never_published")


@pytest.mark.parametrize("route", ["validate", "update"])
def test_publishing_takes_back_an_open_question_whose_key_changed(company, route):
    course = company.live_course({}, {}, {})
    cold, learner = course.node_ids[0], course.enroll()
    learner.pre_test(cold, False, False)
    dealt = learner.client.post(f"/nodes/{cold}/check")
    update = route == "update" and ManualUpdate(course, SHORTER_RETURNS)
    course.miskey(cold, dealt["item_id"])
    assert learner.client.post(f"/nodes/{cold}/check") == dealt
    course.prepared()
    course.review_all()
    company.admin.post(f"{update.path}/publish" if update else f"{course.path}/validate")
    assert learner.client.post(f"/nodes/{cold}/check")["misses_left"] == 6
    assert learner.check(cold, True, True, True)["state"] == "mastered"


def test_edits_from_before_an_update_outlast_its_replacement_and_its_discarding(company):
    course = company.live_course({}, {}, {})
    cold, ovens, returns = course.nodes
    unaffected = next(i for i in course.items(returns["id"]) if "30" not in str(i["quote"]))
    course.miskey(returns["id"], unaffected["item_id"])
    added = ovens | {"id": str(uuid4()), "title": "More on ovens", "skill_id": None}
    course.put(numbered(returns, cold, ovens, added))
    course.review_all()
    before, questions = course.nodes, course.items(returns["id"])

    first = ManualUpdate(course, reworded(SHORTER_RETURNS, ("for 45 minutes", "for 40 minutes")))
    assert list(first.fates().values()) == ["changed", "untouched", "changed", "new"]
    first.decide(cold["id"], retired=True)
    first.decide(added["id"], retired=True)
    text = reworded(SHORTER_RETURNS, ("within 21 days", "within 14 days"))
    second = ManualUpdate(course, text, replaces=first.id)
    course.prepared()
    corrected = next(i for i in questions if i["item_id"] == unaffected["item_id"])
    assert corrected["key"] in [
        i["key"] for i in course.items(returns["id"]) if i["item_id"] == corrected["item_id"]
    ]
    company.admin.post(f"{second.path}/discard")
    assert (course.nodes, course.items(returns["id"])) == (before, questions)


def test_a_topic_that_is_edited_onto_changed_text_during_an_update_learns_the_new_text(company):
    course = company.live_course({})
    update = ManualUpdate(course, SHORTER_RETURNS)
    (cold,) = course.nodes
    course.put([cold | {"source_headings": ["Returns"]}])
    update.publish()
    quotes = " ".join(item["quote"] for item in course.items(cold["id"]))
    assert ("21 days" in quotes, "30 days" in quotes) == (True, False)


def test_topics_proposed_during_an_update_come_from_the_new_manual(company):
    course = company.live_course({}, {}, {})
    before = course.nodes
    update = ManualUpdate(course, SHORTER_RETURNS + ALLERGENS)
    nodes = course.propose(source_only=True)["nodes"]
    assert {node["source_document_id"] for node in nodes} == {update.document["id"]}
    company.admin.post(f"{update.path}/discard")
    assert course.nodes == before
