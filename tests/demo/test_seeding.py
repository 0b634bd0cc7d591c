"""Setting up the sample company, on the bench and with `skillnet demo` itself."""

import contextlib
from collections import Counter

from skillnet.exercises.registry import TYPES, stored
from skillnet_functions.catalog import OPERATIONS
from skillnet_infra.demo.api import Site
from skillnet_infra.demo.company import ACCOUNTS, ADMIN, CASHIER, GRADUATE, MANAGER, PASSWORD, STAFF
from skillnet_infra.demo.seeding import FOUNDING, seed, steps_left
from tests.support.audit_packs import pack
from tests.support.bench import invoke
from tests.support.company import Client, Company, Course, Learner
from tests.support.stage import RunningStage, free_port
from tests.support.static_course import StaticCourse, StaticLearner


class Interrupted(Exception):
    pass


def signed_in(place, account):
    return Client(place.http()).sign_in(account.email, PASSWORD)


def take_the_static_course(company, person):
    """It has every type, cites real sections, and needs nobody's mark to be completed."""
    (found,) = (each for each in person.get("/courses")["items"] if each["lesson_count"])
    course = StaticCourse(company, found["id"])
    learner, lessons = StaticLearner(course, person), course.lessons
    assert sorted(x["type"] for lesson in lessons for x in lesson["exercises"]) == sorted(TYPES)
    sections = company.admin.get(f"/documents/{found['source_document_id']}/sections")["items"]
    for lesson in lessons:
        assert set(lesson["source_headings"]) <= {section["key"] for section in sections}
        for each in lesson["exercises"]:
            if each["required"]:
                key = stored(each["type"], each["content"], each["solution"]).shown("en").answer
                learner.submit(each["id"], key)
        learner.complete(lesson["id"])
    assert (learner.enrollment()["status"], learner.enrollment()["score"]) == ("completed", 1)


def test_seeding_that_is_cut_after_each_of_its_writes_makes_everything_once(
    bench, sample_answers, tmp_path
):
    invoke(OPERATIONS, FOUNDING | {"only_if_none": False})
    made = set()

    def cut_after_a_new_write(reply):
        write = (reply.request.url.path, reply.request.content)
        if reply.request.method != "GET" and write not in made:
            made.add(write)
            raise Interrupted

    def connect():
        http = bench.http()
        http.event_hooks["response"].append(cut_after_a_new_write)
        return http

    while steps_left(tmp_path):
        with contextlib.suppress(Interrupted):
            seed(Site(connect, bench.settle), tmp_path, print)

    admin = signed_in(bench, ADMIN)
    assert len(made) > 30
    assert Counter(user["email"] for user in admin.get("/users")["items"]) == Counter(
        [*(account.email for account in ACCOUNTS), *[None] * 36]
    )
    shop_course = next(
        c for c in admin.get("/courses")["items"] if c["title"] == "Working in the shop"
    )
    (rule,) = admin.get(f"/courses/{shop_course['id']}/assignment-rules")["items"]
    assert rule["people"] == 18
    assert sorted(
        (course["language"], course["schema_status"], course["node_count"])
        for course in admin.get("/courses")["items"]
    ) == [("en", "draft", 0), ("en", "validated", 16), ("es", "validated", 16)]
    assert sum(manual["status"] == "ready" for manual in admin.get("/documents")["items"]) == 3
    enrollments = signed_in(bench, MANAGER).get("/enrollments")["items"]
    team = [each for each in enrollments if each["delivery_mode"] == "dynamic"]
    assert [(each["user_name"], each["course_title"]) for each in team] == [
        ("Sample Cashier", "Working in the shop"),
        ("Sample Supervisor", "Working in the shop"),
        ("Caja de Muestra", "Trabajar en la tienda"),
        ("Sample Graduate", "Working in the shop"),
        ("Caja de Muestra", "Working in the shop"),
    ]
    assert all(each["deadline"] for each in team[:3])
    (spanish,) = admin.get(f"/courses/{shop_course['id']}/languages")["languages"]
    assert [state for state, count in spanish["counts"].items() if count] == ["approved"]
    (certificate,) = admin.get("/certificates")["items"]
    assert (certificate["holder_name"], certificate["status"]) == ("Sample Graduate", "valid")
    evidence = admin.get(f"/certificates/{certificate['id']}/evidence")
    assert [(topic["route"], len(topic["lessons"])) for topic in evidence["topics"]] == [
        *[("probe", 0)] * 2,
        ("check", 1),
        *[("probe", 0)] * 12,
        ("confirmation", 1),
    ]
    assert evidence["covered"]["rules"]["not_covered"] == 0
    # A pre-test asks about fewer rules than have questions, and each document names the same ones.
    tested = {it["revision_id"]: it["tested_fact_ids"] for it in evidence["topics"]}
    audited = pack(bench, admin)
    assert {
        revision: rules.split()
        for revision, rules in audited.columns("evidence", "Revision", "Rules tested")
    } == tested
    named = {(revision, rule) for revision, rules in tested.items() for rule in rules}
    assert len(named) == evidence["covered"]["rules"]["tested"]
    assert {(*it, "Yes") for it in named} < set(
        audited.columns("rules", "Revision", "Rule", "Has questions")
    )
    assert signed_in(bench, GRADUATE).get("/users/me/refreshers")["waiting"] > 0
    assert sorted(each["user_name"] for each in enrollments if each not in team) == [
        "Sample Cashier",
        "Sample Supervisor",
    ]
    take_the_static_course(Company(bench, admin), signed_in(bench, CASHIER))
    for account in STAFF:
        profile = signed_in(bench, account).get("/users/me/learner-profile")
        assert profile["role_title"] == account.job_title
        assert profile["experience_level"] == account.experience


def test_the_demo_is_ready_once_healthy_and_a_restart_keeps_what_people_did(tmp_path):
    # With the default search model, and Hugging Face out of reach.
    offline = {"HF_ENDPOINT": f"http://127.0.0.1:{free_port()}", "HF_HOME": tmp_path / "empty"}
    stage = RunningStage(tmp_path, ("demo", "--no-browser"), EMBEDDING_MODEL="", **offline)
    with stage:
        assert stage.output.count("is missing, so manuals are searched by their words") == 1
        assert all(account.email in stage.output for account in ACCOUNTS)
        assert PASSWORD in stage.output
        company, cashier = Company(stage, signed_in(stage, ADMIN)), signed_in(stage, CASHIER)
        (enrollment, _) = cashier.get("/enrollments")["items"]
        course = Course(company, enrollment["course_id"])
        learner, node_id = Learner(course, cashier), course.node_ids[0]
        learner.pre_test(node_id, False, False)
        assert "Your first morning" in learner.lesson(node_id)["program"]
        company.admin.call("PATCH", f"/courses/{course.id}", {"title": "Our own title"})

    with stage:
        courses = signed_in(stage, ADMIN).get("/courses")["items"]
        assert {each["title"] for each in courses} == {
            "Our own title",
            "Trabajar en la tienda",
            "Your first week in the shop",
        }
        overview = Learner(course, signed_in(stage, CASHIER)).overview()
        assert overview["nodes"][0]["state"] == "learning"
