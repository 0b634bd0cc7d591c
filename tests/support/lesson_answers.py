"""A model's answer to a lesson prompt, and ways to look at what came of it."""

import json
import re
from uuid import uuid4

from tests.support.provider import Says
from tests.support.second_reader import agreeing_fixture

# Only in what a model wrote around its lesson, or in its key: a learner must never get these.
RAW_MARKS = ("modelsOwnName", "ANSWER-KEY", "Sure, here", "<think>", "private musing")
# The sample bakery's.
FIRST_RULE = "The display fridge must stay at or below 5 degrees during opening hours."
RIGHT_OPTION = "In the spare fridge"
# As the second reader is shown it.
_RIGHT_LETTER = "A"


def lesson_text(lead="Cold food is safe food.", asks="Where does its food go?"):
    return f"""<think>private musing</think>
```
root = Stack([modelsOwnName, rule, quiz], "md")
modelsOwnName = TextContent("{lead}", "lead")
rule = TextContent("[Rule 1]", "body")
quiz = QuizItem("q1", "test", "apply", "A fridge is too warm. {asks}", \
["On the front counter", "{RIGHT_OPTION}", "Beside the deck oven", "In the flour store"])
```
---ANSWER-KEY---
{{"q1": {{"correct": 1, "rule": 1}}}}"""


def other_lesson_text(lead):
    """Shares only its rule with `lesson_text`, so it may follow one that was withdrawn."""
    return lesson_text(lead, asks="Where do you put the cakes?")


def write_reader(folder):
    """Gives a folder of fixtures a second reader who agrees with every lesson."""
    (folder / "lesson_reader.txt").write_text(agreeing_fixture("lesson_reader"))


def read_lesson(lead="Cold food is safe food."):
    """A provider's two steps: the lesson, and a second reading that agrees with it."""
    answers = [{"n": n, "verdict": "follows", "defensible": [_RIGHT_LETTER]} for n in (1, 2)]
    return Says(lesson_text(lead)), Says(json.dumps({"items": answers}))


def quiz_answer(lesson, right=True):
    """The body that answers the lesson's question."""
    arguments = re.search(r"QuizItem\((.*)\)$", lesson["program"], re.MULTILINE)[1]
    item_id, *_, options = json.loads(f"[{arguments}]")
    selected = (options.index(RIGHT_OPTION) + (0 if right else 1)) % len(options)
    return {"item_id": item_id, "answer": {"selected": selected}, "attempt_id": str(uuid4())}


def model_calls(bench, company):
    rows = bench.sql(
        "SELECT use_case FROM model_usage WHERE org_id = %s AND use_case <> 'embedding'"
        " ORDER BY created_at",
        company.org_id,
    )
    return [row["use_case"] for row in rows]
