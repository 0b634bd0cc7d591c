"""A learner plays the sample exercises in a published static course."""

import pytest
from playwright.sync_api import expect

from skillnet.exercises.registry import TYPES
from tests.support.answering import earned, marks, sample, silence
from tests.support.browser import DESK, PHONE
from tests.support.exercise_hands import Finger, Keys
from tests.support.exercise_moves import Moves
from tests.support.static_course import static_course

PHONE_IN_THE_LIGHT = {"width": PHONE, "has_touch": True}
DESK_IN_THE_DARK = {"width": DESK, "color_scheme": "dark"}
# Each kind of control is worked both ways, through the types that share it. The grids share none.
GRIDS = ["crucigrama", "sopa_letras"]
BY_TOUCH = [
    *("test", "fill_blank", "linea_tiempo", "verdadero_falso", "mapa_conceptual", "dialogue"),
    *("construccion_hipotesis", "puzzle_contexto", "debate_digital", "matriz_perspectivas"),
]
BY_KEYS = [name for name in TYPES if name not in BY_TOUCH + GRIDS]
CRITERIA = {
    **dict.fromkeys(["detective_textual", "rueda_inferencias", "matriz_perspectivas"], 2),
    **dict.fromkeys(["dialogue", "tribunal_opiniones", "debate_digital"], 3),
    "practical_case": 4,
}


@pytest.fixture
def lesson_of(company, open_page):
    def opened(samples, **options):
        written = [{name: it for name, it in each.items() if name != "answer"} for each in samples]
        course = static_course(company, *written)
        learner = course.enroll()
        path = f"/learn/{course.id}/lessons/{course.lesson_ids[0]}"
        return learner, open_page(learner.client, path, **options)

    return opened


@pytest.fixture
def model(answers):
    """It plays the customer, and finds every criterion met in the written samples."""
    for name, criteria in CRITERIA.items():
        exercise = sample(name)
        verdict = marks(*["yes"] * criteria, comment="Well handled.")
        header = f"use_case: grade_answer\nexercise: {exercise['title']}"
        (answers / f"played-{name}.txt").write_text(f"{header}\n---\n{verdict}")
    header = f"use_case: play_persona\nexercise: {sample('dialogue')['title']}\nturn: 1"
    (answers / "played-persona.txt").write_text(f"{header}\n---\nFine, just the rest then.")


@pytest.mark.usefixtures("model")
@pytest.mark.parametrize(
    ("way", "names", "screen"),
    [(Finger, BY_TOUCH, PHONE_IN_THE_LIGHT), (Keys, BY_KEYS, DESK_IN_THE_DARK)],
    ids=["touch", "keys"],
)
def test_every_type_is_played_to_a_pass(company, lesson_of, inspect, way, names, screen):
    samples = [sample(name) for name in names + GRIDS]
    learner, page = lesson_of(samples, **screen)
    hands = way(page)
    plays = [Moves(hands, each) for each in samples]
    for play in plays:
        expect(play.card.get_by_role("group").first).not_to_contain_text("Loading")
        expect(play.card.get_by_role("button").last).to_be_disabled()
    inspect(page, "untouched")

    for play in plays:
        play.enter()
    from_a_worker = "Fine, just the rest then." if "dialogue" in names else "12 s · WAV"
    expect(page.get_by_text(from_a_worker)).to_be_visible()
    inspect(page, "answered")

    for play in reversed(plays):
        play.hand_in()
        expect(play.card.get_by_role("region", name="Result")).to_be_focused()
    if "podcast_argumentativo" in names:
        (spoken,) = company.admin.get("/marking")["items"]
        company.admin.post(f"/submissions/{spoken['id']}/mark", score=100)
        page.reload()
    for play in plays:
        expect(play.card.get_by_role("region", name="Result")).to_contain_text("· 100%")
        expect(play.card.get_by_text("Passed", exact=True)).to_be_visible()
    expect(page.get_by_text("use the arrows")).to_be_hidden()
    inspect(page, "passed")

    expect(page.get_by_role("button", name="Finish this lesson")).to_be_enabled()
    assert earned(learner) == (len(plays) * 20, len(plays) * 5)


def test_practice_leaves_what_the_first_pass_earned_on_the_card(lesson_of):
    statement = sample("true_false")
    _, page = lesson_of([statement], **PHONE_IN_THE_LIGHT)
    play = Moves(Finger(page), statement)
    play.enter()
    play.hand_in()
    expect(play.card).to_contain_text("+20 XP")
    play.press("Practise again")
    play.enter()
    play.hand_in()
    expect(play.card).to_contain_text("Your first pass earned 20 XP and 5 coins.")


def test_an_answer_outlives_a_reload_and_a_lost_reply_and_ends_in_the_solution(lesson_of, inspect):
    matching = sample("emparejamiento", max_attempts=2)
    _, page = lesson_of([matching], **PHONE_IN_THE_LIGHT)
    play = Moves(Finger(page), matching)
    card, solution = play.card, play.card.get_by_role("region", name="Solution")
    play.link("A fridge reading", "Cold log")
    play.link("A near miss", "Cash sheet")
    page.reload()
    expect(play.button("A near miss")).to_have_accessible_description("Linked to Cash sheet")

    sent = []

    def lose_reply(route):
        sent.append(route.request.post_data_json["attempt_id"])
        route.fetch()
        route.abort("connectionreset")

    # The card's own look at its standing is cut off too, or it would find the result unasked.
    page.route("**/exercises/*", lambda route: route.abort("connectionreset"))
    page.route("**/submit", lose_reply)
    for _ in range(2):
        with page.expect_event("requestfailed", lambda it: it.url.endswith("/submit")):
            play.hand_in()
        expect(card.get_by_role("alert")).to_be_visible()
    page.unroute_all()
    page.reload()
    assert sent == [sent[0]] * 2
    expect(card).to_contain_text("25 of 100 points")
    expect(card).to_contain_text("Last attempt")
    expect(card.get_by_text("Look again", exact=True)).to_have_count(3)
    expect(play.button("Check")).to_be_disabled()
    expect(solution).to_be_hidden()
    inspect(page, "look-again")

    play.link("A near miss", "Accident book")
    play.hand_in()
    expect(card).to_contain_text("No attempts left")
    page.reload()
    expect(solution).to_contain_text("A drawer that is $3 out Cash sheet")
    solution.get_by_text("See it solved").tap()
    solved = solution.get_by_role("button", name="A drawer")
    expect(solved).to_have_accessible_description("Linked to Cash sheet")
    inspect(page, "solution")

    play.press("Practise again")
    expect(solution).to_be_hidden()
    play.enter()
    play.hand_in()
    expect(card).to_contain_text("Correct · 100% · Practice")
    expect(card).to_contain_text("No attempts left")
    expect(card).not_to_contain_text("XP")


def test_a_poor_recording_is_named_before_it_costs_an_attempt_and_an_unmarked_case_waits(
    lesson_of, inspect
):
    samples = [sample("podcast_argumentativo"), sample("practical_case", title="No model knows it")]
    _, page = lesson_of(samples, **PHONE_IN_THE_LIGHT)
    podcast, case = (Moves(Finger(page), each) for each in samples)
    podcast.upload(b"Not a sound.")
    case.enter()
    case.hand_in()
    expect(podcast.card.get_by_role("alert")).to_contain_text("No sound could be read")
    expect(podcast.button("Check")).to_be_disabled()
    page.evaluate("() => { navigator.mediaDevices.getUserMedia = () => Promise.reject('Denied') }")
    podcast.press("Start recording")
    expect(podcast.card).to_contain_text("The microphone couldn’t be used")
    podcast.upload(silence(3))
    expect(podcast.card).to_contain_text("It is shorter than asked for")
    page.wait_for_function("() => document.querySelector('audio').duration === 3")

    expect(case.card).to_contain_text("a person will mark it")
    expect(case.card.get_by_role("textbox")).to_be_disabled()
    inspect(page, "waiting")
    case.press("Change my answer")
    expect(case.card.get_by_role("textbox")).to_be_editable()
    expect(case.card.get_by_role("textbox")).to_have_value(case.answer["response"])
