"""What a model might write on the bakery manual's cold storage, as steps for the provider."""

import json

from tests.support.provider import Says
from tests.support.second_reader import items_in

NONSENSE = Says("Bananas are a kind of Tuesday.")
FRIDGE = "The display fridge must stay at or below 5 degrees during opening hours."
MILK = "Opened milk must be discarded after 3 days."
# Its cold storage holds no other rule, so that the answers below leave nothing to repair.
SHORT_MANUAL = f"""# Bakery

## Cold storage

{FRIDGE} {MILK}

## Ovens

The deck oven must be preheated for 45 minutes.

## Returns

Returned food must never go back on sale.
"""
RIGHT_OPTION = "Bin it"
_PAIRS = (
    (FRIDGE, "The dial shows 7.", "That is too warm.", "That is fine."),
    (FRIDGE, "The dial shows 3.", "That is fine.", "That is too cold."),
    (MILK, "A carton was opened yesterday.", "It can be used.", "It has to go."),
    (MILK, "A carton was opened last week.", "It has to go.", "It can be used."),
)
CRITICAL_PAIRS = (
    *_PAIRS,
    (FRIDGE, "The dial shows 8.", "That is too warm.", "That is fine."),
    (FRIDGE, "The dial shows 4.", "That is fine.", "That is too warm."),
    (FRIDGE, "The dial shows 9.", "That is too warm.", "That is fine."),
    (FRIDGE, "The dial shows 2.", "That is fine.", "That is too warm."),
    (MILK, "A carton was opened this morning.", "It can be used.", "It has to go."),
    (MILK, "A carton was opened last month.", "It has to go.", "It can be used."),
    (MILK, "A carton was opened last night.", "It can be used.", "It has to go."),
    (MILK, "A carton was opened a fortnight ago.", "It has to go.", "It can be used."),
)


def says(**answer):
    return Says(json.dumps(answer))


def outline():
    criticalities = {"Cold storage": "recommended", "Ovens": "critical", "Returns": "recommended"}
    return says(
        nodes=[
            {"title": name, "summary": "The rules.", "sections": [name], "criticality": criticality}
            for name, criticality in criticalities.items()
        ]
    )


def pack(*missed):
    return says(proof="check", missed=missed)


def questions(wrong=("Use it", "Mix it", "Ice it"), pairs=_PAIRS):
    """By default, just enough on two rules for a node that is not critical."""
    fields = ("rule", "situation", "right", "wrong")
    choices = [
        {"rule": MILK, "type": "test", "question": f"The {kind} milk is old. What now?"}
        | {"right": RIGHT_OPTION, "wrong": wrong}
        for kind in ("whole", "skimmed", "oat", "goat's")
    ]
    return says(statements=[dict(zip(fields, p, strict=True)) for p in pairs], questions=choices)


def reading(request):
    """A second reader who reaches the keys of those questions."""
    right = {f"{situation} {right}" for _, situation, right, _ in CRITICAL_PAIRS}
    answers = [
        {
            "n": item["n"],
            "verdict": "follows" if item.get("statement") in right else "contradicts",
            "defensible": [at for at, it in item.get("options", {}).items() if it == RIGHT_OPTION],
        }
        for item in items_in(request["messages"][1]["content"])
    ]
    return says(items=answers)
