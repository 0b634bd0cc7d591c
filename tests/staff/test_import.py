"""Importing and exporting people, through the API."""

import csv
import io

from tests.support.company import Company
from tests.support.staff_list import import_list, sample_csv, send_list


def staff(company, query=""):
    people = company.admin.get(f"/users?limit=500&{query}")["items"]
    return {it["employee_number"]: it for it in people if it["employee_number"]}


def counts(report):
    return report["created"], report["updated"], report["unchanged"]


def test_case_7_one_person_from_two_encodings_and_from_our_own_export(company):
    text = "id;nombre\r\n007;José Muñoz\r\n"
    assert counts(import_list(company.admin, text.encode("cp1252"))) == (1, 0, 0)
    assert counts(import_list(company.admin, text.encode("utf-8-sig"))) == (0, 0, 1)
    assert {n: it["full_name"] for n, it in staff(company).items()} == {"007": "José Muñoz"}
    for language in ("en", "es"):
        exported = company.admin.send("GET", f"/people/export?language={language}").content
        report = import_list(company.admin, exported)
        assert (counts(report), report["errors"], report["notes"]) == ((0, 0, 2), [], [])


def test_case_21_formulas_and_markup_stay_text_through_an_export(company):
    rows = [
        ["id", "name", "job title", "site", "manager", "active"],
        ["-1", "=SUM(A1)", "<script>alert(1)</script>", "@home", "", "yes"],
        ["+2", 'Sample "Two", Jr', "'; DROP TABLE users; --", "''=x", "-1", "no"],
    ]
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    import_list(company.admin, out.getvalue())
    assert staff(company)["-1"]["full_name"] == "=SUM(A1)"
    exported = company.admin.send("GET", "/people/export")
    assert exported.headers["content-disposition"] == 'attachment; filename="people.csv"'
    cells = {c for row in csv.reader(io.StringIO(exported.content.decode())) for c in row}
    assert {"'=SUM(A1)", "'@home", "'-1", "'+2", "<script>alert(1)</script>"} <= cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert counts(import_list(company.admin, exported.content)) == (0, 0, 3)


def test_bad_rows_are_named_and_nothing_changes_until_it_is_confirmed(company):
    text = "Staff\n\nid,name,email\n1,Sample One,\n\n2,Sample Two,nowhere\n,Sample Three,\n"
    for query in ({"dry_run": "true"}, {}):
        report = import_list(company.admin, text, **query)
        assert (report["applied"], counts(report), staff(company)) == (False, (1, 0, 0), {})
        assert [(error["row"], error["message"]) for error in report["errors"]] == [
            (6, "“nowhere” is not an e-mail address."),
            (7, "It has neither an employee number nor an e-mail address."),
        ]
    assert import_list(company.admin, text, dry_run="false")["applied"]
    assert list(staff(company)) == ["1"]


def test_an_ambiguous_date_is_asked_about_even_when_confirmed(company):
    text = "id,name,hire date\n1,Sample One,01/02/2024\n"
    reply = send_list(company.admin, text, dry_run="false")
    asked = reply.json()["detail"]
    assert (reply.status_code, asked["code"], staff(company)) == (422, "date_order_needed", {})
    assert (asked["row"], asked["dmy"], asked["mdy"]) == (2, "2024-02-01", "2024-01-02")
    import_list(company.admin, text, date_order="mdy")
    assert staff(company)["1"]["hire_date"] == "2024-01-02"


def test_an_absent_column_erases_nothing_and_an_empty_cell_clears(company):
    import_list(company.admin, sample_csv(3))
    before = staff(company)
    assert (before["00001"]["role"], before["00002"]["role"]) == ("manager", "employee")
    assert before["00002"]["manager_name"] == "Sample Person 00001"
    report = import_list(company.admin, "id,site\n00001,North shop\n00002,Depot\n00003,\n")
    assert [it["changed"] for it in report["people"]] == [[], ["site"], ["site"]]
    assert staff(company) == before | {
        "00002": before["00002"] | {"site": "Depot"},
        "00003": before["00003"] | {"site": None},
    }


def test_people_are_filtered_and_only_their_own_admin_moves_them(bench, company):
    import_list(company.admin, sample_csv(25))
    import_list(company.admin, "id,site,active\n00022,SOUTH  shóp,yes\n00023,South shop,no\n")
    assert list(staff(company, "site=south shop&status=active&job_title=CASHIER")) == [
        "00022",
        "00025",
    ]
    assert list(staff(company, "status=left")) == list(staff(company, "search=23 person"))
    assert list(staff(company, "status=left")) == ["00023"]
    assert company.admin.get("/people/facets")["sites"] == [
        {"name": "North shop", "people": 20},
        {"name": "South shop", "people": 4},
    ]
    assert counts(import_list(Company.found(bench).admin, sample_csv(25))) == (25, 0, 0)
    manager = company.hire("manager")
    assert manager.get("/people/facets") == {"job_titles": [], "sites": [], "departments": []}
    assert send_list(manager, sample_csv(1)).status_code == 403
    assert manager.refused("GET", "/people/export") == (403, "wrong_role")


def test_the_template_takes_a_row_as_it_is(company):
    template = company.admin.send("GET", "/people/template?language=es").content
    row = "9,,Persona de Muestra,Caja,Norte,,es,2024-03-25,sí\r\n".encode()
    report = import_list(company.admin, template + row)
    assert (counts(report), len(report["columns"]), report["notes"]) == ((1, 0, 0), 11, [])
