import csv
import io
from datetime import timedelta

from skillnet_functions.http import compliance
from tests.support.company import Company
from tests.support.standings import (
    add_person,
    assign,
    assign_late,
    certify,
    day,
    move_to,
    order_retraining,
    yearly_course,
)
from tests.support.workforce import employ


def cell_of(learner):
    (row,) = learner.course.admin.get(f"/compliance/matrix?user_id={learner.id}")["items"]
    (cell,) = row["cells"]
    return cell


def standing(learner):
    cell = cell_of(learner)
    return cell["status"], cell["owed"], cell["date"]


def names(client, query=""):
    return [row["full_name"] for row in client.get(f"/compliance/matrix?{query}")["items"]]


def exported(client, query=""):
    reply = client.send("GET", f"/compliance/export?{query}").raise_for_status()
    assert reply.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


def test_a_standing_follows_deadlines_certificates_renewal_and_revocation(bench, company):
    course = yearly_course(company)
    learner = course.enroll()
    assert standing(learner) == ("due", "first", None)
    deadline = day(bench)
    assign(course, learner.id, deadline=deadline)
    assert standing(learner) == ("due", "first", deadline)
    bench.wait(timedelta(days=1))
    assert standing(learner) == ("overdue", "first", deadline)

    first = certify(learner)
    last_day = first["expires_on"]
    move_to(bench, last_day)
    bench.wait(timedelta(days=-61))
    assert standing(learner) == ("valid", None, last_day)
    bench.wait(timedelta(days=1))
    assert standing(learner) == ("valid", "renewal", last_day)
    learner.client.post(f"/certificates/{first['id']}/renew")
    move_to(bench, last_day)
    assert standing(learner) == ("valid", "renewal", last_day)
    bench.wait(timedelta(days=1))
    assert standing(learner) == ("expired", "renewal", last_day)

    second = certify(learner)
    assert standing(learner) == ("valid", None, second["expires_on"])
    assert cell_of(learner)["certificate_id"] == second["id"]
    company.admin.post(f"/certificates/{second['id']}/revoke", reason="Someone else answered.")
    assert standing(learner) == ("expired", "revoked", day(bench))


def test_retraining_is_due_afresh_and_no_renewal_hides_it(bench, company):
    course = yearly_course(company)
    learner, beginner = course.enroll(), course.enroll()
    assign(course, learner.id, deadline=day(bench, 1))
    certificate = certify(learner)
    beginner.pre_test(course.node_ids[0], False, False)
    move_to(bench, certificate["expires_on"])
    bench.wait(timedelta(days=-50))

    order_retraining(course)
    assert standing(learner) == ("due", "retraining", day(bench, 14))
    assert standing(beginner) == ("due", "first", None)
    assert (cell_of(learner)["started"], cell_of(beginner)["started"]) == (False, True)
    learner.client.post(f"/certificates/{certificate['id']}/renew")
    bench.wait(timedelta(days=15))
    assert standing(learner) == ("overdue", "retraining", day(bench, -1))


def test_filters_totals_and_export_agree_and_a_manager_sees_only_their_own(bench, company):
    course, archived = company.live_course(), company.live_course()
    admin, manager = company.admin, company.hire("manager")
    mine = {"manager_id": manager.id}
    zoe = add_person(bench, company, "Zoe Sample", site="Cádiz", job_title="Cook", **mine)
    alvaro = add_person(bench, company, "Álvaro Sample", site="cadiz", employee_number="007")
    bea = add_person(bench, company, "bea Sample", site="Leeds", job_title="Cook", **mine)
    leaver = add_person(bench, company, "Gone Sample", site="Cádiz", **mine)
    assign_late(bench, course, zoe, alvaro, leaver, deadline=day(bench, -1))
    assign(course, bea)
    assign(archived, zoe)
    admin.post(f"/courses/{archived.id}/archive")
    bench.sql("UPDATE users SET active = false WHERE id = %s", leaver)

    everyone = ["Álvaro Sample", "bea Sample", "Sample Admin", "Sample manager", "Zoe Sample"]
    for client, query, shown, due, overdue in [
        (admin, "", everyone, 1, 2),
        (admin, "site=CADIZ", ["Álvaro Sample", "Zoe Sample"], 0, 2),
        (admin, "job_title=cook&status=due", ["bea Sample"], 1, 0),
        (admin, f"manager_id={manager.id}", ["bea Sample", "Zoe Sample"], 1, 1),
        (admin, f"course_id={course.id}", ["Álvaro Sample", "bea Sample", "Zoe Sample"], 1, 2),
        (admin, f"course_id={archived.id}", [], 0, 0),
        (admin, "search=ALVARO", ["Álvaro Sample"], 0, 1),
        (admin, "search=007&site=cadiz&job_title=", ["Álvaro Sample"], 0, 1),
        (admin, "search=%25' OR 1=1 --", [], 0, 0),
        (manager, "", ["bea Sample", "Zoe Sample"], 1, 1),
        (manager, f"user_id={alvaro}", [], 0, 0),
        (Company.found(bench).admin, f"user_id={alvaro}", [], 0, 0),
    ]:
        counts = {"valid": 0, "due": due, "overdue": overdue, "expired": 0}
        totals = client.get(f"/compliance/totals?{query}")
        assert names(client, query) == shown, query
        assert [line[0] for line in exported(client, query)[1:]] == shown, query
        assert totals["overall"] == counts, query
        assert totals["by_course"] == ({course.id: counts} if due + overdue else {}), query

    columns = [{"id": course.id, "title": "Bakery"}]
    assert admin.get("/compliance/matrix")["courses"] == columns
    assert admin.get("/compliance/choices")["managers"] == [
        {"id": manager.id, "full_name": "Sample manager"}
    ]
    assert manager.get("/compliance/choices") == {"courses": columns, "managers": []}
    assert admin.refused("GET", "/compliance/matrix?status=late")[0] == 422
    employee = company.hire()
    for route in ("matrix", "totals", "choices", "export"):
        assert employee.refused("GET", f"/compliance/{route}") == (403, "wrong_role")


def test_the_export_keeps_accents_and_holds_no_formula(bench, company):
    course = company.live_course()
    bench.sql("UPDATE courses SET title = '@Higiene' WHERE id = %s", course.id)
    boss = add_person(bench, company, 'Łukasz, "Ωmega"\nИван', role="manager")
    details = {"employee_number": "007", "job_title": "+cmd", "site": "Cádiz", "manager_id": boss}
    assign_late(
        bench, course, add_person(bench, company, "=SUM(A1)", **details), deadline="2020-01-31"
    )
    assert exported(company.admin, "status=overdue&language=es") == [
        [
            *("Nombre", "Número de empleado", "Correo electrónico", "Puesto", "Centro"),
            *("Responsable", "'@Higiene", "'@Higiene (fecha)"),
            *("'@Higiene (completado)", "'@Higiene (nota, %)", "'@Higiene (certificado)"),
        ],
        [
            *("'=SUM(A1)", "007", "", "'+cmd", "Cádiz"),
            *('Łukasz, "Ωmega"\nИван', "Atrasado", "2020-01-31", "", "", ""),
        ],
    ]


def test_a_large_company_is_paged_and_exported_whole(own_database, bench, company, monkeypatch):
    employ(bench, company, people=525, courses=20)
    admin = company.admin
    overall = admin.get("/compliance/totals")["overall"]
    assert overall == {"valid": 12 * 525, "due": 4 * 525, "overdue": 2 * 525, "expired": 2 * 525}
    first = admin.get("/compliance/matrix?limit=300&status=expired")
    rest = admin.get(f"/compliance/matrix?limit=300&status=expired&cursor={first['next_cursor']}")
    assert (len(first["items"]), len(rest["items"]), rest["next_cursor"]) == (300, 225, None)

    monkeypatch.setattr(compliance, "_MOST_FILE_BYTES", 300_000)
    _, *lines = exported(admin, "status=expired")
    assert [line[0] for line in lines] == [it["full_name"] for it in first["items"] + rest["items"]]
    assert all(line.count("Due (retraining)") == 1 for line in lines)
    plain = admin.send("GET", "/compliance/export", headers={"accept-encoding": "identity"})
    assert (plain.status_code, plain.json()["detail"]["code"]) == (413, "export_too_large")
