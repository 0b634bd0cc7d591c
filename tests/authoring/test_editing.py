import json
from uuid import uuid4

import pytest

from tests.support.company import SECTIONS


def gate_errors(course):
    refusal = course.admin.refused("POST", f"{course.path}/validate")
    assert refusal == (422, "schema_invalid")
    assert refusal.detail["errors"] == course.admin.get(course.path)["errors"]
    return {error["code"]: set(error["node_ids"]) for error in refusal.detail["errors"]}


def test_the_gate_names_every_fault_at_once_with_its_nodes(company):
    first, second, third = ids = [str(uuid4()) for _ in range(3)]
    optional = {"criticality": "recommended"}
    course = company.draft_course(
        optional | {"id": first, "prerequisite_node_ids": [second], "summary": " "},
        optional | {"id": second, "prerequisite_node_ids": [first]},
        optional
        | {
            "id": third,
            "prerequisite_node_ids": [str(uuid4())],
            "position": 7,
            "source_headings": [],
        },
    )
    assert gate_errors(course) == {
        "cycle": {first, second},
        "orphan_prerequisite": {third},
        "position_not_contiguous": {third},
        "no_critical_node": set(),
        "missing_summary": {first},
        "missing_source": {third},
        "items_not_ready": {third},
        "node_not_reviewed": set(ids),
        "rules_unaccounted": set(),
    }


def test_a_course_with_no_nodes_cannot_be_validated(company):
    assert set(gate_errors(company.new_course())) == {"empty_schema", "no_critical_node"}


def test_a_node_cannot_be_its_own_prerequisite(company):
    node_id = str(uuid4())
    course = company.draft_course({"id": node_id, "prerequisite_node_ids": [node_id]})
    assert gate_errors(course)["cycle"] == {node_id}


def test_pausing_takes_the_topics_from_learners(company):
    course = company.live_course()
    schema = company.admin.post(f"{course.path}/unvalidate")
    assert (schema["schema_status"], schema["delivery_mode"]) == ("proposed", "static")


def test_saving_what_was_read_changes_nothing(company):
    course = company.live_course({}, {})
    before = company.admin.post(f"{course.path}/unvalidate")
    assert company.admin.call("PUT", course.path, before) == before


def test_reordering_keeps_reviews_and_editing_one_node_disturbs_no_other(company):
    course = company.live_course({}, {})
    first, second = company.admin.post(f"{course.path}/unvalidate")["nodes"]
    questions = course.items(first["id"])
    saved = course.put([first | {"position": 2, "title": "Fridges"}, second | {"position": 1}])
    assert [(n["title"], n["revision"], bool(n["reviewed_at"])) for n in saved["nodes"]] == [
        ("Ovens", 1, True),
        ("Fridges", 2, False),
    ]
    assert course.items(first["id"]) == questions


def test_only_a_change_of_source_text_regenerates_the_questions(bench, company):
    course = company.live_course()
    (node,) = company.admin.post(f"{course.path}/unvalidate")["nodes"]
    moved = {"nodes": [node | {"source_headings": ["Ovens"]}]}
    (saved,) = company.admin.call("PUT", course.path, moved)["nodes"]
    assert (saved["preparation"], saved["source_changed"]) == ("stale", True)
    review = f"{course.path}/nodes/{node['id']}/review"
    assert company.admin.refused("POST", review) == (409, "items_not_ready")
    bench.settle()
    assert {item["section"].split(" > ")[-1] for item in course.items(node["id"])} == {"Ovens"}


def test_a_preparation_that_was_overtaken_by_an_edit_is_dropped(bench, company):
    course = company.draft_course()
    (node,) = course.nodes
    for heading in ("Ovens", "Returns"):
        company.admin.call("PUT", course.path, {"nodes": [node | {"source_headings": [heading]}]})
    for message in reversed(bench.take_messages()):
        assert bench.deliver(*message)
    assert {item["section"].split(" > ")[-1] for item in course.items(node["id"])} == {"Returns"}


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        ([{"title": "New", "source_headings": ["No such heading"]}], "unknown_section"),
        ([{"title": f"Node {n}"} for n in range(100)], "too_many_nodes"),
        ([{"title": "New", "mastery_threshold": 1.5}], "invalid_request"),
        ([{"id": "00000000-0000-4000-8000-000000000000", "title": "Twin"}] * 2, "duplicate_node"),
    ],
)
def test_a_refused_edit_stores_none_of_itself(company, bad, code):
    course = company.draft_course()
    before = company.admin.get(course.path)
    edit = {"nodes": [before["nodes"][0] | {"title": "Renamed"}, *bad]}
    assert company.admin.refused("PUT", course.path, edit) == (422, code)
    assert company.admin.get(course.path) == before


def test_a_node_of_another_course_cannot_be_taken(company):
    (node,) = company.draft_course().nodes
    other = company.new_course()
    assert company.admin.refused("PUT", other.path, {"nodes": [node]}) == (422, "node_id_taken")


def test_an_edit_of_an_outdated_copy_or_during_a_proposal_is_refused(company):
    course = company.draft_course()
    edit = {"nodes": course.nodes, "expected_version": 1}
    assert company.admin.refused("PUT", course.path, edit) == (409, "schema_changed")
    company.admin.post(f"{course.path}/propose")
    assert company.admin.refused("PUT", course.path, {"nodes": []}) == (409, "proposal_running")


def test_a_removed_node_is_archived_if_anyone_began_it_and_can_be_restored(company):
    course = company.live_course({}, {}, {})
    kept, begun, untouched = course.nodes
    learner = course.enroll()
    learner.pre_test(begun["id"], True, True, True)
    course.revise(lambda nodes: [kept | {"prerequisite_node_ids": [begun["id"]]}])
    assert [n["id"] for n in company.admin.get(course.path)["archived_nodes"]] == [begun["id"]]
    assert [(n["id"], n["locked"]) for n in learner.overview()["nodes"]] == [(kept["id"], False)]
    for gone in (begun, untouched):
        assert learner.client.refused("POST", f"/nodes/{gone['id']}/probe") == (404, "not_found")
    course.revise(lambda nodes: [*nodes, begun])
    assert [n["state"] for n in learner.overview()["nodes"]] == ["not_started", "mastered"]


def test_the_audit_log_says_who_validated_and_what_changed_since_the_last_time(company):
    course = company.live_course({}, {})
    first, second = course.nodes
    course.revise(lambda nodes: [first | {"summary": "Shorter."}])
    log = company.admin.get(f"/courses/{course.id}/audit")["items"]
    assert [entry["action"] for entry in log[:5]] == [
        "course_schema_validated",
        "node_reviewed",
        "rules_left_out",
        "course_schema_edited",
        "course_schema_unvalidated",
    ]
    assert log[0]["actor_id"] == company.admin.id
    assert log[0]["detail"]["diff"] == {
        "added": [],
        "removed": [{"id": second["id"], "title": "Ovens"}],
        "edited": [{"id": first["id"], "title": "Cold storage", "fields": ["summary"]}],
    }


def test_the_report_names_the_sections_that_no_node_covers(company):
    course = company.draft_course()
    report = company.admin.get(f"{course.path}/report")
    assert tuple(s["heading"] for s in report["coverage"][0]["uncovered"]) == SECTIONS[1:]
    choices = [i for i in course.items(course.node_ids[0]) if i["item_type"] == "test"]
    assert report["guessability"]["questions"] == len(choices)


def test_a_failing_model_is_never_replaced_in_silence(bench, company):
    course = company.new_course()
    bench.model_answers("outline", "", fail="bad_key")
    job = company.finished(company.admin.post(f"{course.path}/propose")["job_id"])
    assert (job["status"], job["error_code"], course.nodes) == ("failed", "bad_key", [])
    schema = course.propose(source_only=True)
    assert {schema["outline_origin"], *(node["origin"] for node in schema["nodes"])} == {"source"}


def test_a_node_whose_preparation_failed_says_why_and_can_be_written_from_the_source(
    bench, company
):
    course = company.new_course()
    plan = {"title": "Ovens", "summary": "Heat.", "criticality": "critical", "sections": SECTIONS}
    bench.model_answers("outline", json.dumps({"nodes": [plan]}))
    bench.model_answers("pack", "", fail="no_credit")
    node = course.propose()["nodes"][0]
    assert (node["preparation"], node["notices"][0]["code"]) == ("failed", "no_credit")
    company.admin.post(f"{course.path}/nodes/{node['id']}/regenerate", source_only=True)
    node = course.prepared()["nodes"][0]
    assert (node["preparation"], node["origin"]) == ("ready", "source")


def test_a_new_node_can_take_over_the_skill_of_the_one_that_it_replaces(company):
    course = company.draft_course()
    (old,) = course.nodes
    (new,) = course.put([old | {"id": None}])["nodes"]
    assert new["id"] != old["id"]
    assert new["skill_id"] == old["skill_id"]


def test_half_a_character_in_a_section_name_is_refused(company):
    course = company.new_course()
    body = rb'{"nodes": [{"title": "Ovens", "source_headings": ["\ud83d"]}]}'
    headers = {"content-type": "application/json"}
    reply = company.admin.send("PUT", course.path, content=body, headers=headers)
    assert reply.status_code == 422
    assert "source_headings" in reply.json()["detail"]["message"]
