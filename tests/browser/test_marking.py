"""What managers and admins do with answers: marking, stepping in, re-grading and settings."""

import json
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.answering import pass_provisionally, record, sample, say, settled, silence
from tests.support.browser import PHONE
from tests.support.certified import certificates_of
from tests.support.exercise_hands import Finger
from tests.support.exercise_moves import Moves
from tests.support.static_course import WRONG, static_course


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def test_a_manager_marks_listens_and_signs_off_until_the_course_is_complete(
    company, open_page, inspect
):
    case, talk = (
        sample(name, title=f"No model knows {name}") for name in ("practical_case", "dialogue")
    )
    podcast, manager = sample("podcast_argumentativo"), company.hire("manager")
    course = static_course(company, case, talk, podcast, {"max_attempts": 1})
    learner = course.enroll(company.hire(manager=manager))
    case_id, talk_id, podcast_id, statement_id = course.exercise_ids
    learner.submit(case_id, {"response": "I keep the <b>packet</b>.\nThen I call."})
    say(learner, talk_id, "A photo is no ID.")
    learner.submit(talk_id, {})
    recording = record(learner, podcast_id, silence(12))
    learner.submit(podcast_id, {"recording_id": recording["id"], "title": "Spills"})
    learner.submit(statement_id, WRONG)
    learner.complete(course.lesson_ids[0])
    for exercise_id in (case_id, talk_id):
        settled(learner, exercise_id)

    page = open_page(manager, "/team")
    page.get_by_role("link", name="Marking").click()
    written, spoken, heard = (
        page.get_by_role("region", name=each["title"]) for each in (case, talk, podcast)
    )
    expect(written).to_contain_text("I keep the <b>packet</b>.")
    expect(written).to_contain_text("Calls the shift supervisor")
    expect(spoken).to_contain_text("A photo is no ID.")
    expect(heard.locator("audio")).to_have_js_property("duration", 12)
    inspect(page, "queue")

    written.get_by_label("Points, out of 100").fill("800")
    expect(written).to_contain_text("Type a whole number from 0 to 100.")
    written.get_by_label("Points, out of 100").fill("80")
    written.get_by_label("Comment").fill("Take their number too.")
    page.set_viewport_size({"width": PHONE, "height": 760})
    page.reload()
    expect(written.get_by_label("Comment")).to_have_value("Take their number too.")
    inspect(page, "queue-phone")
    button(written, "Save mark").click()
    expect(written).to_be_hidden()
    spoken.get_by_label("Points, out of 100").fill("60")
    page.keyboard.press("Enter")
    heard.get_by_label("Points, out of 100").fill("90")
    button(heard, "Save mark").click()
    expect(page.get_by_text("Nothing to mark")).to_be_visible()
    assert settled(learner, case_id)["last"]["comment"] == "Take their number too."

    button(page, "Step in").click()
    button(page, "Give new attempts").click()
    expect(page.get_by_text("Out of attempts")).to_be_hidden()
    assert learner.submit(statement_id, WRONG)["practice"] is False
    page.reload()
    button(page, "Step in").click()
    page.get_by_role("radio", name="Sign them off").check()
    page.get_by_label("How you know").fill("Watched them check the fridge")
    inspect(page, "step-in")
    button(page, "Sign them off").click()
    expect(page.get_by_text("Out of attempts")).to_be_hidden()
    assert learner.enrollment()["status"] == "completed"

    profile = open_page(learner.client, "/profile", width=PHONE)
    expect(profile.get_by_text("60 XP")).to_be_visible()
    expect(profile.get_by_text("15 coins")).to_be_visible()
    inspect(profile, "rewards")
    with profile.expect_download() as download:
        button(profile, "Download my data").click()
    with ZipFile(download.value.path()) as copy:
        (row,) = json.loads(copy.read("skillnet-my-data.json"))["data"]["recordings"]
        assert copy.read(row["audio_url"]) == silence(12)


def test_a_learner_records_and_writes_and_is_certified_once_a_person_has_marked_it(
    company, open_page, inspect
):
    samples = [
        sample(name, title=f"No model knows {name}")
        for name in ("podcast_argumentativo", "rueda_inferencias", "detective_textual")
    ]
    samples[0]["solution"] |= {"min_duration_seconds": 1, "max_duration_seconds": 4}
    course = static_course(company, *samples)
    learner, path = course.enroll(), f"/learn/{course.id}/lessons/{course.lesson_ids[0]}"
    phone = open_page(learner.client, path, width=PHONE, has_touch=True)
    spoken, *written = plays = [Moves(Finger(phone), each) for each in samples]
    spoken.press("Start recording")
    expect(spoken.card.get_by_role("timer")).to_contain_text("Recording: 1 s of 4 s")
    spoken.press("Stop recording")
    expect(spoken.card).to_contain_text("WEBM")
    # Left running, it stops by itself within the longest time allowed.
    spoken.press("Record again")
    expect(spoken.card).to_contain_text("3 s · WEBM")
    inspect(phone, "recorded")
    for play in written:
        play.enter()
    for play in plays:
        play.hand_in()
        expect(play.card).to_contain_text("a person will mark it")
    button(phone, "Finish this lesson").click()
    expect(phone).not_to_have_url(path)
    assert certificates_of(learner) == []

    desk = open_page(company.admin, "/team/marking")
    heard, wheel, links = cards = [desk.get_by_role("region", name=it["title"]) for it in samples]
    desk.wait_for_function("() => document.querySelector('audio')?.duration > 3")
    expect(heard).to_contain_text("So would silence")
    expect(wheel).to_contain_text("Paying a shortfall yourself would hide its cause.")
    expect(links).to_contain_text("Cold log – Delivery noteThe open door let the fridge warm up.")
    expect(links).to_contain_text("key words and length alone would score 100")
    inspect(desk, "hints")
    for card in cards:
        expect(card.get_by_label("Points, out of 100")).to_have_value("")
        card.get_by_label("Points, out of 100").fill("80")
        button(card, "Save mark").click()
        expect(card).to_be_hidden()
    expect(desk.get_by_text("has now completed the course")).to_be_visible()
    assert len(certificates_of(learner)) == 1
    phone.goto("/")
    expect(phone.get_by_text("Your answer has been marked: passed")).to_have_count(3)
    inspect(phone, "marked")


def test_a_certificates_evidence_shows_a_provisional_pass_and_its_later_mark(
    company, open_page, inspect
):
    course = static_course(company, sample("tribunal_opiniones", title="No model knows it"))
    learner = course.enroll()
    pass_provisionally(learner, course.exercise_ids[0])
    learner.complete(course.lesson_ids[0])
    (certificate,) = certificates_of(learner)

    page = open_page(company.admin, f"/certificates/{certificate['id']}", width=PHONE)
    expect(page.get_by_text("nobody has marked it yet")).to_be_visible()
    page.goto("/team/marking")
    page.get_by_label("Points, out of 100").fill("10")
    expect(page.get_by_text("certificate rests on this answer")).to_be_visible()
    inspect(page, "certificate-at-stake")
    button(page, "Save mark and open the certificate").click()
    expect(page.get_by_text("Marked as not passed by Sample Admin")).to_be_visible()
    assert certificates_of(learner)[0]["status"] == "valid"
    page.get_by_role("button", name="Revoke").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill("The opinion says nothing.")
    dialog.get_by_role("button", name="Revoke").click()
    expect(dialog).to_be_hidden()
    assert certificates_of(learner)[0]["status"] == "revoked"
    inspect(page, "evidence-marked")


def test_an_admin_changes_a_types_settings_and_grades_again_after_fixing_a_key(
    company, open_page, inspect
):
    course = static_course(company)
    learner, (exercise_id,) = course.enroll(), course.exercise_ids
    page = open_page(company.admin, "/admin/settings/learning")
    section = page.get_by_role("region", name="Exercises")
    section.get_by_text("Points and pass marks").click()
    section.get_by_role("table").get_by_role("button").nth(1).click()
    page.get_by_label("Points", exact=True).fill("10")
    inspect(page, "type-settings")
    button(page, "Save").click()
    expect(section.get_by_role("row").filter(has_text="Changed")).to_contain_text("10")
    with page.expect_response("**/settings/rewards"):
        section.get_by_role("switch", name="Give XP and coins").click()
    inspect(page, "settings")
    assert learner.submit(exercise_id, WRONG)["max_points"] == 10

    course.revise(exercise_id, solution={"correct": False})
    page.goto(f"/admin/courses/{course.id}/lessons/{course.lesson_ids[0]}")
    button(page, "Answers to “The fridge”").click()
    expect(page.get_by_text("1 answer was graded with an earlier key.")).to_be_visible()
    inspect(page, "audit")
    button(page, "Grade again").click()
    button(page, "Grade 1 answer").click()
    expect(page.get_by_role("row", name="Passed, 10 of 10")).to_contain_text("Grade changed")
    button(page, "See Sample employee’s answer").click()
    answer = page.get_by_role("dialog", name="Sample employee’s answer")
    expect(answer.get_by_role("radio", name="False")).to_be_checked()
    expect(answer).to_contain_text("Not passed, 0 of 10")
    inspect(page, "answer")
    last = settled(learner, exercise_id)["last"]
    assert (last["passed"], last["reward"]) == (True, None)
