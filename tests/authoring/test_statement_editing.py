"""An author's own statements, and the switches between tested, taught and confirmed."""

from operator import itemgetter

import pytest

from tests.support.statement_bank import ask, full_bank, statements


@pytest.fixture
def topic(company):
    course = company.draft_course()
    (course.node,) = course.node_ids
    course.at = f"{course.path}/nodes/{course.node}"
    items = course.items(course.node)
    course.fact_id = items[0]["fact_id"]
    for item in items:
        if item["fact_id"] == course.fact_id and item["use"] == "statement":
            course.admin.call("DELETE", f"{course.at}/items/{item['item_id']}")
    return course


def statement(topic, text, correct, **more):
    form = {"use": "statement", "item_type": "true_false", "fact_id": topic.fact_id}
    return form | {"question": text, "key": {"correct": correct}} | more


def add(topic, text, correct, **more):
    return topic.admin.post(f"{topic.at}/items", **statement(topic, text, correct, **more))


def material(topic):
    return topic.admin.get(f"{topic.at}/items")


def test_a_statement_is_listed_with_its_rule_and_its_key_can_be_flipped(topic):
    added = add(topic, "Eggs are kept warm.", True)
    rule = next(fact for fact in material(topic)["facts"] if fact["id"] == topic.fact_id)
    assert (added["use"], added["quote"], added["flags"]) == ("statement", rule["quote"], [])
    _, flipped = topic.miskey(topic.node, added["item_id"])
    assert flipped == added | {"key": {"correct": False}}
    assert flipped in topic.items(topic.node)


def test_a_new_statement_shares_the_point_of_the_one_that_it_would_give_away(topic):
    eggs = add(topic, "Eggs go on the bottom shelf.", True)
    milk = add(topic, "Opened milk is used within 3 days.", True, point="milk")
    assert eggs["point"] != milk["point"] == "milk"
    assert add(topic, "Opened milk is used within 9 days.", False)["point"] == "milk"
    top = add(topic, "Put them on the top shelf.", False)
    assert top["point"] == eggs["point"]
    rewritten = top | {"question": "Opened milk is never used."}
    assert (
        topic.admin.call("PUT", f"{topic.at}/items/{top['item_id']}", rewritten)["point"] == "milk"
    )


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"question": "eggs go on the BOTTOM shelf."}, "statement_repeats"),
        ({"slot": "C"}, "not_a_statement"),
        (
            {"item_type": "fill_blank", "question": "____", "key": {"blanks": [["3"]]}},
            "not_a_statement",
        ),
        ({"key": {"correct": 1}}, "key_wrong_type"),
        ({"use": "check"}, "too_easy_to_guess"),
    ],
)
def test_an_unfit_statement_is_refused(topic, change, code):
    add(topic, "Eggs go on the bottom shelf.", True)
    form = statement(topic, "Eggs are kept warm.", False) | change
    assert topic.admin.refused("POST", f"{topic.at}/items", form) == (422, code)


@pytest.mark.parametrize(
    ("answer", "flags"), [("4", []), ("four", []), ("cold", ["blank_is_a_word"])]
)
def test_an_authors_blank_for_an_ordinary_word_is_flagged_for_the_approver(topic, answer, flags):
    blank = {"item_type": "fill_blank", "question": "Keep it ____.", "key": {"blanks": [[answer]]}}
    before = topic.nodes[0]["flag_count"]
    added = topic.admin.post(f"{topic.at}/items", **blank, fact_id=topic.fact_id)
    assert [flag["code"] for flag in added["flags"]] == flags
    assert topic.nodes[0]["flag_count"] == before + len(flags)


def test_the_manuals_own_sentence_is_doubted_for_as_long_as_it_is_marked_wrong(topic):
    facts = topic.admin.get(f"{topic.at}/items")["facts"]
    quote = next(fact["quote"] for fact in facts if fact["id"] == topic.fact_id)
    path = f"{topic.at}/items/{add(topic, quote, True)['item_id']}"
    for correct, flags in ((False, ["manual_marked_wrong"]), (True, [])):
        saved = topic.admin.call("PUT", path, statement(topic, quote, correct))
        assert [flag["code"] for flag in saved["flags"]] == flags
    assert add(topic, "Eggs are kept warm.", False)["flags"] == []


def test_a_rule_that_is_only_taught_loses_its_questions_until_they_are_put_back(topic):
    add(topic, "Eggs are kept warm.", False)
    blank = {"item_type": "fill_blank", "question": "Keep it ____.", "key": {"blanks": [["cold"]]}}
    topic.admin.post(f"{topic.at}/items", **blank, fact_id=topic.fact_id)
    before = topic.items(topic.node)
    own = [item for item in before if item["fact_id"] == topic.fact_id]
    path = f"{topic.at}/facts/{topic.fact_id}/testing"
    assert not topic.admin.call("PUT", path, {"tested": False})["required"]
    assert topic.items(topic.node) == [item for item in before if item not in own]
    topic.admin.post(f"{topic.at}/restore-items", items=own)
    by_id = itemgetter("item_id")
    assert sorted(topic.items(topic.node), key=by_id) == sorted(before, key=by_id)


def test_a_taught_rule_is_tested_by_a_right_and_a_wrong_statement_on_one_point(topic):
    path = f"{topic.at}/facts/{topic.fact_id}/testing"
    topic.admin.call("PUT", path, {"tested": False})
    assert topic.admin.refused("PUT", path, {"tested": True}) == (422, "statements_needed")
    form = {"tested": True, "right": "Eggs are kept cold.", "wrong": "Warmth does no harm."}
    assert topic.admin.call("PUT", path, form)["required"]
    right, wrong = (item for item in topic.items(topic.node) if item["fact_id"] == topic.fact_id)
    assert (right["key"], wrong["key"]) == ({"correct": True}, {"correct": False})
    assert right["point"] == wrong["point"]


def test_a_confirmed_topic_tests_nothing_is_reviewed_and_can_be_checked_again(topic):
    before = material(topic)
    node = topic.admin.call("PUT", f"{topic.at}/proof", {"proof": "confirm"})
    assert (node["proof"], node["question_count"], node["preparation"]) == ("confirm", 0, "ready")
    assert not any(fact["required"] for fact in material(topic)["facts"])
    assert topic.admin.post(f"{topic.at}/review")["reviewed_at"]
    assert topic.admin.call("PUT", f"{topic.at}/proof", {"proof": "check"})["reviewed_at"] is None
    assert material(topic) | {"draft_version": 0} == before | {"draft_version": 0}


def test_cases_and_common_errors_are_shown_and_edited(topic):
    topic.admin.call("PUT", f"{topic.at}/examples", {"cases": ["A warm delivery."]})
    topic.admin.call("PUT", f"{topic.at}/examples", {"common_errors": ["An open door."]})
    shown = material(topic)
    assert (shown["cases"], shown["common_errors"]) == (["A warm delivery."], ["An open door."])


@pytest.mark.parametrize("write", ["undo", "taught", "cases"])
def test_a_press_does_not_overwrite_what_a_second_admin_changed_meanwhile(company, topic, write):
    added = add(topic, "Eggs are kept warm.", True)
    material(topic)
    other = company.hire(role="admin")
    other.call(
        "PUT", f"{topic.at}/items/{added['item_id']}", added | {"question": "Eggs stay cold."}
    )
    other.call("PUT", f"{topic.at}/examples", {"cases": ["A warm delivery."]})
    theirs = other.get(f"{topic.at}/items")
    request = {
        "undo": ("POST", f"{topic.at}/restore-items", {"items": [added]}),
        "taught": ("PUT", f"{topic.at}/facts/{topic.fact_id}/testing", {"tested": False}),
        "cases": ("PUT", f"{topic.at}/examples", {"cases": []}),
    }[write]
    assert topic.admin.refused(*request) == (409, "draft_changed")
    assert material(topic) == theirs


def test_the_reviewer_is_told_how_far_guessing_would_get_someone(topic):
    ask(topic, topic.node, full_bank())
    strong = material(topic)["strength"]
    assert 0 < strong["guess_chance"] < 0.01
    assert (strong["too_guessable"], strong["skippable"]) == (False, True)
    ask(topic, topic.node, statements(4, rules=4))
    thin = material(topic)["strength"]
    assert thin["guess_chance"] > 0.1
    assert (thin["too_guessable"], thin["skippable"]) == (True, False)


def test_a_trick_that_pays_on_the_statements_raises_the_chance_that_the_reviewer_is_told(topic):
    forms = full_bank()
    for form in forms:
        if form["use"] == "statement" and not form["key"]["correct"]:
            form["question"] = form["question"].replace(".", ", unless it is busy.")
    ask(topic, topic.node, forms)
    strength = material(topic)["strength"]
    assert "judged_by_leniency" in [it["code"] for it in strength["warnings"]]
    assert (strength["guess_chance"] > 0.5, strength["too_guessable"]) == (True, True)


def test_the_guesser_is_played_again_after_an_edit(topic):
    forms = statements(8)
    for form in forms:
        form["question"] += "" if form["key"]["correct"] else " Always."
    ask(topic, topic.node, forms)
    assert "judged_by_absolutes" in [it["code"] for it in material(topic)["strength"]["warnings"]]


def test_a_topic_with_nothing_to_ask_is_told_to_get_statements(topic):
    ask(topic, topic.node, [])
    assert [short["code"] for short in topic.nodes[0]["shortfalls"]] == ["check_needs_points"]


def test_a_long_procedure_can_be_reworded_and_its_statements_sent_back(company):
    steps = [
        f"Wipe shelf {name} with a clean cloth and then leave it to dry." for name in "ABCDEFGHI"
    ]
    steps = [
        step + " Wear gloves while you do so, and wash your hands after." * 4 for step in steps
    ]
    lines = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    manual = f"# Bakery\n\n## Cold storage\n\nClean the fridge in this order:\n\n{lines}\n"
    course = company.new_course(company.upload("long.md", manual.encode()))
    text = {"title": "Cleaning", "summary": "The fridge.", "criticality": "critical"}
    course.put([text | {"source_headings": ["Cold storage"]}])
    course.admin.call("PUT", f"{course.path}/nodes/{course.node_ids[0]}/proof", {"proof": "check"})
    course.node = course.node_ids[0]
    course.at = f"{course.path}/nodes/{course.node}"
    rule = max(material(course)["facts"], key=lambda fact: len(fact["quote"]))
    assert len(rule["quote"]) > 2000
    reworded = rule | {"text": rule["text"].replace("Wipe", "Wash")}
    course.admin.call("PUT", f"{course.at}/facts/{rule['id']}", reworded)
    course.fact_id = rule["id"]
    added = add(course, "The shelves are left wet.", True)
    assert course.miskey(course.node, added["item_id"])[1]["key"] == {"correct": False}
