"""Training done elsewhere feeds the same standing, reminders and renewal as a certificate."""

from datetime import timedelta

from skillnet.privacy.retention import PURGES
from tests.support.certified import certificates_of
from tests.support.recorded import SCAN, attach, cell, licence, record
from tests.support.standings import assign, certify, day, order_retraining, yearly_course
from tests.support.static_course import static_course


def reminders(person):
    return [it["kind"] for it in person.get("/users/me/reminders")["items"]]


def void(client, found):
    return client.post(f"/records/{found['id']}/void", reason="The wrong person")


def test_a_record_completes_the_round_with_no_certificate_and_no_waiver(bench, company):
    learner = yearly_course(company).enroll()
    found = record(learner.course, learner.id, "2020-02-29", expires_on=day(bench, 90))

    assert cell(learner.course, learner.id) == ("valid", None, day(bench, 90))
    enrollment = learner.enrollment()
    assert (enrollment["status"], enrollment["record_id"]) == ("completed", found["id"])
    assert enrollment["completed_at"].startswith("2020-02-29")
    assert certificates_of(learner) == []
    assert bench.sql("SELECT FROM requirements WHERE org_id = %s", company.org_id) == []
    rounds = bench.sql("SELECT recorded FROM rounds WHERE org_id = %s", company.org_id)
    assert rounds == [{"recorded": True}]


def test_a_licence_needs_no_lessons_and_is_reminded_of_until_it_is_recorded_again(bench, company):
    manager = company.hire("manager")
    person, course = company.hire(manager=manager), licence(company, months=36)
    assert [it["title"] for it in manager.get("/courses")["items"]] == ["Forklift licence"]
    assign(course, person.id)
    assert reminders(person) == ["assigned"]

    first = record(course, person.id, day(bench, -900), by=manager, expires_on=day(bench, 30))
    assert reminders(person) == ["expiring"]
    assert person.refused("POST", f"/records/{first['id']}/renew") == (409, "renewed_elsewhere")
    bench.wait(timedelta(days=31))
    assert (cell(course, person.id)[0], reminders(person)) == ("expired", ["expired"])

    again = record(course, person.id, day(bench), by=manager)
    assert int(again["expires_on"][:4]) == int(day(bench)[:4]) + 3
    assert (cell(course, person.id), reminders(person)) == (
        ("valid", None, again["expires_on"]),
        [],
    )
    assert [it["latest"] for it in person.get("/records")["items"]] == [True, False]


def test_a_recorded_course_is_renewed_here_for_a_certificate(bench, company):
    learner = yearly_course(company).enroll()
    found = record(learner.course, learner.id, day(bench, -200), expires_on=day(bench, 100))
    renew = f"/records/{found['id']}/renew"
    assert learner.client.refused("POST", renew) == (409, "renewal_not_open")

    bench.wait(timedelta(days=50))
    learner.client.post(renew)
    learner.client.post(renew)
    # Mending the old record must not pass for the renewal.
    mended = {key: found[key] for key in ("completed_on", "expires_on")}
    company.admin.post(f"/records/{found['id']}/correct", **mended, provider="Acme", reason="Typo")
    assert (learner.enrollment()["status"], learner.enrollment()["round_number"]) == ("assigned", 2)
    earned = certify(learner)
    assert cell(learner.course, learner.id) == ("valid", None, earned["expires_on"])


def test_a_record_that_has_run_out_leaves_the_course_to_take(bench, company):
    learner = yearly_course(company).enroll()
    record(learner.course, learner.id, "2021-03-01")
    assert cell(learner.course, learner.id) == ("expired", "renewal", "2022-03-01")
    assert certify(learner)["status"] == "valid"


def test_the_latest_training_counts_in_whatever_order_it_is_entered(bench, company):
    learner = yearly_course(company).enroll()
    course, earned = learner.course, certify(learner)
    record(course, learner.id, day(bench, -30), expires_on=day(bench, 900))
    assert cell(course, learner.id)[2] == earned["expires_on"]

    bench.wait(timedelta(days=10))
    later = record(course, learner.id, day(bench), expires_on=day(bench, 700))
    assert cell(course, learner.id)[2] == day(bench, 700)
    assert certificates_of(learner)[0]["status"] == "superseded"
    void(company.admin, later)
    assert certificates_of(learner)[0]["status"] == "valid"
    assert learner.enrollment()["completed_at"] == earned["issued_at"]


def test_training_from_before_a_revocation_or_a_retraining_answers_neither(bench, company):
    course = yearly_course(company)
    revoked, changed = course.enroll(), course.enroll()
    certificate, _ = certify(revoked), certify(changed)
    bench.wait(timedelta(days=10))
    company.admin.post(f"/certificates/{certificate['id']}/revoke", reason="Sample")
    order_retraining(course)
    bench.wait(timedelta(days=1))

    for each in (revoked, changed):
        record(course, each.id, day(bench, -5))
    assert cell(course, revoked.id)[:2] == ("expired", "revoked")
    assert cell(course, changed.id)[:2] == ("due", "retraining")
    for each in (revoked, changed):
        record(course, each.id, day(bench))
        assert cell(course, each.id)[:2] == ("valid", None)


def test_publishing_asks_nothing_of_the_recorded_unless_it_orders_retraining(bench, company):
    learner = company.live_course().enroll()
    record(learner.course, learner.id, day(bench, -5))
    learner.course.revise(lambda nodes: nodes)
    assert cell(learner.course, learner.id) == ("valid", None, None)
    order_retraining(learner.course)
    assert cell(learner.course, learner.id) == ("due", "retraining", day(bench, 14))


def test_a_correction_keeps_what_was_said_and_voiding_gives_back_the_work_begun(bench, company):
    course = static_course(company)
    learner = course.enroll()
    found = record(course, learner.id, day(bench, -3), provider="Acme")
    path = f"/records/{found['id']}"
    assert company.admin.refused("POST", f"{path}/correct", {"completed_on": day(bench)})[0] == 422
    company.admin.post(f"{path}/correct", completed_on=day(bench, -4), reason="Misread")
    assert learner.enrollment()["completed_at"].startswith(day(bench, -4))
    learner.take()
    assert certificates_of(learner) == []

    voided = void(company.admin, found)
    assert [(it["completed_on"], it["provider"], it["reason"]) for it in voided["corrections"]] == [
        (day(bench, -3), "Acme", "Misread"),
        (day(bench, -4), None, "The wrong person"),
    ]
    assert voided["corrections"][0]["corrected_by_name"] == "Sample Admin"
    assert [it["status"] for it in certificates_of(learner)] == ["valid"]
    assert company.admin.refused("POST", f"{path}/void", {"reason": "x"}) == (409, "record_voided")


def test_a_voided_record_leaves_the_course_owed_and_outlives_a_withdrawal(bench, company):
    person, course = company.hire(), licence(company)
    found = void(company.admin, record(course, person.id, day(bench)))
    assert cell(course, person.id) == ("due", "first", None)
    assert company.admin.post(f"/enrollments/{found['enrollment_id']}/withdraw")["excused"]
    assert company.admin.refused("DELETE", f"/courses/{course.id}") == (409, "course_has_records")
    assert [it["voided"] for it in person.get("/records")["items"]] == [True]


def test_a_roster_is_recorded_once_and_whole_or_not_at_all(bench, company):
    manager, course = company.hire("manager"), licence(company)
    mine = [company.hire(manager=manager).id for _ in range(2)]
    form = {"course_id": course.id, "completed_on": day(bench), "user_ids": mine, "provider": "A"}
    for wrong, refusal in [
        ({"user_ids": [*mine, company.hire().id]}, (403, "not_your_report")),
        ({"user_ids": [*mine, manager.id]}, (403, "not_for_yourself")),
        ({"completed_on": day(bench, 1)}, (422, "completed_in_future")),
        ({"expires_on": day(bench, -1)}, (422, "expires_too_early")),
        ({"attachment_id": attach(company.admin)}, (404, "not_found")),
    ]:
        assert manager.refused("POST", "/records/roster", form | wrong) == refusal
    assert company.admin.get("/enrollments")["items"] == []

    first = manager.post("/records/roster", **form)
    assert [it["user_id"] for it in first["items"]] == mine
    assert manager.post("/records/roster", **form) == first
    other = form | {"provider": "B"}
    assert manager.refused("POST", "/records/roster", other) == (409, "already_recorded")


def test_an_attachment_is_exported_by_name_and_goes_with_its_last_holder(bench, company, db):
    admin, course = company.admin, licence(company)
    ana, ben = company.hire(), company.hire()
    own = record(course, ana.id, day(bench, -1), attachment_id=attach(admin))
    sheet = attach(admin, filename="sheet.pdf")
    shared, _ = (record(course, it.id, day(bench), attachment_id=sheet) for it in (ana, ben))
    attach(admin, filename="unused.pdf")

    assert ana.send("GET", f"/records/{own['id']}/attachment").content == SCAN
    assert ana.refused("GET", f"/records/{shared['id']}/attachment") == (403, "attachment_shared")
    void(admin, own)
    assert ana.refused("GET", f"/records/{own['id']}/attachment")[0] == 404
    assert admin.send("GET", f"/records/{own['id']}/attachment").content == SCAN
    exported = ana.get("/users/me/export")["data"]
    assert len(exported["training_records"]) == 2
    assert {it["filename"] for it in exported["attachments"]} == {"licence.pdf", "sheet.pdf"}

    def stored():
        found = bench.sql("SELECT filename FROM attachments WHERE org_id = %s", company.org_id)
        return {it["filename"] for it in found}

    bench.wait(timedelta(days=2))
    with db.tenant(company.org_id) as tx:
        PURGES["unused_attachments"](bench.platform, tx)
    assert stored() == {"licence.pdf", "sheet.pdf"}
    admin.call("DELETE", f"/users/{ana.id}")
    assert stored() == {"sheet.pdf"}
    admin.call("DELETE", f"/users/{ben.id}")
    assert stored() == set()


def test_only_a_small_pdf_or_picture_can_be_attached(company):
    for content, code in [
        (b"<script>alert(1)</script>", "attachment_format"),
        (SCAN + bytes(4 * 2**20), "attachment_too_large"),
    ]:
        reply = company.admin.send("POST", "/records/attachments", content=content)
        assert reply.json()["detail"]["code"] == code
