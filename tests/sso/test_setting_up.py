"""No setting, right or wrong, locks an organisation out."""

from uuid import uuid4

import pytest

from skillnet_functions import catalog
from tests.support.bench import invoke
from tests.support.company import PASSWORD, Client
from tests.support.identity_provider import identity_provider, set_up_sso

PATH, TRIAL, FINISH = "/settings/sso", "/settings/sso/trial", "/auth/sso/finish"
DISCOVERY = "/.well-known/openid-configuration"


def require(admin, *roles):
    admin.call("PATCH", PATH, {"required_roles": roles})


def by_password(bench, person, password=PASSWORD):
    form = {"username": person.me["email"], "password": password}
    reply = Client(bench.http()).send("POST", "/auth/login", form)
    return reply.is_success or reply.json()["detail"]["code"]


def test_the_secret_is_encrypted_never_shown_and_sent_to_no_other_issuer(
    bench, company, provider, sso
):
    admin, secret = company.admin, sso.typed["client_secret"]
    assert admin.get(PATH)["provider"]["client_id"] == sso.typed["client_id"]
    without = sso.typed | {"client_secret": None}
    url = admin.post(TRIAL, **without)["url"]
    stored = bench.sql("SELECT p::text, a::text FROM identity_providers p, audit_log a")
    assert secret not in str([stored, admin.heard, dict(admin.http.cookies)])
    admin.post(FINISH, **provider.authorize(url, f"admin-{admin.id}"))
    moved = without | {"issuer": f"{provider.issuer}/other"}
    assert admin.refused("POST", TRIAL, moved) == (422, "sso_secret_needed")


@pytest.mark.parametrize("ending", ["/", " ", DISCOVERY])
def test_an_issuer_is_taken_as_people_paste_it(company, provider, ending):
    set_up_sso(company.admin, provider, issuer=provider.issuer + ending)
    assert company.admin.get(PATH)["provider"]["issuer"] == provider.issuer


def test_a_provider_that_takes_the_secret_only_in_the_form_gets_it_there(company, provider):
    admin, method = company.admin, "client_secret_post"
    provider.replies[DISCOVERY] = {"token_endpoint_auth_methods_supported": [method]}
    typed = provider.register(admin.get(PATH)["redirect_uri"], token_endpoint_auth_method=method)
    set_up_sso(admin, provider, **typed)
    assert admin.get(PATH)["provider"]["client_id"] == typed["client_id"]


def test_wrong_settings_are_never_saved_and_the_working_ones_stay(company, provider, sso):
    admin, colleague = company.admin, company.hire("admin")
    require(admin, "admin")
    before, own = admin.get(PATH), f"admin-{admin.id}"
    for change, subject, code in [
        ({"client_secret": "mistyped"}, own, "sso_code_refused"),
        ({"claim": "upn"}, own, "sso_claim_missing"),
        ({"claim": "sub"}, own, "sso_not_you"),
        ({}, sso.account_of(colleague), "sso_not_you"),
    ]:
        url = admin.post(TRIAL, **sso.typed | change)["url"]
        assert admin.refused("POST", FINISH, provider.authorize(url, subject)) == (403, code)
    assert admin.get(PATH) == before
    assert sso.sign_in(own).id == admin.id


def test_a_trial_saves_nothing_for_someone_who_is_no_longer_an_admin(company, provider, sso):
    second = company.hire("admin")
    url = second.post(TRIAL, **sso.typed | {"claim": "upn"})["url"]
    company.admin.call("PATCH", f"/users/{second.id}", {"role": "employee"})
    back = provider.authorize(url, sso.account_of(second, upn=second.me["email"]))
    assert second.refused("POST", FINISH, back) == (403, "wrong_role")
    assert company.admin.get(PATH)["provider"]["claim"] == "email"


@pytest.mark.parametrize(
    ("told", "code"),
    [
        ({"issuer": "https://other.example"}, "sso_not_a_provider"),
        ({"authorization_endpoint": None}, "sso_not_a_provider"),
        ({"authorization_endpoint": "javascript:alert(1)"}, "address_not_https"),
    ],
)
def test_an_unfit_discovery_document_is_refused(company, provider, sso, told, code):
    provider.replies[DISCOVERY] = told
    assert company.admin.refused("POST", TRIAL, sso.typed) == (422, code)


@pytest.mark.parametrize("endpoint", ["token_endpoint", "jwks_uri", "userinfo_endpoint"])
def test_every_call_to_the_provider_passes_the_guard(company, provider, sso, endpoint):
    """Only the guard refuses a password in an address."""
    subject = sso.account_of(company.hire(), email_verified=False)
    provider.replies[DISCOVERY] = {endpoint: provider.issuer.replace("//", "//a:b@") + "/guarded"}
    assert sso.refusal(subject) == "address_has_password"
    assert "/guarded" not in provider.paths_asked


def test_a_provider_on_loopback_is_not_called_unless_the_operator_allows_it(
    bench, company, provider, sso
):
    browser, back = sso.trip(sso.account_of(company.hire()))
    bench.configure(allow_loopback_addresses=False)
    provider.behave()
    assert company.admin.refused("POST", TRIAL, sso.typed) == (422, "address_not_public")
    assert browser.refused("POST", FINISH, back) == (422, "address_not_public")
    assert provider.paths_asked == []


def test_required_roles_lose_passwords_codes_and_sessions_but_the_shop_floor_does_not(
    bench, company, sso
):
    admin, manager, clerk = company.admin, company.hire("manager"), company.hire()
    (slip,) = admin.post("/people/codes", user_ids=[manager.id])["items"]
    require(admin, "manager")
    assert manager.refused("GET", "/auth/me") == (401, "signed_out")
    assert by_password(bench, manager) == "sso_required"
    assert by_password(bench, manager, "a wrong guess") == "wrong_credentials"
    use = {"username": slip["username"], "code": slip["code"], "password": PASSWORD}
    assert manager.refused("POST", "/auth/code", use) == (403, "wrong_code")
    again = {"user_ids": [manager.id]}
    assert admin.refused("POST", "/people/codes", again) == (409, "code_needs_sso")
    manager = sso.sign_in(sso.account_of(manager))

    assert by_password(bench, clerk) is True
    admin.call("PATCH", f"/users/{clerk.id}", {"role": "manager"})
    assert clerk.refused("GET", "/auth/me") == (401, "signed_out")

    require(admin, "manager", "employee", "admin")
    number = uuid4().hex
    baker = admin.post("/users", employee_number=number, full_name="Sample", manager_id=manager.id)
    (slip,) = manager.post("/people/codes", user_ids=[baker["id"]])["items"]
    Client(bench.http()).post("/auth/code", username=number, code=slip["code"], password=PASSWORD)
    assert Client(bench.http()).sign_in(number).id == baker["id"]


def test_it_is_not_required_of_people_whom_the_provider_could_not_name(company, sso):
    admin, number = company.admin, uuid4().hex
    lead = admin.post("/users", employee_number=number, full_name="Sample Lead", role="manager")
    refusal = admin.send("PATCH", "/settings/sso", {"required_roles": ["manager"]}).json()["detail"]
    assert (refusal["code"], refusal["names"]) == ("sso_without_address", "Sample Lead")
    assert admin.get("/settings/sso")["provider"]["required_roles"] == []
    admin.call("PATCH", f"/users/{lead['id']}", {"email": f"{number}@sample.example"})
    require(admin, "manager")


def test_the_operators_rescue_outlasts_a_provider_that_is_gone(bench, company, provider):
    admin, email = company.admin, company.admin.me["email"]
    with identity_provider() as doomed:
        set_up_sso(admin, doomed)
    require(admin, "admin")
    start = {"organization": admin.me["organization"]}
    assert admin.refused("POST", "/auth/sso/start", start) == (422, "address_unreachable")
    assert by_password(bench, admin) == "sso_required"

    found = invoke(catalog.OPERATIONS, {"action": "rescue_admin", "username": email})["result"]
    rescued = Client(bench.http())
    rescued.post("/auth/code", username=email, code=found["slip"]["code"], password=PASSWORD)
    rescued.call("DELETE", PATH)
    assert rescued.get(PATH)["provider"] is None
    assert by_password(bench, admin) is True


def test_no_change_leaves_an_organisation_without_an_admin_who_can_sign_in(company, provider, sso):
    first, untried = company.admin, company.hire("admin")
    roles = {"required_roles": ["admin"]}
    assert untried.refused("PATCH", PATH, roles) == (409, "sso_untried")
    require(first, "admin")
    assert first.refused("DELETE", f"/users/{first.id}/sso") == (409, "last_admin")
    assert first.refused("PATCH", f"/users/{first.id}", {"active": False}) == (409, "last_admin")

    email = f"{uuid4().hex}@sample.example"
    first.post("/users", email=email, full_name="Sample", role="admin")
    last = sso.sign_in(provider.account(uuid4().hex, email))
    for each in (first, untried):
        last.call("PATCH", f"/users/{each.id}", {"active": False})
    assert last.refused("DELETE", PATH) == (409, "sso_only_way_in")


def test_a_new_client_links_everyone_afresh_and_ends_the_trips_under_way(company, provider, sso):
    person = company.hire()
    subject = sso.account_of(person)
    sso.sign_in(subject)
    browser, back = sso.trip(subject)
    assert company.admin.get(PATH)["provider"]["linked_people"] == 2
    set_up_sso(company.admin, provider)
    assert company.admin.get(PATH)["provider"]["linked_people"] == 1
    assert browser.refused("POST", FINISH, back) == (403, "sso_expired")
    assert sso.sign_in(sso.account_of(person)).id == person.id


def test_the_longest_settings_fit_in_a_cookie(company, provider):
    longest = {"client_id": '"' * 200, "client_secret": '"' * 500, "claim": '"' * 100}
    reply = company.admin.send("POST", TRIAL, {"issuer": provider.issuer, **longest})
    room_for_the_issuer_and_the_origin = (2 * 300 + 300) * 4 / 3
    assert len(reply.headers["set-cookie"]) + room_for_the_issuer_and_the_origin < 4096
