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
from tests.support.answering import sample
from tests.support.certified import certificates_of, evidence, pass_pre_test
from tests.support.company import Company, Course, Learner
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
    assert manager.post(f"/submissions/{queued['id']}/mark", score=10)["certificate_revoked"]
    (opinion,) = evidence(company.admin, certificates_of(unmarked)[0])["lessons"][1]["exercises"]
    assert (opinion["provisional"], opinion["mark"]["share"]) == (True, 0.1)

    half = resumed(HALF_THROUGH_LESSONS, StaticCourse, StaticLearner)
    half.submit(half.course.exercise_ids[-1], sample("tribunal_opiniones")["answer"])
    assert half.complete(half.course.lesson_ids[1])["course_completed"]
    first, _ = evidence(company.admin, certificates_of(half)[0])["lessons"]
    assert [it["state"] for it in first["exercises"]] == ["waived", "spent"]
    assert first["exercises"][0]["waiver"]["by_name"] == manager.me["full_name"]
    assert first["source"]["filename"] == "bakery-manual.md"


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
