"""What a trainer would refuse in a course from the source. The sample text is model-written."""

from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from skillnet.authoring.from_source import material, naming, outline
from skillnet.authoring.from_source.candidates import answers
from skillnet.base.text import has_phrase
from skillnet.courses.content import Topic
from skillnet.documents.reading import read_manual

SAMPLES = Path(__file__).parent / "from_source_samples"
BAKERY = Path(__file__).parents[1] / "support" / "bakery-manual.md"


def read(text, name="manual.md"):
    return read_manual(name, text.encode()).sections


def made(sections, own, criticality="recommended", language="en"):
    topic = Topic(title="T", summary="", criticality=criticality, language=language, sections=own)
    return material(topic, sections)


def items(text, language="en"):
    """The questions on the first section."""
    sections = read(text)
    return [q.item for q in made(sections, sections[:1], language=language).questions]


def asked_for(text, language="en"):
    return {answer for item in items(text, language) for answer in answers(item)}


def lists(**parts):
    return "\n".join(
        f"# {heading}\n\n{lead}\n\n" + "".join(f"- {item}\n" for item in members)
        for heading, (lead, *members) in parts.items()
    )


KIT = ("A sterile gauze dressing", "A foil blanket", "A pair of tweezers")
TOOLS = ("A spare tyre", "A tow rope", "A warning triangle", "A hydraulic jack")


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        (
            lists(
                Aid=("The green box holds:", *KIT), Vans=("Each van carries on long trips:", *TOOLS)
            ),
            True,
        ),
        (lists(Aid=("Equipment:", *KIT), Vans=("Equipment:", *TOOLS)), False),
        (
            lists(
                Hiring=("The shop owner must:", "Verify all references", "Keep every contract"),
                Vans=("Every driver must:", "Inspect the tyres", "Keep a log", "Wear a belt"),
            ),
            False,
        ),
    ],
    ids=["things", "a bare label", "duties"],
)
def test_a_list_is_set_against_others_only_if_their_items_would_be_wrong_in_it(text, asked):
    assert any("belongs to this list" in item.question for item in items(text)) == asked


@pytest.mark.parametrize(
    ("sentence", "arbitrary"),
    [
        ("Never leave a customer card on a counter or a table.", {"counter", "table"}),
        ("Every driver must carry a list of the delivery addresses.", {"list"}),
        ("Lock away sharp tools overnight, for example the pruning saw.", {"pruning saw"}),
        ("Supervisors must inspect the loading ramp on a regular basis.", {"regular basis"}),
    ],
)
def test_no_blank_falls_on_words_that_nobody_could_be_expected_to_give(sentence, arbitrary):
    # Said again in passing, so that they do not drop out merely for being rare.
    found = asked_for(f"# Work\n\n{sentence}\n\n# Words\n\n{', '.join(sorted(arbitrary))}\n")
    assert found.isdisjoint(arbitrary)


def test_no_blank_falls_on_one_member_of_a_spanish_series():
    text = "# Altas\n\nEl encargado debe comprobar la edad, formación y experiencia del repartidor."
    found = asked_for(f"{text} La formación dura dos días.", "es")
    assert found
    assert found.isdisjoint({"edad", "experiencia"})


def test_an_accepted_singular_is_a_real_word():
    found = asked_for(
        "# Kiosk\n\nStaff must rewind returned tapes and shelve the movies by noon. "
        "Late customers cannot borrow movies during the next weekend."
    )
    assert "movies" in found
    assert "movy" not in found


def test_lone_words_of_no_known_kind_are_not_set_against_each_other():
    text = """# Lobby

Always push the chair under the reading desk. Never stack the chair near the fire door.
Staff must witness the signature before the keys change hands. Keep the walk short in bad weather.
Staff should announce the lunch over the hall speakers. Explain the tour to every new arrival.
Visitors may wait in the lobby for 20 minutes. A day pass costs 12 dollars at the gate.
Lost coats are kept in the office for 30 days. The lift carries loads of up to 400 kg."""
    found = items(text)
    assert found
    assert [i for i in found if "chair" in i.options and "signature" in i.options] == []


def test_an_anecdote_is_not_asked_about():
    found = asked_for(
        "# Saws\n\nAn operator was cutting boards and lost 3 fingers to the blade.\n\n"
        "The blade must be changed after 40 hours of cutting."
    )
    assert "40" in found
    assert "3" not in found


def test_a_label_goes_into_the_instruction_and_is_not_stacked_on_it():
    text = lists(Vans=("Records:", "A fuel log kept in the cab for 30 days"))
    stems = [item.question for item in items(text)]
    assert stems
    assert all(" from “Records (Vans)”" in stem and stem.count(":") == 1 for stem in stems)


def test_two_sentences_with_one_figure_give_the_pre_test_one_question():
    sections = read("""# Permits

A parking permit must be renewed after 18 months. Forklift drivers must retrain every 18 months.
Visitors must return the badge within 2 hours or pay 15 dollars. Inspect the ramp weekly for ice.
""")
    pre_test = [q.item for q in made(sections, sections).questions if q.slot]
    assert len(pre_test) == 3
    assert sum("18" in answers(item) for item in pre_test) == 1


@pytest.mark.parametrize("path", [BAKERY, *sorted(SAMPLES.iterdir())], ids=lambda path: path.name)
def test_the_pre_test_asks_three_separate_things_and_no_sentence_is_asked_thrice(path):
    reading = read_manual(path.name, path.read_bytes())
    for node in outline(reading.sections, reading.language, 3).nodes:
        own = [section for section in reading.sections if section.key in node.source_headings]
        questions = made(reading.sections, own, node.criticality, reading.language).questions
        assert max(Counter(question.fact_id for question in questions).values()) <= 2
        pre_test = [question for question in questions if question.slot]
        assert len({question.fact_id for question in pre_test}) == 3
        for one, other in permutations((question.item for question in pre_test), 2):
            shown = " ".join([one.question, *answers(one)])
            assert not any(has_phrase(shown, answer) for answer in answers(other))


@pytest.mark.parametrize("place", [1, 2, 3])
def test_a_section_of_a_dozen_rules_makes_a_critical_node(place):
    sections = read(BAKERY.read_text())
    result = made(sections, sections[place : place + 1], "critical")
    assert result.warnings == ()
    assert len(result.pack.required) >= 4


def test_a_summary_opens_with_the_nodes_central_sentence():
    central = "Good cold storage protects customers from food poisoning."
    text = BAKERY.read_text().replace("## Cold storage\n", f"## Cold storage\n\n{central}\n")
    assert outline(read(text), "en", 3).nodes[0].summary == central


def test_a_course_of_one_node_takes_the_title_on_its_cover_not_the_files_name():
    ovens = BAKERY.read_text().split("## ")[2]
    sections = read(f"La Espiga Ltd\n\nOven Safety Policy\n\n## {ovens}", "oven-policy.md")
    assert [node.title for node in outline(sections, "en", 3).nodes] == ["Oven Safety Policy"]


def test_a_node_of_unrelated_sections_is_named_after_its_two_largest():
    sizes = {"Keys and Locks": 9, "Parking": 2, "Lost and Found": 8, "Ovens": 5}
    sections = read("".join(f"# {name}\n\n{'Be careful. ' * n}\n\n" for name, n in sizes.items()))
    titles = naming.titles([sections[:3], sections[3:]], sections[0], "en")
    assert titles == ["Keys and Locks; Lost and Found", "Ovens"]


def test_a_figure_in_a_sample_of_speech_is_not_asked_for():
    asked = asked_for(
        "# Directions\n\nStaff must answer the bell within 3 minutes. Staff must give exact "
        "directions, e.g., “Walk 40 metres and turn left at the lifts.”"
    )
    assert ("3" in asked, "40" in asked) == (True, False)
