"""An auditor reads until a date, and is none of the staff. The access test tries every route."""

from datetime import timedelta

from skillnet_functions import catalog
from tests.support.auditor import hire_auditor
from tests.support.bench import invoke
from tests.support.staff_list import import_list


def test_an_auditor_needs_a_last_day_and_is_shut_out_after_it(bench, company):
    admin, today = company.admin, bench.platform.now().date()
    endless = {"employee_number": "A", "full_name": "Sample", "role": "auditor"}
    assert admin.refused("POST", "/users", endless) == (422, "auditor_needs_date")
    auditor = hire_auditor(company, until=str(today))
    assert [it["id"] for it in auditor.get("/compliance/matrix")["items"]] == [admin.id]
    bench.wait(timedelta(days=1))
    invoke(catalog.REMINDERS, {"org_id": str(company.org_id)})
    assert auditor.refused("GET", "/compliance/matrix") == (401, "signed_out")
    back = {"active": True}
    assert admin.refused("PATCH", f"/users/{auditor.id}", back) == (422, "auditor_needs_date")


def test_no_rule_list_or_edit_treats_an_auditor_as_staff(company):
    admin, auditor, course = company.admin, hire_auditor(company), company.new_course()
    assert admin.post(f"/courses/{course.id}/assignment-rules", due_days=7)["enrolled"] == 1
    by_name = {"course_id": course.id, "user_ids": [auditor.id]}
    assert admin.refused("POST", "/enrollments", by_name) == (403, "read_only")
    email = auditor.me["email"]
    for row, code in (
        (f"{email},,", "row_auditor"),
        (f"a@b.example,A,{email}", "row_manager_unknown"),
    ):
        report = import_list(admin, f"email,name,manager\n{row}\n")
        assert [it["code"] for it in report["errors"]] == [code]
    exported = admin.send("GET", "/people/export").content
    report = import_list(admin, exported, absent="all")
    assert (report["absent"], report["errors"]) == (0, [])
    turned = {"role": "auditor", "leaving_date": "2099-01-01"}
    assert admin.refused("PATCH", f"/users/{company.hire().id}", turned) == (409, "auditor_apart")
