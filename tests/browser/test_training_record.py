"""A manager keeps deadlines, rules and waivers in order, and the learner sees the result."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import certificates_of, pass_pre_test
from tests.support.standings import add_person, assign, assign_late, certify, yearly_course
from tests.support.static_course import static_course


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_rule_is_edited_and_a_deadline_changes_only_when_asked(
    stage, company, open_page, inspect
):
    course, admin = company.live_course(), company.admin
    add_person(stage, company, "Sample Baker", job_title="Baker")
    leaver = add_person(stage, company, "Sample Leaver")
    assign(course, leaver)
    admin.call("PATCH", f"/users/{leaver}", {"active": False})
    admin.post(f"/courses/{course.id}/assignment-rules", job_titles=["Baker"], due_days=3)
    page = open_page(admin, f"/admin/courses/{course.id}/learners", width=PHONE)

    press(page, "Edit the rule for Baker · Every site")
    expect(page.get_by_role("checkbox", name="Baker")).to_be_checked()
    page.get_by_role("radio", name="On a fixed date").check()
    page.get_by_role("dialog").locator("input[type=date]").fill("2090-03-01")
    inspect(page, "edit-rule")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_be_hidden()
    inspect(page, "learners")
    page.set_viewport_size({"width": 1280, "height": 760})
    baker, left = (page.get_by_role("row", name=f"Sample {it}") for it in ("Baker", "Leaver"))
    expect(baker).to_contain_text("1 Mar 2090")
    expect(left).to_contain_text("Has left")
    expect(left.get_by_role("button", name="Step in")).to_have_count(0)

    def enrol_again(deadline):
        press(page, "Enrol people")
        page.get_by_role("checkbox", name="Sample Baker").check()
        page.get_by_label("Due date (optional)").fill(deadline)

    enrol_again("2020-01-01")
    press(page, "Enrol 1 person")
    expect(page.get_by_text("already passed")).to_be_visible()
    press(page, "Cancel")
    enrol_again("2091-03-01")
    page.get_by_role("checkbox", name="Also give this date").check()
    inspect(page, "change-deadlines")
    press(page, "Enrol 1 person")
    expect(baker).to_contain_text("1 Mar 2091")


def test_a_lesson_is_signed_off_and_the_evidence_says_so(company, open_page, inspect):
    course = static_course(company)
    learner = course.enroll()
    learner.submit(course.exercise_ids[0])
    page = open_page(company.admin, f"/admin/courses/{course.id}/learners")

    press(page, "Step in")
    page.get_by_label("Lesson or exercise").select_option(label="Cold storage")
    page.get_by_label("How you know").fill("Read aloud at the briefing")
    inspect(page, "sign-off")
    press(page, "Sign them off")
    expect(page.get_by_role("row", name="Sample employee")).to_contain_text("Completed")
    page.goto(f"/certificates/{certificates_of(learner)[0]['id']}")
    expect(page.get_by_role("group", name="Cold storage")).to_contain_text(
        "Read aloud at the briefing"
    )
    inspect(page, "evidence")


def test_home_says_what_is_overdue_to_renew_or_asked_again(stage, company, open_page, inspect):
    late, renewed, slow = company.live_course(), yearly_course(company), company.live_course({}, {})
    company.admin.call("PUT", f"/courses/{slow.id}/validity", {"valid_months": 12})
    person = company.hire()
    company.admin.post(f"/certificates/{certify(renewed.enroll(person))['id']}/renew")
    assign_late(stage, late, person.id, deadline="2020-01-31")
    learner, (first, second) = slow.enroll(person), slow.node_ids
    pass_pre_test(learner, first)
    stage.sql("UPDATE requirements SET since = '2020-01-01' WHERE subject_id = %s", first)
    pass_pre_test(learner, second)

    page = open_page(person, "/", width=PHONE)
    expect(page.get_by_role("group", name="Bakery")).to_contain_text(
        ["Was due 31 Jan 2020", "You’ve been asked to renew", "so it is asked again"]
    )
    inspect(page, "home")
