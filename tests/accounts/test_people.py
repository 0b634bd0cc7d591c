import pytest

from tests.support.company import PASSWORD, Company

FORM = {"email": "new@sample.example", "full_name": "Sample", "password": PASSWORD}


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"email": "no at sign"}, "email"),
        ({"password": "short"}, "password"),
        ({"full_name": "  "}, "full_name"),
        ({"role": "owner"}, "role"),
    ],
)
def test_a_bad_field_is_named_and_its_value_is_not_echoed(company, change, named):
    refusal = company.admin.refused("POST", "/users", FORM | change)
    assert refusal == (422, "invalid_request")
    assert refusal.detail["message"].startswith(f"{named}: ")
    assert PASSWORD not in company.admin.heard[-1]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (rb'{"title": "a\u0000b"}', "unstorable_text"),
        (rb'{"title": "a\ud800b"}', "invalid_request"),
        (b'{"title": ', "invalid_json"),
        (b"[]", "invalid_request"),
    ],
)
def test_text_that_cannot_be_stored_is_refused_whole(company, body, code):
    headers = {"content-type": "application/json"}
    reply = company.admin.send("POST", "/courses", content=body, headers=headers)
    assert (reply.status_code, reply.json()["detail"]["code"]) == (422, code)
    assert company.admin.get("/courses")["items"] == []


def test_an_email_is_taken_in_any_case(company):
    company.admin.post("/users", **FORM)
    again = FORM | {"email": FORM["email"].upper()}
    assert company.admin.refused("POST", "/users", again) == (409, "user_exists")


def test_a_manager_must_be_a_manager_of_this_company(bench, company):
    employee, outsider = company.hire(), Company.found(bench).admin
    refused = company.admin.refused
    assert refused("POST", "/users", FORM | {"manager_id": employee.id}) == (422, "not_a_manager")
    assert refused("POST", "/users", FORM | {"manager_id": outsider.id}) == (404, "not_found")


def test_each_role_sees_only_the_people_that_it_answers_for(company):
    manager = company.hire("manager")
    report, other = company.hire(manager=manager), company.hire()
    assert [person["id"] for person in manager.get("/users")["items"]] == [report.id]
    assert other.refused("GET", "/users") == (403, "wrong_role")
    assert manager.refused("POST", "/users", FORM) == (403, "wrong_role")


def test_a_list_is_walked_to_its_end_by_its_cursor(company):
    everyone = {company.admin.id, *(company.hire().id for _ in range(4))}
    seen, query = [], "/users?limit=2"
    while (page := company.admin.get(query))["next_cursor"]:
        seen += page["items"]
        query = f"/users?limit=2&cursor={page['next_cursor']}"
    assert sorted(person["id"] for person in seen + page["items"]) == sorted(everyone)


def test_names_are_listed_and_found_whatever_their_case_and_accents(company):
    for number, name in enumerate(["Zoe Sample", "bea Sample", "Álvaro Muñoz"]):
        email = f"{number}-{company.org_id}@sample.example"
        company.admin.post("/users", email=email, full_name=name, password=PASSWORD)

    def names(query):
        return [person["full_name"] for person in company.admin.get(f"/users?{query}")["items"]]

    first = company.admin.get("/users?limit=1")
    assert first["items"][0]["full_name"] == "Álvaro Muñoz"
    assert names(f"cursor={first['next_cursor']}") == ["bea Sample", "Sample Admin", "Zoe Sample"]
    assert names("search=alvaro munoz") == names("search=MUÑOZ") == ["Álvaro Muñoz"]
