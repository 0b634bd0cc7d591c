import json

import pytest

from skillnet.base.llm.interface import ModelFailed, NoModel
from skillnet.base.llm.second_reader import (
    ITEMS_PER_CALL,
    Brief,
    Choice,
    Claim,
    Ordering,
    second_reading,
)
from tests.support.scripted_model import ScriptedModel
from tests.support.second_reader import agreeing, reader, shown_items

BRIEF = Brief(use_case="reader", purpose="generation", language="en", source="Wear gloves.")
RIGHT = Claim(text="Gloves are worn.", quote="Wear gloves.")
WRONG = Claim(text="Gloves are optional.", quote="Wear gloves.", holds=False)
CHOICE = Choice(question="What do you wear?", options=("Gloves", "Mitts", "Hat", "Cap"), right=0)
ORDER = Ordering(question="In what order?", steps=("Wash", "Dry", "Glove", "Bake"))
ALL = [RIGHT, WRONG, CHOICE, ORDER]


def faults(answer, items=ALL):
    return [each and each.fault for each in second_reading(ScriptedModel(answer), BRIEF, items)]


def test_a_reader_who_reaches_the_keys_approves():
    own = {
        RIGHT.text: "Follows",
        WRONG.text: "contradicts",
        CHOICE.question: ["Gloves"],
        ORDER.question: list(ORDER.steps),
    }
    assert faults(reader(own)) == [None] * 4


@pytest.mark.parametrize(
    ("item", "says", "fault"),
    [
        (RIGHT, "contradicts", "contradicted"),
        (RIGHT, "unsupported", "unsupported"),
        (RIGHT, "probably", "unread"),
        (WRONG, "follows", "other_answer"),
        (WRONG, "unsupported", "unsupported"),
        (CHOICE, ["Hat"], "other_answer"),
        (CHOICE, ["Gloves", "Mitts"], "several_answers"),
        (CHOICE, [], "unsupported"),
        (ORDER, ["Dry", "Wash", "Glove", "Bake"], "other_answer"),
        (ORDER, ["Wash", "Dry"], "other_answer"),
    ],
)
def test_any_other_answer_is_an_objection_to_that_item_alone(item, says, fault):
    name = item.text if isinstance(item, Claim) else item.question
    assert faults(reader({name: says})) == [fault if each is item else None for each in ALL]


@pytest.mark.parametrize(
    "answer",
    [
        "All of these look fine to me.",
        {"items": []},
        {"approved": True},
        {"items": [{"n": n, "why": "Fine."} for n in range(1, 5)]},
        {"items": [{"n": n, "defensible": ["Z"], "order": ["Z"]} for n in range(1, 5)]},
        lambda prompt: prompt.agreement[:-5],
        lambda prompt: {"items": json.loads(prompt.agreement)["items"] * 2},
        ModelFailed("provider_down", "The provider is failing."),
        NoModel(),
    ],
)
def test_nonsense_or_silence_is_never_an_approval(answer):
    assert faults(answer) == ["unread"] * 4


def test_the_prompt_is_the_same_whatever_the_keys_and_the_writers_order():
    model = ScriptedModel(agreeing, agreeing)
    other_keys = [
        ORDER.but(steps=ORDER.steps[::-1]),
        CHOICE.but(options=CHOICE.options[::-1], right=1),
        WRONG.but(holds=True),
        RIGHT.but(holds=False),
    ]
    second_reading(model, BRIEF, ALL)
    second_reading(model, BRIEF, other_keys)
    first, second = model.prompts
    assert first.model_dump() == second.model_dump()


def test_many_items_are_read_in_parts_and_an_outage_keeps_what_was_read():
    claims = [Claim(text=f"Claim {n}.") for n in range(3 * ITEMS_PER_CALL)]
    model = ScriptedModel(agreeing, ModelFailed("timeout", "It did not answer in time."))
    found = second_reading(model, BRIEF, claims)
    approved = {claim.text for claim, each in zip(claims, found, strict=True) if each is None}
    assert approved == {item["statement"] for item in shown_items(model.prompts[0])}
    assert {each.why for each in found if each} == {"It did not answer in time."}
    assert len(model.prompts) == 2
