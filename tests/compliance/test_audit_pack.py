"""One file that shows an auditor the company as it was on a day."""

from datetime import timedelta

import boto3

from skillnet.base.jobs.run import Run
from skillnet.privacy.retention import PURGES
from skillnet.records.audit_packs import making, packs
from tests.support.audit_packs import pack
from tests.support.auditor import hire_auditor
from tests.support.certified import printed_text
from tests.support.observing import STEPS, checklist, observe, sign
from tests.support.recorded import SCAN, attach, licence, record
from tests.support.standings import add_person, assign, certify, day, pass_days, yearly_course
from tests.support.workforce import employ


def test_a_pack_shows_the_company_as_it_was_with_its_proof(bench, company):
    admin, course, forklift = company.admin, yearly_course(company), licence(company)
    slicer, ana = checklist(course), course.enroll()
    admin.call("PATCH", f"/users/{ana.id}", {"full_name": "=Ana <b>", "site": "North"})
    ben, cy, gone = (add_person(bench, company, it, site="north") for it in ("Ben", "Cy", "Gone"))
    assign(
        course, ben, add_person(bench, company, "Elsewhere", site="South"), deadline=day(bench, 1)
    )
    sign(ana, observe(admin, ana.id, slicer, True, True))
    certificate = certify(ana)
    record(forklift, ben, "2024-03-01", provider="Acme", attachment_id=attach(admin))
    admin.call("PATCH", f"/users/{gone}", {"active": False})
    then = day(bench)
    pass_days(bench, company, 5)
    admin.call("PATCH", f"/users/{ana.id}", {"site": "South"})
    admin.call("PATCH", f"/users/{ben}", {"active": False})
    admin.post(f"/certificates/{certificate['id']}/revoke", reason="Sample")
    record(forklift, cy, day(bench))
    pass_days(bench, company, 1)

    found = pack(bench, admin, as_of=then, sites=["NORTH"])
    assert found.columns("roster", "Name", "Site", "Employed today") == [
        ("'=Ana <b>", "North", "Yes"),
        ("Ben", "north", "No"),
        ("Cy", "north", "Yes"),
    ]
    assert found.columns("leavers", "Name") == [("Gone",)]
    assert found.columns("standings", "Name", "Course", "Status", "Certificate") == [
        ("'=Ana <b>", "Bakery", "Valid", certificate["code"]),
        ("Ben", "Bakery", "Due", ""),
        ("Ben", "Forklift licence", "Valid", "Recorded, no certificate"),
    ]
    assert found.columns("gaps", "Name", "Course") == [("Ben", "Bakery")]
    anas = found.rows("standings")[0]
    assert anas["Revoked later, on"] == day(bench, -1)
    paper = printed_text(found.read(anas["Certificate's file"]))
    assert (certificate["code"] in paper, "Revoked" in paper) == (True, False)
    assert "1. Cold storage" in paper

    topic, watched = found.rows("evidence")
    assert (topic["Proof"], topic["Content approved by"]) == ("Check", "Sample Admin")
    assert topic["Holder could see the answers"] == "No"
    assert (topic["Manual"], watched["Proof"]) == ("bakery-manual.md", "Observation")
    assert {"Yes", "No"} == {row["Right"] for row in found.rows("questions")}
    assert {row["Revision"] for row in found.rows("rules")} == {topic["Revision"]}
    assert found.columns("observations", "Step", "Done right") == [(it, "Yes") for it in STEPS]
    (recorded,) = found.rows("records")
    assert (recorded["Provider"], found.read(recorded["Attachment"])) == ("Acme", SCAN)
    summary = printed_text(found.read("summary.pdf"))
    assert (
        "People employed on that day: 3 People who have left since: 1 "
        "People with training due, overdue or expired: 1 "
        "People with none of these courses assigned: 1"
    ) in summary
    assert ("at the end of" in summary, "may be missing" in summary) == (True, False)
    assert "Bakery 1 1 0 0 50% Forklift licence 1 0 0 0 100% All 2 1 0 0 66%" in summary

    today = pack(bench, admin, course_ids=[course.id], sites=["South"], language="es")
    assert today.columns("gaps", "Nombre", "Estado") == [
        ("'=Ana <b>", "Caducado (revocado)"),
        ("Elsewhere", "Atrasado"),
    ]
    assert "Revocado" in printed_text(today.read("certificates/0001.pdf"))


def test_a_managers_pack_holds_their_own_people_and_no_questions(bench, company):
    course, manager = company.live_course(), company.hire("manager")
    mine = certify(course.enroll(company.hire(manager=manager)))
    certify(course.enroll())

    found = pack(bench, manager)
    assert found.columns("standings", "Certificate") == [(mine["code"],)]
    assert set(found.columns("evidence", "Certificate")) == {(mine["code"],)}
    assert "questions.csv" not in found.namelist()
    assert "only the people whom this manager" in printed_text(found.read("summary.pdf"))


def test_an_auditor_makes_a_pack_of_the_whole_company_and_is_not_in_it(bench, company):
    record(licence(company), add_person(bench, company, "Ana"), "2022-03-01")
    found = pack(bench, hire_auditor(company))
    assert found.columns("roster", "Name") == [("Ana",), ("Sample Admin",)]


def test_a_day_before_the_history_began_says_so(bench, company):
    record(licence(company), add_person(bench, company, "Ana"), "2022-03-01")
    found = pack(bench, company.admin, as_of="2022-03-03")
    assert found.columns("standings", "Name", "Status") == [("Ana", "Valid")]
    summary = printed_text(found.read("summary.pdf"))
    assert "History is kept since" in summary
    assert "people, and training that was owed, may be missing" in summary
    spanish = pack(bench, company.admin, as_of="2022-03-03", language="es")
    assert "pueden faltar personas y formación" in printed_text(spanish.read("summary.pdf"))


def test_todays_summary_claims_no_end_of_day_and_defines_the_score(bench, company):
    record(licence(company), add_person(bench, company, "Ana"), "2022-03-01")
    for language, ended, so_far, score in [
        ("en", "at the end of", "when this pack was made", "is not the share of right answers"),
        ("es", "al final del", "al preparar este dosier", "no es el porcentaje de aciertos"),
    ]:
        summary = printed_text(pack(bench, company.admin, language=language).read("summary.pdf"))
        assert (ended in summary, so_far in summary, score in summary) == (False, True, True)


def test_every_file_names_a_person_alike_and_an_observation_has_its_result(bench, company):
    admin, course = company.admin, yearly_course(company)
    slicer, ana = checklist(course), course.enroll()
    observe(admin, ana.id, slicer, True, False)
    bench.wait(timedelta(minutes=1))
    sign(ana, observe(admin, ana.id, slicer, True, True))
    certify(ana)
    record(licence(company), ana.id, "2024-03-01")

    # The second time, the certificate bears a name and a number that are no longer hers.
    for name, number in [("Ana", None), ("Ana Ruiz", "E-7")]:
        changed = {"full_name": name, "employee_number": number}
        email = admin.call("PATCH", f"/users/{ana.id}", changed)["email"]
        found, who = pack(bench, admin), ("Name", "Employee number", "E-mail")
        assert (name, number or "", email) in found.columns("roster", *who)
        for sheet in ("standings", "evidence", "questions", "records", "observations"):
            assert set(found.columns(sheet, *who)) == {(name, number or "", email)}, sheet
    assert found.columns("records", "Voided") == [("No",)]
    assert found.columns("observations", "Observation passed", "Done right") == [
        *[("No", "Yes"), ("No", "No")],
        *[("Yes", "Yes")] * 2,
    ]
    spanish = pack(bench, admin, language="es")
    assert spanish.columns("observations", "Correo electrónico", "Observación superada") == [
        (email, it) for it in ("No", "No", "Sí", "Sí")
    ]


def test_a_pack_of_many_batches_agrees_with_the_totals_and_renews_its_lease(
    bench, company, monkeypatch
):
    employ(bench, company, people=25, courses=4)
    monkeypatch.setattr(making, "_STANDINGS_AT_ONCE", 20)
    renewals, keep_alive = [], Run.keep_alive
    monkeypatch.setattr(Run, "keep_alive", lambda run: renewals.append(keep_alive(run)))

    found, totals = pack(bench, company.admin), company.admin.get("/compliance/totals")["overall"]
    assert (len(found.rows("standings")), len(found.rows("gaps"))) == (100, 100 - totals["valid"])
    for code, file in found.columns("standings", "Certificate", "Certificate's file")[::9]:
        assert not code or code in printed_text(found.read(file)).replace(" ", "")
    assert len(renewals) >= 6
    assert company.admin.get("/audit-packs")["items"][0]["progress"] == {"done": 26, "total": 26}


def test_what_cannot_be_made_is_refused_at_once(bench, company, monkeypatch):
    admin = company.admin
    assign(licence(company), admin.id)
    assert admin.refused("POST", "/audit-packs", {"as_of": day(bench, 1)}) == (
        422,
        "pack_day_ahead",
    )
    assert admin.refused("POST", "/audit-packs", {"sites": ["Atlantis"]}) == (409, "pack_empty")
    with monkeypatch.context() as patch:
        patch.setattr(packs, "MOST_STANDINGS", 0)
        assert admin.refused("POST", "/audit-packs", {}) == (413, "pack_too_large")
    first, _ = (admin.call("POST", "/audit-packs", {}) for _ in range(2))
    assert admin.refused("POST", "/audit-packs", {}) == (429, "packs_under_way")
    assert admin.refused("GET", f"/audit-packs/{first['id']}/download") == (409, "pack_not_ready")


def test_packs_go_after_a_week_and_when_anyone_is_erased(bench, company, db):
    def kept():
        stored = boto3.client("s3").list_object_versions(
            Bucket="bench-uploads", Prefix=f"packs/{company.org_id}"
        )
        return len(company.admin.get("/audit-packs")["items"]), len(stored.get("Versions", []))

    def purge_after(days):
        bench.wait(timedelta(days=days))
        with db.tenant(company.org_id) as tx:
            PURGES["audit_packs"](bench.platform, tx)

    person = company.hire()
    pack(bench, company.admin)
    company.admin.call("DELETE", f"/users/{person.id}")
    assert kept() == (0, 0)
    pack(bench, company.admin)
    purge_after(6)
    assert kept() == (1, 1)
    purge_after(2)
    assert kept() == (0, 0)
