"""From asking for a lesson to its first block on the socket, on the local stage."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from tests.bench.harness import Result
from tests.support.company import Company
from tests.support.lesson_answers import lesson_text, write_reader
from tests.support.stage import RunningStage

FIRST_TOKEN_SECONDS = 0.5
# 100 tokens, of four characters each.
CHARACTERS_A_SECOND = 400
LEAD = (
    "You open the shop at dawn, and the display fridge feels warm to your hand. What you do in "
    "the next few minutes decides whether the cream cakes are still sold today."
)
ROUNDS, WARM_UP = 15, 5


def measure():
    text = lesson_text(LEAD).partition("```\n")[2].replace("```\n", "")
    by_model = FIRST_TOKEN_SECONDS + (text.index("\nrule = ") + 1) / CHARACTERS_A_SECOND
    with tempfile.TemporaryDirectory(prefix="skillnet-bench-") as scratch:
        answers = Path(scratch, "answers")
        answers.mkdir()
        write_reader(answers)
        header = f"use_case: lesson\n@stall: {FIRST_TOKEN_SECONDS}\n---\n"
        (answers / "lesson.txt").write_text(header + text)
        with RunningStage(
            scratch,
            LLM_MODEL="fixture/bench",
            LLM_FIXTURE_DIR=answers,
            LLM_FIXTURE_MODE="lenient",
            LLM_FIXTURE_PACE=CHARACTERS_A_SECOND,
        ) as stage:
            course = Company.found(stage).live_course()
            laps = [_lap(stage, course, number) for number in range(WARM_UP + ROUNDS)]
    seconds = statistics.median(laps[WARM_UP:])
    print(f"  {seconds:.3f} s, of which the model takes {by_model:.3f} s")
    yield Result("first_block", round(seconds / by_model, 2), 1.15)


def _lap(stage, course, number):
    # A job title of their own, so that no lesson comes from the cache.
    learner, (node,) = course.enroll(role_title=f"Sample job {number}"), course.node_ids
    learner.pre_test(node, False, False)
    with stage.socket_of(learner.client) as socket:
        start = time.perf_counter()
        channel = f"node:{learner.client.post(f'/nodes/{node}/render')['request_id']}"
        socket.send(json.dumps({"action": "subscribe", "channel": channel, "after": 0}))
        while (event := json.loads(socket.recv(60)))["event"] != "ui_block":
            pass
        seconds = time.perf_counter() - start
    assert LEAD in event["data"]["text"]
    assert learner.lesson(node)["origin"] == "model"
    return seconds
