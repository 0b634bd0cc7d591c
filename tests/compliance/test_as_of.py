"""The matrix of an earlier day."""

import csv
import io
from datetime import timedelta
from random import Random

import pytest

from tests.support.recorded import cell, licence, record
from tests.support.standings import add_person, assign, day, pass_days
from tests.support.static_course import static_course

DAYS = 14
GAPS = (1, 1, 2, 9, 25)
SITES = ("North", "South")
FIELDS = ("course_id", "status", "owed", "date", "started", "certificate_id", "record_id")


def exported(client, query):
    reply = client.send("GET", f"/compliance/export?{query}").raise_for_status()
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


def shown(admin, query=""):
    """All that the matrix, its totals and its export say."""
    matrix, totals = (admin.get(f"/compliance/{it}?{query}") for it in ("matrix", "totals"))
    for row in matrix["items"]:
        row["cells"] = sorted([cell[name] for name in FIELDS] for cell in row["cells"])
    return {
        "people": matrix["items"],
        "courses": matrix["courses"],
        "totals": [totals[name] for name in ("overall", "by_course", "by_site")],
        "export": exported(admin, query),
        "north": admin.get(f"/compliance/totals?site=north&{query}")["overall"],
    }


class Chronicle:
    """A small company to which things happen by chance. What the API refuses does not happen."""

    def __init__(self, bench, company, chance):
        self.bench, self.company, self.admin, self.chance = bench, company, company.admin, chance
        self.managers = [company.hire("manager").id for _ in range(2)]
        self.people = [company.hire() for _ in range(3)]
        self.taught = static_course(company)
        self.admin.call("PUT", f"{self.taught.path}/validity", {"valid_months": 1})
        self.courses = [self.taught, licence(company, months=1)]
        self.admin.post(f"{self.taught.path}/assignment-rules", sites=["North"], due_days=3)

    def happen(self):
        pick, send = self.chance.choice, self.attempt
        person, course, today = pick(self.people), pick(self.courses), day(self.bench)
        user, about = f"/users/{person.id}", {"course_id": course.id, "user_ids": [person.id]}
        due = {"deadline": day(self.bench, pick(GAPS)), "change_deadlines": True}
        pick(
            [
                lambda: self.people.append(self.company.hire()),
                lambda: send("PATCH", user, {"site": pick(SITES)}),
                lambda: send("PATCH", user, {"job_title": pick("AB"), "site": pick(SITES)}),
                lambda: send("PATCH", user, {"manager_id": pick(self.managers)}),
                lambda: self.leave_or_return(person),
                lambda: send("POST", "/enrollments", about | due),
                lambda: send("POST", "/enrollments", about | due),
                lambda: send("POST", "/records/roster", about | {"completed_on": today}),
                lambda: send("POST", f"/courses/{course.id}/{pick(['archive', 'restore'])}"),
                lambda: send("POST", f"/courses/{course.id}/restore"),
                lambda: self.study(person, finish=False),
                lambda: self.study(person, finish=True),
                lambda: self.study(person, finish=True),
                lambda: self.on_one_of("enrollments", "withdraw"),
                lambda: self.on_one_of("certificates", pick(["renew", "revoke"])),
                lambda: self.on_one_of("records", "renew"),
            ]
        )()

    def attempt(self, method, path, body=None):
        reply = self.admin.send(method, path, body)
        assert reply.is_success or reply.status_code == 409, reply.text

    def leave_or_return(self, person):
        active = self.chance.random() < 0.6
        self.admin.call("PATCH", f"/users/{person.id}", {"active": active})
        if active:
            person.sign_in(person.me["email"])

    def study(self, person, finish):
        answer = {"answer": {"answer": True}, "attempt_id": f"{self.chance.getrandbits(128):032x}"}
        person.send("POST", f"/exercises/{self.taught.exercise_ids[0]}/submit", answer)
        if finish:
            person.send("POST", f"/lessons/{self.taught.lesson_ids[0]}/complete")

    def on_one_of(self, things, action):
        if found := self.admin.get(f"/{things}")["items"]:
            chosen = self.chance.choice(found)["id"]
            self.attempt("POST", f"/{things}/{chosen}/{action}", {"reason": "Sample"})


@pytest.mark.parametrize("seed", range(4))
def test_the_matrix_as_of_each_day_is_what_it_showed_on_that_day(bench, company, seed):
    chance = Random(seed)
    chronicle, seen = Chronicle(bench, company, chance), {}
    for _ in range(DAYS):
        for _ in range(9):
            chronicle.happen()
        seen[day(bench)] = shown(company.admin)
        pass_days(bench, company, chance.choice(GAPS))

    for past, was in seen.items():
        assert shown(company.admin, f"as_of={past}") == was, past
    statuses = {it[1] for was in seen.values() for row in was["people"] for it in row["cells"]}
    assert len(statuses) >= 3


def test_a_record_counts_from_the_day_it_bears_and_earlier_days_are_flagged(bench, company):
    admin, course = company.admin, licence(company)
    ana = add_person(bench, company, "Ana", hire_date="2020-01-01")
    add_person(bench, company, "Hired later", hire_date="2024-01-01")
    found = record(course, ana, "2022-03-01", expires_on="2023-03-01")

    assert cell(course, ana, "as_of=2022-02-28") is None
    assert cell(course, ana, "as_of=2022-03-01") == ("valid", None, "2023-03-01")
    assert cell(course, ana, "as_of=2023-03-02") == ("expired", "renewal", "2023-03-01")
    then = admin.get("/compliance/matrix?as_of=2022-03-03")
    assert [it["full_name"] for it in then["items"]] == ["Ana", "Sample Admin"]
    assert (then["before_history"], then["history_since"]) == (True, day(bench))
    assert not admin.get("/compliance/totals")["before_history"]
    assert day(bench) in exported(admin, "as_of=2022-03-03")[0]["Note"]

    admin.post(f"/records/{found['id']}/void", reason="The wrong person")
    assert cell(course, ana, "as_of=2022-03-03") is None


def test_a_manager_looks_back_on_the_people_they_have_today(bench, company):
    before, after = company.hire("manager"), company.hire("manager")
    person, then = company.hire(manager=before), day(bench)
    assign(licence(company), person.id)
    pass_days(bench, company, 1)
    company.admin.call("PATCH", f"/users/{person.id}", {"manager_id": after.id, "site": "North"})
    pass_days(bench, company, 1)

    assert before.get(f"/compliance/matrix?as_of={then}")["items"] == []
    assert [it["site"] for it in after.get(f"/compliance/matrix?as_of={then}")["items"]] == [None]
    (post,) = after.get(f"/compliance/people/{person.id}")["earlier_posts"]
    assert (post["site"], post["manager_name"]) == (None, "Sample manager")


def test_the_export_gives_the_day_score_and_code_of_each_completion(bench, company):
    course = static_course(company)
    learner, other = course.enroll(), add_person(bench, company, "Zed")
    learner.take()
    record(course, other, "2024-05-06")
    bench.wait(timedelta(days=1))

    (certificate,) = learner.client.get("/certificates")["items"]
    rows = exported(company.admin, f"course_id={course.id}")
    assert [list(row.values())[-3:] for row in rows] == [
        [certificate["issued_on"], "100", certificate["code"]],
        ["2024-05-06", "", "Recorded, no certificate"],
    ]
