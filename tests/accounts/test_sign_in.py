from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest

from skillnet_functions import catalog
from tests.support.bench import ORIGIN, invoke
from tests.support.company import PASSWORD, Client, Company
from tests.support.races import at_once


def attempt(bench, username, password=PASSWORD, **more):
    form = {"username": username, "password": password, **more}
    return Client(bench.http()).send("POST", "/auth/login", form)


def test_only_hashes_of_the_password_and_the_cookie_are_stored(bench, company):
    cookie = company.admin.http.cookies["skillnet_session"]
    (row,) = bench.sql(
        "SELECT u.password_hash, s::text AS session, s.token_hash = sha256(%s) AS hashed"
        " FROM users u JOIN sessions s ON s.user_id = u.id WHERE u.id = %s",
        cookie.encode(),
        company.admin.id,
    )
    assert row["password_hash"].startswith("$argon2id$")
    assert row["hashed"]
    assert cookie not in row["session"]


@pytest.mark.parametrize(("origin", "secure"), [(ORIGIN, False), ("https://learn.example", True)])
def test_the_cookie_is_hidden_from_scripts_and_secure_over_https(bench, company, origin, secure):
    bench.configure(app_origins=origin)
    session, device = attempt(bench, company.admin.me["email"]).headers.get_list("set-cookie")
    for cookie in (session, device):
        assert "HttpOnly" in cookie
        assert "SameSite=lax" in cookie
        assert ("Secure" in cookie) == secure


def test_a_username_is_an_email_or_an_employee_number_in_any_case(bench, company):
    number, email = f"E-{uuid4().hex}", f"{uuid4().hex}@sample.example"
    person = {"email": email, "employee_number": number, "full_name": "Sample"}
    company.admin.post("/users", **person, password="ñandú con gafas")
    assert attempt(bench, f" {email.upper()} ", "ñandú con gafas").status_code == 200
    assert attempt(bench, number.lower(), "n\u0303andu\u0301 con gafas").status_code == 200


def test_a_wrong_password_and_an_unknown_account_look_alike(bench, company):
    wrong = attempt(bench, company.admin.me["email"], "not the password")
    unknown = attempt(bench, f"{uuid4()}@sample.example")
    assert (wrong.status_code, wrong.json()) == (401, unknown.json())


def test_ten_failures_close_sign_in_for_fifteen_minutes_even_when_they_race(bench, company):
    email = company.admin.me["email"]
    replies = at_once(*[partial(attempt, bench, email, "a guess")] * 14)
    assert sorted(reply.status_code for reply in replies) == [401] * 10 + [429] * 4
    refused = attempt(bench, email)
    assert refused.json()["detail"]["code"] == "too_many_sign_ins"
    assert 0 < int(refused.headers["retry-after"]) <= 900
    bench.wait(timedelta(minutes=15))
    assert attempt(bench, email).status_code == 200


def test_the_organisation_is_asked_for_only_when_the_password_opens_two_accounts(bench, company):
    other = Company.found(bench)
    email = company.admin.me["email"]
    other.admin.post("/users", email=email, full_name="Sample Twin", password=PASSWORD)
    assert attempt(bench, email).json()["detail"]["code"] == "organization_needed"
    chosen = attempt(bench, email, organization=other.admin.me["organization"].upper())
    assert chosen.json()["full_name"] == "Sample Twin"


def test_a_cookie_is_worthless_after_signing_out_or_expiring(bench, company):
    first, second = company.admin, company.hire()
    cookie = first.http.cookies["skillnet_session"]
    first.post("/auth/logout")
    first.http.cookies.set("skillnet_session", cookie)
    bench.sql("UPDATE sessions SET expires_at = now() WHERE user_id = %s", second.id)
    assert first.refused("GET", "/auth/me") == (401, "signed_out")
    assert second.refused("GET", "/auth/me") == (401, "signed_out")


@pytest.mark.parametrize(
    ("origin", "status"), [(ORIGIN, 200), ("https://elsewhere.example", 403), ("null", 403)]
)
def test_a_write_from_another_website_is_refused(company, origin, status):
    reply = company.admin.send("PATCH", "/users/me", {"language": "es"}, headers={"origin": origin})
    assert reply.status_code == status


def test_a_set_up_link_makes_one_admin_once(bench):
    event = {"action": "create_organization", "name": f"Sample {uuid4()}"}
    lost = invoke(catalog.OPERATIONS, event)["result"]["setup_link"]
    link = invoke(catalog.OPERATIONS, event)["result"]["setup_link"]

    def use(link):
        form = {
            "token": link.partition("#")[2],
            "email": f"{uuid4()}@sample.example",
            "full_name": "Sample Admin",
            "password": PASSWORD,
        }
        return Client(bench.http()).send("POST", "/auth/setup", form)

    assert use(lost).status_code == 403
    replies = at_once(partial(use, link), partial(use, link))
    assert sorted(reply.status_code for reply in replies) == [201, 403]
    assert invoke(catalog.OPERATIONS, event)["error"]["code"] == "organization_exists"


def test_a_name_chosen_at_set_up_is_one_organisations_alone_however_it_is_typed(bench):
    tag, email = uuid4().hex, f"{uuid4()}@sample.example"

    def form_for_new_organization():
        event = {"action": "create_organization", "name": f"Sample {uuid4()}"}
        token = invoke(catalog.OPERATIONS, event)["result"]["setup_link"].partition("#")[2]
        return {"token": token, "email": email, "full_name": "Sample Admin", "password": PASSWORD}

    first, second = form_for_new_organization(), form_for_new_organization()
    visitor = Client(bench.http())
    bakery = visitor.post("/auth/setup", **first, organization_name=f"Panadería {tag}")
    same_name = second | {"organization_name": f"PANADERIA {tag}"}
    assert visitor.refused("POST", "/auth/setup", same_name) == (409, "organization_exists")
    visitor.post("/auth/setup", **second, organization_name=f"Florist {tag}")
    signed_in = attempt(bench, email, organization=f"panaderia  {tag}")
    assert signed_in.json()["org_id"] == bakery["org_id"]


def test_a_request_meant_for_another_person_than_the_cookies_is_refused(company):
    person, profile = company.hire(role_title="Cashier"), "/users/me/learner-profile"
    person.http.headers["X-SkillNet-User"] = company.admin.id
    assert person.refused("GET", profile) == (409, "other_person")
    assert person.refused("PATCH", profile, {"role_title": "Baker"}) == (409, "other_person")
    person.http.headers["X-SkillNet-User"] = person.id
    assert person.get(profile)["role_title"] == "Cashier"
