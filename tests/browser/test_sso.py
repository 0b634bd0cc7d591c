"""Setting single sign-on up and using it, through `oidc-provider-mock` on loopback."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.company import PASSWORD, Company
from tests.support.desk import Desk
from tests.support.identity_provider import age_sessions, identity_provider, set_up_sso
from tests.support.pictures import pictured_course


@pytest.fixture(scope="module")
def provider():
    with identity_provider() as running:
        yield running


def authorize(page, subject):
    page.locator("input[name=sub]").fill(subject)
    Desk(page).press("Authorize")


def test_an_admin_sets_it_up_and_requires_it_and_a_manager_signs_in(
    stage, company, provider, open_page, inspect
):
    # With a second organisation on the stage, people must name theirs.
    Company.found(stage)
    admin, manager = company.admin, company.hire("manager")
    page = open_page(admin, "/admin/settings/sso")
    desk = Desk(page)
    desk.press("Set up single sign-on")
    typed = provider.register(page.get_by_label("Redirect URI").input_value())
    desk.fill("Issuer", typed["issuer"])
    desk.fill("Client ID", typed["client_id"])
    page.get_by_label("Client secret").fill("mistyped")
    inspect(page, "provider")
    desk.press("Test and save")
    own = provider.account(uuid4().hex, admin.me["email"])
    authorize(page, own)
    desk.sees("check the client ID and secret")
    inspect(page, "refused")

    desk.follow("Go back")
    desk.press("Set up single sign-on")
    expect(page.get_by_label("Client ID")).to_have_value(typed["client_id"])
    page.get_by_label("Client secret").fill(typed["client_secret"])
    desk.press("Test and save")
    page.locator("button[value=deny]").click()
    desk.sees("The provider refused the test, so nothing was saved. It said: The resource owner")

    desk.follow("Go back")
    desk.press("Set up single sign-on")
    page.get_by_label("Client secret").fill(typed["client_secret"])
    desk.press("Test and save")
    authorize(page, own)
    desk.sees("On. 1 person has signed in this way.")
    page.set_viewport_size({"width": PHONE, "height": 760})
    desk.press("Choose who must use it")
    page.get_by_role("checkbox", name="Managers").check()
    inspect(page, "roles")
    desk.press("Save")
    desk.sees("Required for: Managers.")
    inspect(page, "on")

    phone = open_page(None, "/certificates", PHONE)
    hand = Desk(phone)
    hand.sign_in(manager.me["email"], PASSWORD)
    hand.sees("Your organisation requires your company account.")
    inspect(phone, "required")
    hand.press("Use your company account")
    hand.fill("Organisation", admin.me["organization"])
    inspect(phone, "organisation")
    hand.press("Continue")
    authorize(phone, provider.account(uuid4().hex, manager.me["email"]))
    expect(phone).to_have_url("/certificates")
    assert phone.request.get("/api/v1/auth/me").json()["id"] == manager.id

    page.goto("/admin/people")
    desk.press("Unlink the company account of Sample manager")
    desk.press("Unlink")
    expect(page.get_by_role("button", name="account of Sample manager")).to_have_count(0)
    assert phone.request.get("/api/v1/auth/me").status == 401
    page.goto("/admin/settings/sso")
    desk.press("Turn it off")
    expect(page.get_by_role("alertdialog")).to_be_visible()
    desk.press("Turn it off")
    desk.sees("Set up single sign-on")


def test_the_shared_link_names_the_organisation_and_a_refusal_says_why(
    company, provider, open_page
):
    person = company.hire()
    set_up_sso(company.admin, provider)
    link = company.admin.get("/settings/sso")["sign_in_url"]
    page = open_page(None, link, PHONE)
    desk = Desk(page)
    desk.press("Continue")
    page.locator("button[value=deny]").click()
    desk.sees("was cancelled or refused")

    page.goto(link)
    desk.press("Continue")
    authorize(page, provider.account(uuid4().hex, person.me["email"], email_verified=False))
    desk.sees("no verified email address")
    desk.follow("Go back")
    desk.sees("Welcome back")


def test_a_session_goes_on_unnoticed_until_the_provider_closes_the_account(
    stage, company, provider, open_page
):
    course = pictured_course(company)
    learner, cold = course.enroll(), course.node_ids[0]
    learner.pre_test(cold, False, False)
    person = learner.client
    set_up_sso(company.admin, provider)
    page = open_page(None, company.admin.get("/settings/sso")["sign_in_url"], PHONE)
    Desk(page).press("Continue")
    subject = provider.account(uuid4().hex, person.me["email"])
    authorize(page, subject)
    expect(page).to_have_url("/")

    def fall_due_first(route):
        age_sessions(stage, person, 5)
        route.continue_()

    # Once before the app's own calls, and once between those and a picture's file.
    age_sessions(stage, person, 5)
    page.route("**/pictures/*/file", fall_due_first, times=1)
    page.goto(f"/learn/{course.id}/{cold}")
    expect(page.get_by_alt_text("A fridge")).to_have_js_property("naturalWidth", 640)

    provider.close_account(subject)
    age_sessions(stage, person, 5)
    page.get_by_role("link", name="Read the whole section").click()
    Desk(page).sees("Welcome back")


def test_a_common_password_is_refused_where_it_is_chosen(company, open_page, inspect):
    hired = company.admin.post("/users", employee_number=uuid4().hex, full_name="Sample")
    (slip,) = company.admin.post("/people/codes", user_ids=[hired["id"]])["items"]
    page = open_page(None, "/start", PHONE)
    desk = Desk(page)
    desk.fill("Email or employee number", slip["username"])
    desk.fill("Code", slip["code"])
    page.get_by_label("New password").fill("Password123!")
    desk.press("Save and sign in")
    desk.sees("This password is too easy to guess.")
    inspect(page, "common")
    page.get_by_label("New password").fill(PASSWORD)
    desk.press("Save and sign in")
    expect(page).to_have_url("/")
