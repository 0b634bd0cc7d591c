"""Second readers for a scripted model, and the fixture that stands in for one."""

import json


def agreeing(prompt):
    """A reader who approves everything."""
    return prompt.agreement


def reader(says, why="The manual says otherwise."):
    """One who agrees, but for the items that hold a key of `says`.

    Its value is a statement's verdict, or the texts of the options or steps that are named.
    """

    def answer(prompt):
        answers = json.loads(prompt.agreement)["items"]
        for item, given in zip(shown_items(prompt), answers, strict=True):
            for part, said in says.items():
                if part in item.get("statement", ""):
                    given.update(why=why, verdict=said)
                elif part in item.get("question", ""):
                    lettered = item.get("options") or item["steps"]
                    letters = {text: letter for letter, text in lettered.items()}
                    field = "defensible" if "options" in item else "order"
                    given.update({"why": why, field: [letters[text] for text in said]})
        return {"items": answers}

    return answer


def shown_items(prompt):
    return items_in(prompt.user)


def items_in(text):
    return [json.loads(line) for line in text.splitlines() if line.startswith('{"n": ')]


def agreeing_fixture(use_case):
    """The text of a fixture file."""
    return f"use_case: {use_case}\n@stand_in: agreeing_reader\n---\n"
