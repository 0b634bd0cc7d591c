import pytest

from skillnet.authoring.quotes import find_quote
from skillnet.authoring.rules import facts_of, find_rules
from skillnet.documents.reading import read_manual


def sections(markdown):
    return read_manual("manual.md", f"# Depot\n\n{markdown}".encode()).sections


def texts(markdown, language="en"):
    return [rule.text for rule in find_rules(sections(markdown), language)]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Visitors must sign the book."),
        ("en", "Smoking is prohibited in the yard."),
        ("en", "Don’t prop the door open."),
        ("en", "Grease the chain on Fridays."),
        ("en", "Report spills to a supervisor."),
        ("en", "If the belt jams, press stop."),
        ("en", "Only trained staff may drive."),
        ("en", "Loose sleeves can cause serious injuries."),
        ("en", "The freezer runs at -18 °C."),
        ("en", "Claims are paid within thirty days."),
        ("en", "Contractors are exempt from the induction."),
        ("en", "The supervisor signs each entry in the book."),
        ("en", "If someone faints, is bleeding or cannot speak, ring for help."),
        ("es", "El efectivo se cuenta entre dos personas."),
        ("en", "A guard may come off if the power is cut."),
        ("es", "El personal deberá llevar gorro."),
        ("es", "Lavarse las manos al entrar."),
        ("es", "Se utilizará papel de un solo uso."),
        ("es", "No fume en el almacén."),
        ("es", "Si suena la alarma, cierre el gas."),
        ("es", "Guarda los cuchillos en su funda."),
        ("es", "Hay que avisar al encargado."),
        ("es", "El plazo es de quince días."),
    ],
)
def test_a_sentence_that_obliges_forbids_warns_or_sets_a_figure_is_a_rule(language, sentence):
    assert texts(sentence, language) == [sentence]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Our depot serves the whole valley."),
        ("en", "Test results are a source of pride."),
        ("en", "The firm was founded 40 years ago."),
        ("en", "Must everything be so hard?"),
        ("en", "See the map for the way in."),
        ("es", "La empresa es líder en su sector."),
        ("es", "Cualquier persona es bienvenida."),
        ("es", "Cierre de caja y otros asuntos."),
    ],
)
def test_other_sentences_are_not(language, sentence):
    assert texts(sentence, language) == []


def test_a_rule_keeps_its_condition_and_the_exceptions_that_follow_it():
    found = texts(
        "We like a tidy yard. Some loads are taller than the cab. These must be strapped. "
        "This does not apply to empty pallets.\n\nHowever, wet pallets count as loads.\n\n"
        "Wear boots."
    )

    assert found == [
        "Some loads are taller than the cab. These must be strapped. "
        "This does not apply to empty pallets.\nHowever, wet pallets count as loads.",
        "Wear boots.",
    ]


def test_an_exemption_keeps_the_conditions_in_the_rest_of_its_paragraph():
    exemption = (
        "A brief stop may be exempt from isolation. The permit office has the details. "
        "The switch stays in the worker's own hand throughout."
    )

    assert texts(f"{exemption}\n\nWear boots.") == [exemption, "Wear boots."]


def test_a_rule_keeps_its_whole_list_and_is_found_again_across_its_blocks():
    manual = sections("Hello. Drivers must carry:\n\n- a torch\n- a vest, except:\n  - indoors")

    (fact,) = facts_of(find_rules(manual, "en"))

    assert fact.text == "Drivers must carry:\n- a torch\n- a vest, except:\n  - indoors"
    assert fact.stands_in(manual[0])
    assert not fact.but(quote=fact.quote.replace("torch", "map")).stands_in(manual[0])
    assert find_quote(fact.quote, manual).text == fact.quote


def test_nothing_is_joined_across_a_list_of_links():
    links = "For more information, if you need it:\n\n- The intranet\n- The library"

    assert texts(f"{links}\n\nWear boots.") == ["Wear boots."]


def test_a_list_that_names_dangers_is_one_rule_though_it_commands_nothing():
    annex = "Productos que causan alergias:\n\n1. Apio\n2. Soja, salvo:\n   - aceite refinado"

    assert texts(annex, "es") == [annex.replace("\n\n", "\n").replace("   -", "  -")]


def test_a_row_keeps_the_sentence_that_opens_its_table():
    table = "After dark these limits hold:\n\n| Place | Speed |\n|---|---|\n| Yard | 5 mph |"

    assert texts(table) == ["After dark these limits hold:\nPlace: Yard; Speed: 5 mph"]


def test_a_list_under_a_forbidding_heading_keeps_the_heading():
    assert texts("## Never\n\n- Ride on the forks\n- Lift people") == [
        "Never:\n- Ride on the forks\n- Lift people"
    ]


def test_a_procedure_is_one_rule_and_a_numbered_list_of_rules_is_several():
    steps = "1. Stop the belt.\n2. Lock the switch.\n3. Clear the jam."

    (procedure,) = find_rules(sections(f"## Clearing a jam\n\n{steps}"), "en")

    assert (procedure.kind, procedure.first_block, procedure.last_block) == ("procedure_step", 0, 2)
    assert len(texts(f"## House rules\n\n{steps}")) == 3


def test_each_row_of_a_table_of_figures_is_a_rule_with_its_columns_names():
    table = "| Food | Days |\n|---|---|\n| Fish | 1 |\n| Eggs | 21 |"

    assert texts(table) == ["Food: Fish; Days: 1", "Food: Eggs; Days: 21"]
    assert texts("| Room | Colour |\n|---|---|\n| Hall | Blue |\n| Shop | Red |") == []


def test_a_key_follows_the_words_and_not_their_layout():
    def key(markdown):
        return find_rules(sections(markdown), "en")[0].key

    assert key("Keep fish at -18 °C.") == key("## Cold\n\nHello.\n\n- KEEP  fish at −18°C")
    assert key("Keep fish at -18 °C.") != key("Keep fish at 18 °C.")


def test_the_gravest_eight_rules_are_the_tested_ones():
    mild = [f"Shelf {number} should be tidy." for number in range(9)]
    manual = sections("\n\n".join([*mild, "Never lift the guard."]))

    facts = facts_of(find_rules(manual, "en"))

    assert [fact.required for fact in facts] == [*[True] * 7, False, False, True]


def test_doing_so_joins_two_rules_only_where_it_points_to_the_first():
    first = "You must say when you leave."
    assert len(texts(f"{first} Never touch a cane unless asked to do so.")) == 2
    assert len(texts(f"{first} Failure to do so must be reported.")) == 1
