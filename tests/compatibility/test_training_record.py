"""The training record of schema 0018 goes on in this one."""

from uuid import uuid4

import psycopg
import pytest

from skillnet.base.db.credentials import Credentials
from skillnet.db import schema
from skillnet_infra.demo.company import ADMIN, MANAGER
from skillnet_infra.local import backups
from skillnet_infra.local.databases import provision
from tests.compatibility.history import (
    AWAITS_A_MARK,
    HALF_THROUGH_LESSONS,
    HALF_THROUGH_TOPICS,
    signed_in,
)
from tests.compatibility.record import RELEASED
from tests.support.answering import sample, settled
from tests.support.certified import certificates_of, evidence, pass_pre_test
from tests.support.company import Company, Course, Learner
from tests.support.refreshers import A_DAY, take_the_day
from tests.support.static_course import StaticCourse, StaticLearner, static_course


def test_half_taken_courses_are_finished_and_a_waiting_answer_is_marked(
    bench, spare_database, tmp_path
):
    backups.restore(RELEASED / "data-0018-rounds.zip", tmp_path / "data")
    bench.use_database(spare_database)
    company, manager = (
        Company(bench, signed_in(bench, ADMIN.email)),
        signed_in(bench, MANAGER.email),
    )

    def resumed(email, course, learner):
        client = signed_in(bench, email)
        return learner(course(company, client.get("/enrollments")["items"][0]["course_id"]), client)

    renewing = resumed(HALF_THROUGH_TOPICS, Course, Learner)
    assert pass_pre_test(renewing, renewing.course.node_ids[1])["course_completed"]
    topics = evidence(company.admin, certificates_of(renewing)[-1])["topics"]
    assert [(it["route"], len(it["questions"])) for it in topics] == [("check", 5), ("probe", 3)]

    unmarked = resumed(AWAITS_A_MARK, StaticCourse, StaticLearner)
    (queued,) = manager.get("/marking")["items"]
    assert queued["certificate_id"] == certificates_of(unmarked)[0]["id"]
    manager.post(f"/submissions/{queued['id']}/mark", score=10)
    assert certificates_of(unmarked)[0]["status"] == "valid"
    manager.post(f"/certificates/{queued['certificate_id']}/revoke", reason="It says nothing.")
    (opinion,) = evidence(company.admin, certificates_of(unmarked)[0])["lessons"][1]["exercises"]
    assert (opinion["provisional"], opinion["mark"]["share"]) == (True, 0.1)

    half = resumed(HALF_THROUGH_LESSONS, StaticCourse, StaticLearner)
    half.submit(half.course.exercise_ids[-1], sample("tribunal_opiniones")["answer"])
    half.complete(half.course.lesson_ids[1])
    settled(half, half.course.exercise_ids[-1])
    (queued,) = manager.get("/marking")["items"]
    assert manager.post(f"/submissions/{queued['id']}/mark", score=80)["course_completed"]
    first, _ = evidence(company.admin, certificates_of(half)[0])["lessons"]
    assert [it["state"] for it in first["exercises"]] == ["waived", "spent"]
    assert first["exercises"][0]["waiver"]["by_name"] == manager.me["full_name"]
    assert first["source"]["filename"] == "bakery-manual.md"


# Gives the learner who is half-way the other's provisional score, as their only attempt.
SCORED_HALF_WAY = """
    WITH half AS (
        SELECT e.user_id, r.id FROM rounds r JOIN enrollments e ON e.id = r.enrollment_id
        JOIN users u ON u.id = e.user_id WHERE u.email = %(email)s
    ), begun AS (
        INSERT INTO exercise_standings
        SELECT org_id, half.id, exercise_id, %(state)s, 1, 1, 1, %(passed)s
        FROM exercise_standings, half WHERE provisional
    ), sent AS (
        INSERT INTO submissions
            (org_id, user_id, round_id, exercise_id, attempt_id, answer, asked, practice, awaits)
        SELECT org_id, half.user_id, half.id, exercise_id, attempt_id, answer, asked, false, awaits
        FROM submissions, half WHERE awaits = 'person' RETURNING id
    )
    INSERT INTO exercise_audit (org_id, submission_id, number, source, is_correct, score,
                                max_points, passed, provisional, changed, solution, settings)
    SELECT a.org_id, sent.id, 1, source, false, %(passed)s::int * 100, 100, %(passed)s, true, false,
           solution, settings
    FROM sent, exercise_audit a JOIN submissions s ON s.id = a.submission_id AND s.awaits = 'person'
"""


def test_a_course_that_was_published_then_gives_refreshers_on_all_its_tested_rules(
    bench, spare_database, tmp_path
):
    backups.restore(RELEASED / "data-0018-rounds.zip", tmp_path / "data")
    bench.use_database(spare_database)
    company = Company(bench, signed_in(bench, ADMIN.email))
    client = signed_in(bench, HALF_THROUGH_TOPICS)
    course = Course(company, client.get("/enrollments")["items"][0]["course_id"])
    learner, asked = Learner(course, client), set()
    assert take_the_day(learner) == []
    pass_pre_test(learner, course.node_ids[1])
    rules = {it["item_id"]: it["quote"] for node in course.node_ids for it in course.items(node)}
    for _ in range(12):
        bench.wait(A_DAY)
        asked |= {rules[each["item_id"]] for each in take_the_day(learner)}
    assert asked == set(rules.values())


@pytest.mark.parametrize("state", ["passed", "spent"])
def test_a_provisional_score_in_an_unfinished_round_decides_nothing_until_it_is_marked(
    bench, spare_database, tmp_path, monkeypatch, state
):
    load = backups._continue_sequences

    def load_with_the_score(database):
        scored = {"email": HALF_THROUGH_LESSONS, "state": state, "passed": state == "passed"}
        database.execute(SCORED_HALF_WAY, scored)
        load(database)

    monkeypatch.setattr(backups, "_continue_sequences", load_with_the_score)
    backups.restore(RELEASED / "data-0018-rounds.zip", tmp_path / "data")
    bench.use_database(spare_database)
    company = Company(bench, signed_in(bench, ADMIN.email))
    client = signed_in(bench, HALF_THROUGH_LESSONS)
    course = StaticCourse(company, client.get("/enrollments")["items"][0]["course_id"])
    half = StaticLearner(course, client)

    assert not half.complete(course.lesson_ids[1])["course_completed"]
    now = settled(half, course.exercise_ids[-1])
    assert (now["state"], now["solution"]) == ("waiting", None)
    assert (now["last"]["status"], now["last"]["score"]) == ("ungraded", None)
    _, queued = company.admin.get("/marking")["items"]
    assert company.admin.post(f"/submissions/{queued['id']}/mark", score=75)["course_completed"]
    (opinion,) = evidence(company.admin, certificates_of(half)[0])["lessons"][1]["exercises"]
    assert (opinion["provisional"], opinion["share"]) == (False, 0.75)


def test_what_the_earlier_release_writes_during_a_deployment_reaches_the_record(bench, company):
    course = static_course(company)
    learner = course.enroll()
    learner.submit(course.exercise_ids[0])
    bench.sql(
        f"""
        SET LOCAL ROLE bench_app; SET LOCAL skillnet.org_id = '{company.org_id}';
        INSERT INTO lesson_completions (round_id, lesson_id, completed_at)
        SELECT r.id, l.id, now() FROM rounds r, static_lessons l
        """
    )

    assert learner.path()["modules"][0]["lessons"][0]["completed"]


@pytest.fixture
def released_schema(postgres_url):
    """A superuser's connection to a database at schema 0018, and a call that upgrades it."""
    name = f"old_{uuid4().hex[:8]}"
    roles = provision(postgres_url, name)
    owner, app = Credentials(**roles.owner), Credentials(**roles.app)
    schema.migrate(owner, app, "0018")
    with psycopg.connect(postgres_url, dbname=name, autocommit=True) as database:
        yield database, lambda: schema.migrate(owner, app)


def test_the_upgrade_heals_absurd_dates_and_remembers_withdrawals(released_schema):
    database, upgrade = released_schema
    database.execute(
        f"""
        SET skillnet.org_id = '{uuid4()}';
        INSERT INTO organizations (name, slug) VALUES ('Sample', 'sample');
        INSERT INTO users (employee_number, full_name, role, hire_date)
        VALUES ('1', 'Sample Never', 'employee', '9999-12-31'),
               ('2', 'Sample Withdrawn', 'employee', '2020-01-01');
        INSERT INTO courses (title) VALUES ('Sample');
        INSERT INTO assignment_rules (course_id, job_titles, sites, due_days, created_at)
        SELECT id, '{{}}', '{{}}', 30, now() FROM courses;
        INSERT INTO enrollments (course_id, user_id, by_rule, deadline)
        SELECT c.id, u.id, true, hire_date + 30 FROM courses c, users u WHERE employee_number = '1';
        INSERT INTO audit_log (action, subject, detail)
        SELECT 'enrollment_withdrawn', 'course:' || c.id, jsonb_build_object('user_id', u.id)
        FROM courses c, users u;
        """
    )
    upgrade()

    assert database.execute(
        """
        SELECT hire_date::text,
               (SELECT deadline - current_date FROM enrollments WHERE user_id = u.id),
               EXISTS (SELECT FROM withdrawals WHERE user_id = u.id)
        FROM users u ORDER BY employee_number
        """
    ).fetchall() == [(None, 30, False), ("2020-01-01", None, True)]
