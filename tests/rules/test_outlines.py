"""Outlines by code: with no model, and of what a model proposed."""

from pathlib import Path

import pytest

from skillnet.authoring.drafts import MOST_NODES, Outline, ProposedNode
from skillnet.authoring.outlining.grouping import SIZES
from skillnet.authoring.outlining.outlines import lesson_outline, outline
from skillnet.authoring.outlining.plan import Plan
from skillnet.authoring.outlining.splitting import held_to_the_rules
from skillnet.base.errors import Invalid
from skillnet.documents.parts import cut
from skillnet.documents.reading import read_manual
from tests.support.depot import DEPOT, one_long_section

SAMPLES = Path(__file__).parents[1] / "authoring" / "from_source_samples"


def read(text):
    return read_manual("manual.md", text.encode()).sections


def outlined(text, language="en", density=3):
    """Each topic, with its rules."""
    manual = read(text)
    plan = Plan(manual, language, SIZES[density])
    return [(node, plan.rules_of(node)) for node in outline(manual, language, density).nodes]


def titles(text, language="en"):
    return [node.title for node, _ in outlined(text, language)]


@pytest.mark.parametrize(("name", "language"), [("garden-centre.md", "en"), ("panaderia.md", "es")])
@pytest.mark.parametrize("density", [1, 3, 5])
def test_each_rule_of_the_body_is_in_one_topic_of_at_most_eight(name, language, density):
    text = (SAMPLES / name).read_text()
    plan = Plan(read(text), language, SIZES[density])

    topics = outlined(text, language, density)

    assert [rule for _, rules in topics for rule in rules] == [
        rule for rule in plan.rules if rule.section not in plan.matter
    ]
    assert max(len(rules) for _, rules in topics) <= 8
    assert len({node.title for node, _ in topics}) == len(topics)
    assert {key.rpartition(" > ")[2] for key in plan.matter} in (
        {"Copyright", "References", "Contact us"},
        {"Aviso legal", "Bibliografía"},
    )


def test_a_higher_density_gives_more_topics():
    text = one_long_section(8)
    assert len(outlined(text, density=1)) < len(outlined(text, density=5))


def test_unrelated_chapters_stay_apart_and_neighbours_under_a_heading_fill_a_topic():
    nested = DEPOT.replace("## Visitors", "## The gate\n\n### Visitors").replace("## Pa", "### Pa")

    assert titles(DEPOT) == ["Forklifts", "Visitors", "Parking"]
    assert titles(nested) == ["Forklifts", "The gate"]


@pytest.mark.parametrize(("named", "topics"), [("guide dogs", 1), ("young children", 2)])
def test_a_chapter_of_one_rule_joins_the_neighbour_that_names_its_subject(named, topics):
    lobby = f"""Greet each arrival at the revolving door. Offer a trolley for heavy luggage.
    Keep the marble floor dry in wet weather. Hold the lift for wheelchairs, prams and {named}.
    Taxis queue beside the fountain, where porters load suitcases, parcels, skis and bicycles.
    The concierge books theatre tickets, restaurant tables, river cruises and airport transfers.
    Newspapers, umbrellas, maps, postcards and stamps lie on the walnut table near the piano."""
    lone = (
        "You must admit a blind handler’s animal to every public room, even where food is served."
    )
    text = f"# Hotel\n\n## Guide dogs\n\n{lone}\n\n## The lobby\n\n{' '.join(lobby.split())}\n"

    assert len(outlined(text)) == topics


def test_criticality_follows_harm():
    text = f"{DEPOT}\n## Acid\n\nWear goggles when you top up.\n\n## Our story\n\n"
    text += "The depot grew from a shed by the river into what it is today. " * 12

    assert {node.title: node.criticality for node, _ in outlined(text)} == {
        "Forklifts": "recommended",
        "Visitors": "recommended",
        "Parking": "recommended",
        "Acid": "critical",
        "Our story": "contextual",
    }


def test_a_short_policy_makes_a_course_with_the_title_on_its_cover():
    ((node, _),) = outlined("# Dress code\n\nWe like people to look smart. Jeans are fine by us.")

    assert (node.title, node.criticality) == ("Dress code", "critical")


@pytest.mark.parametrize("manual", [(), read("# References\n\nA book.\n\n# Index\n\nA to Z.")])
def test_a_manual_with_nothing_to_teach_is_refused(manual):
    with pytest.raises(Invalid, match="nothing to teach"):
        outline(manual, "en", 3)


def test_short_rules_at_the_end_of_a_manual_are_not_taken_for_a_cover_or_a_licence():
    ending = "\n## Gloves\n\nWear gloves.\n\n## Contacts\n\nIn an emergency, call 555-010-0199."
    footer = "\n\n## Keys\n\nKeys must be signed for at the gate.\n\n© Sample Depot\n"

    assert titles(one_long_section(12) + ending + footer)[-3:] == ["Gloves", "Contacts", "Keys"]


def test_one_long_section_is_divided_along_its_paragraphs_and_named_by_their_words():
    text = one_long_section(12)
    (section,) = read(text)

    topics = outlined(text)

    blocks = [cut([section], node.source_parts)[0].blocks for node, _ in topics]
    assert blocks == [section.blocks[at : at + 2] for at in range(0, 12, 2)]
    assert topics[1][0].title.startswith("Yard rules: pallet")


def test_a_fixed_lesson_is_divided_for_its_length_alone():
    def lessons(paragraphs):
        return len(lesson_outline(read(one_long_section(paragraphs)), "en", 3).nodes)

    assert lessons(12) == 1 < lessons(60)


def test_a_long_table_is_divided_by_rows_under_its_header():
    rows = "\n".join(f"| Crate {number} | {number + 1} kg |" for number in range(12))
    text = f"# Limits\n\n| Load | Most |\n|---|---|\n{rows}"

    topics = outlined(text)

    tables = [cut(read(text), node.source_parts)[0].blocks[0].rows for node, _ in topics]
    assert [table[0] for table in tables] == [("Load", "Most")] * 2
    assert [row[0] for table in tables for row in table[1:]] == [f"Crate {n}" for n in range(12)]


def test_only_at_a_hundred_topics_does_one_hold_more_than_eight_rules():
    topics = outlined(one_long_section(230))

    assert len({node.title for node, _ in topics}) == len(topics) == MOST_NODES
    assert sum(len(rules) for _, rules in topics) == 4 * 230
    assert max(len(rules) for _, rules in topics) <= 16


def test_a_spanish_course_is_described_in_spanish():
    text = "# Higiene\n\n## Manos\n\nLávate las manos.\n\n## Uñas\n\nNo uses esmalte en las manos."

    ((node, _),) = outlined(text, "es")

    assert (node.summary, node.outcome[:7]) == ("Abarca «Manos» y «Uñas».", "Aplicar")


def held(text, *nodes):
    manual = read(text)
    keys = {section.heading: section.key for section in manual}
    proposed = [
        ProposedNode(
            **{"criticality": "critical", **more},
            title=title,
            summary="By the model.",
            source_headings=[keys[heading] for heading in headings],
            estimated_minutes=9,
        )
        for title, headings, more in nodes
    ]
    return proposed, held_to_the_rules(Outline(nodes=proposed), manual, "en", 3)


def test_a_models_outline_that_needs_nothing_is_left_as_it_is():
    proposed, result = held(
        DEPOT, ("Guests", ["Visitors", "Parking"], {}), ("Driving", ["Forklifts"], {})
    )

    assert result == Outline(nodes=proposed)


def test_a_models_topic_of_too_many_rules_is_split_and_still_required_by_the_next():
    _, result = held(
        DEPOT,
        ("At work", ["Forklifts", "Visitors"], {}),
        ("Cars", ["Parking"], {"prerequisites": [0]}),
    )

    assert [(node.title, node.prerequisites) for node in result.nodes] == [
        ("At work: Forklifts", ()),
        ("At work: Visitors", ()),
        ("Cars", (0, 1)),
    ]


def test_a_section_that_a_model_skips_gets_a_topic_and_the_author_is_told():
    _, result = held(DEPOT, ("Driving", ["Forklifts"], {}), ("Cars", ["Parking"], {}))

    assert [node.title for node in result.nodes] == ["Driving", "Visitors", "Cars"]
    assert [it.params for it in result.warnings] == [{"sections": "“Visitors”"}]


def test_a_long_section_that_several_of_a_models_topics_name_is_divided_once():
    names = [(title, ["Yard rules"], {}) for title in ("Yard", "More of the yard")]

    _, result = held(one_long_section(6), *names)

    assert len({node.source_parts for node in result.nodes}) == len(result.nodes) == 3


def test_a_models_topic_of_very_many_words_is_split_though_its_rules_are_few():
    story = "The depot grew from a shed by the river into what it is today. " * 20
    text = "# Our story\n\n" + "\n\n".join([story] * 30)

    _, result = held(text, ("History", ["Our story"], {}))

    assert len({node.title for node in result.nodes}) == len(result.nodes) > 2


def test_a_models_criticality_gives_way_to_harm_and_never_falls_on_a_licence():
    text = DEPOT.replace("nose out.", "nose out. Never block the fire exit.")

    _, result = held(
        text,
        ("Rights", ["Copyright"], {}),
        ("Driving", ["Forklifts"], {}),
        ("Cars", ["Visitors", "Parking"], {"criticality": "contextual"}),
    )

    assert [node.criticality for node in result.nodes] == ["contextual", "critical", "critical"]
