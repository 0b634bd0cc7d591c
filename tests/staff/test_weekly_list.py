"""Next week's list: leavers, returners, reused numbers and other systems' columns."""

import io
from datetime import timedelta

import pytest
from openpyxl import Workbook

from skillnet_functions import catalog
from tests.support.bench import invoke
from tests.support.company import PASSWORD, Client, Company
from tests.support.staff_list import import_list, sample_csv, send_list


@pytest.fixture
def day(bench):
    today = bench.platform.now().date()
    return lambda days: str(today + timedelta(days=days))


def staff(company):
    return {it["full_name"]: it for it in company.admin.get("/users")["items"]}


def notes(report):
    return {note["code"]: note["params"]["names"] for note in report["notes"]}


def test_access_lasts_through_the_leaving_date_and_no_longer(bench, company, day):
    person = company.hire()
    row = f"email,status,leaving date\n{person.me['email']},Resigned,{day(7)}\n"
    assert notes(import_list(company.admin, row)) == {"leavers_to_come": "Sample employee"}
    bench.wait(timedelta(days=7))
    invoke(catalog.REMINDERS, {"org_id": str(company.org_id)})
    assert person.get("/auth/me")["leaving_date"] == day(7)
    bench.wait(timedelta(days=1))
    invoke(catalog.REMINDERS, {"org_id": str(company.org_id)})
    assert person.refused("GET", "/auth/me") == (401, "signed_out")
    import_list(company.admin, row.replace("Resigned", "Active"))
    assert not staff(company)["Sample employee"]["active"]


def test_access_ends_without_waiting_for_the_schedule(bench, company, day):
    person = company.hire()
    bench.wait(timedelta(days=-5))
    saved = company.admin.call("PATCH", f"/users/{person.id}", {"leaving_date": day(-1)})
    assert saved["active"]
    assert person.refused("GET", "/auth/me") == (401, "signed_out")
    signing_in = {"username": person.me["email"], "password": PASSWORD}
    assert person.refused("POST", "/auth/login", signing_in) == (401, "wrong_credentials")


def test_a_leaving_date_set_by_hand_follows_the_same_rules(company, day):
    admin, path = company.admin, f"/users/{company.hire().id}"
    assert not admin.call("PATCH", path, {"leaving_date": day(-1)})["active"]
    assert admin.call("PATCH", path, {"active": True})["leaving_date"] is None
    backwards = {"hire_date": day(5), "leaving_date": day(2)}
    assert admin.refused("PATCH", path, backwards) == (422, "leaves_before_hire")
    own = f"/users/{admin.id}"
    assert admin.refused("PATCH", own, {"leaving_date": day(9)}) == (409, "last_admin")


def test_the_absent_are_named_and_leave_only_when_asked(company, day):
    admin = company.admin
    import_list(admin, "id,name,site\n1,Stays,N\n2,Gone,N\n3,Elsewhere,S\n4,Typo,N\n")
    text = f"id,name,site,leaving date\n1,Stays,N,\n4,Typo,N,soon\n5,Brief,N,{day(-3)}\n"
    report = import_list(admin, text, dry_run="false")
    assert notes(report) == {"leavers_added": "Brief", "people_absent": "Elsewhere, Gone"}
    assert (report["already_left"], report["absent"], report["absent_marked"]) == (1, 2, 0)
    late = send_list(admin, text, dry_run="false", absent="all", absent_seen=1)
    assert late.json()["detail"]["code"] == "preview_outdated"
    for absent, left in (("sites", {"Brief", "Gone"}), ("all", {"Brief", "Gone", "Elsewhere"})):
        import_list(admin, text, dry_run="false", absent=absent)
        assert {name for name, it in staff(company).items() if not it["active"]} == left


def test_a_list_that_lacks_many_changes_nothing_until_their_number_is_confirmed(company):
    admin, lines = company.admin, sample_csv(80).splitlines(keepends=True)
    import_list(admin, b"".join(lines))
    before, sync = staff(company), {"dry_run": "false", "absent": "all"}
    refusal = send_list(admin, b"".join(lines[:-9]), **sync).json()["detail"]
    assert (refusal["code"], refusal["absent"]) == ("too_many_absent", 9)
    assert staff(company) == before
    assert import_list(admin, b"".join(lines[:-8]), **sync)["absent_marked"] == 8
    assert import_list(admin, b"".join(lines[:5]), absent_seen=68, **sync)["absent_marked"] == 68


def test_whoever_a_list_lacked_by_mistake_comes_back_with_the_same_deadline(bench, company, day):
    admin, course = company.admin, company.live_course()
    whole = "id,name,job,manager\n1,Stays,Baker,\n2,Lead,Baker,\n3,Dismissed,Baker,\n"
    import_list(admin, whole)
    lead, dismissed = (f"/users/{staff(company)[name]['id']}" for name in ("Lead", "Dismissed"))
    admin.call("PATCH", lead, {"role": "manager", "managed_sites": ["Quay"]})
    admin.post(f"/courses/{course.id}/assignment-rules", job_titles=["Baker"], due_days=1)
    admin.call("PATCH", dismissed, {"active": False})

    def held():
        return staff(company), {
            it["id"]: it["deadline"] for it in admin.get("/enrollments")["items"]
        }

    before = held()
    assert import_list(admin, "id\n1\n", absent="all")["absent_marked"] == 1
    bench.wait(timedelta(days=3))
    report = import_list(admin, whole, absent="all")
    assert notes(report) == {"leavers_back": "Lead", "leavers_listed": "Dismissed"}
    assert held() == before

    admin.call("PATCH", lead, {"active": False})
    assert notes(import_list(admin, whole)) == {"leavers_listed": "Lead, Dismissed"}


def test_the_last_admins_leaving_is_one_bad_row_and_the_rest_come_in(company, day):
    other = company.hire("admin")
    rows = "".join(f"{it.me['email']},,{day(30)}\n" for it in (other, company.admin))
    text = f"email,name,leaving date\n{rows}new@sample.example,Sample Joiner,\n"
    report = import_list(company.admin, text, dry_run="false")
    assert [(it["row"], it["code"]) for it in report["errors"]] == [(3, "row_last_admin")]
    assert (report["applied"], report["updated"], report["created"]) == (True, 1, 1)


def test_a_new_start_date_rehires_and_the_old_one_does_not(company, day):
    admin, head = company.admin, "id,name,start date,leaving date\n"
    import_list(admin, f"{head}1,Back,2020-03-25,{day(-90)}\n2,Not back,2020-03-25,{day(-90)}\n")
    admin.call("PATCH", f"/users/{staff(company)['Back']['id']}", {"role": "admin"})
    report = import_list(admin, f"id,start date\n1,{day(-2)}\n2,2020-03-26\n")
    assert notes(report) == {"leavers_back": "Back", "leavers_listed": "Not back"}
    back, other = staff(company)["Back"], staff(company)["Not back"]
    assert (back["active"], back["leaving_date"], back["role"]) == (True, None, "employee")
    assert (other["active"], other["leaving_date"]) == (False, day(-90))


def test_a_reused_number_is_a_question_and_the_newcomer_inherits_nothing(bench, company):
    admin, course = company.admin, company.live_course()
    holder = course.enroll()
    number = holder.id[:8]
    admin.call("PATCH", f"/users/{holder.id}", {"employee_number": number})
    holder.pre_test(course.node_ids[0], False)
    text = f"id,name,manager\n{number},Sample Newcomer,\n2,Their report,{number}\n"
    asked = import_list(admin, text, dry_run="false")
    assert [(it["row"], it["code"]) for it in asked["errors"]] == [(2, "row_other_name")]
    assert staff(company)["Their report"]["manager_id"] is None

    for answer in ({"same_person": 2}, {"all_same": "true"}):
        renamed = import_list(admin, text, dry_run="true", **answer)["people"][0]
        assert renamed["was"]["full_name"] == "Sample employee"

    import_list(admin, text, new_person=2)
    old, new = staff(company)["Sample employee"], staff(company)["Sample Newcomer"]
    assert (old["id"], old["active"], new["has_password"]) == (holder.id, False, False)
    assert staff(company)["Their report"]["manager_id"] == new["id"]
    assert [it["user_id"] for it in admin.get("/enrollments")["items"]] == [holder.id]
    signing_in = {"username": number, "password": PASSWORD}
    assert Client(bench.http()).refused("POST", "/auth/login", signing_in)[0] == 401
    assert import_list(admin, text, new_person=2)["unchanged"] == 2


def test_a_reused_address_is_a_question_and_a_longer_name_is_not(company):
    admin = company.admin
    import_list(admin, "email,name\ndesk@sample.example,Ana Ruiz\n")
    assert import_list(admin, "email,name\ndesk@sample.example,Ana Ruiz Gil\n")["updated"] == 1
    text = "email,name\ndesk@sample.example,Ben Stone\n"
    assert not import_list(admin, text)["applied"]
    assert import_list(admin, text, new_person=2)["created"] == 1
    assert staff(company)["Ana Ruiz Gil"]["email"] is None


def test_the_preview_shows_old_values_and_the_enrollments_that_follow(company):
    admin, course = company.admin, company.new_course()
    import_list(admin, "id,name,job\n1,Moves out,Baker\n2,Moves in,Driver\n3,Leaves,Baker\n")
    admin.post(f"/courses/{course.id}/assignment-rules", job_titles=["Baker"])
    text = "id,name,job,active\n1,,Driver,\n2,,Baker,\n3,,Baker,no\n4,New,baker,\n5,Was,Baker,no\n"
    preview = import_list(admin, text, dry_run="true")
    assert [it["was"] for it in preview["people"][:3]] == [
        {"job_title": "Baker"},
        {"job_title": "Driver"},
        {"active": True},
    ]
    assert preview["enrollments"] == [
        {"course_id": course.id, "title": "Bakery", "added": 2, "ended": 2}
    ]
    assert import_list(admin, text)["enrolled"] == 2


def test_other_systems_headings_and_statuses_are_read(company):
    report = import_list(
        company.admin,
        "Employee Reference,Name,Worker Status,Work End Date\n"
        "1,A,Resigned,\n2,B,Retired,\n3,C,Current,\n4,D,,25/03/2024\n",
    )
    assert [it["active"] for it in report["people"]] == [False, False, True, False]


def test_any_column_can_be_mapped_and_an_import_remembers_it(bench, company):
    admin, text = company.admin, "Badge;Who;Hotel: town;Office\n1;Sample One;Leeds;12\n"
    refusal = send_list(admin, text).json()["detail"]
    assert refusal["headings"] == ["Badge", "Who", "Hotel: town", "Office"]
    column = ["employee_number:Badge", "full_name:Who", "site:Hotel: town", "ignore:Office"]
    import_list(admin, text, column=column, dry_run="true")
    assert send_list(admin, text).status_code == 422
    import_list(admin, text, column=column)
    (person,) = import_list(admin, text.replace("Leeds", "York").upper())["people"]
    assert (person["employee_number"], person["site"]) == ("1", "YORK")
    assert send_list(Company.found(bench).admin, text).status_code == 422
    assert send_list(admin, text, column="role:Office").status_code == 422


def test_a_merged_cell_reaches_each_row_and_what_is_hidden_is_noted(company):
    book = Workbook()
    sheet = book.active
    for row in (["Staff"], ["id", "name", "site"], [1, "A", "North"], [2, "B"], [], [3, "C"]):
        sheet.append(row)
    sheet.append([4, "D"])
    sheet.merge_cells("A1:C1")
    sheet.merge_cells("C3:C6")
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["B"].hidden = True
    book.save(out := io.BytesIO())
    report = import_list(company.admin, out.getvalue())
    assert [it["site"] for it in report["people"]] == ["North", "North", "North", None]
    assert (notes(report), report["errors"]) == ({"rows_hidden": "4", "columns_hidden": "name"}, [])


def test_a_manager_who_leaves_a_team_behind_is_named(company, day):
    import_list(company.admin, "id,name,manager\n1,Lead,\n2,Report,1\n")
    for last_day in (day(3), day(-1)):
        report = import_list(company.admin, f"id,leaving date\n1,{last_day}\n2,\n")
        assert notes(report)["managers_leaving"] == "Lead"
    assert (staff(company)["Lead"]["reports"], staff(company)["Report"]["manager_left"]) == (
        1,
        True,
    )
