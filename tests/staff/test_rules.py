"""Assignment by job title and site."""

from datetime import timedelta

import pytest

from skillnet.records.assignment import moves
from tests.support.company import Company, Learner
from tests.support.staff_list import import_list, sample_csv, send_list
from tests.support.standings import certify, order_retraining


@pytest.fixture
def day(bench):
    return lambda days: str(bench.platform.now().date() + timedelta(days=days))


def due(course):
    enrolled = course.admin.get(f"/enrollments?course_id={course.id}")["items"]
    return {each["user_name"]: each["deadline"] for each in enrolled}


def edit(company, user_id, **changes):
    return company.admin.call("PATCH", f"/users/{user_id}", changes)


def test_a_rule_enrolls_those_who_match_now_and_by_every_later_route(bench, company, day):
    admin, course = company.admin, company.new_course()
    rules = f"/courses/{course.id}/assignment-rules"
    import_list(
        admin,
        "id,name,puesto,centro,activo\n1,Now,PANADERÍA,Sur,sí\n2,Moves,Panadería,Norte,sí\n"
        "3,Returns,Panadería,Sur,no\n4,Other,Caja,Sur,sí\n5,Nothing,,,sí\n6,Edited,Caja,Sur,sí\n",
    )
    ids = {person["full_name"]: person["id"] for person in admin.get("/users")["items"]}
    audience = {"job_titles": [" panaderia "], "sites": ["sur", "Este"]}
    reach = admin.post(f"{rules}/preview", **audience)
    assert (reach, due(course)) == (
        {"people": 1, "already_enrolled": 0, "withdrawn": 0, "names": ["Now"]},
        {},
    )
    assert admin.post(rules, **audience, due_days=30)["enrolled"] == 1

    bench.wait(timedelta(days=10))
    report = import_list(
        admin,
        f"id,name,puesto,centro,alta\n2,Moves,Panadería,Este,{day(-4)}\n"
        f"7,Recent,Panadería,Sur,{day(-4)}\n8,Future,Panadería,Sur,{day(5)}\n"
        "9,Veteran,Panadería,Sur,2015-01-01\n",
    )
    assert report["enrolled"] == 4
    admin.post("/users", full_name="Added", employee_number="10", job_title="Panadería", site="Sur")
    edit(company, ids["Returns"], active=True)
    edit(company, ids["Edited"], job_title="panadería")
    assert due(course) == {
        "Now": day(20),
        "Recent": day(26),
        "Future": day(35),
        **dict.fromkeys(["Moves", "Veteran", "Added", "Returns", "Edited"], day(30)),
    }
    assert [rule["people"] for rule in admin.get(rules)["items"]] == [8]

    edit(company, ids["Now"], active=False)
    assert due(course)["Now"] == day(20)
    by_hand = {"course_id": course.id, "user_ids": [ids["Other"], ids["Now"]]}
    assert admin.refused("POST", "/enrollments", by_hand) == (409, "person_left")
    assert "Other" not in due(course)
    edit(company, ids["Now"], active=True)
    assert due(course)["Now"] == day(30)


def test_a_transfer_withdraws_only_what_a_rule_made_and_nobody_began(company):
    admin, course = company.admin, company.live_course()
    admin.post(f"/courses/{course.id}/assignment-rules", job_titles=["Baker"])
    people = {name: company.hire() for name in ("Untouched", "Begun", "By hand")}
    for name, person in people.items():
        edit(company, person.id, full_name=name, job_title="Baker")
    Learner(course, people["Begun"]).pre_test(course.node_ids[0], False)
    course.enroll(people["By hand"])
    assert len(due(course)) == 3
    for person in people.values():
        edit(company, person.id, job_title="Driver")
    assert set(due(course)) == {"Begun", "By hand"}


def standings(company):
    rows = company.admin.get("/compliance/matrix")["items"]
    return {
        row["full_name"]: (cell["status"], cell["date"]) for row in rows for cell in row["cells"]
    }


def test_whoever_moved_away_or_left_owes_no_retraining_until_they_are_back(bench, company, day):
    admin, course = company.admin, company.live_course()
    admin.post(f"/courses/{course.id}/assignment-rules", job_titles=["Baker"], due_days=30)
    people = {name: company.hire() for name in ("Stays", "Moves", "Leaves")}
    for name, person in people.items():
        edit(company, person.id, full_name=name, job_title="Baker")
        certificate = certify(Learner(course, person))
    edit(company, people["Moves"].id, job_title="Driver")
    edit(company, people["Leaves"].id, active=False)
    assert admin.refused("POST", f"/certificates/{certificate['id']}/renew")[1] == "person_left"

    order_retraining(course)
    published = admin.get(f"/courses/{course.id}/audit")["items"][0]
    assert published["detail"]["enrollments"]["retraining"] == 1
    bench.wait(timedelta(days=20))
    assert standings(company) == {"Stays": ("overdue", day(-6))}
    assert people["Moves"].get("/users/me/reminders")["items"] == []
    assert due(course)["Moves"] is None
    assert len(admin.get("/certificates")["items"]) == 3

    edit(company, people["Moves"].id, job_title="Baker")
    edit(company, people["Leaves"].id, active=True)
    assert standings(company) == {
        "Stays": ("overdue", day(-6)),
        "Moves": ("due", day(30)),
        "Leaves": ("due", day(14)),
    }


def test_a_job_enrolls_a_long_list_and_goes_on_where_it_was_cut_off(
    bench, company, day, monkeypatch
):
    course = company.new_course()
    company.admin.post(f"/courses/{course.id}/assignment-rules", sites=["North shop"], due_days=9)
    monkeypatch.setattr(moves, "MOST_AT_ONCE", 8)
    reply = send_list(company.admin, sample_csv(25))
    assert (reply.status_code, reply.json()["created"], due(course)) == (202, 25, {})

    follow, parts = moves.follow, []

    def failing_once(tx, part, today):
        parts.append(len(part))
        if len(parts) == 2:
            raise RuntimeError("Sample crash")
        return follow(tx, part, today)

    monkeypatch.setattr(moves, "follow", failing_once)
    (delivery,) = bench.take_messages()
    assert [bench.deliver(*delivery), bench.deliver(*delivery)] == [False, True]
    job = company.admin.get(f"/generation-jobs/{reply.json()['job_id']}")
    assert (job["status"], job["progress"]["enrolled"]) == ("completed", 20)
    assert (parts, list(due(course).values())) == ([8, 8, 8, 8, 1], [day(9)] * 20)


def test_those_whom_a_failed_job_did_not_reach_are_enrolled_later_unasked(
    bench, company, day, monkeypatch
):
    course = company.new_course()
    company.admin.post(f"/courses/{course.id}/assignment-rules", sites=["North shop"], due_days=9)
    monkeypatch.setattr(moves, "MOST_AT_ONCE", 8)
    job_id = send_list(company.admin, sample_csv(25)).json()["job_id"]
    follow, parts = moves.follow, []

    def failing_three_times(tx, part, today):
        parts.append(len(part))
        if len(parts) in (1, 2, 4):
            raise RuntimeError("Sample crash")
        return follow(tx, part, today)

    def sweep_after(minutes):
        sql = "UPDATE jobs SET resend_at = resend_at - %s WHERE org_id = %s"
        bench.sql(sql, timedelta(minutes=minutes), company.org_id)
        with bench.platform.db.tenant(company.org_id) as tx:
            bench.platform.outbox.resend_overdue(tx)
        bench.settle()

    monkeypatch.setattr(moves, "follow", failing_three_times)
    (delivery,) = bench.take_messages()
    assert [bench.deliver(*delivery) for _ in range(3)] == [False, False, True]
    assert company.admin.get(f"/generation-jobs/{job_id}")["status"] == "failed"
    sweep_after(1)
    assert 0 < len(due(course)) <= 8
    sweep_after(14)
    assert (parts[4:], list(due(course).values())) == ([8, 8, 1], [day(9)] * 20)


def test_of_two_rules_the_earlier_date_holds_and_removing_one_spares_the_others_people(
    bench, company, day
):
    admin, course = company.admin, company.new_course()
    rules = f"/courses/{course.id}/assignment-rules"
    bakers = admin.post(rules, job_titles=["Baker"], due_days=30)["id"]
    north = admin.post(rules, sites=["North"], due_on=day(7))["id"]
    import_list(admin, "id,name,job,site\n1,Both,Baker,North\n2,Baker,Baker,South\n")
    assert due(course) == {"Both": day(7), "Baker": day(30)}
    assert Company.found(bench).admin.refused("DELETE", f"{rules}/{north}") == (404, "not_found")
    admin.call("DELETE", f"{rules}/{bakers}?withdraw=true")
    assert due(course) == {"Both": day(7)}
    admin.call("DELETE", f"{rules}/{north}")
    import_list(admin, "id,name,site\n1,Both,South\n3,Later,North\n")
    assert due(course) == {"Both": day(7)}
    assert admin.refused("POST", rules, {"due_on": day(-1)}) == (422, "due_date_past")
    assert admin.refused("POST", rules, {"due_on": day(1), "due_days": 1})[1] == "two_due_dates"

    manager = company.hire("manager")
    assert manager.refused("POST", rules, {}) == (403, "wrong_role")
    own = {"course_id": course.id, "user_ids": [manager.id]}
    manager.post("/enrollments", **own, deadline=day(3))
    later = own | {"deadline": day(4), "change_deadlines": True}
    assert manager.refused("POST", "/enrollments", later) == (403, "not_for_yourself")


@pytest.mark.usefixtures("own_database")
def test_a_first_large_import_scans_no_table_for_each_person(bench, company):
    def rows_scanned():
        with bench.platform.db.no_tenant() as tx:
            tx.run("SELECT pg_stat_force_next_flush()")
        return bench.sql("SELECT sum(seq_tup_read) FROM pg_stat_user_tables")[0]["sum"]

    course, people = company.new_course(), 1000
    company.admin.post(f"/courses/{course.id}/assignment-rules", due_days=10)
    bench.sql("ANALYZE")
    # Postgres keeps the plan of what it has run a few times.
    import_list(company.admin, sample_csv(10, prefix="first"))
    before = rows_scanned()

    assert import_list(company.admin, sample_csv(people))["enrolled"] == people
    assert rows_scanned() - before < 20 * people
