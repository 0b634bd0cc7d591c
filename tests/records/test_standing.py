"""The matrix, Home, reminders and verification agree, on the day where the person works."""

from datetime import date, datetime, timedelta

import pytest

from skillnet.records.standing import Standing, standings
from tests.support.certified import certificates_of, pdf, printed_text, travel
from tests.support.standings import add_person, assign, certify, day, yearly_course


def at(bench, moment):
    bench.wait(datetime.fromisoformat(moment) - bench.platform.now())


def everywhere(learner):
    """The standing, once the matrix, its totals and Home agree on it; and the reminder's kind."""
    admin, own = learner.course.admin, learner.enrollment()["standing"]
    (row,) = admin.get(f"/compliance/matrix?user_id={learner.id}")["items"]
    assert row["cells"][0].items() >= own.items()
    assert admin.get(f"/compliance/totals?user_id={learner.id}")["overall"][own["status"]] == 1
    kinds = [it["kind"] for it in learner.client.get("/users/me/reminders")["items"]]
    return own["status"], own["owed"], own["date"], *kinds


def work_in(company, zone, **sites):
    zones = [{"site": site, "time_zone": each} for site, each in sites.items()]
    company.admin.call("PUT", "/settings/organization", {"time_zone": zone, "sites": zones})


def test_a_deadline_ends_at_midnight_where_the_person_works(bench, company):
    course = company.live_course()
    west, east = course.enroll(), course.enroll()
    company.admin.call("PATCH", f"/users/{east.id}", {"site": "SYDNEY"})
    work_in(company, "America/Los_Angeles", Sydney="Australia/Sydney")
    at(bench, "2027-01-10T12:00-08:00")
    assign(course, west.id, east.id, deadline="2027-01-15")

    at(bench, "2027-01-15T16:01-08:00")
    assert everywhere(west) == ("due", "first", "2027-01-15", "due_soon")
    assert everywhere(east) == ("overdue", "first", "2027-01-15", "overdue")
    assert company.admin.get("/compliance/matrix")["as_of"] == "2027-01-15"
    assign(course, west.id, deadline="2027-01-15")
    at(bench, "2027-01-16T00:01-08:00")
    assert everywhere(west)[0] == "overdue"


def test_a_certificate_bears_the_local_day_and_keeps_it_when_the_zone_changes(bench, company):
    learner = yearly_course(company).enroll()
    work_in(company, "Australia/Sydney")
    at(bench, "2027-01-01T09:00+11:00")
    certificate = certify(learner)
    assert (certificate["issued_on"], certificate["expires_on"]) == ("2027-01-01", "2028-01-01")

    at(bench, "2028-01-02T00:01+11:00")
    assert company.admin.get(f"/verify/{certificate['code']}")["status"] == "expired"
    revoked = company.admin.post(f"/certificates/{certificate['id']}/revoke", reason="Sample")
    assert (revoked["revoked_on"], learner.enrollment()["deadline"]) == ("2028-01-02", "2028-01-16")
    work_in(company, "America/Los_Angeles")
    (later,) = certificates_of(learner)
    assert (later["issued_on"], later["revoked_on"]) == ("2027-01-01", "2028-01-02")


def test_a_rule_counts_its_days_from_the_local_day(bench, company):
    course = company.live_course()
    work_in(company, "America/Los_Angeles", Sydney="Australia/Sydney")
    for name, site in (("Sample West", None), ("Sample East", "Sydney")):
        add_person(bench, company, name, site=site, job_title="Baker")
    at(bench, "2027-01-15T16:01-08:00")
    company.admin.post(f"/courses/{course.id}/assignment-rules", job_titles=["Baker"], due_days=10)

    due = {it["user_name"]: it["deadline"] for it in company.admin.get("/enrollments")["items"]}
    assert due == {"Sample West": "2027-01-25", "Sample East": "2027-01-26"}


@pytest.mark.parametrize("expires", [True, False])
def test_a_renewal_that_was_asked_for_early_is_owed_and_then_overdue(bench, company, expires):
    learner = (yearly_course(company) if expires else company.live_course()).enroll()
    company.admin.post(f"/certificates/{certify(learner)['id']}/renew")
    due = day(bench, 14)

    assert everywhere(learner) == ("due", "renewal", due, "renewal")
    bench.wait(timedelta(days=15))
    assert everywhere(learner) == ("overdue", "renewal", due, "overdue")
    renewed = certify(learner)
    assert everywhere(learner) == ("valid", None, renewed["expires_on"])


def test_revoking_during_a_renewal_leaves_fourteen_days(bench, company):
    learner = yearly_course(company).enroll()
    travel(bench, "2027-03-01")
    path = f"/certificates/{certify(learner)['id']}"
    travel(bench, "2028-01-05")
    learner.client.post(f"{path}/renew")
    assert learner.enrollment()["deadline"] == "2028-03-01"

    company.admin.post(f"{path}/revoke", reason="Someone else answered.")
    assert learner.enrollment()["deadline"] == "2028-01-19"


def test_paper_that_has_run_out_is_stamped_even_once_it_is_renewed(bench, company):
    learner = yearly_course(company).enroll()
    travel(bench, "2027-03-01")
    certificate = certify(learner)

    def stamp():
        status = company.admin.get(f"/verify/{certificate['code']}")["status"]
        text = printed_text(pdf(learner.client, certificate))
        return status, text.partition("/verify")[2].partition("Topics of")[0].strip()

    assert stamp() == ("valid", "")
    learner.course.revise(lambda nodes: nodes, retrain_node_ids=learner.course.node_ids)
    assert stamp() == ("retraining_owed", "")
    travel(bench, "2028-03-02")
    assert stamp() == ("expired", "Expired: it was valid until 1 March 2028")
    certify(learner)
    assert stamp() == ("superseded", "Expired: it was valid until 1 March 2028")


def test_an_earlier_day_is_answered_with_the_deadline_and_certificate_of_that_day(
    bench, company, db
):
    course = yearly_course(company)
    learner, today = course.enroll(), date.fromisoformat(day(bench))
    assign(course, learner.id, deadline=day(bench, 2))
    bench.wait(timedelta(days=5))
    certificate = certify(learner)
    bench.wait(timedelta(days=5))
    company.admin.post(f"/certificates/{certificate['id']}/revoke", reason="Sample")
    # The database's clock, which dates the history, does not move with the bench's.
    shift = "UPDATE enrollment_history SET until = until + '10 days' WHERE deadline = %s"
    bench.sql(f"{shift} AND org_id = %s", today + timedelta(days=2), company.org_id)

    def after(days):
        with db.tenant(company.org_id) as tx:
            found = tx.first(Standing, standings(on=today + timedelta(days=days)))
        return found and (found.status, found.owed)

    assert [after(days) for days in (-1, 2, 3, 5, 9, 10)] == [
        None,
        ("due", "first"),
        ("overdue", "first"),
        ("valid", None),
        ("valid", None),
        ("expired", "revoked"),
    ]


def test_a_persons_earlier_job_site_manager_and_employment_are_kept_until_erased(bench, company):
    manager, admin = company.hire("manager"), company.admin
    person = company.hire(manager=manager)
    company.live_course().enroll(person)
    for change in (
        {"job_title": "Baker", "site": "North"},
        {"full_name": "Sample"},
        {"active": False},
    ):
        admin.call("PATCH", f"/users/{person.id}", change)

    def history():
        columns = "job_title, site, manager_id::text, active"
        rows = bench.sql(
            f"SELECT {columns} FROM person_history WHERE user_id = %s ORDER BY until", person.id
        )
        return [tuple(row.values()) for row in rows]

    assert history() == [(None, None, manager.id, True), ("Baker", "North", manager.id, True)]
    admin.call("DELETE", f"/users/{manager.id}")
    assert {row[2] for row in history()} == {None}
    admin.call("DELETE", f"/users/{person.id}")
    assert history() == []
