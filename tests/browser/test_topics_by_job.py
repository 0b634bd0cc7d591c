"""A topic for one job, from the outline to what the certificate says."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import certificates_of
from tests.support.desk import Desk


def test_a_driver_is_spared_the_bakers_topic_and_the_certificate_says_so(
    company, open_page, inspect
):
    baker, driver = company.hire(), company.hire()
    for person, job in ((baker, "Baker"), (driver, "Driver")):
        company.admin.call("PATCH", f"/users/{person.id}", {"job_title": job})
    course = company.draft_course({}, {})
    author = open_page(company.admin, f"/admin/courses/{course.id}")
    desk = Desk(author)
    desk.press("Edit “Ovens”")
    author.get_by_role("group", name="Only for these jobs").get_by_text("Baker").click()
    inspect(author, "01-jobs")
    desk.press("Save")
    desk.sees("Only for: Baker")

    learner = course.publish().enroll(driver)
    page = open_page(driver, f"/learn/{course.id}", width=PHONE)
    expect(page.get_by_role("listitem").filter(has_text="Ovens")).to_contain_text("For other jobs")
    inspect(page, "02-path")

    learner.learn(course.node_ids[0])
    (certificate,) = certificates_of(learner)
    page.goto(f"/certificates/{certificate['id']}")
    rules = page.get_by_role("group", name="The manual’s rules")
    expect(rules).to_contain_text("optional, waived or for other jobs")
    rules.get_by_text("The rules that were left out").click()
    expect(rules).to_contain_text(f"Left out by {company.admin.me['full_name']}")
    inspect(page, "03-evidence")
