from datetime import UTC, date, datetime
from uuid import UUID, uuid4

import pytest

from skillnet.people import days
from skillnet_functions import catalog
from tests.support.bench import invoke
from tests.support.company import PASSWORD, Client

PATH = "/settings/organization"
SYDNEY = {"site": "Málaga Road", "time_zone": "Australia/Sydney"}


def put(company, **form):
    return company.admin.call("PUT", PATH, form)


def test_a_persons_day_is_their_sites_or_else_the_organisations(db, company):
    assert company.admin.get(PATH) == {"time_zone": None, "sites": []}
    away = company.admin.post("/users", employee_number="1", full_name="Sample", site="malaga road")
    chosen = put(company, time_zone="America/Los_Angeles", sites=[SYDNEY])
    assert chosen == {"time_zone": "America/Los_Angeles", "sites": [SYDNEY]}
    assert company.admin.get(PATH) == chosen
    moment = datetime(2027, 1, 16, 0, 1, tzinfo=UTC)
    with db.tenant(company.org_id) as tx:
        assert days.today(tx, moment, UUID(company.admin.id)) == date(2027, 1, 15)
        assert days.today(tx, moment, UUID(away["id"])) == date(2027, 1, 16)


def test_what_is_not_sent_stays_and_null_returns_a_site_to_the_organisations_zone(company):
    lima = {"site": "Port", "time_zone": "America/Lima"}
    put(company, time_zone="UTC", sites=[SYDNEY])
    assert put(company, time_zone="Europe/Madrid")["sites"] == [SYDNEY]
    assert put(company, sites=[lima]) == {"time_zone": "Europe/Madrid", "sites": [SYDNEY, lima]}
    assert put(company, sites=[{"site": "MALAGA  road", "time_zone": None}])["sites"] == [lima]


def test_regions_are_accepted_under_old_names_too_and_in_any_case(company):
    for name in ("Asia/Calcutta", "Asia/Kolkata", "Europe/Kiev", "America/Argentina/Salta", "UTC"):
        assert put(company, time_zone=name)["time_zone"] == name
    assert put(company, time_zone=" europe/MADRID ")["time_zone"] == "Europe/Madrid"


def test_offsets_abbreviations_and_unknown_names_are_refused_and_change_nothing(company):
    before = put(company, time_zone="Europe/Madrid")
    for name in ("+02:00", "UTC+2", "Etc/GMT+5", "EST", "CET", "PST8PDT", "Mars/Olympus", "", None):
        refusal = company.admin.refused("PUT", PATH, {"time_zone": name})
        assert refusal == (422, "unknown_time_zone"), name
    form = {"time_zone": "UTC", "sites": [SYDNEY, {"site": "Port", "time_zone": "PST"}]}
    assert company.admin.refused("PUT", PATH, form).detail["name"] == "PST"
    assert company.admin.get(PATH) == before


def test_each_change_is_audited_and_a_repeat_is_not(bench, company):
    for name in ("Europe/Madrid", "Europe/Madrid", "Europe/Lisbon"):
        put(company, time_zone=name)
    logged = bench.sql(
        "SELECT actor_id::text, detail FROM audit_log WHERE org_id = %s ORDER BY created_at",
        company.org_id,
    )
    assert [
        (row["actor_id"], *(row["detail"][side]["time_zone"] for side in ("before", "after")))
        for row in logged
    ] == [
        (company.admin.id, None, "Europe/Madrid"),
        (company.admin.id, "Europe/Madrid", "Europe/Lisbon"),
    ]


@pytest.fixture
def setup_form(bench):
    event = {"action": "create_organization", "name": f"Sample shop {uuid4().hex[:8]}"}
    token = invoke(catalog.OPERATIONS, event)["result"]["setup_link"].partition("#")[2]
    email = f"{uuid4().hex[:8]}@sample.example"
    return {"token": token, "email": email, "full_name": "Sample", "password": PASSWORD}


def test_the_first_admin_gives_the_zone_and_a_bad_one_does_not_use_up_the_link(bench, setup_form):
    admin = Client(bench.http())
    refusal = admin.refused("POST", "/auth/setup", setup_form | {"time_zone": "EST"})
    assert refusal == (422, "unknown_time_zone")
    admin.post("/auth/setup", **setup_form, time_zone="Asia/Calcutta")
    assert admin.get(PATH)["time_zone"] == "Asia/Calcutta"
