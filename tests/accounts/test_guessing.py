"""Guessing is slow, tells nothing, and does not lock the owner out."""

from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest

from skillnet.people import sessions
from skillnet.people.secrets import hash_password
from skillnet_functions import catalog
from tests.support.bench import invoke
from tests.support.company import PASSWORD, Client, Company
from tests.support.races import at_once

OWN = "a password of my own"


def stranger(bench, address=None):
    client = Client(bench.http())
    if address:
        client.http.headers[catalog.VIEWER_HEADER] = address
    return client


def attempt(client, username, password="a wrong guess", **more):
    form = {"username": username, "password": password, **more}
    return client.send("POST", "/auth/login", form).status_code


@pytest.mark.parametrize(
    "password",
    [
        *("12345678", "P@ssw0rd", "Password123!", "qwertyuiop", "Welcome2026", "Summer2024!"),
        *("Contraseña123", "contrasen\u0303a123", "Verano2026!", "Bienvenido1", "skillnet123"),
        *("Okonkwo2026!", "zainabokonkwo", "Quillfeather1!", "a" * 256),
    ],
)
def test_a_common_password_or_one_made_of_known_names_is_refused(bench, password):
    admin = {"email": f"{uuid4()}@sample.example", "full_name": "Zainab Okonkwo"}
    event = {"action": "create_organization", "name": f"Quillfeather {uuid4()}"}
    refused = invoke(catalog.OPERATIONS, event | {"admin": admin | {"password": password}})
    assert refused["error"]["code"] == "password_common"


@pytest.mark.parametrize(
    "password", ["xk3j9qpw", "tin kettle moon", "雪の日の猫と三つの傘", OWN * 12]
)
def test_a_password_with_no_pattern_is_taken_in_any_script_and_at_any_length(bench, password):
    email = f"{uuid4()}@sample.example"
    bench.found(email, password)
    assert attempt(stranger(bench), email, password) == 200


def test_every_way_to_a_password_refuses_a_common_one_and_spends_nothing(bench, company):
    common, refused = "Password123!", (422, "password_common")
    form = {"email": f"{uuid4()}@sample.example", "full_name": "Sample"}
    assert company.admin.refused("POST", "/users", form | {"password": common}) == refused
    hired = company.admin.post("/users", **form)

    (slip,) = company.admin.post("/people/codes", user_ids=[hired["id"]])["items"]
    person, use = stranger(bench), {"username": slip["username"], "code": slip["code"]}
    assert person.refused("POST", "/auth/code", use | {"password": common}) == refused
    person.post("/auth/code", **use, password=OWN)

    for _ in range(11):
        change = {"current_password": OWN, "new_password": common}
        assert person.refused("POST", "/auth/password", change) == refused

    event = {"action": "create_organization", "name": f"Sample {uuid4()}"}
    token = invoke(catalog.OPERATIONS, event)["result"]["setup_link"].partition("#")[2]
    first = form | {"token": token}
    assert person.refused("POST", "/auth/setup", first | {"password": common}) == refused
    assert person.post("/auth/setup", **first, password=OWN)["role"] == "admin"


@pytest.mark.parametrize("common", ["Password123!", "Okonkwo2026!"])
def test_a_stored_common_password_counts_as_a_wrong_one_until_it_is_replaced(
    bench, company, common
):
    person, guesser = company.hire(), stranger(bench)
    email = person.me["email"]
    bench.sql(
        "UPDATE users SET full_name = 'Zainab Okonkwo', password_hash = %s WHERE id = %s",
        hash_password(common),
        person.id,
    )
    right, wrong = (
        guesser.send("POST", "/auth/login", {"username": email, "password": password})
        for password in (common, "a wrong guess")
    )
    assert (right.status_code, right.json()) == (401, wrong.json())
    assert [attempt(guesser, email, common) for _ in range(9)] == [401] * 8 + [429]
    assert attempt(person, email, common) == 401

    # Someone who is still signed in needs no code.
    person.post("/auth/password", current_password=common, new_password=OWN)
    assert attempt(person, email, OWN) == 200


def test_one_network_gets_fifty_guesses_across_accounts_even_when_they_race(bench, company):
    email, block = company.admin.me["email"], f"2001:db8:{uuid4().hex[:4]}:{uuid4().hex[:4]}"
    guessers = [stranger(bench, f"198.51.100.{n}, {block}::{n + 1}") for n in range(54)]
    early = [attempt(each, str(uuid4())) for each in guessers[:44]]
    assert attempt(stranger(bench, f"{block}::"), email, PASSWORD) == 200
    late = at_once(*[partial(attempt, each, str(uuid4())) for each in guessers[44:]])
    assert sorted([*early, *late]) == [401] * 50 + [429] * 4

    # From there, nothing more counts against a username, and a known device still gets in.
    assert {attempt(guessers[0], email) for _ in range(11)} == {429}
    assert attempt(stranger(bench), email, PASSWORD) == 200
    company.admin.http.headers[catalog.VIEWER_HEADER] = f"{block}::1"
    assert attempt(company.admin, email, PASSWORD) == 200
    bench.wait(timedelta(minutes=15))
    assert attempt(guessers[0], email, PASSWORD) == 200


def test_a_strangers_tries_lock_out_neither_a_known_device_nor_a_fresh_code(bench, company):
    person, guesser = company.hire(), stranger(bench)
    email = person.me["email"]
    (slip,) = company.admin.post("/people/codes", user_ids=[person.id])["items"]
    use = {"username": email, "password": OWN}
    person.post("/auth/logout")
    assert [attempt(guesser, email) for _ in range(11)] == [401] * 10 + [429]
    for _ in range(11):
        assert guesser.refused("POST", "/auth/code", use | {"code": "2222"}) == (403, "wrong_code")

    assert attempt(person, email, PASSWORD) == 200
    assert attempt(guesser, email) == 429
    assert stranger(bench).post("/auth/code", **use, code=slip["code"])["id"] == person.id
    assert attempt(stranger(bench), email, OWN) == 200


def test_a_device_is_known_only_to_those_who_signed_in_on_it_and_has_its_own_limit(bench, company):
    tablet, second, absent = company.hire(), company.hire(), company.hire()
    emails = [each.me["email"] for each in (tablet, second, absent)]
    tablet.sign_in(emails[1])
    for email in emails:
        assert [attempt(stranger(bench), email) for _ in range(11)][-1] == 429
    assert [attempt(tablet, email, PASSWORD) for email in emails] == [200, 200, 429]
    assert [attempt(tablet, emails[1]) for _ in range(11)] == [401] * 10 + [429]
    assert attempt(second, emails[1], PASSWORD) == 200


def test_only_a_persons_last_twenty_devices_are_kept(bench, company):
    devices = [stranger(bench).sign_in(company.admin.me["email"]) for _ in range(21)]
    email = company.admin.me["email"]
    assert [attempt(stranger(bench), email) for _ in range(11)][-1] == 429
    assert [attempt(each, email, PASSWORD) for each in devices[:2]] == [429, 200]


def test_no_run_of_tries_shows_whether_a_username_exists(bench, company, monkeypatch):
    hashed = []
    compare = sessions.password_matches
    monkeypatch.setattr(sessions, "password_matches", lambda *it: hashed.append(1) or compare(*it))
    tags = single, shared, nobodys = [uuid4().hex for _ in range(3)]
    for owner, tag in ((company, single), (company, shared), (Company.found(bench), shared)):
        names = {"email": f"{tag}@sample.example", "employee_number": tag}
        owner.admin.post("/users", **names, full_name="Sample", password=PASSWORD)

    def heard(tag):
        guesser = stranger(bench, f"2001:db8:{tag[:4]}:{tag[4:8]}::1")
        hashed.clear()
        statuses = [attempt(guesser, tag) for _ in range(11)]
        statuses.append(attempt(guesser, f"{tag}@sample.example"))
        for organization in (company.admin.me["organization"], "No such shop"):
            statuses.append(attempt(guesser, tag, organization=organization))
        guesser.send("POST", "/auth/code", {"username": tag, "code": "2", "password": "12345678"})
        del guesser.heard[10]  # It holds the seconds left to wait.
        return statuses, guesser.heard, len(hashed)

    first, *others = map(heard, tags)
    assert first[0] == [401] * 10 + [429] + [401] * 3
    assert others == [first, first], (single, shared, nobodys)


def test_people_who_share_a_username_each_get_in_and_learn_nothing_of_the_other(bench):
    number, companies = uuid4().hex, [Company.found(bench) for _ in range(3)]
    people = [
        each.admin.post("/users", employee_number=number, full_name="Sample", password=f"{OWN} {n}")
        for n, each in enumerate(companies)
    ]
    for n in (0, 1):
        assert stranger(bench).sign_in(number, f"{OWN} {n}").id == people[n]["id"]
    phone, organization = stranger(bench), companies[2].admin.me["organization"]
    assert attempt(phone, number, f"{OWN} 2") == 401
    assert attempt(phone, number, f"{OWN} 2", organization=organization) == 200
    assert phone.sign_in(number, f"{OWN} 2").id == people[2]["id"]

    (slip,) = companies[2].admin.post("/people/codes", user_ids=[people[2]["id"]])["items"]
    me = stranger(bench).post("/auth/code", username=number, code=slip["code"], password=OWN)
    assert me["id"] == people[2]["id"]
