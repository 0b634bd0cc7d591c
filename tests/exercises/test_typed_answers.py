"""What a typed answer is forgiven, which is the same in every kind of gap. Model-labelled."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillnet.exercises.grading import Answer, fits
from skillnet.exercises.items import Item
from skillnet.exercises.scoring import grade
from tests.exercises.samples import sample


def verdicts(key, typed, language="en", text="____"):
    """As a topic's question, as exact gaps, and as a text to complete."""
    question = Item(item_type="fill_blank", question=text, key={"blanks": [[key]]})
    gaps = sample("fill_blank", {"text": text}, blanks=[[key]])
    blanks = sample(
        "completar_espacios", {"text": text}, correctAnswers={"1": key}, alternatives={}
    )
    return {
        fits(question, Answer(answers=[typed]), language),
        grade(gaps, {"answers": [typed]}, gaps.defaults(), language).is_correct,
        grade(blanks, {"blanks": {"1": typed}}, blanks.defaults(), language).is_correct,
    }


def pairs(language, table):
    rows = (row for line in table.splitlines() for row in line.split(";") if row.strip())
    return [(*(side.strip() for side in row.split("→")), language) for row in rows]


RIGHT = pairs(
    "en",
    """
    nitrite → nitirte; receipt → reciept; separate → seperate; gloves → glovse
    extinguisher → extinguishor; assembly point → asembly point; disinfectant → desinfectant
    16 → sixteen; sixteen → 16; 25 → twenty-five; 100 → a hundred; 1,200 → twelve hundred
    1,000 → 1000; 1000 → 1 000; 0.5 → .5; 0.5 → zero point five; 1/2 → ½; 2 1/4 → 2¼; 2 1/4 → 2.25
    -18 → −18; -18 → minus eighteen; -18 → - 18; 5 → +5; 10³ → 10^3; 10⁻³ → 10^-3; third → 3rd
    25 → 25 years; 25 → twenty five years; 400 → $400; $400 → 400 dollars; £5 → five pounds
    5 °C → 5°C; 5 °C → 5 ºC; 5 °C → 5C; 5 °C → five degrees Celsius; 30% → 30 per cent
    2 m → 2 metres; 2 m → 2m; 50 µg → 50 mcg; 6 feet → 6'; 4 m² → 4 m2; 5-10 → 5 to 10
    30 seconds → thirty second; 1-800-222-1222 → 1 (800) 222 1222; 020 7946 0958 → 02079460958
    don’t → don't; don’t → dont; long-lasting → long lasting; e-mail → email; P.P.E. → ppe
    preferences → preference; box → boxes; battery → batteries; knives → knife; child → children
    fire exit → the fire exit; an apron → apron; apron → “apron”; first aid → firstaid
    authorised → authorized; color → colour; centre → center; licence → license
    """,
) + pairs(
    "es",
    """
    nitrito → nitirto; evacuación → evacuasion; extintor → estintor; lejía → LEJIA
    16 → dieciséis; 16 → dieciseis; 22 → veintidos; 21 → veintiún; 1 → uno; 1.000 → mil
    1.000 → 1000; 0,5 → ,5; 0,5 → cero coma cinco; 3,5 → 3.5; -18 → menos dieciocho
    25 → 25 años; 400 → 400 €; 5 °C → 5 grados centígrados; 30 % → treinta por ciento
    guantes → guante; luz → luces; revisión → revisiones; mes → meses; día → dias
    salida de emergencia → la salida de emergencia; extintor → un extintor
    protección de datos → protección de los datos; jefe de turno → jefe del turno
    """,
)
WRONG = pairs(
    "en",
    """
    nitrite → nitrate; employee → employer; employees → employers; chlorine → chloride
    chloride → chlorite; sulfate → sulfite; ethanol → ethanal; alkane → alkene; absorb → adsorb
    hypotension → hypertension; flammable → inflammable; typical → atypical; must → most; on → no
    abduction → adduction; prescribe → proscribe; dysphagia → dysphasia; infected → infested
    lessee → lesser; hydralazine → hydrazaline; operator → operation
    preference → prefer; plan → planes; four → for; filed → filled
    2 1/4 → 21/4; 2¼ → 21/4; 10³ → 103; 10⁻³ → 10-3; 10⁻³ → 10³; 120/80 → 3/2; 15 → 1 5; 1:10 → 1-10
    2 m → 2 ft; 2 m → 2; 5 °C → 5 °F; 5 mg → 5 µg; 5 mg → 5 g; 2 m → 2 ms; $400 → €400; £5 → 5 lb
    5 milligrams → 5 millilitres; 6' → 6"; 16 → sixty; 16 → 16,000; 1.5 → 15; 0.5 → 5; 5 → .5
    -18 → 18; 18 → - 18; 18 → minus 18; $5 → -$5; 18 → 18+; 5 → <5; 3 → 3rd; 112 → 121
    25 → 25 or 30; 25 → 25 30; 25 → not 25; 25 → over 25; 25 → 25 or more; 25 → 25 thousand
    class A fire → class fire; vitamin A → vitamin; A → the; lift → lift stairs; do not use → do use
    """,
) + pairs(
    "es",
    """
    nitrito → nitrato; empleado → empleador; empleados → empleadas; cloruro → clorato
    puerta → puerto; previsión → provision; infectado → infestado; aptitud → actitud
    employee → employer
    absorber → adsorber; revisan → revisen; inflamable → no inflamable; hipotermia → hipertermia
    2 1/4 → 21/4; 10³ → 103; 2 m → 2 pies; 1.000 → 1; 1,5 → 15; 60 → setenta; 1 día → día
    """,
)


@pytest.mark.parametrize(("key", "typed", "language"), RIGHT)
def test_the_same_answer_typed_another_way_is_right(key, typed, language):
    assert verdicts(key, typed, language) == {True}


@pytest.mark.parametrize(("key", "typed", "language"), WRONG)
def test_another_word_figure_or_unit_is_wrong(key, typed, language):
    assert verdicts(key, typed, language) == {False}


@pytest.mark.parametrize(
    ("text", "right", "wrong", "language"),
    [
        ("Return it within ____ days, not weeks.", "30 days", "30 weeks", "en"),
        ("Allow ____ working days.", "thirty working days", "30 calendar days", "en"),
        ("Allow ____ working days.", "30 days", "30 hours", "en"),
        ("Anyone under ____ years old.", "30 years old", "30 months", "en"),
        ("At most ____ people may enter.", "30 people", "30 cars", "en"),
        ("Stay ____ m away.", "30 metres", "30 ft", "en"),
        ("Keep it below ____ °C.", "30 degrees", "30 °F", "en"),
        ("Keep it between ____ and 40 °C.", "30°C", "30°F", "en"),
        ("Temperature (°C): ____", "30 C", "30 F", "en"),
        ("Refunds stop at $____ a day.", "$30", "€30", "en"),
        ("Refunds stop at $____ a day.", "30 dollars", "30 days", "en"),
        ("Give ____ mg per kg.", "30 mg/kg", "30 kg", "en"),
        ("Avisa con ____ días de antelación.", "treinta dias", "30 horas", "es"),
    ],
)
def test_a_figure_may_repeat_the_unit_by_its_gap_and_no_other(text, right, wrong, language):
    assert verdicts("30", right, language, text) == {True}
    assert verdicts("30", wrong, language, text) == {False}


def test_each_gap_has_its_own_unit_whatever_the_order_of_the_key():
    text, key = "Wait ____ minutes at ____ °C.", {"2": "75", "1": "2"}
    blanks = sample("completar_espacios", {"text": text}, correctAnswers=key, alternatives={})

    def score(*typed):
        answer = {"blanks": dict(zip("12", typed, strict=True))}
        return grade(blanks, answer, blanks.defaults(), "en").score

    assert (score("2 min", "75 °C"), score("2 °C", "75 min")) == (100, 0)


def test_no_setting_of_likeness_takes_another_word():
    blanks = sample(
        "completar_espacios", {"text": "____"}, correctAnswers={"1": "nitrite"}, alternatives={}
    )
    loose = blanks.defaults().but(fuzzy_matching_threshold=0.5)

    assert grade(blanks, {"blanks": {"1": "nytryte"}}, loose, "en").is_correct
    assert not grade(blanks, {"blanks": {"1": "nitrate"}}, loose, "en").is_correct


@settings(deadline=None)
@given(st.text("aA1 0.,-/'\"$°³½ñ()", max_size=12), st.sampled_from(["en", "es"]))
def test_a_key_is_always_right_for_itself(rest, language):
    assert verdicts(f"{rest}7{rest}", f"{rest}7{rest}", language) == {True}


def test_grading_loads_the_dictionaries_only_for_a_near_miss():
    probe = """
import sys
from skillnet.exercises.grading import Answer, error_in
from skillnet.exercises.items import Item
item = Item(item_type="fill_blank", question="____", key={"blanks": [["nitrite"]]})
for typed in ("Nitrite", "salt", "nitirte"):
    error_in(item, Answer(answers=[typed]), "en")
    print(not {"simplemma", "spellchecker"}.isdisjoint(sys.modules))
"""
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True)

    assert loaded.split() == ["False", "False", "True"]
