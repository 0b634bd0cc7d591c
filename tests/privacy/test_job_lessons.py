"""A lesson that was written for someone's job goes with the last person who has that job."""

import psycopg
import pytest

from skillnet.privacy.retention import PURGES
from tests.support.certified import certificates_of, evidence
from tests.support.lesson_answers import lesson_text, quiz_answer
from tests.support.traces import tables_holding

PROFILE = "/users/me/learner-profile"


@pytest.fixture
def job(request):
    """A word of each test's own, as they share a database."""
    return "taster" + request.node.name.rpartition("_")[2]


@pytest.fixture
def course(bench, company, job):
    course = company.live_course()
    bench.model_answers("lesson", lesson_text(f"This matters to a {job}."))
    return course


def reader(course, **profile):
    learner, (node,) = course.enroll(**profile), course.node_ids
    learner.pre_test(node, False, False)
    learner.read = learner.lesson(node)
    learner.client.post(f"/nodes/{node}/answer", **quiz_answer(learner.read))
    return learner


def graduate(course, **profile):
    learner = reader(course, **profile)
    assert learner.check(course.node_ids[0], True, True, True)["course_completed"]
    return learner


def test_a_jobs_lesson_goes_with_the_last_person_who_has_the_job(bench, course, job):
    first, last = graduate(course, role_title=job), graduate(course, role_title=f" {job.upper()}")
    course.admin.call("DELETE", f"/users/{first.id}")
    assert last.lesson(course.node_ids[0])["role"] == job
    assert tables_holding(bench, job) >= {"renders", "stream_events", "certified_texts"}
    course.admin.call("DELETE", f"/users/{last.id}")
    assert tables_holding(bench, job) == set()


def test_erasing_ones_own_data_takes_the_lesson_for_a_sector_that_was_since_changed(
    bench, course, job
):
    learner = reader(course, role_title="Baker", sector=job)
    course.enroll(role_title="Baker")
    learner.client.call("PATCH", PROFILE, {"sector": "Retail"})
    learner.client.call("DELETE", PROFILE)
    assert tables_holding(bench, job) == set()
    assert learner.lesson(course.node_ids[0])["role"] == ""


def test_someone_who_read_it_in_an_earlier_job_keeps_their_lesson_and_evidence(bench, course, job):
    erased, moved = graduate(course, role_title=job), graduate(course, role_title=job)
    moved.client.call("PATCH", PROFILE, {"role_title": "Baker"})
    before = evidence(course.admin, certificates_of(moved)[0])
    course.admin.call("DELETE", f"/users/{erased.id}")
    kept = moved.lesson(course.node_ids[0])
    assert (kept["program"], kept["role"]) == (moved.read["program"], "")
    assert evidence(course.admin, certificates_of(moved)[0]) == before
    assert reader(course).read["render_id"] != kept["render_id"]

    for change in ("lesson = '{}'", "status = 'failed'", 'brief = brief || \'{"role": "x"}\''):
        with pytest.raises(psycopg.IntegrityError, match="written_lesson_is_frozen"):
            bench.sql(f"UPDATE renders SET {change} WHERE id = %s", kept["render_id"])
    course.admin.call("DELETE", f"/users/{moved.id}")
    assert bench.sql("SELECT FROM renders WHERE id = %s", kept["render_id"]) == []


def test_the_daily_purge_takes_what_an_earlier_erasure_left(bench, company, course, job):
    bench.sql("DELETE FROM users WHERE id = %s", graduate(course, role_title=job).id)
    assert "renders" in tables_holding(bench, job)
    for name in ("lessons_for_vacant_jobs", "uncited_texts"):
        with bench.platform.db.tenant(company.org_id) as tx:
            assert PURGES[name](bench.platform, tx) == 1
    assert tables_holding(bench, job) == set()
