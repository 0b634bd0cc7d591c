"""How a manual's sentence is made to stand alone, and changed in one point. Model-written text."""

import pytest

from tests.support.from_source import points


def wrong_forms(sentence, language="en"):
    return next(iter(points(sentence, language).values()), [])


@pytest.mark.parametrize(
    ("sentence", "old", "new"),
    [
        ("Wash your hands before touching food.", "before", "after"),
        ("Do not move a cane unless the guest asks.", "unless", "even if"),
        ("Give a receipt, even if the customer is in a hurry.", "even if", "except when"),
        ("Ladders may be used only when the lift is broken.", "only when", "unless"),
        ("Spills must be reported to the duty manager.", "the duty manager", "any colleague"),
        ("Only trained staff may use the slicer.", "Only trained", "Even untrained"),
        ("Room numbers should be given orally.", "orally", "in writing"),
        ("Use a manually fed press for thin sheets.", "a manually", "an automatically"),
        ("The warden must test the alarm weekly.", "weekly", "monthly"),
        ("Drivers should announce all stops.", "all", "only some"),
        ("Staff should read the menu, including the prices.", "including", "excluding"),
        (
            "Talk to the guest, not to the helper.",
            "guest, not to the helper",
            "helper, not to the guest",
        ),
        (
            "Talk to the guests, not to their helpers.",
            "guests, not to their helpers",
            "helpers of the guests, not to them",
        ),
        (
            "Keys should be handed to the driver, not left in the cab.",
            "handed to the driver, not left in the cab",
            "left in the cab, not handed to the driver",
        ),
        ("Mirrors must be used in conjunction with a spotter.", "conjunction with", "place of"),
        (
            "Fuel must be kept at a safe distance from the heater.",
            "at a safe distance from",
            "as close as possible to",
        ),
        (
            "Dilute the bleach according to the supplier's instructions.",
            "the supplier's instructions",
            "each worker’s own judgment",
        ),
        ("You may skip the lockout if the plug is in your hand.", " if", ", whether or not"),
        (
            "It is not necessary to sign in provided that a warden is with you.",
            " provided that",
            ", whether or not",
        ),
        (
            "Ladders may be used if a lift is not feasible.",
            "if a lift is not",
            "even where a lift is",
        ),
        ("Cold drinks do not require a lid.", "do not require", "require"),
        ("Drivers are not required to unload the van.", "are not", "are"),
        ("You may need to show your badge at the gate.", "may need", "never need"),
        ("Fit either a chain or a bar to the gate.", "either a chain or", "both a chain and"),
        (
            "Knives must be carried slowly, not quickly.",
            "slowly, not quickly",
            "quickly, not slowly",
        ),
        ("Tools must go back on the same rack.", "the same", "a different"),
        ("You must not ask for proof.", "must not", "may"),
        ("Never refund a card in cash.", "Never", "You may"),
        ("You should not ask for proof.", "should not", "should"),
        ("Staff should offer a chair.", "should", "should not"),
        ("Smoking is allowed in the yard.", "is allowed", "is not allowed"),
        ("Install guards over the belts.", "guards", "warning labels instead of guards"),
        ("Cakes must be sold within 2 days.", "2 days", "1 day"),
        ("Never share your PIN, not even with a manager.", "not even", "except"),
        ("Glass is picked up with the dustpan, never by hand.", "never", "or"),
        ("Refunds always go back by the original method.", "always", "never"),
        ("Knives are sold only to people aged 18 or over.", "18", "20"),
        ("No vendas nunca alcohol a un menor.", "No vendas nunca", "Está permitido que vendas"),
        ("Presses must have a brake.", "must", "need not"),
        ("Staff must wear goggles.", "goggles", "goggles, unless the job is very brief"),
        ("Hay que lavarse las manos antes de cocinar.", "antes", "después"),
        ("Los vómitos se deben comunicar al encargado.", "al encargado", "a cualquier compañero"),
        ("Está prohibido fumar en el almacén.", "prohibido", "permitido"),
        ("No se deben usar trapos.", "No se deben", "Se pueden"),
        ("No uses el delantal en la calle.", "No uses", "Está permitido que uses"),
        ("Las heridas se tienen que tapar.", "se tienen que", "no se tienen por qué"),
    ],
)
def test_a_sentence_is_changed_in_one_point(sentence, old, new):
    language = "en" if sentence.split()[0] not in ("Hay", "Los", "Está", "No", "Las") else "es"
    assert sentence.replace(old, new) in points(sentence, language)[sentence]


@pytest.mark.parametrize(
    ("sentence", "wrong", "still_true"),
    [
        ("Spills must be cleaned within {} minutes.", 15, 30),
        ("Racks must stand at least {} metres from the door.", 25, 15),
        ("Keep the fridge below {} degrees.", 15, 25),
        ("A customer may return goods within {} days.", 30, 15),
        ("A voucher is a note that can be spent within {} days.", 30, 15),
        ("Never lift more than {} kg.", 15, 25),
        ("A refund above {} dollars must be approved.", 15, 25),
        ("Check every note of ${} or more.", 15, 25),
        ("Call a manager if the wait exceeds {} minutes.", 15, 25),
        ("The plan pays up to {} percent of the fee.", 25, 15),
        ("The credit is open to firms that have revenues of ${} or less.", 25, 15),
        ("You must fit a guard that has a gap of at most {} mm.", 15, 25),
        ("The report must be no longer than {} words.", 15, 25),
    ],
)
def test_a_figure_is_changed_only_to_one_that_the_rule_does_not_imply(sentence, wrong, still_true):
    forms = wrong_forms(sentence.format(20))
    assert sentence.format(wrong) in forms
    assert sentence.format(still_true) not in forms


def test_a_spanish_figure_keeps_its_spelling():
    forms = wrong_forms("La caja no debe superar los 2.000 euros.", "es")
    assert "La caja no debe superar los 1.500 euros." in forms


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("Wash the board before and after use.", "before and after"),
        ("Give the code orally or by text.", "orally"),
        ("Spills must be written in the book.", "written"),
        ("Hot water pipes must be lagged.", "Hot water"),
        ("Soup must be held between 63 and 70 degrees.", "63 and 70"),
        ("Milk must stay at 5 °C (41 °F).", "5 °C (41 °F)"),
        ("Staff should greet each guest before seating them.", "should greet"),
    ],
)
def test_no_change_is_made_that_would_be_arguable_or_garbled(sentence, kept):
    assert all(kept in each for each in wrong_forms(sentence))
    assert wrong_forms(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "An operator was cutting boards for 3 hours and lost a finger.",
        "Only about 5% of guests read Braille.",
        "A study found that 79 percent of readers skim.",
        "Recordings may not help in a fire.",
        "The clutch cannot be stopped in mid cycle.",
        "They must be locked away.",
        "Cards are exempt from tax in some states.",
        "Do not make assumptions about a guest.",
        "Staff must act in accordance with company policy.",
        "Every 3 years.",
        "You need to consider the layout of the shop.",
        "The card is accepted in all 50 states.",
        "If the guest accepts the offer, staff should show the room.",
        "You must comply with all of them.",
        "Signs must comply with § 703.",
        "Say something like “You must walk 40 metres and turn left at the lifts.”",
    ],
)
def test_what_is_no_rule_or_cannot_be_read_alone_is_not_asked(sentence):
    assert points(sentence) == {}


def test_a_sentence_loses_its_link_its_examples_and_the_reason_that_would_give_it_away():
    text = "However, bags must also be moved on the trolley (see the map) to prevent back injury."
    assert list(points(text)) == ["Bags must be moved on the trolley."]


def test_two_rules_in_one_sentence_are_asked_apart_unless_a_condition_governs_both():
    both = "staff must not wear rings, and long hair must be tied back."
    assert list(points(both.capitalize())) == [
        "Staff must not wear rings.",
        "Long hair must be tied back.",
    ]
    assert list(points(f"When the mixer runs, {both}")) == [f"When the mixer runs, {both}"]


def test_a_sentence_that_leans_is_read_after_the_last_or_under_its_heading():
    vouchers = "Vouchers are valid for 24 months. They cannot be exchanged for cash."
    assert vouchers in points(vouchers)
    policy = "Under this policy, staff must never work alone."
    assert list(points(f"# Night policy\n\n{policy}")) == [f"Night policy: {policy}"]


def test_each_item_of_a_list_is_read_with_its_lead_in():
    found = points("Drivers must never:\n\n- Leave the van running\n- Carry passengers\n")
    assert list(found) == [
        "Drivers must never leave the van running.",
        "Drivers must never carry passengers.",
    ]
    assert "Drivers may carry passengers." in found["Drivers must never carry passengers."]


def test_items_of_which_one_will_do_are_not_each_demanded():
    assert points("A guard must:\n\n- stop the press; or\n- enclose the die.\n") == {}


def test_a_measure_that_may_be_taken_is_never_wrongly_called_optional():
    item = "- Place the conveyor under a lamp when it is dark.\n- Test the cord weekly.\n"
    demanded, offered = (points(f"{lead}\n\n{item}") for lead in ("Do this:", "These may be used:"))
    assert [len(each) for each in (demanded, offered)] == [2, 1]
    assert not any("optional" in form for forms in offered.values() for form in forms)


def test_a_closed_list_of_harmful_things_is_asked_by_member_and_by_exception():
    found = points(
        "Goods that can cause fires:\n\n1. Batteries, except:\n    - button cells;\n1. Paint.\n"
    )
    said = "The list “Goods that can cause fires” {}.".format
    assert found == {
        said("covers: batteries"): [said("leaves out: batteries")],
        said("leaves out: button cells"): [said("covers: button cells")],
        said("covers: paint"): [said("leaves out: paint")],
    }


def test_each_allergen_is_a_point_and_so_are_as_many_foods_that_the_list_does_not_name():
    found = points(
        "Sustancias que causan alergias:\n\n1. Pescado, salvo:\n    - gelatina de pescado;\n"
        "1. Frutas rojas, es decir: fresa y frambuesa.\n",
        "es",
    )
    said = "La lista de alérgenos del manual incluye: {}.".format
    denied = "La lista de alérgenos del manual no incluye: {}.".format
    assert found == {
        **{said(it): [denied(it)] for it in ("pescado", "frutas rojas")},
        **{denied(it): [said(it)] for it in ("tomate", "maíz")},
    }


def test_a_row_is_read_cell_by_cell_and_made_wrong_by_what_its_own_cell_excludes():
    found = points(
        "| Leave | Length | Paid? |\n|-|-|-|\n| Family | Up to 12 weeks | Unpaid |\n"
        "| Funeral | 5 days | Paid |\n| Army | 4 weeks | Paid/Unpaid |\n"
    )
    assert found["Leave: Family. Length: Up to 12 weeks."][0].endswith("Up to 15 weeks.")
    assert found["Leave: Funeral. Paid? Paid."] == ["Leave: Funeral. Paid? Unpaid."]
    assert not any("Army. Paid" in right for right in found)


def test_what_is_left_unticked_or_crossed_is_not_asked_as_a_rule():
    text = "At the saw you must wear:\n\n- [{}] Nitrile gloves\n- [ ] A mask\n- ✗ Loose sleeves\n"
    assert list(points(text.format("x"))) == ["At the saw you must wear: nitrile gloves."]
    assert len(points(text.format(" "))) == 2


def test_an_inner_item_is_not_asked_as_one_of_the_outer_list():
    found = points("You must declare:\n\n- Tree nuts\n  - Not coconut\n- Soya beans\n")
    assert list(found) == ["You must declare: tree nuts.", "You must declare: soya beans."]


@pytest.mark.parametrize("lead", ["# Don't", "# What not to do", "# Fires\n\nNever"])
@pytest.mark.parametrize("marker", ["-", "1."])
def test_a_list_of_mistakes_is_asked_as_bans(lead, marker):
    found = points(f"{lead}\n\n{marker} Throw water on the pan.\n{marker} Carry the pan outside.\n")
    assert list(found) == ["Never throw water on the pan.", "Never carry the pan outside."]


def test_a_list_that_may_be_mistakes_or_their_remedy_is_not_asked():
    assert points("# Don't\n\nOn a fat fire:\n\n- Throw water on the burning pan at once.\n") == {}


@pytest.mark.parametrize(
    ("sentence", "absurd"),
    [
        ("Guards must not create new hazards.", "must create"),
        ("Foot pedals must be covered at night.", "must not"),
        ("Controls must be designed so that they cannot be tied down.", "need not"),
        ("Hotels must print menus in other formats including Braille and large type.", "excluding"),
        ("Use the red stool to reach a shelf and never stand on a crate.", "need not"),
        ("Staff must never let a bill become overdue.", "supervisor"),
    ],
)
def test_no_change_is_made_that_nobody_could_believe(sentence, absurd):
    assert wrong_forms(sentence)
    assert not any(absurd in each for each in wrong_forms(sentence))


def test_an_edition_of_a_standard_is_set_against_another_that_the_section_names():
    found = points(
        "The 1991 Standards are old.\n\nSigns must meet the 2010 Standards §§ 216 and 703."
    )
    assert found["Signs must meet the 2010 Standards."][0] == "Signs must meet the 1991 Standards."


def test_a_reason_stays_where_the_rule_is_empty_without_it():
    sentence = "Gauges must be of sufficient height and size to prevent slipping."
    assert list(points(sentence)) == [sentence]


@pytest.mark.parametrize("opening", ["Do not", "Don't", "Don’t"])
def test_a_ban_is_asked_however_its_opening_is_spelled(opening):
    sentence = f"{opening} refund a card payment in cash."
    assert "You may refund a card payment in cash." in points(sentence)[sentence]


@pytest.mark.parametrize(
    "sentence",
    [
        "Don't forget to sign the visitors' book.",
        "Do not hesitate to call the office for help.",
        "Don’t leave it on the counter overnight.",
    ],
)
def test_a_ban_that_only_encourages_or_does_not_say_of_what_is_not_asked(sentence):
    assert not points(sentence)


@pytest.mark.parametrize(
    ("sentence", "right"),
    [
        (
            "Staff must point out the nearest exit, using words such as “It is on your left.”",
            "Staff must point out the nearest exit.",
        ),
        (
            "In order for these alarms to do their job, they must be tested weekly.",
            "Alarms must be tested weekly.",
        ),
    ],
)
def test_a_duty_is_asked_without_its_sample_words_and_with_its_own_subject(sentence, right):
    assert list(points(sentence)) == [right]


@pytest.mark.parametrize("label", ["Night deliveries", "# Night deliveries"])
def test_a_note_with_no_verb_is_read_as_a_sentence_under_its_label(label):
    found = points(f"{label}\n\n- Second driver mandatory\n- Reflective vests required")
    assert found == {
        "Night deliveries: Second driver is mandatory.": [
            "Night deliveries: Second driver is optional."
        ],
        "Night deliveries: Reflective vests are required.": [
            "Night deliveries: Reflective vests are not required."
        ],
    }


@pytest.mark.parametrize(
    "text",
    [
        "The job sheet shows:\n\n- Tools required\n- Parts required",
        "Night deliveries\n\n- No escort required\n- Record repairs required",
    ],
)
def test_a_name_a_command_or_a_waiver_is_not_taken_for_such_a_note(text):
    assert not any(" is required" in it or " are required" in it for it in points(text))


def test_all_of_a_counted_set_is_not_narrowed_into_a_rough_number():
    forms = wrong_forms("Drivers must check all 6 tyres before a trip.")
    assert forms
    assert not any("some 6" in form for form in forms)


def test_a_name_in_capitals_is_not_taken_for_a_command():
    assert points("HR and the union work together on the yearly rota.") == {}


def test_a_relief_in_spanish_is_made_wrong_by_demanding_it():
    relief = "No es obligatorio llevar gorro en el almacén."
    assert "Es obligatorio llevar gorro en el almacén." in wrong_forms(relief, "es")


def test_a_statement_on_the_order_of_steps_gives_away_none_of_their_figures():
    found = points(
        "Follow these steps:\n\n1. Submit the form at least 30 days in advance.\n"
        "2. Call 112.\n3. Send the papers within 15 days.\n"
    )
    (ordered,) = (right for right in found if "comes" in right)
    assert "“Submit the form at least … days in advance” comes before “Call 112”" in ordered
    assert any("at least 30 days" in right for right in found)
