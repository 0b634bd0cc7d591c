"""Courses written from a manual alone. The sample manuals are model-written."""

import re
from functools import cache
from pathlib import Path

import pytest

from skillnet.authoring import quotas
from skillnet.authoring.from_source import material
from skillnet.authoring.guessing import MOST_GUESSED, MOST_JUDGED, Bank, guessability
from skillnet.authoring.questions import MOST_STATEMENTS
from skillnet.authoring.rules import topic_facts
from skillnet.authoring.tricks import ON_OPTIONS, ON_STATEMENTS
from skillnet.courses.content import MOST_REQUIRED_FACTS
from skillnet.documents.reading import read_manual
from skillnet.exercises.faults import faults
from tests.support.company import MANUAL
from tests.support.from_source import course, sections_of, topic_of, written

SAMPLES = [MANUAL, *sorted((Path(__file__).parent / "from_source_samples").iterdir())]
each_manual = pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
OBLIGES = re.compile(r"(?i)\b(?:must|never|do not|deben?|hay que|nunca|prohibido|obligatorio)\b")
RULES = """Gloves must be worn before touching raw meat. Never leave a knife in the sink.
The board must be washed daily. Eggs must be stored on the bottom shelf."""


@cache
def sample_course(path, density=3):
    reading = read_manual(path.name, path.read_bytes())
    return list(course(reading.sections, reading.language, density))


def items(made, item_type):
    return [question.item for question in made.questions if question.item.item_type == item_type]


@each_manual
@pytest.mark.parametrize("density", [1, 5])
def test_every_topic_holds_all_its_rules_and_is_ready_or_else_asks_nothing(path, density):
    for topic, made in sample_course(path, density):
        assert [it.quote for it in made.pack.facts] == [it.quote for it in topic_facts(topic)]
        assert {it.id for it in made.pack.required} == {it.fact_id for it in made.questions}
        assert len(made.pack.required) <= MOST_REQUIRED_FACTS
        assert made.proof == ("check" if made.questions else "confirm")
        assert not (made.questions and quotas.shortfalls(made.questions, topic.criticality))
        assert not any(faults(question.item) for question in made.questions)


@each_manual
def test_every_point_has_both_sides_and_no_statement_stands_twice(path):
    for _, made in sample_course(path):
        statements = [question for question in made.questions if question.is_statement]
        assert len({it.item.question for it in statements}) == len(statements)
        assert {it.point for it in statements if it.is_right} == {
            it.point for it in statements if not it.is_right
        }


@each_manual
def test_most_rules_that_oblige_or_forbid_are_tested(path):
    facts = [fact for _, made in sample_course(path) for fact in made.pack.facts]
    tested = [fact.required for fact in facts if OBLIGES.search(fact.quote)]
    assert len(tested) >= 10
    assert sum(tested) >= 0.7 * len(tested)


def test_simple_tricks_do_not_work_on_the_sample_manuals():
    banks = [Bank(made.questions) for path in SAMPLES for _, made in sample_course(path)]
    scores = guessability(*banks)
    assert (scores.questions > 30, scores.statements.count > 200) == (True, True)
    assert max(getattr(scores, trick) for trick in ON_OPTIONS) <= MOST_GUESSED
    assert max(getattr(scores.statements, cue) for cue in ON_STATEMENTS) <= MOST_JUDGED


@pytest.mark.parametrize("rule", ["Staff must wear the {} apron.", "Never move the {} trolley."])
def test_rules_that_are_all_of_one_form_do_not_give_their_keys_away(rule):
    names = ["long", "short", "wide", "spare", "oven", "yard", "shop", "hall"]
    made = written(" ".join(rule.format(name) for name in names))
    scores = guessability(Bank(made.questions)).statements
    assert scores.count == 16
    assert max(scores.negation, scores.absolutes) <= 0.75


def test_the_same_manual_gives_the_same_course():
    assert written(MANUAL.read_text().split("## ")[1]) == written(
        MANUAL.read_text().split("## ")[1]
    )


@pytest.mark.parametrize(
    "text",
    [
        "Our mission is to delight every guest. We believe that bread brings people together.",
        "Visitors must sign the book. The shop opened beside the old mill.",
        "Greet each customer with a smile. Keep the music low inside. Say goodbye at the door.",
    ],
    ids=["no rule", "one rule", "mild commands"],
)
def test_a_topic_with_too_little_to_ask_is_confirmed_and_never_padded(text):
    made = written(text)
    assert (made.proof, made.questions, made.pack.required) == ("confirm", (), ())


def test_three_rules_are_made_a_check_by_a_choice_among_their_statements():
    made = written(RULES.rpartition(" Eggs")[0])
    (choice,) = items(made, "test")
    right = {it.item.question for it in made.questions if it.is_statement and it.is_right}
    assert [option in right for option in choice.options] == [
        place == choice.key.correct for place in range(4)
    ]


def test_a_rule_that_cannot_be_asked_is_taught_beside_those_that_are():
    made = written(f"{RULES} Guards must conform to Table 4 of the standard.")
    assert [fact.required for fact in made.pack.facts] == [True] * 4 + [False]


def test_of_more_than_eight_rules_those_that_oblige_are_tested():
    prices = " ".join(
        f"A size {name} tray costs {n} dollars." for n, name in enumerate("ABCDEF", 3)
    )
    made = written(f"{prices} {RULES}")
    assert len(made.pack.required) == MOST_REQUIRED_FACTS
    assert all(fact.required for fact in made.pack.facts[-4:])


def test_a_very_long_list_stays_within_the_statements_that_a_topic_may_hold():
    made = written("Drivers must never:\n\n" + "".join(f"- Park in bay B{n}\n" for n in range(150)))
    assert 100 < sum(question.is_statement for question in made.questions) <= MOST_STATEMENTS


def test_a_rule_too_long_for_a_question_is_taught():
    made = written(f"{RULES} Form {'x' * 1500} must be filed within 5 days.")
    assert [fact.required for fact in made.pack.facts] == [True] * 4 + [False]


def test_a_changed_sentence_that_the_manual_says_elsewhere_is_not_called_wrong():
    other = "Eggs must be stored on the top shelf."
    asked = [
        [it.item.question for it in written(text).questions]
        for text in (f"# Shop\n\n{RULES}", f"# Shop\n\n{RULES}\n\n# Van\n\n{other}")
    ]
    assert [other in each for each in asked] == [True, False]


def test_a_blank_falls_only_on_a_figure_whose_unit_is_printed():
    made = written(f"Dough must rest for 40 minutes. Bins must be washed every three days. {RULES}")
    (blank,) = items(made, "fill_blank")
    assert blank.question.endswith("Bins must be washed every ____ days.")
    assert blank.key.blanks == (("3", "three"),)
    (choice,) = items(made, "test")
    assert choice.options[choice.key.correct] == "40"


def steps(heading, count):
    said = ["First, open the tap.", "Wet the hands.", "Then add the soap.", "Dry the hands."]
    return f"# {heading}\n\n" + "".join(f"1. {step}\n" for step in said[:count]) + f"\n{RULES}"


def test_a_procedure_of_four_steps_is_asked_in_its_own_order_without_words_that_tell_it():
    (item,) = items(written(steps("How to wash", 4)), "order_steps")
    in_order = [item.options[place] for place in item.key.correct_order]
    assert in_order == ["Open the tap", "Wet the hands", "Add the soap", "Dry the hands"]
    assert items(written(steps("How to wash", 3)), "order_steps") == []


def test_a_numbered_list_of_rules_is_no_sequence():
    text = "# Shop rules\n\n" + "".join(
        f"1. Lock the {it}.\n" for it in ("safe", "door", "van", "till")
    )
    made = written(f"{text}\n{RULES}")
    assert made.questions
    assert not any("comes" in it.item.question or it.item.constructed for it in made.questions)


@pytest.mark.parametrize(
    "quoted",
    [
        "# Case history 2\n\n{}",
        "# Wording\n\nConsider this long sentence:\n\nBids must arrive within 30 days.",
    ],
)
def test_an_anecdote_or_an_announced_example_is_not_asked_about(quoted):
    manual = sections_of(
        f"# Kitchen\n\n{RULES}\n\n" + quoted.format("Bids must arrive in 30 days.")
    )
    made = material(topic_of(manual), manual)
    assert [fact.required for fact in made.pack.facts] == [True] * 4 + [False]


def test_a_style_guides_samples_are_not_asked_about():
    table = (
        "| Don't say | Say |\n|-|-|\n| Fees of 5 dollars shall be paid. | You must pay 5 dollars. |"
    )
    advice = """Sentences must never exceed 20 words. Writers must check sentences before printing.
    Writers must keep sentences under 3 levels. Writers must never hide words."""
    advice = " ".join(advice.split())
    guide = "".join(f"# Part {name}\n\n{advice}\n\n{table}\n\n" for name in "ABC")
    quoted = "Lessees must deposit timber within 60 days. Writers must check words in Section 4."
    manual = sections_of(f"# Part D\n\n{advice} {quoted}\n\n{guide}")
    made = material(topic_of(manual[:2]), manual)
    assert made.questions
    assert not any(re.search("timber|dollars|Section", it.item.question) for it in made.questions)


def test_a_style_guides_own_commands_are_asked_and_never_padded_with_excuses():
    table = "| Don't say | Say |\n|-|-|\n| Fees shall be paid. | You must pay. |"
    guide = "".join(f"# Part {name}\n\n{table}\n\n" for name in "ABC")
    own = [
        "Don’t embed hyperlinks inside running paragraphs.",
        "Don’t underline captions beneath photographs.",
        "Define each acronym before its second appearance.",
        "Chunk your content into logical sections.",
    ]
    manual = sections_of("# Links\n\n" + "\n\n".join(own) + f"\n\n{guide}")
    made = material(topic_of(manual[:1]), manual)
    assert [(fact.text, fact.required) for fact in made.pack.facts] == list(
        zip(own, [True, True, True, False], strict=True)
    )


@pytest.mark.parametrize(
    ("language", "lead", "foods"),
    [
        ("en", "Foods that cause allergies", "Fish Eggs Milk Celery Mustard Sesame"),
        ("es", "Sustancias que causan alergias", "Pescado Huevos Leche Apio Mostaza Sésamo"),
    ],
)
def test_a_not_says_nothing_of_whether_a_statement_on_allergens_is_right(language, lead, foods):
    manual = f"{lead}:\n\n" + "".join(f"- {food}\n" for food in foods.split())
    scores = guessability(Bank(written(manual, language, "critical").questions)).statements
    assert (scores.count, scores.negation) == (24, 0.5)
