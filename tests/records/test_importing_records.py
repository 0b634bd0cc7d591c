"""A spreadsheet of past training, as people keep one."""

from datetime import date
from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.support.recorded import cell, licence
from tests.support.standings import add_person

HEADINGS = "Employee number,Name,Course,Date completed,Expiry date,Trainer,Result\n"


@pytest.fixture
def staff(bench, company):
    licence(company, "Food hygiene", months=12)
    numbers = {"007": "Ana Muñoz", "8": "Ben Cole"}
    ids = [add_person(bench, company, name, employee_number=it) for it, name in numbers.items()]
    return licence(company), *ids


def send(company, content, query=""):
    return company.admin.send("POST", f"/records/import?{query}", content=content).json()


def stored(company):
    fields = ("user_name", "course_title", "completed_on", "expires_on", "provider")
    found = company.admin.get("/records")["items"]
    return sorted(tuple(it[name] for name in fields) for it in found if not it["voided"])


def test_nothing_changes_until_it_is_confirmed_and_twice_records_once(company, staff):
    forklift, ana, _ = staff
    content = HEADINGS + (
        '7,"MUNOZ, Ana",forklift licence,25/03/2024,01/04/59,Acme,Pass\n'
        "8,Ben Cole,Food Hygiene,01/02/2024,n/a,,\n"
        "8,Ben Cole,Food Hygiene,01/02/2024,,,\n"
    )
    preview = send(company, content)
    assert (preview["applied"], preview["created"], preview["unchanged"]) == (False, 2, 1)
    assert stored(company) == company.admin.get("/enrollments")["items"] == []

    assert send(company, content, "dry_run=false") == preview | {"applied": True}
    again = send(company, content, "dry_run=false")
    assert (again["created"], again["unchanged"], again["bad_rows"]) == (0, 3, 0)
    assert stored(company) == [
        ("Ana Muñoz", "Forklift licence", "2024-03-25", "2059-04-01", "Acme"),
        ("Ben Cole", "Food hygiene", "2024-02-01", "2025-02-01", None),
    ]
    assert cell(forklift, ana) == ("valid", None, "2059-04-01")


def test_each_bad_row_is_named_and_the_good_ones_are_recorded(company, staff):
    lines = {
        "8,Ben Cole,Food hygiene,2024-01-05,,,": None,
        "9,Cy Doe,Food hygiene,2024-01-05,,,": "row_person_unknown",
        "8,Ben Muñoz,Food hygiene,2024-01-06,,,": "row_person_differs",
        ",Ben Cole,Food hygiene,2024-01-06,,,": "row_without_key",
        "8,,Welding,2024-01-05,,,": "row_course_unknown",
        "8,,Food hygiene,2024-01-07,,,Failed": "row_not_passed",
        "8,,Food hygiene,,,,": "row_without_date",
        "8,,Food hygiene,March,,,": "row_bad_date",
        "8,,Food hygiene,2060-01-05,,,": "row_future_date",
        "8,,Food hygiene,2024-01-08,2023-01-08,,": "row_expires_early",
        "8,,Food hygiene,2024-01-05,2026-01-05,,": "row_record_differs",
    }
    report = send(company, HEADINGS + "\n".join(lines), "dry_run=false")
    expected = [(row, code) for row, code in enumerate(lines.values(), 2) if code]
    assert [(it["row"], it["code"]) for it in report["errors"]] == expected
    assert len(stored(company)) == report["created"] == 1


def test_importing_the_file_again_undoes_no_correction(company, staff):
    content = HEADINGS + "8,,Food hygiene,2024-01-05,,,\n007,,Food hygiene,2024-01-06,,,"
    send(company, content, "dry_run=false")
    anas, bens = company.admin.get("/records")["items"]
    company.admin.post(f"/records/{anas['id']}/void", reason="She was away")
    company.admin.post(f"/records/{bens['id']}/correct", completed_on="2023-01-05", reason="Typo")

    report = send(company, content, "dry_run=false")
    assert [it["code"] for it in report["errors"]] == ["row_record_corrected"] * 2
    assert [it[2] for it in stored(company)] == ["2023-01-05"]


def test_a_matrix_with_a_column_for_each_course_is_read(company, staff):
    book, file = Workbook(), BytesIO()
    for row in (
        ["Training matrix"],
        [
            "Staff ID",
            "Status",
            "Food hygiene",
            "Forklift licence",
            "Forklift licence expiry",
            "Ice",
        ],
        [7, "Part time", date(2024, 2, 1), date(2023, 5, 6), date(2028, 5, 6), date(2020, 1, 1)],
        [8, "", "-", date(2022, 1, 2)],
    ):
        book.active.append(row)
    book.save(file)

    report = send(company, file.getvalue(), "dry_run=false")
    assert [it["params"]["names"] for it in report["notes"]] == ["Ice"]
    assert [it[:4] for it in stored(company)] == [
        ("Ana Muñoz", "Food hygiene", "2024-02-01", "2025-02-01"),
        ("Ana Muñoz", "Forklift licence", "2023-05-06", "2028-05-06"),
        ("Ben Cole", "Forklift licence", "2022-01-02", None),
    ]


def test_a_file_that_leaves_the_course_or_the_order_of_dates_open_is_asked_about(company, staff):
    content, course = "Nº de empleado;Fecha\n8;01/02/2024", f"course_id={staff[0].id}"
    assert send(company, content)["detail"]["code"] == "records_without_course"
    assert send(company, content, course)["detail"]["code"] == "date_order_needed"
    (found,) = send(company, content, f"{course}&date_order=mdy")["records"]
    assert (found["course_title"], found["completed_on"]) == ("Forklift licence", "2024-01-02")


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_template_is_read_once_filled_in(company, staff, language):
    template = company.admin.send("GET", f"/records/template?language={language}").content
    send(company, template + b"8,Ben Cole,Food hygiene,2024-01-05,2027-01-05,Acme", "dry_run=false")
    assert stored(company) == [("Ben Cole", "Food hygiene", "2024-01-05", "2027-01-05", "Acme")]
