"""Updating a live course's manual, as its author."""

import json
from uuid import uuid4

from skillnet.db.schema import MIGRATIONS
from tests.support.company import Course
from tests.support.manual_updates import (
    ALLERGENS,
    SHORTER_RETURNS,
    WITHOUT_OVENS,
    ManualUpdate,
    reworded,
)
from tests.support.races import at_once


def test_only_the_changed_node_is_reviewed_and_it_keeps_what_still_stands(company):
    course = company.live_course({}, {}, {})
    returns = course.node_ids[2]
    before = course.items(returns)
    # A statement that has the old figure goes too, whichever rule it is on.
    outdated = [it for it in before if "30 days" in it["quote"] or " 30 " in it["question"]]
    assert outdated
    learner = course.enroll()
    learner.pre_test(returns, False, False)

    update = ManualUpdate(course, SHORTER_RETURNS)
    assert "30 days" not in json.dumps(course.items(returns)), "gone before any job has run"
    read = update.read()
    (section,) = read["sections"]
    assert (section["kind"], section["heading"], section["node_ids"]) == (
        "changed",
        "Returns",
        [returns],
    )
    assert [(span["fate"], span["text"]) for span in section["edits"][0]["spans"]] == [
        ("same", "A customer may return packaged goods within"),
        ("removed", " 30"),
        ("added", " 21"),
        ("same", " days of purchase."),
    ]
    assert [node["fate"] for node in read["nodes"]] == ["untouched", "untouched", "changed"]
    assert [bool(node["reviewed_at"]) for node in course.nodes] == [True, True, False]
    assert read["nodes"][2]["questions_dropped"] == [item["question"] for item in outdated]
    material = company.admin.get(f"{course.path}/nodes/{returns}/items")
    assert set(material["kept_item_ids"]) == {i["item_id"] for i in before if i not in outdated}
    new = [item for item in material["items"] if item["item_id"] not in material["kept_item_ids"]]
    assert any(item["use"] == "check" and "21 days" in item["quote"] for item in new)
    assert len(new) <= 3

    # The course is live, on the old text.
    assert "30 days" in learner.lesson(returns)["program"]
    edit = f"{course.path}/nodes/{returns}/items/{new[0]['item_id']}"
    company.admin.call("PUT", edit, new[0] | {"question": f"Now: {new[0]['question']}"})
    refusal = company.admin.refused("POST", f"{update.path}/publish")
    assert [(e["code"], e["node_ids"]) for e in refusal.detail["errors"]] == [
        ("node_not_reviewed", [returns])
    ]
    assert learner.client.refused("GET", update.manual)[0] == 403

    versions = update.publish()["versions"]
    assert [(each["version"], each["people"]) for each in versions] == [(2, 1), (1, None)]
    assert {node["source_document_id"] for node in course.nodes} == {update.document["id"]}
    assert company.admin.get(f"/courses/{course.id}")["source_document_id"] == update.document["id"]


def test_new_sections_are_given_a_node_and_a_node_without_sections_needs_a_decision(company):
    cold, ovens, returns, allergens = (str(uuid4()) for _ in range(4))
    course = company.live_course(
        {"id": cold}, {"id": ovens}, {"id": returns, "prerequisite_node_ids": [ovens]}
    )
    learner = course.enroll()
    for node_id in (cold, ovens, returns):
        learner.pre_test(node_id, True, True, True)
    ice = "\n## Ice\n\nThe ice machine must be emptied every 8 weeks.\n"
    update = ManualUpdate(course, WITHOUT_OVENS + ALLERGENS + ice)
    sections = {section["heading"]: section for section in update.read()["sections"]}
    assert {name: (it["kind"], it["node_ids"]) for name, it in sections.items()} == {
        "Allergens": ("added", []),
        "Ice": ("added", []),
        "Ovens": ("removed", [ovens]),
    }
    assert update.fates() == {"Cold storage": "untouched", "Ovens": "gone", "Returns": "untouched"}
    refusal = company.admin.refused("POST", f"{update.path}/publish")
    assert refusal.detail["errors"][0]["code"] == "missing_source"

    def refused(node_id, **decision):
        return company.admin.refused("PATCH", f"{update.path}/nodes/{node_id}", decision)

    assert refused(cold, add_sections=["Nowhere"]) == (422, "not_in_new_manual")
    for retired in (True, False):
        update.decide(cold, retired=retired)
    assert refused(uuid4(), title="Nothing") == (404, "not_found")
    on_ice = [sections["Ice"]["new_key"]]
    update.decide(returns, add_sections=on_ice)
    update.decide(returns, remove_sections=on_ice)
    update.decide(cold, add_sections=on_ice)
    update.decide(ovens, retired=True)
    new_node = {"add_sections": [sections["Allergens"]["new_key"]], "summary": "Labels and nuts."}
    for _ in range(2):
        update.decide(allergens, **new_node)
    assert update.fates() == {
        "Cold storage": "changed",
        "Ovens": "retired",
        "Returns": "untouched",
        "Allergens": "new",
    }
    assert any("8 weeks" in item["quote"] for item in course.items(cold))
    assert [node["id"] for node in learner.overview()["nodes"]] == [cold, ovens, returns]
    assert learner.client.post(f"/nodes/{ovens}/probe")["verdict"] == "mastered"

    update.publish(retrain_node_ids=[])
    path = learner.overview()
    assert [(n["position"], n["id"], n["state"], n["prerequisite_ids"]) for n in path["nodes"]] == [
        (1, cold, "mastered", []),
        (2, returns, "mastered", []),
        (3, allergens, "not_started", []),
    ]
    assert path["enrollment"]["status"] == "completed"


def test_discarding_leaves_the_course_as_it_was_even_with_a_job_on_its_way(company, bench):
    course = company.live_course({}, {}, {})
    schema = company.admin.get(course.path)
    update = ManualUpdate(course, SHORTER_RETURNS + ALLERGENS)
    update.decide(uuid4(), add_sections=["Sample bakery handbook > Allergens"])
    for _ in range(2):
        company.admin.post(f"{update.path}/discard")
    bench.settle()
    assert company.admin.get(course.path) | {"draft_version": schema["draft_version"]} == schema
    assert company.admin.refused("POST", f"{update.path}/publish") == (409, "manual_update_ended")
    same = {"document_id": company.upload()["id"]}
    assert company.admin.refused("POST", f"{update.manual}/updates", same) == (409, "same_manual")
    draft = company.new_course(update.document)
    refusal = company.admin.refused("POST", f"/courses/{draft.id}/manual-versions/updates", same)
    assert refusal == (409, "no_live_manual")


def test_a_second_upload_replaces_the_first_on_request_and_keeps_approvals_that_hold(company):
    course = company.live_course({}, {}, {})
    first = ManualUpdate(course, reworded(SHORTER_RETURNS, ("for 45 minutes", "for 40 minutes")))
    first.approve()
    text = reworded(SHORTER_RETURNS, ("every 4 hours", "every 11 hours"))
    unasked = {"document_id": company.upload("other.md", text.encode())["id"]}
    refusal = company.admin.refused("POST", f"{first.manual}/updates", unasked)
    assert refusal == (409, "manual_update_open")

    second = ManualUpdate(course, text, replaces=first.id)
    assert list(second.fates().values()) == ["changed", "untouched", "changed"]
    assert [bool(node["reviewed_at"]) for node in course.nodes] == [False, True, True]
    assert company.admin.refused("POST", f"{first.path}/publish") == (409, "manual_update_ended")
    assert [each["version"] for each in second.publish()["versions"]] == [2, 1]


def test_racing_authors_start_one_update_and_open_one_round(company, bench):
    course = company.live_course({}, {}, {})
    learner = course.enroll()
    learner.pre_test(course.node_ids[2], True, True, True)
    document = company.upload("new.md", SHORTER_RETURNS.encode())
    updates = f"/courses/{course.id}/manual-versions/updates"
    one, other = at_once(*[lambda: company.admin.post(updates, document_id=document["id"])] * 2)
    assert one["id"] == other["id"]
    course.prepared()
    course.review_all()
    at_once(*[lambda: company.admin.post(f"{updates}/{one['id']}/publish")] * 3)
    rounds = bench.sql(
        "SELECT reason FROM rounds WHERE org_id = %s ORDER BY number", company.org_id
    )
    assert [row["reason"] for row in rounds] == ["first", "retraining"]
    ended = company.admin.refused("POST", f"{updates}/{one['id']}/discard")
    assert ended == (409, "manual_update_ended")


def test_unvalidating_pauses_the_course_and_an_outdated_summary_blocks_the_update(company):
    course = company.live_course({}, {}, {"summary": "Take goods back for 30 days."})
    learner = course.enroll()
    update = ManualUpdate(course, SHORTER_RETURNS)
    update.approve()
    company.admin.post(f"{course.path}/unvalidate")
    assert learner.client.refused("GET", f"/courses/{course.id}/nodes") == (409, "course_updating")
    assert company.admin.refused("POST", f"{course.path}/validate") == (422, "schema_invalid")
    assert [error["code"] for error in update.read()["errors"]] == ["summary_outdated"]
    update.decide(course.node_ids[2], summary="Take goods back in time.")
    update.publish()
    assert learner.overview()["nodes"][2]["summary"] == "Take goods back in time."


def test_a_question_is_voided_beside_an_update_without_publishing_it(company):
    course = company.live_course({"criticality": "recommended"}, {}, {})
    cold, _, returns = course.node_ids
    learner = course.enroll()
    for node_id in (cold, returns):
        learner.pre_test(node_id, False, False)
        item = learner.client.post(f"/nodes/{node_id}/check")
        learner.client.post(f"/nodes/{node_id}/report", item_id=item["item_id"], reason="unclear")
    update = ManualUpdate(course, SHORTER_RETURNS)
    update.approve()
    reports = f"/courses/{course.id}/question-reports"
    rulings = {
        report["node_id"]: {
            "revision_id": report["revision_id"],
            "item_id": report["item"]["item_id"],
            "outcome": "voided",
        }
        for report in company.admin.get(reports)["items"]
    }
    for ruling in rulings.values():
        company.admin.call("POST", f"{reports}/settle", ruling)
    assert "30 days" in learner.lesson(returns)["program"]
    company.admin.post(f"{update.path}/discard")
    asked = {item["item_id"] for node_id in (cold, returns) for item in course.items(node_id)}
    assert asked.isdisjoint(ruling["item_id"] for ruling in rulings.values())


def test_another_company_sees_no_update(company, bench):
    course = company.live_course()
    update = ManualUpdate(course, SHORTER_RETURNS)
    stranger = type(company).found(bench)
    own = Course(stranger, stranger.new_course().id)
    assert stranger.admin.refused("GET", update.manual)[0] == 404
    path = f"/courses/{own.id}/manual-versions/updates/{update.id}/discard"
    assert stranger.admin.refused("POST", path)[0] == 404


def test_a_topic_that_the_earlier_release_retired_is_removed_by_the_upgrade(
    own_database, company, bench
):
    course = company.live_course({}, {}, {})
    cold, ovens, returns = course.node_ids
    update = ManualUpdate(course, WITHOUT_OVENS)
    bench.sql("UPDATE manual_updates SET retired_node_ids = ARRAY[%s::uuid]", ovens)
    (migration,) = MIGRATIONS.glob("versions/*_drafts.sql")
    bench.sql("DO " + migration.read_text().partition("\nDO ")[2])
    assert list(update.fates().values()) == ["untouched", "retired", "untouched"]
    update.publish()
    path = course.enroll().overview()["nodes"]
    assert [(node["position"], node["id"]) for node in path] == [(1, cold), (2, returns)]
