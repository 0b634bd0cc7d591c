"""What code and the second reader find in the material that a model wrote."""

import re

import pytest

from skillnet.authoring.by_model import material
from skillnet.base.llm.interface import NoModel
from tests.authoring.scripted_writer import (
    ASIDE,
    DOWN,
    PAIRS,
    PERIOD,
    REFUSAL,
    TOPIC,
    Writer,
    blank,
    choice,
    codes,
    flags,
    of_type,
    pair,
    right_option,
    topic_of,
    written,
)
from tests.support.second_reader import reader, shown_items


@pytest.mark.parametrize(
    ("bad", "flag"),
    [
        (
            pair("f2", "If a guest refuses help, you may respect this refusal.", "Insist."),
            "changed_obligation",
        ),
        (pair("f3", "Ask a guest for proof of blindness.", "Trust her."), "changed_negation"),
        (pair("f1", PERIOD.replace(" or ", " and "), "Any time."), "changed_conjunction"),
        (pair("f1", "Shoppers have sixty days.", "Shoppers have a week."), "changed_figure"),
        (pair("f2", "Help her anyway.", REFUSAL), "wrong_is_quoted"),
    ],
)
def test_code_flags_a_changed_rule_though_the_reader_approves_everything(bad, flag):
    model = Writer(questions=written(pairs=[*PAIRS, bad]))
    result = material(model, TOPIC)
    assert list(flags(result).values()) == [[flag]]
    assert bad["wrong"] in model.asked("questions_repair")


HELP = choice(
    "A guest declines. What now?", "Help her anyway", ["Let her be", "Step back", "Ring"], "f2"
)


@pytest.mark.parametrize(
    ("defensible", "flag"),
    [
        (["Let her be"], "reader_other_answer"),
        (["Help her anyway", "Step back"], "reader_several_answers"),
        ([], "reader_unsupported"),
    ],
)
def test_what_the_reader_objects_to_is_repaired_or_else_flagged_with_its_reason(defensible, flag):
    objecting = reader({"A guest declines": defensible}, why="A refusal is respected.")
    model = Writer(questions=written(HELP), questions_reader=objecting)
    (question,) = of_type(material(model, TOPIC), "test")
    assert [(f.code, f.params["why"]) for f in question.flags] == [
        (flag, "A refusal is respected.")
    ]
    assert re.search(r'"id": "5".*A refusal is respected', model.asked("questions_repair"))

    mended = choice("She says no. And you?", "Let her be", ["Push", "Pull", "Ring"], "f2", id=5)
    model = Writer(
        questions=written(HELP),
        questions_reader=objecting,
        questions_repair={"questions": [mended]},
    )
    (question,) = of_type(material(model, TOPIC), "test")
    assert (right_option(question.item), question.flags) == ("Let her be", ())
    assert [item["question"] for item in shown_items(model.prompts[-1])] == [mended["question"]]


def test_a_repair_is_examined_as_strictly_as_the_first_answer():
    worse = pair("f3", "A fee of $75 is due.", "Nothing is due.", id="3")
    model = Writer(
        questions_reader=reader({"word is enough": "contradicts", "A fee": "unsupported"}),
        questions_repair=written(pairs=[worse]),
    )
    result = material(model, TOPIC)
    assert flags(result) == {worse["right"]: ["changed_figure", "reader_unsupported"]}
    assert len(result.questions) == 8


@pytest.mark.parametrize("reading", [DOWN, "Looks good to me!", NoModel()])
def test_what_no_reader_has_read_is_flagged_as_unread(reading):
    model = Writer(pack={"proof": "check", "cases": ["A late return."]}, questions_reader=reading)
    result = material(model, TOPIC)
    assert list(flags(result).values()) == [["reader_unread"]] * 8
    assert (result.pack.cases, codes(result)) == (("A late return.",), ["example_unread"])
    assert "questions_repair" not in model.use_cases


def test_the_reader_sees_the_source_and_nothing_of_the_writers_prompt_or_keys():
    model = Writer(questions=written(HELP))
    material(model, TOPIC)
    reading = model.asked("questions_reader")
    assert ASIDE in reading
    assert {*map(frozenset, shown_items(model.prompts[2]))} == {
        frozenset({"n", "quote", "statement"}),
        frozenset({"n", "quote", "question", "options"}),
    }
    assert "pairs" not in reading + model.prompts[2].system


def test_a_case_or_a_common_error_that_the_manual_does_not_bear_out_is_dropped():
    pack = {
        "proof": "check",
        "cases": ["A guest pays the $75 dog fee.", "A return after 30 days.", {"odd": 1}],
        "common_errors": ["Forgetting to charge for towels.", "Asking for papers."],
    }
    result = material(Writer(pack=pack, questions_reader=reader({"towels": "unsupported"})), TOPIC)
    assert result.pack.cases == ("A return after 30 days.",)
    assert result.pack.common_errors == ("Asking for papers.",)
    assert [(warning.code, warning.params["text"]) for warning in result.warnings] == [
        ("example_dropped", pack["cases"][0]),
        ("example_dropped", pack["common_errors"][0]),
    ]


def test_figures_in_other_words_and_synonyms_are_accepted():
    topic = topic_of(
        "You must let the guest walk a step or two behind you.",
        "A lodge must claim at most $250 of its first $10,250.",
        "Barriers must go if that is easy, which is called readily achievable.",
    )
    pairs = [pair(f"f{n}", f"So {'a' * n}.", f"So {'b' * n}.") for n in (1, 2, 3)]
    pairs.append(pair("f1", "He follows by 1 or 2 steps.", "He leads."))
    questions = [
        blank("Of $10,250, a lodge claims $____.", [250, "two hundred and fifty", "25"], rule="f2"),
        blank("Removal that is easy is ____.", ["readily achievable", "easily achievable"], rule=3),
    ]
    model = Writer(questions=written(*questions, pairs=pairs))
    result = material(model, topic)
    assert (result.warnings, flags(result)) == ((), {})
    assert [question.item.key.blanks for question in of_type(result, "fill_blank")] == [
        (("250", "two hundred and fifty"),),
        (("readily achievable", "easily achievable"),),
    ]
    assert "Removal that is easy is easily achievable." in model.asked("questions_reader")
