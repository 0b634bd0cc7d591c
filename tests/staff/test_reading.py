"""A staff list as people really save it, and what it would change. No database."""

import io
from datetime import date, datetime
from uuid import uuid4

import pytest
from openpyxl import Workbook

from skillnet.base.errors import Refusal
from skillnet.people.actor import Actor
from skillnet.people.person import StaffMember
from skillnet.people.staff_lists.columns import NAMES, Vocabulary
from skillnet.people.staff_lists.dates import read_date
from skillnet.people.staff_lists.entries import read_entries
from skillnet.people.staff_lists.plan import Answers, make_plan
from skillnet.people.staff_lists.sheets import read_table

ADMIN = Actor(id=uuid4(), org_id=uuid4(), role="admin", session_id=uuid4())
TODAY = date(2026, 6, 1)
CLEAN = (
    "Employee number,Name,Job title,Manager,Language,Hire date\n"
    "007,José Muñoz,Cashier,12,es,2024-02-01\n12,Sample Lead,Lead,,en,2020-03-25\n"
)
SPANISH = (
    "Nº de empleado;Nombre;Apellidos;Puesto;Responsable;Idioma;Fecha de alta\n"
    '="007";José;Muñoz;Cashier;"lead, sample";Español;1/2/24\n'
    "12.0;Sample;Lead;Lead;-;en-GB;25.03.2020\n"
)


def planned(data, staff=()):
    table = read_table(data.encode() if isinstance(data, str) else data, Vocabulary(NAMES))
    return make_plan(read_entries(table, None, TODAY), staff, ADMIN, TODAY, Answers())


def workbook():
    book = Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Staff")
    sheet.append(CLEAN.splitlines()[0].split(","))
    sheet.append([7, "José Muñoz", "Cashier", 12.0, "es", datetime.fromisoformat("2024-02-01")])
    sheet.append([12, "Sample Lead", "Lead", None, "en", 43915])
    sheet["A2"].number_format = "000"
    book.save(out := io.BytesIO())
    return out.getvalue()


FORMS = {
    **{name: CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
    "sep": "sep=;\r\n" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
    "tabs": CLEAN.replace(",", "\t"),
    "title and blanks": "Staff, June\n\n" + CLEAN.replace("\n", "\n,,,,,\n\n"),
    "padded": CLEAN.replace(",", " ,\u00a0").replace("Employee number", "EMPLOYEE_NO."),
    "Spanish": SPANISH.encode("cp1252"),
    "workbook": workbook(),
    "payroll report": (
        "Associate ID,Legal First Name,Legal Last Name,Business Title,Reports To Name,Locale,"
        "Hire/Rehire Date,Position Status,Email (work),Email (home),Termination Date\n"
        "007,José,Muñoz,Cashier,Sample Lead (12),es,02/01/2024,On Leave,,x,0000-00-00\n"
        "12,Sample,Lead,Lead,Sample Lead (12),en,03/25/2020,Full-Time,,x,12/31/9999\nTotal,2\n"
    ),
    "nómina": (
        "Cód. Trabajador;Nombre(s);Apellido Paterno;Categoría;Jefe;Idioma;F. Alta;Estado;Estatus\n"
        "007;José;Muñoz;Cashier;12;es;01/02/2024;Jalisco;Activo\n"
        "12;Sample;Lead;Lead;;en;25/03/2020;Jalisco;Alta\nTotal trabajadores: 2;;\n"
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_people(form):
    plan = planned(FORMS[form])
    jose, lead = (plan.after[user_id] for user_id in plan.ids.values())
    assert [
        (it.employee_number, it.full_name, it.job_title, it.language, str(it.hire_date), it.role)
        for it in (jose, lead)
    ] == [
        ("007", "José Muñoz", "Cashier", "es", "2024-02-01", "employee"),
        ("12", "Sample Lead", "Lead", "en", "2020-03-25", "manager"),
    ]
    assert (jose.manager_id, lead.manager_id, plan.errors) == (lead.id, None, [])


def test_a_leaving_date_that_has_passed_makes_a_leaver_and_mr_is_no_job():
    plan = planned(
        "Staff No,Title,Name,Start date,Leaving date\n1,Mr,Gone,01/02/2020,31/05/2026\n"
        "2,Mrs.,Last day,,01/06/2026\n3,,Rehired,01/02/2025,01/02/2022\n4,Ms,Stays,,\n"
    )
    assert {it.full_name: (it.active, it.job_title) for it in plan.after.values()} == {
        "Gone": (False, None),
        **dict.fromkeys(["Last day", "Rehired", "Stays"], (True, None)),
    }


def test_a_name_in_a_code_page_that_is_not_read_is_named_and_never_stored():
    for name, encoding in (
        *(("José Muñoz", it) for it in ("mac_roman", "cp850")),
        ("Иван Петров", "cp1251"),
        ("Γιώργος Παππάς", "cp1253"),
    ):
        text = f"id,name\n1,{name}\n"
        assert [error.code for error in planned(text.encode(encoding)).errors] == ["row_garbled"]
        assert [it.full_name for it in planned(text).after.values()] == [name]
    assert not planned("id,name\n1,JOÃO Conceição O’Neil-Žižek\n2,Þórður Väänänen\n").errors


def test_a_date_is_read_in_any_spelling_and_never_completed_by_a_guess():
    for text in (
        *("2024/4/3", "20240403", "2024-04-03T09:00:00Z", "03-04-2024 0:00", "45385"),
        *("3-abr-24", "3 de abril de 2024", "April 3rd, 2024", "Wed, 3 Apr 2024"),
    ):
        assert read_date(text, "dmy", TODAY) == date(2024, 4, 3), text
    for text in ("April 2024", "2024", "3 April", "31/02/2024", "2204-04-03", "soon"):
        assert read_date(text, "dmy", TODAY) is None, text


def test_each_bad_row_is_named_once_and_its_reports_still_come_in():
    plan = planned(
        "id,name,manager,language\n1,A,2,\n2,B,1,\n3,Twin,,\n4,Twin,,\n5,C,Twin,\n6,D,99,\n"
        "3,E,,\n8,,,\n9,F,,Martian\n1.2E+11,G,,\n11,H,#N/A,\n12,I,J,,en\n13,K,9,\n14,L,1,\n"
    )
    assert {error.row: error.code.removeprefix("row_") for error in plan.errors} == {
        2: "manager_cycle",
        3: "manager_cycle",
        6: "manager_ambiguous",
        7: "manager_unknown",
        8: "repeated",
        9: "without_name",
        10: "bad_language",
        11: "rounded_number",
        12: "cell_error",
        13: "extra_cells",
    }
    assert (list(plan.ids), plan.waiting) == ([4, 5, 14, 15], [14, 15])


def test_lost_zeros_make_no_twin_and_a_shared_mailbox_overwrites_nobody():
    (made,) = planned("id,name,email\n007,José Muñoz,shop@sample.example\n").after.values()
    jose = StaffMember(**dict(made))
    assert planned("id,name\n7,José Muñoz\n", [jose]).after == {jose.id: jose}
    (error,) = planned("id,name,email\n8,Other,SHOP@sample.example\n", [jose]).errors
    assert error.code == "row_email_taken"
    lead, report = planned("id;name;manager\n1200;Lead;\n2;Report;1.200\n").after.values()
    assert report.manager_id == lead.id


def test_a_typed_list_may_leave_off_its_empty_cells():
    for rows in ("1,A,Baker\n2,B\n", "1,A\n2,B", "1,A,Baker\n2,B,"):
        assert len(planned(f"id,name,job\n{rows}").ids) == 2


UNUSABLE = {
    "list_without_key": b"name,site\nA,North\n",
    "list_empty": b"id,name\n\n",
    "list_column_twice": b"id,name,Name\n1,A,B\n",
    "list_stray_quote": b'id,name\n1,"A\n2,B\n',
    "list_cut_short": b"id,name,job,site\n1,A,Baker,North\n2,B,Bak",
    "list_unreadable": workbook()[:900],
    "list_old_or_locked": b"\xd0\xcf\x11\xe0",
    "list_too_large": b"x" * (4 * 2**20 + 1),
    "too_many_people": b"id,name\n" + b"1,A\n" * 20_001,
}


@pytest.mark.parametrize("code", UNUSABLE)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(code):
    with pytest.raises(Refusal) as refused:
        read_table(UNUSABLE[code], Vocabulary(NAMES))
    assert refused.value.code == code
