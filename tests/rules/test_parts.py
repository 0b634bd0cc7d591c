"""A topic that covers part of a section, through the API."""

import json

from tests.support.depot import Account, course_of, one_long_section
from tests.support.manual_updates import ManualUpdate

LONG = one_long_section(6)


def quotes(course):
    return [
        [fact["quote"] for fact in course.admin.get(f"{course.path}/nodes/{it}/items")["facts"]]
        for it in course.node_ids
    ]


def divided(company):
    course = course_of(company, LONG)
    course.propose(source_only=True)
    return course


def test_each_part_has_its_own_rules_and_keeps_them_through_an_edit(company):
    course = divided(company)
    before = quotes(course)
    assert [len(own) for own in before] == [8, 8, 8]
    assert Account(course).counts() == (24, 0, 0)

    # As a program does that knows nothing of parts.
    course.put([{k: v for k, v in it.items() if k != "source_parts"} for it in course.nodes])
    assert quotes(course) == before

    course.put([course.nodes[0] | {"source_parts": []}])
    assert [len(own) for own in quotes(course)] == [24]


def test_a_models_one_topic_on_a_long_section_becomes_several(bench, company):
    course = course_of(company, LONG + "\n## Dogs\n\nDogs must be kept on a lead.\n")
    plan = {"title": "The yard", "summary": "Bays.", "criticality": "critical", "sections": ["s1"]}
    bench.model_answers("outline", json.dumps({"nodes": [plan]}))
    bench.model_answers("pack", "", fail="no_credit")

    schema = course.propose()

    assert [node["title"] for node in schema["nodes"]] == [
        *(f"The yard (part {number})" for number in (1, 2, 3)),
        "Dogs",
    ]
    assert [notice["code"] for notice in schema["notices"]] == ["sections_added"]


def test_a_part_outside_its_section_is_refused(company):
    course = divided(company)
    node = course.nodes[0]
    node["source_parts"][0]["end"] = 10**6

    refusal = company.admin.refused("PUT", course.path, {"nodes": [node]})

    assert refusal == (422, "bad_section_part")


def test_a_lesson_holds_its_part_and_no_other(company):
    course = divided(company).publish()
    learner = course.enroll()
    learner.pre_test(course.node_ids[1], False, False)

    lesson = learner.lesson(course.node_ids[1])["program"]

    assert [f"in bay {number}" in lesson for number in range(6)] == [0, 0, 1, 1, 0, 0]


def test_an_update_touches_only_the_part_that_changed_and_moves_the_others_along(company):
    course = divided(company).publish()
    before = quotes(course)
    new = LONG.replace("in bay 0.", "in bay 0. Keys must hang on the hook by the gate.")

    update = ManualUpdate(course, new)

    assert list(update.fates().values()) == ["changed", "untouched", "untouched"]
    update.publish()
    after = quotes(course)
    assert after[1:] == before[1:]
    assert set(after[0]) == {*before[0], "Keys must hang on the hook by the gate."}
    assert Account(course).counts() == (25, 0, 0)
    parts = [node["source_parts"][0] for node in course.nodes]
    assert [it["start"] for it in parts[1:]] == [it["end"] for it in parts[:-1]]


def test_parts_follow_their_text_under_new_headings(company):
    course = divided(company).publish()
    before = quotes(course)
    opening = "Staff must inspect the pallet in bay 3"
    new = LONG.replace(opening, f"## The far bays\n\n{opening}")

    ManualUpdate(course, new).publish()

    assert quotes(course) == before
    assert [len(node["source_headings"]) for node in course.nodes] == [1, 2, 1]
    assert Account(course).counts() == (24, 0, 0)
