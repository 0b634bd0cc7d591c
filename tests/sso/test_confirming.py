"""A session lasts only while the provider still vouches for its account."""

from functools import partial

import pytest

from skillnet.people.sso.protocol import parameters_for
from skillnet_functions.catalog import SESSION_COOKIE
from tests.support.company import Client
from tests.support.identity_provider import age_sessions, identity_provider, set_up_sso
from tests.support.races import at_once

CONFIRM, TOKEN, DISCOVERY = (
    "/auth/sso/confirm",
    "/oauth2/token",
    "/.well-known/openid-configuration",
)


@pytest.fixture
def browser(company, sso):
    subject = sso.account_of(company.hire())
    signed_in = sso.sign_in(subject)
    signed_in.subject = subject
    return signed_in


def goes_on(bench, browser):
    """After five minutes, as the app would find out."""
    age_sessions(bench, browser, 5)
    assert browser.refused("GET", "/auth/me") == (401, "session_unconfirmed")
    browser.post(CONFIRM)
    reply = browser.send("GET", "/auth/me")
    return reply.status_code == 200 or reply.json()["detail"]["code"]


def test_a_session_ends_within_five_minutes_of_its_account_being_closed(bench, provider, browser):
    age_sessions(bench, browser, 4)
    browser.post(CONFIRM)
    assert browser.get("/auth/me")["id"] == browser.id
    assert provider.refresh_tokens_shown == []
    assert goes_on(bench, browser) is True
    assert goes_on(bench, browser) is True
    provider.close_account(browser.subject)
    assert goes_on(bench, browser) == "signed_out"


def test_confirming_does_not_stretch_the_twelve_hours(bench, browser):
    age_sessions(bench, browser, 11 * 60 + 50)
    assert goes_on(bench, browser) is True
    age_sessions(bench, browser, 5)
    browser.post(CONFIRM)
    assert browser.refused("GET", "/auth/me") == (401, "signed_out")


def test_tabs_ask_once_and_a_new_refresh_token_replaces_the_old(bench, provider, browser):
    provider.replies = {TOKEN: {"refresh_token": "the next one"}}
    age_sessions(bench, browser, 5)
    tabs = [Client(bench.http()) for _ in range(4)]
    for tab in tabs:
        tab.http.cookies.update(browser.http.cookies)
    at_once(*[partial(tab.post, CONFIRM) for tab in tabs])
    (first,) = provider.refresh_tokens_shown
    stored = bench.sql("SELECT * FROM sessions WHERE user_id = %s", browser.id)
    assert "the next one" not in str(stored)
    goes_on(bench, browser)
    assert provider.refresh_tokens_shown == [first, "the next one"]


@pytest.mark.parametrize(
    "trouble",
    [
        {TOKEN: {"error": "invalid_client"}},
        {TOKEN: {"error": "temporarily_unavailable"}},
        {DISCOVERY: {"issuer": None}},
    ],
)
def test_trouble_at_the_provider_signs_nobody_out_and_it_is_asked_again(
    bench, provider, browser, trouble
):
    provider.replies = trouble
    assert goes_on(bench, browser) is True
    provider.behave()
    provider.close_account(browser.subject)
    assert goes_on(bench, browser) == "signed_out"


def test_another_provider_is_shown_no_token_and_its_sessions_end(bench, company, browser):
    with identity_provider() as other:
        set_up_sso(company.admin, other)
        assert goes_on(bench, browser) == "signed_out"
        assert other.refresh_tokens_shown == []


def test_signing_out_ends_a_session_that_is_due(bench, browser):
    age_sessions(bench, browser, 5)
    copy = Client(bench.http())
    copy.http.cookies.set(SESSION_COOKIE, browser.http.cookies[SESSION_COOKIE])
    assert copy.refused("GET", "/auth/me") == (401, "session_unconfirmed")
    browser.post("/auth/logout")
    copy.post(CONFIRM)
    assert copy.refused("GET", "/auth/me") == (401, "signed_out")


def test_an_admin_whose_session_falls_due_at_the_provider_still_saves(
    bench, company, provider, sso
):
    admin = company.admin
    url = admin.post("/settings/sso/trial", **sso.typed)["url"]
    age_sessions(bench, admin, 5)
    back = provider.authorize(url, f"admin-{admin.id}")
    assert admin.post("/auth/sso/finish", **back)["id"] == admin.id


def test_with_no_refresh_token_a_session_lasts_an_hour(bench, company, provider, sso):
    provider.replies = {TOKEN: {"refresh_token": None}}
    browser = sso.sign_in(sso.account_of(company.hire()))
    age_sessions(bench, browser, 59)
    assert browser.get("/auth/me")["id"] == browser.id
    age_sessions(bench, browser, 1)
    assert browser.refused("GET", "/auth/me") == (401, "signed_out")


def test_each_provider_is_asked_for_a_refresh_token_in_its_own_way():
    plain = {"issuer": "https://id.sample.example"}
    standard = plain | {"scopes_supported": ["openid", "offline_access"]}
    google = {"issuer": "https://accounts.google.com", "scopes_supported": ["openid"]}
    assert parameters_for(plain, afresh=False) == {}
    assert parameters_for(standard, afresh=False) == {
        "scope": "openid email profile offline_access"
    }
    assert parameters_for(google, afresh=True) == {
        "access_type": "offline",
        "prompt": "login consent",
    }
