import json
import sys

import pytest

from skillnet.authoring.quotes import find_quote
from skillnet_infra.cli import main
from skillnet_infra.commands.manual_file import read_file
from skillnet_infra.evaluation.planting import PLANTED, read_set
from tests.support.bakery_answers import (
    CRITICAL_PAIRS,
    FRIDGE,
    NONSENSE,
    SHORT_MANUAL,
    outline,
    pack,
    questions,
    reading,
    says,
)
from tests.support.company import MANUAL as FULL_MANUAL
from tests.support.lesson_answers import read_lesson
from tests.support.manual_files import Pdf
from tests.support.provider import Provider, Refuses, Says
from tests.support.second_reader import items_in

# Written where the command runs.
MANUAL = "bakery.md"
PARTIAL, READING = read_lesson()
WHOLE_LESSON = Says(PARTIAL.text.replace("[Rule 1]", "[Rule 1] [Rule 2]"))
# The fridge's rule guards health, which makes its topic critical whatever the outline says.
ENOUGH = questions(pairs=CRITICAL_PAIRS)


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs `skillnet eval` away from any .env. Gives its exit status or sentence, and output."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / MANUAL).write_text(SHORT_MANUAL)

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
    assert "second reader" not in out


def test_figures_from_fixtures_say_so_in_both_forms(run, report, monkeypatch):
    monkeypatch.setenv("LLM_MODEL", "fixture/demo")
    found = report()
    assert caveats(found) == ["fixtures"]
    assert counts(found)["lessons_first_try"] == counts(found)["nodes_ready"] == (32, 32)
    assert run("--nodes", 1)[1].startswith("The figures for fixture/demo come from fixtures")


def test_a_prompt_without_a_fixture_is_never_credited_to_the_model(run, report, monkeypatch):
    monkeypatch.setenv("LLM_MODEL", "fixture/demo")
    assert run(FULL_MANUAL)[0].startswith("No fixture in")
    monkeypatch.setenv("LLM_FIXTURE_MODE", "lenient")
    found = report(FULL_MANUAL, "--nodes", 1)
    assert found["failures"] == {s: {"no_fixture": 1} for s in ("outlines", "nodes", "lessons")}
    assert counts(found)["nodes_ready"] == (0, 1)


def test_a_sound_model_scores_in_full_with_its_tokens_and_cost(report, provider):
    provider.will(outline(), pack(FRIDGE), ENOUGH, reading, WHOLE_LESSON, READING)
    found = report(MANUAL, "--nodes", 1)
    assert counts(found) == {
        "outlines_usable": (1, 1),
        "quotes_found": (1, 1),
        "nodes_ready": (1, 1),
        "lessons_first_try": (1, 1),
        "lessons_repaired": (0, 1),
        "lessons_fallback": (0, 1),
        "lessons_from_source": (0, 1),
        "required_facts_taught": (2, 2),
    }
    assert found["manuals"] == [{"name": MANUAL, "nodes_proposed": 3, "nodes_measured": 1}]
    assert (found["guessers"]["questions"], found["guessers"]["longest"]) == (4, 0.25)
    assert list(found["usage_by_use_case"]) == [
        "outline",
        "pack",
        "questions",
        "questions_reader",
        "lesson",
        "lesson_reader",
    ]
    usage = found["usage"]
    # Four of the calls try the second reader on planted mistakes.
    assert (usage["calls"], usage["tokens_in"], usage["tokens_out"]) == (10, 10_000, 2000)
    assert usage["cost_usd"] == pytest.approx(10_000 * 0.15e-6 + 2000 * 0.6e-6)
    assert caveats(found) == []


def test_each_slip_of_a_model_moves_its_own_figure(report, provider):
    invented = pack(FRIDGE, "Cakes may be left out for 9 days.")
    guessable = questions(wrong=("Never", "Daily", "Soon"))
    lessons = (WHOLE_LESSON, READING, NONSENSE, PARTIAL, READING, NONSENSE)
    provider.will(outline(), invented, guessable, reading, NONSENSE, *lessons)
    found = report(MANUAL, "--nodes", 1, "--role", "baker", "--role", "porter", "--role", "driver")
    assert counts(found) == {
        "outlines_usable": (1, 1),
        "quotes_found": (1, 2),
        "nodes_ready": (1, 1),
        "lessons_first_try": (1, 3),
        "lessons_repaired": (1, 3),
        "lessons_fallback": (1, 3),
        "lessons_from_source": (0, 3),
        "required_facts_taught": (3, 4),
    }
    assert found["guessers"]["longest"] == 1
    assert any("driver" in each["messages"][1]["content"] for each in provider.requests)


def test_too_few_questions_leave_a_node_unready(report, provider):
    one = says(statements=json.loads(questions().text)["statements"][:1])
    provider.will(outline(), pack(), one, reading, NONSENSE, WHOLE_LESSON, READING)
    found = report(MANUAL, "--nodes", 1)
    assert (counts(found)["nodes_ready"], found["failures"]["nodes"]) == ((0, 1), {})


def test_nonsense_scores_nothing_though_every_step_is_tried(run, report, provider, monkeypatch):
    monkeypatch.setenv("LLM_MODEL", "openai/house-model")
    provider.will(NONSENSE)
    found = report(FULL_MANUAL, "--nodes", 1)
    assert {name for name, (count, _) in counts(found).items() if count} == {"lessons_fallback"}
    assert found["rates"]["required_facts_taught"]["share"] is None
    assert found["guessers"]["questions"] == 0
    assert caveats(found) == ["no_price", "source_stood_in"]
    printed = run(FULL_MANUAL, "--nodes", 1)[1]
    assert "Unusable outlines: 1 unusable_answer" in printed
    assert "Unusable lessons: 1 invalid_lesson" in printed


def test_a_model_for_lessons_only_is_measured_on_the_sources_facts(report, provider, monkeypatch):
    monkeypatch.delenv("LLM_MODEL")
    for tier in ("FAST", "HEAVY"):
        monkeypatch.setenv(f"LLM_RUNTIME_{tier}_MODEL", "openai/gpt-4o-mini")
    provider.will(WHOLE_LESSON, READING)
    found = report(FULL_MANUAL, "--nodes", 1)
    assert (caveats(found), counts(found)["lessons_first_try"]) == (
        ["authoring_from_source"],
        (1, 1),
    )


def reader_counts(report):
    found = report["second_reader"]
    rates = {name: found[name] for name in ("mistakes_caught", "sound_refused", "unread")}
    return counts({"rates": rates | found["caught_by_mistake"]})


def careful_reader(request):
    """Knows the truth of every planted set."""
    twins = [each for file in PLANTED.glob("*.toml") for each in read_set(file).twins]
    right = {text for t in twins for text in (t.sound, *t.options[:1])}
    right |= {each.planted for each in twins if each.mistake == "two_right"}
    return says(
        items=[
            {
                "n": item["n"],
                "verdict": "follows" if item.get("statement") in right else "contradicts",
                "defensible": [at for at, text in item.get("options", {}).items() if text in right],
            }
            for item in items_in(request["messages"][1]["content"])
        ]
    )


def always(verdict, *letters):
    answers = [{"n": n, "verdict": verdict, "defensible": letters} for n in range(1, 41)]
    return says(items=answers)


@pytest.mark.parametrize(
    ("reader", "caught", "refused", "unread", "of_each_kind"),
    [
        (careful_reader, 30, 0, 0, [6, 6, 6, 6, 6]),
        (always("follows", *"ABCD"), 12, 12, 0, [0, 0, 0, 6, 6]),
        (always("unsupported"), 30, 30, 0, [6, 6, 6, 6, 6]),
        (NONSENSE, 0, 0, 60, [0, 0, 0, 0, 0]),
    ],
)
def test_the_second_reader_is_tried_on_planted_mistakes_and_on_sound_work(
    report, provider, reader, caught, refused, unread, of_each_kind
):
    provider.will(outline(), pack(), ENOUGH, reading, WHOLE_LESSON, READING, reader)
    kinds = ("dropped_not", "changed_figure", "invented_rule", "wrong_key", "two_right")
    assert reader_counts(report(MANUAL, "--nodes", 1)) == {
        "mistakes_caught": (caught, 30),
        "sound_refused": (refused, 30),
        "unread": (unread, 60),
    } | {kind: (count, 6) for kind, count in zip(kinds, of_each_kind, strict=True)}


def test_the_fixtures_stand_in_for_a_reader_catches_nothing_and_it_shows(run, monkeypatch):
    monkeypatch.setenv("LLM_MODEL", "fixture/demo")
    assert "Mistakes caught                0%  0 of 30" in run("--nodes", 1)[1]


def test_every_planted_item_quotes_its_manual_and_differs_from_its_twin():
    sets = [read_set(file) for file in PLANTED.glob("*.toml")]
    assert {each.language for each in sets} == {"en", "es"}
    for each in sets:
        sections = read_file(each.manual).sections
        assert [t.quote for t in each.twins if not find_quote(t.quote, sections)] == []
        assert [t.quote for t in each.twins if t.item(True) == t.item(False)] == []


def test_a_bad_key_stops_the_run_and_a_later_refusal_is_only_counted(run, report, provider):
    provider.will(Refuses(401))
    status, out, _ = run(MANUAL)
    assert ("did not accept the API key" in status, out, len(provider.requests)) == (True, "", 1)
    provider.will(outline(), pack(), ENOUGH, reading, Refuses(401))
    found = report(MANUAL, "--nodes", 1)
    assert (found["failures"]["lessons"], found["usage"]["failed_calls"]) == ({"bad_key": 1}, 5)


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
