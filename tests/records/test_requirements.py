"""One record for every kind of requirement: meeting, waiving, and growing too old."""

from datetime import timedelta
from uuid import UUID

import pytest

from skillnet.records import enrollments, rounds
from skillnet.records.requirements.kind import Entry, Kind
from skillnet.records.requirements.kinds import KINDS
from tests.support.certified import certificates_of, evidence, pass_pre_test, travel
from tests.support.static_course import StaticCourse, lesson, module, static_course

# The example that docs/develop.md points to: a walk round the site in every course.
INDUCTION = Kind(
    name="induction",
    asked="""
        SELECT id, 'A walk round the site', true, NULL::uuid, NULL, ARRAY[1000]
        FROM courses WHERE id = %(course_id)s
    """,
)


@pytest.fixture
def induction():
    KINDS.append(INDUCTION)
    yield
    KINDS.remove(INDUCTION)


def waive(boss, learner, subject_id):
    path = f"/courses/{learner.course.id}/requirements/{subject_id}/waive"
    return boss.post(path, user_id=learner.id, reason="Seen at work")["course_completed"]


def valid_for_a_year(course):
    course.admin.call("PUT", f"/courses/{course.id}/validity", {"valid_months": 12})
    return course


@pytest.mark.usefixtures("induction")
def test_a_new_kind_holds_up_either_kind_of_course_until_it_is_met_or_waived(bench, company, db):
    adaptive, fixed = company.live_course().enroll(), static_course(company).enroll()
    pass_pre_test(adaptive, adaptive.course.node_ids[0])
    assert not fixed.take()["course_completed"]
    assert certificates_of(adaptive) == certificates_of(fixed) == []
    assert not adaptive.overview()["can_complete"]

    with db.tenant(company.org_id) as tx:
        current = enrollments.current_round(tx, UUID(adaptive.course.id), UUID(adaptive.id))
        walked = {"kind": "induction", "subject_id": current.course_id, "title": "A walk"}
        rounds.record(tx, Entry(round=current, **walked), bench.platform.now())
    assert waive(company.admin, fixed, fixed.course.id)

    def rests_on(learner):
        (certificate,) = certificates_of(learner)
        return [
            (it["kind"], it["state"]) for it in evidence(company.admin, certificate)["requirements"]
        ]

    assert rests_on(adaptive) == [("topic", "met"), ("induction", "met")]
    assert rests_on(fixed) == [("lesson", "met"), ("exercise", "met"), ("induction", "waived")]
    assert certificates_of(fixed)[0]["waived"] == ["A walk round the site"]


def test_a_lesson_and_an_untried_exercise_are_waived_once_each(company):
    course, admin = static_course(company), company.admin
    learner = course.enroll()
    taught, asked = (it["subject_id"] for it in admin.get(f"{course.path}/requirements")["items"])

    assert not waive(admin, learner, taught)
    again = f"{course.path}/requirements/{taught}/waive"
    form = {"user_id": learner.id, "reason": "Twice"}
    assert admin.refused("POST", again, form) == (409, "already_mastered")
    assert waive(admin, learner, asked)

    (certificate,) = certificates_of(learner)
    (shown,) = evidence(admin, certificate)["lessons"]
    assert (certificate["waived"], certificate["score"]) == (["Cold storage", "The fridge"], None)
    assert (shown["completed_at"], shown["waiver"]["reason"]) == (None, "Seen at work")
    assert shown["exercises"][0]["waiver"]["by_name"] == "Sample Admin"
    assert learner.client.get("/skills")["items"] == []


def test_nobody_signs_off_themselves_or_a_leaver_and_the_list_marks_the_leaver(company):
    adaptive, fixed, admin = company.live_course(), static_course(company), company.admin
    leaver = company.hire()
    for course in (adaptive, fixed):
        course.enroll(leaver), course.enroll(admin)
    admin.call("PATCH", f"/users/{leaver.id}", {"active": False})
    node, exercise = adaptive.node_ids[0], fixed.exercise_ids[0]
    waivers = [
        f"/nodes/{node}/waive",
        f"/exercises/{exercise}/waive",
        f"{fixed.path}/requirements/{fixed.lesson_ids[0]}/waive",
    ]

    for path in (*waivers, f"/nodes/{node}/reopen", f"/exercises/{exercise}/reset"):
        form = {"user_id": leaver.id, "reason": "Seen"}
        assert admin.refused("POST", path, form) == (409, "person_left"), path
    for path in waivers:
        form = {"user_id": admin.id, "reason": "Seen"}
        assert admin.refused("POST", path, form) == (403, "not_for_yourself"), path
    marked = {(it["user_id"], it["person_left"]) for it in admin.get("/enrollments")["items"]}
    assert marked == {(leaver.id, True), (admin.id, False)}


def test_evidence_holds_a_lesson_as_it_was_read_and_not_as_it_was_edited_since(company):
    course = StaticCourse.create(company, [module(lesson({}), lesson({}, title="Ovens"))]).publish()
    learner, (first, second) = course.enroll(), course.lesson_ids
    learner.take(first)
    modules = course.draft()["modules"]
    modules[0]["lessons"][0]["markdown"] = "Keep cream below 4 °C."
    course.put(modules).publish()
    learner.complete(first)
    learner.take(second)

    before, after = evidence(company.admin, certificates_of(learner)[0])["lessons"]
    assert before["markdown"] == "Keep cream below 5 °C."
    assert before["published_at"] < after["published_at"]


def test_topics_mastered_longer_ago_than_the_validity_are_asked_again(bench, company):
    course = valid_for_a_year(company.live_course({}, {}, {}))
    learner, (first, second, last) = course.enroll(), course.node_ids
    travel(bench, "2027-01-10")
    pass_pre_test(learner, first)
    company.admin.post(f"/nodes/{second}/waive", user_id=learner.id, reason="Seen")
    travel(bench, "2029-06-10")

    assert not pass_pre_test(learner, last)["course_completed"]
    assert certificates_of(learner) == learner.client.get("/skills")["items"] == []
    overview = learner.overview()
    assert [it["state"] for it in overview["nodes"]] == ["not_started", "not_started", "mastered"]
    assert overview["enrollment"]["round_reason"] == "outdated"
    assert overview["enrollment"]["standing"]["owed"] == "first"

    pass_pre_test(learner, first)
    assert pass_pre_test(learner, second)["course_completed"]
    (certificate,) = certificates_of(learner)
    assert (certificate["expires_on"], certificate["waived"]) == ("2030-06-10", [])


@pytest.mark.parametrize(("days", "certified"), [(365, True), (366, False)])
def test_a_fixed_course_begins_again_once_its_first_lesson_is_too_old(
    bench, company, days, certified
):
    course = StaticCourse.create(company, [module(lesson({}), lesson({}))]).publish()
    learner, (first, second) = valid_for_a_year(course).enroll(), course.lesson_ids
    travel(bench, "2027-01-10")
    learner.take(first)
    bench.wait(timedelta(days=days))

    finished = learner.take(second)
    assert finished == {
        "course_completed": certified,
        "next_lesson_id": None if certified else first,
    }
    assert len(certificates_of(learner)) == certified


def test_revoking_takes_away_the_skills_that_no_other_course_gives(company):
    admin, course, fixed = company.admin, company.live_course({}, {}), static_course(company)
    learner, (cold, ovens) = course.enroll(), course.node_ids
    sharing = company.live_course({"skill_id": cold})
    for node in (cold, ovens):
        pass_pre_test(learner, node)
    pass_pre_test(sharing.enroll(learner.client), sharing.node_ids[0])
    fixed.enroll(learner.client).take()

    def skills():
        return sorted(it["name"] for it in learner.client.get("/skills")["items"])

    assert skills() == ["Cold storage", "Food safety", "Ovens"]
    of_topics, _, of_lessons = certificates_of(learner)
    for certificate in (of_topics, of_lessons):
        admin.post(f"/certificates/{certificate['id']}/revoke", reason="Someone else answered.")
    assert skills() == ["Cold storage"]
    for node in (cold, ovens):
        pass_pre_test(learner, node)
    assert skills() == ["Cold storage", "Ovens"]
