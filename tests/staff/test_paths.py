"""Rules by department, and paths of courses."""

from datetime import timedelta

import pytest

from skillnet.records.assignment import moves
from tests.support.staff_list import import_list


@pytest.fixture
def courses(company):
    manual = company.upload()
    return [company.new_course(manual).id for _ in range(3)]


@pytest.fixture
def due(bench, company, courses):
    """A person's days to finish each of the courses, from the day on which the test began."""
    start = bench.platform.now().date()

    def days(person):
        found = company.admin.get(f"/enrollments?user_id={person.id}")["items"]
        dates = {it["course_id"]: start.fromisoformat(it["deadline"]) for it in found}
        return [(dates[it] - start).days if it in dates else None for it in courses]

    return days


def cook(company):
    person = company.hire()
    company.admin.call("PATCH", f"/users/{person.id}", {"department": "KITCHEN"})
    return person


def path(*steps):
    listed = [{"course_id": course_id, "due_days": days} for course_id, days in steps]
    return {"title": "First month", "departments": ["Kitchen"], "steps": listed}


def test_a_rule_follows_people_into_and_out_of_a_department(company, courses):
    admin = company.admin
    import_list(admin, "id,name,dept,site\n1,In,Cocina,N\n2,Out,Sala,N\n3,Far,Cocina,S\n4,No,,N\n")
    rules = f"/courses/{courses[0]}/assignment-rules"
    assert admin.post(rules, departments=["cocina"], sites=["N"])["enrolled"] == 1
    moved = "id,departamento\n1,Sala\n2,Cocina\n"
    (forecast,) = import_list(admin, moved, dry_run="true")["enrollments"]
    report = import_list(admin, moved)
    assert (forecast["added"], forecast["ended"], report["enrolled"], report["withdrawn"]) == (
        1,
    ) * 4
    assert [it["user_name"] for it in admin.get("/enrollments")["items"]] == ["Out"]


def test_a_path_staggers_deadlines_now_and_for_those_who_join_later(bench, company, courses, due):
    a, b, c = courses
    first, outsider = cook(company), company.hire()
    assert company.admin.post("/paths", **path((c, 7), (a, 14), (b, 30)))["enrolled"] == 3
    bench.wait(timedelta(days=10))
    later = cook(company)
    assert (due(first), due(later), due(outsider)) == ([14, 30, 7], [24, 40, 17], [None] * 3)
    (own,) = later.get("/users/me/paths")["items"]
    assert (own["title"], own["course_ids"]) == ("First month", [c, a, b])
    assert outsider.get("/users/me/paths")["items"] == []


def test_a_path_is_edited_and_removed_as_a_whole(company, courses, due):
    admin, (a, b, c), person = company.admin, courses, cook(company)
    made = admin.post("/paths", **path((a, 7), (b, 14)))
    step = f"/courses/{a}/assignment-rules/{made['steps'][0]['rule_id']}"
    assert admin.refused("DELETE", step) == (409, "rule_of_path")
    address = f"/paths/{made['id']}?withdraw=true"
    saved = admin.call("PUT", address, path((c, 5), (a, 20)))
    assert (saved["enrolled"], saved["withdrawn"], due(person)) == (1, 1, [20, None, 5])
    (listed,) = admin.get("/paths")["items"]
    assert ([it["course_id"] for it in listed["steps"]], listed["people"]) == ([c, a], 1)
    admin.call("DELETE", address)
    assert (admin.get("/paths")["items"], due(person)) == ([], [None] * 3)


def test_a_path_that_contradicts_itself_is_refused(company, courses):
    admin, (a, b, _) = company.admin, courses
    assert admin.refused("POST", "/paths", path((a, 9), (b, 7))) == (422, "path_out_of_order")
    assert admin.refused("POST", "/paths", path((a, 7), (a, 9))) == (422, "path_course_twice")


def test_a_path_for_many_is_assigned_by_a_job(company, courses, due, monkeypatch):
    monkeypatch.setattr(moves, "MOST_AT_ONCE", 1)
    person = cook(company)
    made = company.admin.post("/paths", **path((courses[0], 7), (courses[1], 14)))
    assert company.finished(made["job_id"])["status"] == "completed"
    assert due(person) == [7, 14, None]
