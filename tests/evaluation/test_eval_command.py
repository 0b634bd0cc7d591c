import json
import sys

import pytest

from skillnet_infra.cli import main
from tests.support.bakery_answers import NONSENSE, outline, pack, questions
from tests.support.company import MANUAL
from tests.support.lesson_answers import read_lesson
from tests.support.manual_files import Pdf
from tests.support.provider import Provider, Refuses, Says

PARTIAL, READING = read_lesson()
WHOLE_LESSON = Says(PARTIAL.text.replace("[Rule 1]", "[Rule 1] [Rule 2]"))


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs `skillnet eval` away from any .env. Gives its exit status or sentence, and output."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["skillnet", "eval", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return command


@pytest.fixture
def report(run):
    def as_json(*arguments):
        status, out, _ = run("--json", *arguments)
        assert status == 0
        return json.loads(out)

    return as_json


@pytest.fixture
def provider(monkeypatch):
    with Provider() as provider:
        monkeypatch.setenv("LLM_MODEL", "openai/gpt-4o-mini")
        monkeypatch.setenv("LLM_API_BASE", provider.url)
        monkeypatch.setenv("OPENAI_API_KEY", "sample-key")
        yield provider


def counts(report):
    return {name: (rate["count"], rate["of"]) for name, rate in report["rates"].items()}


def caveats(report):
    return [caveat["code"] for caveat in report["caveats"]]


def test_with_no_model_the_samples_are_measured_from_the_source_and_it_says_so(run):
    status, out, progress = run("--nodes", 2)
    assert status == 0
    assert out.startswith("No model is set: these figures come from the source alone.")
    assert "Lessons from the source      100%  4 of 4" in out
    assert "shop-handbook.md: node 2 of 2" in progress


def test_figures_from_fixtures_say_so_in_both_forms(run, report, monkeypatch):
    monkeypatch.setenv("LLM_MODEL", "fixture/demo")
    found = report("--nodes", 1)
    assert caveats(found) == ["fixtures"]
    assert counts(found)["lessons_first_try"] == counts(found)["nodes_ready"] == (2, 2)
    assert run("--nodes", 1)[1].startswith("The figures for fixture/demo come from fixtures")


def test_a_prompt_without_a_fixture_is_never_credited_to_the_model(run, report, monkeypatch):
    monkeypatch.setenv("LLM_MODEL", "fixture/demo")
    assert run(MANUAL)[0].startswith("No fixture in")
    monkeypatch.setenv("LLM_FIXTURE_MODE", "lenient")
    found = report(MANUAL, "--nodes", 1)
    assert found["failures"] == {s: {"no_fixture": 1} for s in ("outlines", "nodes", "lessons")}
    assert counts(found)["nodes_ready"] == (0, 1)


def test_a_sound_model_scores_in_full_with_its_tokens_and_cost(report, provider):
    provider.will(outline(), pack(), questions(), WHOLE_LESSON, READING)
    found = report(MANUAL, "--nodes", 1)
    assert counts(found) == {
        "outlines_usable": (1, 1),
        "quotes_found": (2, 2),
        "nodes_ready": (1, 1),
        "lessons_first_try": (1, 1),
        "lessons_repaired": (0, 1),
        "lessons_fallback": (0, 1),
        "lessons_from_source": (0, 1),
        "required_facts_taught": (2, 2),
    }
    assert found["manuals"] == [{"name": MANUAL.name, "nodes_proposed": 3, "nodes_measured": 1}]
    assert (found["guessers"]["questions"], found["guessers"]["longest"]) == (4, 0.25)
    assert list(found["usage_by_use_case"]) == [
        "outline",
        "pack",
        "questions",
        "lesson",
        "lesson_reader",
    ]
    usage = found["usage"]
    assert (usage["calls"], usage["tokens_in"], usage["tokens_out"]) == (5, 5000, 1000)
    assert usage["cost_usd"] == pytest.approx(5000 * 0.15e-6 + 1000 * 0.6e-6)
    assert caveats(found) == []


def test_each_slip_of_a_model_moves_its_own_figure(report, provider):
    invented = pack("Cakes may be left out for 9 days.")
    guessable = questions(wrong=("Never", "Daily", "Soon"))
    lessons = (WHOLE_LESSON, READING, NONSENSE, PARTIAL, READING, NONSENSE)
    provider.will(outline(), invented, NONSENSE, guessable, guessable, *lessons)
    found = report(MANUAL, "--nodes", 1, "--role", "baker", "--role", "porter", "--role", "driver")
    assert counts(found) == {
        "outlines_usable": (1, 1),
        "quotes_found": (2, 3),
        "nodes_ready": (1, 1),
        "lessons_first_try": (1, 3),
        "lessons_repaired": (1, 3),
        "lessons_fallback": (1, 3),
        "lessons_from_source": (0, 3),
        "required_facts_taught": (3, 4),
    }
    assert found["guessers"]["longest"] == 1
    assert "driver" in provider.requests[-1]["messages"][1]["content"]


def test_too_few_questions_leave_a_node_unready(report, provider):
    three = Says(json.dumps({"questions": json.loads(questions().text)["questions"][:3]}))
    provider.will(outline(), pack(), three, NONSENSE, WHOLE_LESSON, READING)
    found = report(MANUAL, "--nodes", 1)
    assert (counts(found)["nodes_ready"], found["failures"]["nodes"]) == ((0, 1), {})


def test_nonsense_scores_nothing_though_every_step_is_tried(run, report, provider, monkeypatch):
    monkeypatch.setenv("LLM_MODEL", "openai/house-model")
    provider.will(NONSENSE)
    found = report(MANUAL, "--nodes", 1)
    assert {name for name, (count, _) in counts(found).items() if count} == {"lessons_fallback"}
    assert found["rates"]["required_facts_taught"]["share"] is None
    assert found["guessers"]["questions"] == 0
    assert caveats(found) == ["no_price", "source_stood_in"]
    printed = run(MANUAL, "--nodes", 1)[1]
    assert "Unusable outlines: 1 unusable_answer" in printed
    assert "Unusable lessons: 1 invalid_lesson" in printed


def test_a_model_for_lessons_only_is_measured_on_the_sources_facts(report, provider, monkeypatch):
    monkeypatch.delenv("LLM_MODEL")
    for tier in ("FAST", "HEAVY"):
        monkeypatch.setenv(f"LLM_RUNTIME_{tier}_MODEL", "openai/gpt-4o-mini")
    provider.will(WHOLE_LESSON, READING)
    found = report(MANUAL, "--nodes", 1)
    assert (caveats(found), counts(found)["lessons_first_try"]) == (
        ["authoring_from_source"],
        (1, 1),
    )


def test_a_bad_key_stops_the_run_and_a_later_refusal_is_only_counted(run, report, provider):
    provider.will(Refuses(401))
    status, out, _ = run(MANUAL)
    assert ("did not accept the API key" in status, out, len(provider.requests)) == (True, "", 1)
    provider.will(outline(), pack(), questions(), Refuses(401))
    found = report(MANUAL, "--nodes", 1)
    assert (found["failures"]["lessons"], found["usage"]["failed_calls"]) == ({"bad_key": 1}, 1)


@pytest.mark.parametrize(("name", "cause"), [("scan.pdf", "scan"), ("absent.md", "No such file")])
def test_a_bad_file_is_named_before_anything_is_spent(run, provider, tmp_path, name, cause):
    (tmp_path / "scan.pdf").write_bytes(Pdf().scan().data())
    status, out, _ = run(MANUAL, name)
    assert status.startswith(name)
    assert cause in status.removeprefix(name)
    assert (out, provider.requests) == ("", [])


def test_a_bad_setting_is_named(run, monkeypatch):
    monkeypatch.setenv("LLM_FIXTURE_MODE", "guess")
    assert run()[0].startswith("LLM_FIXTURE_MODE: ")
