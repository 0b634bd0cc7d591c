"""What a webhook is told, and when."""

from datetime import datetime, timedelta

import pytest

from skillnet.privacy import retention
from skillnet_functions import catalog
from tests.support.bench import invoke
from tests.support.certified import certificates_of, travel
from tests.support.company import Company
from tests.support.recorded import licence, record
from tests.support.standings import order_retraining
from tests.support.static_course import static_course
from tests.support.traces import tables_holding


def told(events):
    return sorted(
        (it["type"].removeprefix("training."), it["data"]["person"]["id"]) for it in events
    )


@pytest.fixture
def expiries(bench, company, news):
    def looked():
        invoke(catalog.REMINDERS, {"org_id": str(company.org_id)})
        return [each for each in news() if each["type"] == "training.expired"]

    return looked


def test_a_certificate_is_told_when_issued_revoked_and_earned_again(bench, company, news):
    course = static_course(company)
    company.admin.call("PUT", f"{course.path}/validity", {"valid_months": 12})
    learner = course.enroll()
    static_course(Company.found(bench)).enroll().take()
    assert news() == []

    learner.take()
    (certificate,), (completed,) = certificates_of(learner), news()
    me = learner.client.me
    assert completed["type"] == "training.completed"
    assert datetime.fromisoformat(completed["timestamp"]) == datetime.fromisoformat(
        certificate["issued_at"]
    )
    assert completed["data"] == {
        "person": {key: me[key] for key in ("id", "full_name", "employee_number", "email")},
        "course": {"id": course.id, "title": "Bakery basics"},
        "enrollment_id": certificate["enrollment_id"],
        "certificate_id": certificate["id"],
        "certificate_code": certificate["code"],
        "record_id": None,
        "completed_on": certificate["issued_on"],
        "expires_on": certificate["expires_on"],
    }

    company.admin.post(f"/certificates/{certificate['id']}/revoke", reason="Sat by someone else")
    (revoked,) = news()
    assert (revoked["type"], revoked["data"]) == ("training.revoked", completed["data"])
    learner.take()
    (again,) = news()
    assert (
        again["data"]["certificate_id"] == certificates_of(learner)[-1]["id"] != certificate["id"]
    )


def test_a_retraining_is_told_of_current_staff_who_had_finished(company, news):
    course = company.live_course()
    finished, begun, leaver = (course.enroll() for _ in range(3))
    for learner in (finished, leaver):
        learner.learn(course.node_ids[0])
    begun.pre_test(course.node_ids[0], False, False)
    company.admin.call("PATCH", f"/users/{leaver.id}", {"active": False})
    assert told(news()) == sorted([("completed", finished.id), ("completed", leaver.id)])

    order_retraining(course)
    events = news()
    assert told(events) == [("retraining_required", finished.id)]
    assert events[0]["data"]["due_on"] == finished.enrollment()["deadline"] is not None


def test_a_record_is_told_when_entered_corrected_and_voided_but_not_old_history(company, news):
    course, person = licence(company), company.hire()
    record(course, person.id, "2019-01-05", expires_on="2020-01-05")
    assert news() == []

    entered = record(course, person.id, "2024-01-05")["id"]
    record(course, person.id, "2024-01-05")
    company.admin.post(f"/records/{entered}/correct", completed_on="2024-01-06", reason="Misread")
    company.admin.post(f"/records/{entered}/void", reason="The wrong person")
    assert [(it["type"], it["data"]["record_id"], it["data"]["completed_on"]) for it in news()] == [
        ("training.completed", entered, "2024-01-05"),
        ("training.completed", entered, "2024-01-06"),
        ("training.revoked", entered, "2024-01-06"),
    ]


def test_a_correction_that_ends_someones_training_is_told_as_an_expiry(company, news):
    course, lapsed, renewed = licence(company), company.hire(), company.hire()
    entered = [record(course, it.id, "2024-01-05")["id"] for it in (lapsed, renewed)]
    record(course, renewed.id, "2024-06-05")
    news()
    for each in entered:
        dates = {"completed_on": "2024-01-05", "expires_on": "2024-02-05"}
        company.admin.post(f"/records/{each}/correct", **dates, reason="Misread")
    assert told(news()) == [("expired", lapsed.id)]


def test_an_expiry_is_told_once_when_the_persons_own_day_ends(bench, company, expiries):
    zones = {"time_zone": "UTC", "sites": [{"site": "Isle", "time_zone": "Pacific/Kiritimati"}]}
    course, today = licence(company), bench.platform.now().date()
    east, west, renewed, leaver, long_ago = (company.hire() for _ in range(5))
    company.admin.call("PATCH", f"/users/{east.id}", {"site": "Isle"})
    company.admin.call("PUT", "/settings/organization", zones)
    last_day = today + timedelta(days=5)
    for person in (east, west, renewed, leaver):
        record(course, person.id, "2024-01-05", expires_on=str(last_day))
    record(course, renewed.id, "2024-06-05")
    record(course, long_ago.id, "2024-01-05", expires_on=str(today - timedelta(days=2)))
    company.admin.call("PATCH", f"/users/{leaver.id}", {"active": False})
    assert expiries() == []

    travel(bench, str(last_day))
    assert told(expiries()) == [("expired", east.id)]
    bench.wait(timedelta(hours=12))
    assert told(expiries()) == [("expired", west.id)]
    for _ in range(3):
        bench.wait(timedelta(days=46))
        with bench.platform.db.tenant(company.org_id) as tx:
            retention.PURGES["webhook_deliveries"](bench.platform, tx)
        assert expiries() == []
    assert bench.sql("SELECT FROM webhook_deliveries WHERE org_id = %s", company.org_id) == []


def test_a_certificate_that_ran_out_is_told_and_a_revoked_one_is_not(bench, company, expiries):
    course = static_course(company)
    company.admin.call("PUT", f"{course.path}/validity", {"valid_months": 1})
    holder, cheat = course.enroll(), course.enroll()
    for learner in (holder, cheat):
        learner.take()
    company.admin.post(f"/certificates/{certificates_of(cheat)[0]['id']}/revoke", reason="Copied")
    bench.wait(timedelta(days=33))
    (event,) = expiries()
    assert event["data"]["certificate_id"] == certificates_of(holder)[0]["id"]


def test_only_the_chosen_events_are_told(company, receiver, news):
    company.admin.call("PUT", receiver.path, {"events": ["training.revoked"]})
    person = company.hire()
    entered = record(licence(company), person.id, "2024-01-05")
    company.admin.post(f"/records/{entered['id']}/void", reason="The wrong person")
    assert told(news()) == [("revoked", person.id)]


def test_an_event_and_its_cause_are_stored_together_or_not_at_all(
    bench, company, news, monkeypatch
):
    course, person = licence(company), company.hire()
    form = {"user_id": person.id, "course_id": course.id, "completed_on": "2024-01-05"}
    with monkeypatch.context() as patch:
        # The step that follows the writing of the event.
        patch.setattr("skillnet.courses.audit.record", lambda *_, **__: 1 / 0)
        assert company.admin.refused("POST", "/records", form) == (500, "internal_error")
    assert (news(), company.admin.get("/records")["items"]) == ([], [])


def test_the_log_is_in_a_persons_export_and_goes_when_they_are_erased(bench, company, news):
    person = company.hire()
    record(licence(company), person.id, "2024-01-05")
    person.call("DELETE", "/users/me/learner-profile")
    (event,) = news()
    (exported,) = person.get("/users/me/export")["data"]["webhook_deliveries"]
    assert exported["data"] == event["data"]

    company.admin.call("DELETE", f"/users/{person.id}")
    assert tables_holding(bench, person.id) | tables_holding(bench, person.me["email"]) == set()
