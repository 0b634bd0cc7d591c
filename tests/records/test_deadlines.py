"""A deadline is sane, and changes only when someone asks."""

from datetime import timedelta

import pytest

from tests.support.standings import add_person, assign, day


def deadlines(company):
    return {it["user_name"]: it["deadline"] for it in company.admin.get("/enrollments")["items"]}


@pytest.mark.parametrize("never", ["9999-12-31", "0001-01-01"])
def test_a_date_that_stands_for_never_is_refused_by_its_field(company, never):
    admin, course = company.admin, company.live_course()
    for method, path, form, field in (
        ("POST", "/users", {"full_name": "Sample", "employee_number": "1"}, "hire_date"),
        ("PATCH", f"/users/{admin.id}", {}, "hire_date"),
        ("POST", "/enrollments", {"course_id": course.id, "user_ids": [admin.id]}, "deadline"),
        ("POST", f"/courses/{course.id}/assignment-rules", {}, "due_on"),
    ):
        refusal = admin.refused(method, path, form | {field: never})
        assert refusal[0] == 422
        assert field in refusal.detail["message"]


def test_enrolling_refuses_a_past_date_and_keeps_deadlines_unless_asked(bench, company):
    course = company.live_course()
    ids = [add_person(bench, company, name) for name in ("Sample Early", "Sample Late")]
    assign(course, ids[0], deadline=day(bench, 30))
    form = {"course_id": course.id, "user_ids": ids}

    past = form | {"deadline": day(bench, -1)}
    assert company.admin.refused("POST", "/enrollments", past) == (422, "due_date_past")
    assert deadlines(company) == {"Sample Early": day(bench, 30)}
    company.admin.post("/enrollments", **form, deadline=day(bench, 5))
    assert deadlines(company) == {"Sample Early": day(bench, 30), "Sample Late": day(bench, 5)}
    company.admin.post("/enrollments", **form, deadline=day(bench, 9), change_deadlines=True)
    assert set(deadlines(company).values()) == {day(bench, 9)}


@pytest.fixture
def rules(bench, company):
    """Where the rules of a course are, in a company with a baker and a driver."""
    for job in ("Baker", "Driver"):
        add_person(bench, company, f"Sample {job}", job_title=job)
    return f"/courses/{company.live_course().id}/assignment-rules"


def test_removing_a_rule_gives_the_remaining_rules_date_but_never_an_earlier_one(
    bench, company, rules
):
    admin, both, in_a_month = company.admin, ["Baker", "Driver"], day(bench, 30)
    mistake = admin.post(rules, job_titles=both, due_days=3)
    monthly = admin.post(rules, job_titles=both, due_days=30)
    bench.wait(timedelta(days=5))

    admin.call("DELETE", f"{rules}/{mistake['id']}")
    assert set(deadlines(company).values()) == {in_a_month}
    admin.post(rules, job_titles=both, due_days=1)
    admin.call("DELETE", f"{rules}/{monthly['id']}")
    assert set(deadlines(company).values()) == {in_a_month}


def test_editing_a_rule_redates_enrolls_and_withdraws_but_makes_nobody_overdue(
    bench, company, rules
):
    admin = company.admin
    rule = f"{rules}/{admin.post(rules, job_titles=['Baker'], due_days=3)['id']}"
    by_hand = add_person(bench, company, "Sample By Hand", job_title="Baker")
    admin.post(
        "/enrollments", course_id=rules.split("/")[2], user_ids=[by_hand], deadline=day(bench, 7)
    )
    kept, baker_due = {"Sample By Hand": day(bench, 7)}, day(bench, 30)
    bench.wait(timedelta(days=10))

    saved = admin.call("PUT", rule, {"job_titles": ["Baker", "Driver"], "due_days": 30})
    assert (saved["enrolled"], len(admin.get(rules)["items"])) == (1, 1)
    assert deadlines(company) == kept | {"Sample Baker": baker_due, "Sample Driver": day(bench, 30)}
    admin.call("PUT", f"{rule}?withdraw=true", {"job_titles": ["Baker"], "due_days": 2})
    assert deadlines(company) == kept | {"Sample Baker": day(bench)}


@pytest.mark.parametrize("begun", [False, True])
def test_a_withdrawal_holds_against_every_rule_until_a_person_undoes_it(company, begun):
    admin, course = company.admin, company.live_course()
    rules, person = f"/courses/{course.id}/assignment-rules", company.hire()
    admin.call("PATCH", f"/users/{person.id}", {"job_title": "Till operator"})
    rule = admin.post(rules, job_titles=["Till operator", "Baker"], due_days=30)
    (enrollment,) = admin.get("/enrollments")["items"]
    if begun:
        course.enroll(person).pre_test(course.node_ids[0], False)
    admin.post(f"/enrollments/{enrollment['id']}/withdraw")

    listed = f"Email,Job title\n{person.me['email']},Till Operator\n"
    assert admin.send("POST", "/people/import", content=listed).json()["updated"] == 1
    for change in ({"job_title": "Baker"}, {"active": False}, {"active": True}):
        admin.call("PATCH", f"/users/{person.id}", change)
    admin.post(rules, job_titles=["Baker"])
    admin.call("PUT", f"{rules}/{rule['id']}", {"job_titles": ["Baker"]})
    assert admin.get("/compliance/totals")["by_course"] == {}
    assert admin.post(f"{rules}/preview", job_titles=["Baker"])["withdrawn"] == 1

    assign(course, person.id)
    assert admin.get("/compliance/totals")["overall"]["due"] == 1
    assert admin.post(f"{rules}/preview", job_titles=["Baker"])["withdrawn"] == 0
