import math

import pytest

from skillnet.base.llm import fixtures
from skillnet.base.llm.fixture_files import BadFixture
from skillnet.base.llm.fixtures import FixtureMissing
from skillnet.base.llm.interface import ModelFailed, NoModel

LONG = "A lesson that is long enough to arrive in several pieces, one after another."


def test_the_written_answer_with_the_most_matching_labels_wins(job, answers):
    (answers / "a.txt").write_text("use_case: lesson\n---\nany")
    (answers / "b.txt").write_text("use_case: lesson\nnode: Caja: depósito\n---\nnode", "utf-8")
    (answers / "deep").mkdir()
    (answers / "deep/c.txt").write_text(
        "use_case: lesson\nnode: CAJA:  deposito\nrole: cashier\n---\nboth"
    )
    (answers / "d.txt").write_text("use_case: pack\nnode: Caja: deposito\nrole: cook\n---\nother")

    assert job.ask(labels={"node": "Caja: Depósito", "role": "Cashier", "band": "x"}).text == "both"
    assert job.ask(labels={"node": "Caja: Depósito", "role": "cook"}).text == "node"
    assert job.ask(labels={"role": "cashier"}).text == "any"


def test_a_file_saved_on_windows_reads_the_same_and_keeps_its_own_rules(job, answers):
    text = "use_case: lesson\r\n---\r\nroot\r\n---\r\n---ANSWER-KEY---"
    (answers / "a.txt").write_bytes(text.encode("utf-8-sig"))
    assert job.ask().text == "root\n---\n---ANSWER-KEY---"


def test_an_answer_streams_at_the_pace_set_and_is_logged(job, answers, monkeypatch):
    pauses = []
    monkeypatch.setattr(fixtures, "sleep", pauses.append)
    job.settings["llm_fixture_pace"] = 48
    (answers / "a.txt").write_text(f"use_case: lesson\n---\n{LONG}")

    job.ask()

    assert job.heard == [LONG[:24], LONG[:48], LONG[:72], LONG]
    assert sum(pauses) == 2
    (call,) = job.calls()
    assert (call.model, call.error_code, call.cost_usd) == ("fixture/local", None, 0)


def test_a_miss_is_an_error_that_no_fallback_hides(job, answers):
    with pytest.raises(FixtureMissing, match=r"prompt [0-9a-f]{16} .*lesson.*Returns.*'Tills'"):
        job.ask(labels={"node": "Returns"})
    assert not issubclass(FixtureMissing, ModelFailed | NoModel)


def test_a_lenient_miss_is_no_model_and_no_call(job, answers):
    job.settings["llm_fixture_mode"] = "lenient"
    with pytest.raises(NoModel):
        job.ask()
    assert job.calls() == []


def test_a_fixture_can_fail_part_way_and_is_not_waited_for(job, answers):
    header = "use_case: lesson\n@fail: provider_down\n@after: 8"
    (answers / "a.txt").write_text(f"{header}\n---\n{LONG}")
    with pytest.raises(ModelFailed, match="failing or overloaded"):
        job.ask()
    assert (job.heard, job.slept, job.outcomes()) == (["A lesson"], 0, ["provider_down"])


def test_a_fixture_can_stall(job, answers):
    job.be_patient(silence=0.1, heartbeat=0.02)
    (answers / "a.txt").write_text(f"use_case: lesson\n@stall: 5\n---\n{LONG}")
    with pytest.raises(ModelFailed, match="did not answer in time"):
        job.ask()
    assert job.heard == []


@pytest.mark.parametrize(
    "text",
    ["no header", "node: x\n---\n", "use_case: a\n@fail: oops\n---\n", "use_case: a\n@x: 1\n---\n"],
)
def test_a_malformed_fixture_is_named(job, answers, text):
    (answers / "broken.txt").write_text(text)
    with pytest.raises(BadFixture, match=r"broken\.txt"):
        job.ask()


def test_hashed_words_put_similar_texts_close(job):
    texts = [
        "How long do customers have for a refund?",
        "A customer is refunded within 30 days.",
        "Keep the freezer at -18 degrees for a night.",
        "…",
    ]
    embeddings = job.model().embed(texts)
    question, near, far, _ = embeddings.vectors
    assert embeddings.model == "fixture/words"
    assert math.dist(question, near) < math.dist(question, far) - 0.2
    assert [math.hypot(*vector) for vector in embeddings.vectors] == pytest.approx([1] * 4)


def test_only_a_fixture_that_says_so_stands_in_for_a_reader_who_agrees(job, answers):
    (answers / "a.txt").write_text("use_case: lesson\n---\nwritten")
    assert job.ask(agreement="agreed").text == "written"
    (answers / "a.txt").write_text("use_case: lesson\n@stand_in: agreeing_reader\n---\n")
    assert job.ask(agreement="agreed").text == "agreed"
