"""A certificate says how long its holder worked on the course."""

from datetime import timedelta

from tests.support.certified import certificates_of, pdf, printed_text
from tests.support.standings import certify
from tests.support.static_course import RIGHT, StaticCourse, exercise, lesson, module


def test_time_runs_between_the_holders_steps_and_leaves_out_breaks(bench, company):
    lessons = [lesson(exercise()), *(lesson(title=it) for it in "BCD")]
    course = StaticCourse.create(company, [module(*lessons)]).publish()
    learner = course.enroll()
    learner.submit(course.exercise_ids[0], RIGHT)
    for lesson_id, minutes in zip(course.lesson_ids, (0, 6, 600, 10), strict=True):
        bench.wait(timedelta(minutes=minutes))
        learner.client.post(f"/lessons/{lesson_id}/complete")

    (certificate,) = certificates_of(learner)
    assert certificate["minutes_spent"] == 17
    assert "Time spent: about 17 min." in printed_text(pdf(learner.client, certificate))


def test_a_topics_answers_count_and_a_waiver_does_not(company):
    course = company.live_course()
    assert certify(course.enroll())["minutes_spent"] == 1
    waived = course.enroll()
    company.admin.post(f"/nodes/{course.node_ids[0]}/waive", user_id=waived.id, reason="Sample")
    assert certificates_of(waived)[0]["minutes_spent"] is None
