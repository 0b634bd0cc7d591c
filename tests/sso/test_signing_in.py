"""Whom a provider's answer signs in, and whom it does not."""

import time
from base64 import urlsafe_b64encode
from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest
from joserfc import jwt
from joserfc.jwk import OctKey, RSAKey
from pydantic_core import to_json

from tests.support.company import Client, Company
from tests.support.identity_provider import OWN_KEY, identity_provider, set_up_sso
from tests.support.races import at_once

FINISH = "/auth/sso/finish"


def test_a_verified_address_links_a_person_once_and_the_subject_holds_from_then_on(
    bench, company, provider, sso
):
    email = f"{uuid4().hex}@sample.example"
    hired = company.admin.post("/users", email=email, full_name="Sample")
    subject = provider.account(uuid4().hex, email.upper())
    trips = [sso.trip(subject) for _ in range(2)]
    firsts = at_once(*[partial(browser.post, FINISH, **back) for browser, back in trips])
    assert [me["id"] for me in firsts] == [hired["id"]] * 2
    assert company.admin.get("/users?status=no_password")["items"] == []
    (left,) = bench.sql(
        "SELECT max(expires_at) - now() AS time FROM sessions WHERE user_id = %s", hired["id"]
    )
    assert timedelta(hours=11) < left["time"] <= timedelta(hours=12)

    provider.account(subject, company.admin.me["email"])
    assert sso.sign_in(subject).id == hired["id"]
    successor = provider.account(uuid4().hex, email)
    assert sso.refusal(successor) == "sso_other_account"
    company.admin.call("DELETE", f"/users/{hired['id']}/sso")
    assert trips[0][0].refused("GET", "/auth/me") == (401, "signed_out")
    assert sso.sign_in(successor).id == hired["id"]


def test_after_a_sign_out_the_provider_must_ask_again_who_is_there(company, provider, sso):
    subject = sso.account_of(company.hire())
    browser = sso.sign_in(subject)
    start = partial(browser.post, "/auth/sso/start", organization=browser.me["organization"])
    browser.post("/auth/logout")
    assert "prompt=login" in start()["url"]
    # Leaving the provider's page and pressing the button again changes nothing.
    url = start()["url"]
    assert "prompt=login" in url
    browser.post(FINISH, **provider.authorize(url, subject))
    assert "prompt=" not in start()["url"]


def test_after_a_refusal_the_provider_lets_them_choose_another_account(
    bench, company, provider, sso
):
    browser = Client(bench.http())
    start = partial(browser.post, "/auth/sso/start", organization=company.admin.me["organization"])
    url, stranger = start()["url"], provider.account(uuid4().hex, "stranger@sample.example")
    assert "prompt=" not in url
    assert browser.refused("POST", FINISH, provider.authorize(url, stranger))[1] == "sso_nobody"
    assert "prompt=login" in start()["url"]


@pytest.mark.parametrize(
    "change",
    [
        {"iss": "https://other.example"},
        {"aud": "another client"},
        {"azp": "another client"},
        {"nonce": "another trip's"},
        {"nonce": None},
        {"exp": int(time.time()) - 3600},
        {"sub": ""},
        {"sub": 7},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_well_signed_token_with_one_wrong_claim_is_refused(company, provider, sso, change):
    person = company.hire()
    subject = sso.account_of(person)
    provider.forge = lambda claims: provider.signed(
        {name: value for name, value in (claims | change).items() if value is not None}
    )
    assert sso.refusal(subject) == "sso_token_invalid"
    provider.forge = provider.signed
    assert sso.sign_in(subject).id == person.id


def test_a_token_that_the_providers_key_did_not_sign_is_refused(company, provider, sso):
    def unsigned(claims):
        parts = (urlsafe_b64encode(to_json(it)).rstrip(b"=") for it in ({"alg": "none"}, claims))
        return b".".join([*parts, b""]).decode()

    subject = sso.account_of(company.hire())
    algorithms = {"id_token_signing_alg_values_supported": ["RS256", "HS256", "none"]}
    provider.replies["/.well-known/openid-configuration"] = algorithms
    public = OctKey.import_key(OWN_KEY.as_dict(private=False)["n"])
    for forge in (
        partial(provider.signed, key=RSAKey.generate_key(2048)),
        partial(jwt.encode, {"alg": "HS256", "kid": "sample"}, key=public),
        unsigned,
        lambda claims: None,
    ):
        provider.forge = forge
        assert sso.refusal(subject) == "sso_token_invalid"


@pytest.mark.parametrize("verified", [False, None, "false"])
def test_an_unverified_address_is_refused(company, sso, verified):
    assert sso.refusal(sso.account_of(company.hire(), email_verified=verified)) == "sso_unverified"


def test_what_a_thin_token_lacks_is_asked_for_and_must_be_about_the_same_subject(
    company, provider, sso
):
    person = company.hire()
    subject = sso.account_of(person)
    provider.forge = lambda claims: provider.signed(claims | {"email_verified": None})
    provider.replies["/userinfo"] = {"sub": "someone else"}
    assert sso.refusal(subject) == "sso_token_invalid"
    provider.replies.clear()
    assert sso.sign_in(subject).id == person.id


def test_a_chosen_claim_links_by_number_and_the_address_no_longer_does(company, provider, sso):
    admin, person = company.admin, company.hire()
    admin.call("PATCH", f"/users/{admin.id}", {"employee_number": "1"})
    baker = admin.post("/users", employee_number="K7", full_name="Sample")
    set_up_sso(admin, provider, provider.account(uuid4().hex, staff_id=1), claim="staff_id")
    assert sso.refusal(provider.account(uuid4().hex, staff_id="\u212a7")) == "sso_nobody"
    assert sso.sign_in(provider.account(uuid4().hex, staff_id="k7")).id == baker["id"]
    assert sso.refusal(sso.account_of(person)) == "sso_claim_missing"


def test_a_leaver_and_a_stranger_are_refused_and_nobody_is_created(bench, company, provider, sso):
    admin = company.admin
    linked, unlinked, lapsed = people = [company.hire() for _ in range(3)]
    subjects = [sso.account_of(each) for each in people]
    for subject in (subjects[0], subjects[2]):
        sso.sign_in(subject)
    for each in (linked, unlinked):
        admin.call("PATCH", f"/users/{each.id}", {"active": False})
    bench.sql("UPDATE users SET leaving_date = current_date - 2 WHERE id = %s", lapsed.id)
    stranger = provider.account(uuid4().hex, "nobody@sample.example")
    assert [sso.refusal(each) for each in (*subjects, stranger)] == ["sso_nobody"] * 4
    assert len(admin.get("/users")["items"]) == 4

    admin.call("PATCH", f"/users/{linked.id}", {"email": f"former-{linked.me['email']}"})
    admin.post("/users", email=linked.me["email"], full_name="Sample heir")
    assert sso.refusal(subjects[0]) == "sso_nobody"


def test_another_organisations_provider_signs_nobody_in_here(bench, company, provider, sso):
    person, other = company.hire(), Company.found(bench)
    own_subject = sso.account_of(person)
    sso.sign_in(own_subject)
    with identity_provider() as theirs:
        set_up_sso(other.admin, theirs)
        theirs.account(own_subject, person.me["email"])
        browser = Client(bench.http())
        url = browser.post("/auth/sso/start", organization=other.admin.me["organization"])["url"]
        back = theirs.authorize(url, own_subject)

        at_ours = back | {"org_id": str(company.org_id)}
        assert browser.refused("POST", FINISH, at_ours) == (403, "sso_expired")
        here, ours = sso.trip(own_subject)
        swapped = ours | {"code": back["code"]}
        assert here.refused("POST", FINISH, swapped) == (403, "sso_code_refused")

        # Their provider passes the browser on to ours. Our code must not then go to theirs.
        theirs.behave()
        passed_on = ours | {"state": back["state"]}
        assert browser.refused("POST", FINISH, passed_on) == (403, "sso_expired")
        assert theirs.paths_asked == []

        assert browser.refused("POST", FINISH, back) == (403, "sso_nobody")


def test_an_answer_counts_once_in_time_and_only_in_the_browser_that_asked(bench, company, sso):
    person = company.hire()
    subject = sso.account_of(person)
    (browser, back), (other, others) = sso.trip(subject), sso.trip(subject)
    garbled = Client(bench.http())
    for cookie in ("", "abc", "YWJj", "YWJj" * 20):
        garbled.http.cookies.set("skillnet_sso", cookie)
        assert garbled.refused("POST", FINISH, back) == (403, "sso_expired")
    assert other.refused("POST", FINISH, back) == (403, "sso_expired")
    stolen = others | {"code": back["code"]}
    assert other.refused("POST", FINISH, stolen) == (403, "sso_code_refused")

    assert browser.post(FINISH, **back)["id"] == person.id
    assert browser.refused("POST", FINISH, back) == (403, "sso_expired")
    bench.wait(timedelta(minutes=15))
    assert other.refused("POST", FINISH, others) == (403, "sso_expired")


@pytest.mark.usefixtures("own_database")
def test_it_is_offered_once_set_up_and_a_sole_organisation_need_not_be_named(bench, provider):
    company, visitor = Company.found(bench), Client(bench.http())
    assert not visitor.get("/auth/sso")["offered"]
    set_up_sso(company.admin, provider)
    assert visitor.get("/auth/sso") == {"offered": True, "needs_organization": False}
    assert visitor.call("POST", "/auth/sso/start", {})["url"].startswith(provider.issuer)

    other = Company.found(bench).admin.me["organization"]
    assert visitor.get("/auth/sso") == {"offered": True, "needs_organization": True}
    for name in (None, other, "No such shop"):
        refusal = visitor.refused("POST", "/auth/sso/start", {"organization": name})
        assert refusal == (422, "sso_not_offered")
