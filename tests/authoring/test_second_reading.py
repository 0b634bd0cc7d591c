"""What the second reader finds, as the author meets it through the API."""

import json
from uuid import uuid4

import pytest

from tests.support.bakery_answers import MILK, SHORT_MANUAL, questions

FEE = "A customer pays the $75 fee for sour milk."


@pytest.fixture
def prepared(bench, company):
    """The review of a topic whose writer plants a fee, and turns a "must" into a "may"."""

    def review(reading, **header):
        answer = json.loads(questions().text)
        answer["statements"].append(
            {"rule": MILK, "right": MILK.replace("must", "may"), "wrong": "Milk keeps for ever."}
        )
        pack = {"proof": "check", "cases": [FEE, "A carton has no date on it."]}
        bench.model_answers("pack", json.dumps(pack))
        bench.model_answers("questions", json.dumps(answer))
        bench.model_answers("questions_repair", "I see nothing wrong.")
        bench.model_answers("questions_reader", reading, **header)
        course = company.new_course(company.upload("short.md", SHORT_MANUAL.encode()))
        node = {"id": str(uuid4()), "title": "Cold", "source_headings": ["Cold storage"]}
        course.put([node | {"summary": "Keeping cold.", "criticality": "recommended"}])
        return course.nodes[0], course.admin.get(f"{course.path}/nodes/{node['id']}/items")

    return review


def flags(review):
    return {it["question"]: [flag["code"] for flag in it["flags"]] for it in review["items"]}


def test_code_alone_flags_a_changed_rule_and_drops_a_planted_fee(prepared, company):
    node, review = prepared("", **{"@stand_in": "agreeing_reader"})
    assert {text: codes for text, codes in flags(review).items() if codes} == {
        MILK.replace("must", "may"): ["changed_obligation"]
    }
    assert review["cases"] == ["A carton has no date on it."]
    assert [(it["code"], it["params"]["text"]) for it in node["notices"]] == [
        ("example_dropped", FEE)
    ]
    usage = {day["use_case"]: day["calls"] for day in company.admin.get("/settings/usage")["days"]}
    assert usage["questions_reader"] == 2


@pytest.mark.parametrize("header", [{"fail": "provider_down"}, {}], ids=["down", "nonsense"])
def test_with_no_usable_reading_every_item_reaches_the_reviewer_flagged(prepared, header):
    node, review = prepared("All fine.", **header)
    assert all("reader_unread" in codes for codes in flags(review).values())
    assert node["flag_count"] >= len(review["items"]) == 14
    assert [notice["code"] for notice in node["notices"]] == ["example_dropped", "example_unread"]
