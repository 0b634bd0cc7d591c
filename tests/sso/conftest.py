from uuid import uuid4

import pytest

from tests.support.company import Client
from tests.support.identity_provider import identity_provider, set_up_sso


@pytest.fixture(scope="module")
def running_provider():
    with identity_provider() as running:
        yield running


@pytest.fixture
def provider(bench, running_provider):
    bench.configure(allow_loopback_addresses=True)
    running_provider.behave()
    return running_provider


@pytest.fixture
def sso(bench, provider, company):
    return Sso(bench, provider, company)


class Sso:
    """A company that has set single sign-on up."""

    def __init__(self, bench, provider, company):
        self._bench, self._provider, self._company = bench, provider, company
        self.typed = set_up_sso(company.admin, provider)

    def account_of(self, person, **claims):
        return self._provider.account(uuid4().hex, person.me["email"], **claims)

    def trip(self, subject):
        """A new browser, and what it has come back with."""
        browser = Client(self._bench.http())
        name = self._company.admin.me["organization"]
        url = browser.post("/auth/sso/start", organization=name.upper())["url"]
        return browser, self._provider.authorize(url, subject)

    def sign_in(self, subject):
        browser, back = self.trip(subject)
        browser.post("/auth/sso/finish", **back)
        browser.me = browser.get("/auth/me")
        browser.id = browser.me["id"]
        return browser

    def refusal(self, subject):
        browser, back = self.trip(subject)
        _, code = browser.refused("POST", "/auth/sso/finish", back)
        assert browser.refused("GET", "/auth/me") == (401, "signed_out")
        return code
