"""Courses written from a manual alone. The sample manuals are model-written."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from skillnet.authoring import quotas
from skillnet.authoring.drafts import MOST_NODES
from skillnet.authoring.from_source import material, outline
from skillnet.base.errors import Invalid
from skillnet.base.text import figures, has_phrase, words
from skillnet.courses.content import MOST_REQUIRED_FACTS, Topic
from skillnet.documents.reading import read_manual
from skillnet.documents.sections import Block, Section
from skillnet.exercises.faults import faults

SAMPLES = Path(__file__).parent / "from_source_samples"
each_manual = pytest.mark.parametrize("name", ["garden-centre.md", "panaderia.md"])


@cache
def reading(name):
    return read_manual(name, (SAMPLES / name).read_bytes())


def course(sections, language, density=3):
    by_key = {section.key: section for section in sections}
    for node in outline(sections, language, density).nodes:
        topic = Topic(
            title=node.title,
            summary=node.summary,
            criticality=node.criticality,
            language=language,
            sections=tuple(by_key[key] for key in node.source_headings),
        )
        yield node, material(topic, sections)


def sample_course(name, density=3):
    return list(course(reading(name).sections, reading(name).language, density))


def section(heading, *blocks):
    blocks = [Block(kind="paragraph", text=b) if isinstance(b, str) else b for b in blocks]
    return Section(heading=heading, level=1, path=(heading,), blocks=tuple(blocks))


def written(*blocks, heading="Daily work", language="en"):
    own = section(heading, *blocks)
    topic = Topic(
        title=heading, summary="", criticality="recommended", language=language, sections=(own,)
    )
    return material(topic, [own])


def listed(kind, *texts):
    return [Block(kind=kind, text=text, number=n) for n, text in enumerate(texts, 1)]


def long_manual(parts):
    """The English sample's sections again and again, each time with other figures and headings."""
    chance = Random(1)
    sections = [s for s in reading("garden-centre.md").sections[2:-2] if s.blocks]
    for part in range(parts):
        for original in sections:
            blocks = [
                block.but(text=re.sub(r"\d+", lambda _: str(chance.randrange(6, 90)), block.text))
                for block in original.blocks
            ]
            yield section(f"{original.heading} at site {part}", *blocks)


@each_manual
@pytest.mark.parametrize("density", [1, 3, 5])
def test_every_node_is_ready_and_one_is_critical(name, density):
    nodes = sample_course(name, density)
    assert any(node.criticality == "critical" for node, _ in nodes)
    for node, made in nodes:
        assert quotas.shortfalls(made.questions, node.criticality) == []
        assert [fault for q in made.questions for fault in faults(q.item)] == []


def test_nodes_follow_the_chapters_and_drop_their_numbers():
    nodes = [node for node, _ in sample_course("garden-centre.md")]
    assert [(node.title, node.criticality) for node in nodes] == [
        ("At the till", "critical"),
        ("Plant care", "recommended"),
        ("Working safely", "critical"),
        ("Home deliveries", "recommended"),
    ]


def test_a_spanish_course_is_described_in_spanish():
    node, _ = sample_course("panaderia.md")[0]
    assert node.summary.endswith("Abarca «Lavado de manos» y «Alérgenos».")
    assert node.outcome.endswith("de «Higiene».")


@each_manual
def test_only_front_and_back_matter_is_left_out(name):
    covered = {key for node, _ in sample_course(name) for key in node.source_headings}
    left = {s.heading for s in reading(name).sections if s.blocks and s.key not in covered}
    assert left in ({"Copyright", "References", "Contact us"}, {"Aviso legal", "Bibliografía"})


def test_a_higher_density_gives_more_nodes():
    assert len(sample_course("garden-centre.md", 1)) < len(sample_course("garden-centre.md", 5))


@pytest.mark.parametrize("sections", [[], [section("Welcome", "We hope you enjoy working here.")]])
def test_a_manual_with_too_little_to_teach_is_refused(sections):
    with pytest.raises(Invalid, match="too little to teach"):
        outline(sections, "en", 3)


@each_manual
def test_facts_quote_the_manual_and_carry_the_questions(name):
    by_key = {s.key: s for s in reading(name).sections}
    language = reading(name).language
    for _, made in sample_course(name):
        for fact in made.pack.facts:
            assert any(fact.quote in block.text for block in by_key[fact.section].blocks)
            assert figures(fact.text, language) <= figures(fact.quote, language)
        assert {q.fact_id for q in made.questions} == {fact.id for fact in made.pack.required}
        assert len(made.pack.required) <= MOST_REQUIRED_FACTS


@each_manual
def test_the_pre_test_has_two_blanks_and_the_check_never_repeats_it(name):
    for _, made in sample_course(name):
        pre_test = {q.slot: q.item for q in made.questions if q.slot}
        assert quotas.fits_slot(pre_test["C"], "C", "critical")
        check = {q.item.question for q in made.questions if not q.slot}
        assert check.isdisjoint(item.question for item in pre_test.values())


@each_manual
def test_a_topic_does_not_give_a_blank_away(name):
    blanks = [
        (made.pack.fact(q.fact_id).topic, blank[0])
        for _, made in sample_course(name)
        for q in made.questions
        if q.item.item_type == "fill_blank"
        for blank in q.item.key.blanks
    ]
    assert blanks
    assert [pair for pair in blanks if has_phrase(*pair)] == []


def test_the_same_manual_gives_the_same_course():
    first = sample_course("garden-centre.md")
    sample_course("panaderia.md")
    assert sample_course("garden-centre.md") == first


def test_a_sentence_that_leans_on_the_last_is_joined_to_it_or_dropped():
    made = written(
        "Gift vouchers are valid for 24 months. They cannot be exchanged for cash.",
        "This is why the drawer must stay locked.",
        "However, the safe must be locked at night.",
    )
    texts = [fact.text for fact in made.pack.facts]
    assert "The safe must be locked at night." in texts
    assert [text for text in texts if text.startswith(("They", "This", "However"))] == []


def test_a_list_item_keeps_its_lead_in():
    made = written("Before closing you must check:", *listed("bullet", "the gas heaters;"))
    assert [f.text for f in made.pack.facts] == ["Before closing you must check: the gas heaters."]


def test_a_figure_is_accepted_in_words_and_in_digits():
    made = written("A till receipt is kept in the office for five days after the sale.")
    blanks = [b for q in made.questions if q.item.constructed for b in q.item.key.blanks]
    assert ("five", "5") in blanks


def test_a_thin_node_says_what_it_lacks():
    made = written("The safe must be locked at night.")
    assert "probe_needs_choice" in {warning.code for warning in made.warnings}


STEPS = ("Unlock the drawer", "Count the float", "Sign the sheet", "Print a receipt")


def test_a_procedure_is_asked_in_its_own_order():
    made = written("Follow these steps:", *listed("step", *STEPS))
    (item,) = [q.item for q in made.questions if q.item.item_type == "order_steps"]
    assert tuple(item.options[index] for index in item.key.correct_order) == STEPS
    assert item.options != STEPS


def test_a_numbered_list_of_rules_is_no_sequence():
    made = written(*listed("step", *STEPS), heading="House rules")
    assert "order_steps" not in {q.item.item_type for q in made.questions}


def test_a_ban_is_set_against_things_that_the_manual_requires():
    made = written(
        "Never pour weedkiller into a drinks bottle.",
        "You must wear goggles in the store. Staff should sweep the yard after a delivery.",
        "Always label the spray cans clearly.",
    )
    (item,) = [q.item for q in made.questions if "NOT to do" in q.item.question]
    assert item.options[item.key.correct] == "Pour weedkiller into a drinks bottle"


def test_spanish_options_agree_in_gender_and_number():
    made = written(
        "Limpia la escalera antes del primer turno. Escurre la fregona tras cada uso largo.",
        "Dobla la bayeta sobre el borde del fregadero. Vacía la bandeja al cerrar el mostrador.",
        "Afila el cuchillo con la piedra fina. Lava los trapos con el programa largo.",
        language="es",
    )
    choices = [q.item for q in made.questions if "la ____" in q.item.question and q.item.options]
    assert choices
    for item in choices:
        assert set(item.options) <= {"escalera", "fregona", "bayeta", "bandeja", "piedra"}


@pytest.fixture(scope="module")
def long_course():
    return list(course(list(long_manual(60)), "en", 5))


def test_a_long_manual_stays_within_the_limit_of_nodes(long_course):
    assert MOST_NODES // 2 < len(long_course) <= MOST_NODES
    assert len({node.title for node, _ in long_course}) == len(long_course)


GUESSERS = {
    "longest": lambda item, place: len(item.options[place]),
    "shortest": lambda item, place: -len(item.options[place]),
    "echo": lambda item, place: len(set(words(item.options[place])) & set(words(item.question))),
    **{f"place {n}": lambda item, place, n=n: place == n for n in range(4)},
}


@pytest.mark.parametrize("guesser", GUESSERS)
def test_guessing_does_not_work(long_course, guesser):
    items = {q.item for _, made in long_course for q in made.questions if not q.item.constructed}
    assert len(items) >= 400
    score = 0
    for item in items:
        marks = [GUESSERS[guesser](item, place) for place in range(4)]
        score += (marks[item.key.correct] == max(marks)) / marks.count(max(marks))
    assert score / len(items) <= 0.35
