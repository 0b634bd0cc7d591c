"""Lessons, rules and questions in the device's voice. The voices themselves are stood in for."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.signs import sign_paths
from tests.support.static_course import GAP, StaticCourse, lesson, module
from tests.support.translating import Translating, speaker_of
from tests.support.voices import being_read, give_voices

SPANISH = "Guarda la **nata** en frío.\n\n| Estante | Guarda |\n|---|---|\n| Arriba | Tartas |"


def offers(within):
    return within.get_by_role("button", name="Read aloud")


@pytest.fixture
def spanish_lesson(company, open_page):
    gap = GAP | {"content": {"text": "La nata se guarda a ____ grados."}}
    course = StaticCourse.create(company, [module(lesson(gap, markdown=SPANISH))], language="es")
    learner = course.publish().enroll().client
    return open_page(learner, f"/learn/{course.id}/lessons/{course.lesson_ids[0]}", width=PHONE)


def test_a_question_its_lesson_and_its_rules_are_read_until_the_learner_moves_on(
    company, open_page, inspect
):
    course = company.live_course()
    learner, (node,) = course.enroll(), course.node_ids
    page = open_page(learner.client, f"/learn/{course.id}/{node}", width=PHONE)
    give_voices(page, "es-ES", "en-US", "en_GB")
    offers(page).click()
    (asked, *_) = learner.client.post(f"/nodes/{node}/probe")["items"]
    heard = being_read(page)
    assert {voice for _, voice in heard} == {"en_GB"}
    assert [text for text, _ in heard] == [
        asked["question"].replace("____", "…"),
        *asked["options"],
    ]
    inspect(page, "question")
    page.get_by_role("button", name="Stop reading").click()
    assert being_read(page) == []

    learner.pre_test(node, False, False)
    facts = learner.lesson(node)["facts"]
    page.reload()
    rules = page.get_by_role("region", name="From the manual", exact=True)
    rules.wait_for()
    page.evaluate("listVoices()")
    offers(rules).click()
    assert [text for text, _ in being_read(page)] == [fact["quote"] for fact in facts]
    offers(page).first.click()
    expect(offers(rules)).to_be_visible()
    heard = [text for text, _ in being_read(page)]
    assert heard[0] == page.get_by_role("article").inner_text().splitlines()[0]
    assert "Answer" not in heard
    inspect(page, "lesson")
    page.get_by_role("link", name="Check").first.click()
    page.wait_for_function("() => speechSynthesis.queue.length === 0")


def test_content_is_read_in_its_own_language_inside_an_english_app(spanish_lesson):
    page = spanish_lesson
    give_voices(page, "en-GB", "es-MX")
    page.get_by_label("Blank 1 of 1").wait_for()
    offers(page).last.click()
    assert being_read(page) == [
        ("La nata se guarda a", "es-MX"),
        ("Blank 1 of 1", "en-GB"),
        ("grados.", "es-MX"),
    ]
    offers(page).first.click()
    passages = ["Guarda la nata en frío.", "Estante: Arriba", "Guarda: Tartas"]
    assert being_read(page) == [(text, "es-MX") for text in passages]
    for _ in passages:
        expect(page.get_by_role("button", name="Stop reading")).to_be_visible()
        page.evaluate("speechSynthesis.end()")
    expect(offers(page)).to_have_count(2)

    offers(page).first.click()
    page.evaluate("speechSynthesis.fail()")
    expect(page.get_by_text("This device could not read the text aloud.")).to_be_visible()
    assert being_read(page) == []

    offers(page).first.click()
    page.get_by_role("link", name="Bakery basics").click()
    page.wait_for_function("() => speechSynthesis.queue.length === 0")


def test_it_is_not_offered_without_a_voice_for_the_language_on_the_device_itself(spanish_lesson):
    page = spanish_lesson
    give_voices(page, "en-GB", remote=["es-ES"])
    expect(page.get_by_text("La nata se guarda a")).to_be_visible()
    expect(offers(page)).to_have_count(0)


def test_a_translated_rule_is_read_without_the_original_that_is_folded_under_it(company, open_page):
    course = company.live_course()
    Translating(course).finish()
    page = open_page(speaker_of(course, "es").client, sign_paths(course)[0], width=PHONE)
    give_voices(page, "en-GB", "es-ES")
    page.get_by_role("button", name="Leer en voz alta").click()
    assert {voice for _, voice in being_read(page)} == {"es-ES"}
