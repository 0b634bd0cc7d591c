import pytest

from tests.support.statement_bank import ask, blank, choice

CHOICE = {
    "item_type": "test",
    "question": "Where do raw eggs go?",
    "options": ["The top shelf", "The bottom shelf", "The door rack", "The salad drawer"],
    "key": {"correct": 1},
}


@pytest.fixture
def node(company):
    course = company.draft_course()
    course.review_all()
    course.node_id = course.node_ids[0]
    course.node_path = f"{course.path}/nodes/{course.node_id}"
    course.items_path = f"{course.node_path}/items"
    return course


def test_an_added_question_cites_a_fact_and_clears_the_review(node):
    quote = node.items(node.node_id)[0]["quote"]
    added = node.admin.post(node.items_path, **CHOICE, quote=quote.upper())
    assert (added["use"], added["quote"]) == ("check", quote)
    assert added in node.items(node.node_id)
    assert node.nodes[0]["reviewed_at"] is None


def test_a_question_that_was_read_can_be_sent_back_changed(node):
    item = node.items(node.node_id)[0]
    changed = node.admin.call("PUT", f"{node.items_path}/{item['item_id']}", item | CHOICE)
    assert changed == item | CHOICE == node.items(node.node_id)[0]


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"key": {"correct": 4}}, (422, "key_out_of_range")),
        ({"key": {"correct": True}}, (422, "key_wrong_type")),
        ({"key": {"blanks": [["x"]]}}, (422, "key_wrong_type")),
        ({"options": ["Top", "top ", "Door", "Drawer"]}, (422, "options_repeat")),
        ({"question": "Is the bottom shelf for eggs?"}, (422, "answer_in_stem")),
        ({"quote": "Eggs may be left in the sun."}, (422, "quote_not_found")),
        ({"quote": None}, (422, "fact_needed")),
        ({"use": "probe", "slot": "A"}, (409, "slot_taken")),
        (
            {"item_type": "true_false", "options": [], "key": {"correct": True}},
            (422, "too_easy_to_guess"),
        ),
    ],
)
def test_an_unfit_question_is_refused_and_the_review_stands(node, change, refusal):
    body = CHOICE | {"quote": node.items(node.node_id)[0]["quote"]} | change
    assert node.admin.refused("POST", node.items_path, body) == refusal
    assert node.nodes[0]["reviewed_at"]


def test_too_few_questions_hold_back_a_node_without_statements_until_it_is_less_critical(node):
    two_blanks = blank(2, "4") | {"use": "probe", "slot": "C"}
    two_blanks["question"] = two_blanks["question"].replace("cold", "____")
    two_blanks["key"] = {"blanks": [["cold"], ["4"]]}
    pre_test = [choice(0, "A"), choice(1, "B"), two_blanks]
    ask(node, node.node_id, [*pre_test, *map(choice, (2, 3, 4)), blank()])
    (short,) = node.nodes
    assert (short["preparation"], short["shortfalls"][0]["params"]) == (
        "review_required",
        {"count": 3},
    )
    assert node.admin.refused("POST", f"{node.node_path}/review") == (409, "items_not_ready")
    (lowered,) = node.put([short | {"criticality": "recommended", "mastery_threshold": None}])[
        "nodes"
    ]
    assert (lowered["preparation"], lowered["mastery_threshold"]) == ("ready", 0.8)


def test_a_new_pre_test_question_takes_the_free_place_that_it_fits(node):
    second = node.items(node.node_id)[1]
    node.admin.call("DELETE", f"{node.items_path}/{second['item_id']}")
    assert (
        node.admin.post(node.items_path, **CHOICE, use="probe", quote=second["quote"])["slot"]
        == "B"
    )


def test_questions_rest_on_eight_facts_at_most(node):
    for item in node.items(node.node_id):
        node.admin.call("DELETE", f"{node.items_path}/{item['item_id']}")
    quotes = ["display fridge", "walk-in freezer", "cold log every", "Cream cakes", "Raw eggs"]
    quotes += ["Thawed pastry", "Opened milk", "chilled delivery"]
    for quote in quotes:
        node.admin.post(node.items_path, **CHOICE, quote=quote)
    ninth = CHOICE | {"quote": "door seals"}
    assert node.admin.refused("POST", node.items_path, ninth) == (422, "too_many_facts")


def test_a_node_has_sixty_questions_at_most(node):
    items = node.items(node.node_id)
    question = CHOICE | {"quote": items[0]["quote"]}
    for _ in range(60 - sum(item["use"] != "statement" for item in items)):
        node.admin.post(node.items_path, **question)
    refusal = node.admin.refused("POST", node.items_path, question)
    assert refusal == (422, "too_many_questions")
    assert "60" in refusal.detail["message"]
    assert sum(item["use"] != "statement" for item in node.items(node.node_id)) == 60


def test_a_fact_can_be_reworded_but_not_given_a_figure_that_its_quote_lacks(node):
    fact = next(f for f in node.admin.get(node.items_path)["facts"] if f["required"])
    path = f"{node.node_path}/facts/{fact['id']}"
    assert node.admin.call("PUT", path, fact | {"text": "Mind the cold."})["quote"] == fact["quote"]
    invented = fact | {"text": "Wait 999 days."}
    assert node.admin.refused("PUT", path, invented) == (422, "figure_not_in_quote")
    assert node.admin.refused("DELETE", path) == (409, "fact_in_use")
