"""What becomes of a marker's words, and of an answer that waits, when the learner erases."""

from uuid import uuid4

import psycopg
import pytest

from skillnet.db import schema
from tests.support.answering import pass_provisionally, sample, settled
from tests.support.certified import certificates_of
from tests.support.static_course import static_course
from tests.support.traces import tables_holding

PROFILE = "/users/me/learner-profile"
CASE, OPINION = sample("practical_case"), sample("tribunal_opiniones")
(MIGRATION,) = schema.MIGRATIONS.glob("versions/*_marker_comments.sql")
# In the words of schema 0018.
CAUSES = {
    "en": "The answer to “Sample” was marked as not passed.",
    "es": "La respuesta a «Sample» se calificó como no superada.",
}


def revoked_by_a_mark(course, cause=CAUSES["en"]):
    learner, comment = course.enroll(), f"comment{uuid4().hex}"
    pass_provisionally(learner, course.exercise_ids[0])
    learner.complete(course.lesson_ids[0])
    (queued,) = course.admin.get("/marking")["items"]
    course.admin.post(f"/submissions/{queued['id']}/mark", score=0, comment=comment)
    course.admin.post(f"/certificates/{queued['certificate_id']}/revoke", reason=cause)
    return learner, comment


def copy_as_schema_0018_did(bench, learner, comment):
    bench.sql(
        "UPDATE revocations SET reason = reason || ' ' || %s WHERE certificate_id = %s",
        comment,
        certificates_of(learner)[0]["id"],
    )
    bench.sql(
        """
        UPDATE audit_log
        SET detail = detail || jsonb_build_object('reason', detail ->> 'reason' || ' ' || %s)
        WHERE action = 'certificate_revoked' AND detail ->> 'user_id' = %s
        """,
        comment,
        learner.id,
    )
    assert tables_holding(bench, comment) >= {"revocations", "audit_log"}


def test_a_markers_comment_is_kept_with_the_mark_alone(bench, company):
    learner, comment = revoked_by_a_mark(static_course(company, OPINION))
    assert tables_holding(bench, comment) == {"exercise_audit"}
    learner.client.call("DELETE", PROFILE)
    assert tables_holding(bench, comment) == set()


@pytest.mark.parametrize("language", ["en", "es"])
def test_erasure_cuts_a_copied_comment_and_leaves_the_cause(bench, company, language):
    cause = CAUSES[language]
    learner, comment = revoked_by_a_mark(static_course(company, OPINION), cause)
    copy_as_schema_0018_did(bench, learner, comment)
    learner.client.call("DELETE", PROFILE)
    assert tables_holding(bench, comment) == set()
    assert certificates_of(learner)[0]["revocation_reason"] == cause


def test_the_upgrade_cuts_it_for_those_who_erased_before_and_for_no_other(
    bench, company, postgres_url
):
    course = static_course(company, OPINION)
    (erased, gone), (other, kept) = revoked_by_a_mark(course), revoked_by_a_mark(course)
    erased.client.call("DELETE", PROFILE)
    copy_as_schema_0018_did(bench, erased, gone)
    copy_as_schema_0018_did(bench, other, kept)
    script = MIGRATION.read_text(encoding="utf-8")
    with psycopg.connect(postgres_url, dbname="bench") as connection:
        connection.execute("SET ROLE bench_owner")
        connection.execute(script[script.index("DO $$") :])
    assert tables_holding(bench, gone) == set()
    assert tables_holding(bench, kept) == {"exercise_audit", "revocations", "audit_log"}


def test_an_erased_or_replaced_answer_tells_nobody_that_it_will_be_marked(company):
    course = static_course(company, CASE)
    learner, (exercise,) = course.enroll(), course.exercise_ids

    def audited():
        answers = company.admin.get(f"/exercises/{exercise}/audit")["items"]
        return [answer["status"] for answer in answers]

    for _ in range(2):
        sent = learner.submit(exercise, CASE["answer"])
        settled(learner, exercise)
    assert audited() == ["ungraded", "replaced"]

    learner.client.call("DELETE", PROFILE)

    assert audited() == ["erased", "erased"]
    assert company.admin.get("/marking")["items"] == []
    now = learner.client.get(f"/exercises/{exercise}")
    assert (now["state"], now["last"], now["attempts_left"]) == ("open", None, 3)
    repeat = learner.client.post(
        f"/exercises/{exercise}/submit", answer=CASE["answer"], attempt_id=sent["attempt_id"]
    )
    assert (repeat["status"], repeat["feedback"]) == ("erased", "")
