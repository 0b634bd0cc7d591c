"""Several tabs of one browser, which people take turns to use."""

import pytest
from playwright.sync_api import expect

from tests.support.company import PASSWORD
from tests.support.desk import Desk

PROFILE = "/users/me/learner-profile"
TYPED = "Typed and not saved"


@pytest.fixture
def first(company):
    return company.hire(role_title="Night baker")


@pytest.fixture
def second(company):
    return company.hire(role_title="Cashier")


def typing_in_profile(page):
    expect(page.get_by_label("Job title")).to_have_value("Night baker")
    page.get_by_label("Job title").fill(TYPED)
    return page


def sign_in(page, person):
    """In whichever language the screen is."""
    page.locator("[name=username]").fill(person.me["email"])
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("navigation").first).to_be_visible()


def come_back_to(page):
    """To a browser without a screen, every tab is always in front."""
    page.evaluate("dispatchEvent(new Event('focus'))")


def assert_at_home_with_nothing_typed(page):
    expect(page.get_by_text("Nothing to do yet")).to_be_visible()
    expect(page).to_have_url("/")
    assert TYPED not in page.evaluate("JSON.stringify(sessionStorage)")


def test_the_matrix_follows_a_sign_off_here_and_in_a_tab_that_is_returned_to(
    company, open_page, open_tab
):
    course = company.live_course()
    learner, (node,) = course.enroll(), course.node_ids
    learner.pre_test(node, False, False)
    learner.check(node, *[False] * 6)
    learner.client.post(f"/nodes/{node}/help")
    page = open_page(company.admin, "/team")
    other = open_tab(page, "/team")
    for tab in (page, other):
        expect(tab.get_by_role("columnheader", name="Bakery")).to_contain_text("0 of 1 valid")

    desk = Desk(page)
    desk.press("Step in")
    page.get_by_role("radio", name="Sign them off").check()
    desk.fill("How you know", "Watched them check the fridge")
    desk.press("Sign them off")
    expect(page.get_by_role("columnheader", name="Bakery")).to_contain_text("1 of 1 valid")
    come_back_to(other)
    expect(other.get_by_role("columnheader", name="Bakery")).to_contain_text("1 of 1 valid")


def test_signing_out_clears_every_tab_and_the_next_person_starts_at_home_in_their_language(
    first, second, open_page, open_tab
):
    page = typing_in_profile(open_page(first, "/profile"))
    other = open_tab(page, "/")
    other.get_by_role("button", name="Account").click()
    with other.expect_response("**/users/me"):
        other.get_by_label("Language").select_option("Español")
    come_back_to(page)
    expect(page.get_by_role("heading", name="Perfil", exact=True)).to_be_visible()

    Desk(other).press("Cerrar sesión")
    for tab in (other, page):
        expect(tab.get_by_text("Welcome back")).to_be_visible()
    sign_in(page, second)
    assert_at_home_with_nothing_typed(page)
    page.get_by_role("link", name="Profile").click()
    expect(page.get_by_label("Job title")).to_have_value("Cashier")


def test_another_persons_signing_in_clears_open_tabs_and_those_that_were_unloaded(
    first, second, open_page, open_tab
):
    page = typing_in_profile(open_page(first, "/profile"))
    unloaded = typing_in_profile(open_tab(page, "/profile"))
    unloaded.goto("about:blank")
    sign_in(open_tab(page, "/sign-in"), second)
    assert_at_home_with_nothing_typed(page)
    unloaded.go_back()
    assert_at_home_with_nothing_typed(unloaded)


def test_a_tab_that_never_heard_of_the_next_person_cannot_save_into_their_account(
    first, second, open_page
):
    page = typing_in_profile(open_page(first, "/profile"))
    page.wait_for_load_state("networkidle")
    credentials = {"username": second.me["email"], "password": PASSWORD}
    assert page.context.request.post("/api/v1/auth/login", data=credentials).ok
    with page.expect_response(lambda reply: reply.request.method == "PATCH") as saving:
        Desk(page).press("Save")
    assert saving.value.status == 409
    assert_at_home_with_nothing_typed(page)
    assert [it.get(PROFILE)["role_title"] for it in (first, second)] == ["Night baker", "Cashier"]


def test_an_expired_session_returns_its_owner_to_their_typing_and_nobody_else(
    stage, first, second, open_page
):
    def expire():
        stage.sql("DELETE FROM sessions WHERE user_id = %s", first.id)
        come_back_to(page)
        expect(page).to_have_url("/sign-in")

    page = typing_in_profile(open_page(first, "/profile?from=mail"))
    expire()
    Desk(page).press("Español")
    sign_in(page, first)
    expect(page).to_have_url("/profile?from=mail")
    expect(page.get_by_role("heading", name="Perfil", exact=True)).to_be_visible()
    expect(page.get_by_role("combobox").or_(page.get_by_role("textbox")).first).to_have_value(TYPED)

    expire()
    sign_in(page, second)
    assert_at_home_with_nothing_typed(page)
