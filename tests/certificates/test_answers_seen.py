"""A certificate says so when its holder could read the course's answers."""

from tests.support.certified import certificates_of, evidence, pass_pre_test, pdf, printed_text


def test_the_evidence_marks_whoever_could_see_the_answers_before_they_earned_it(company):
    admin, course, other = company.admin, company.live_course(), company.live_course()
    people = plain, elsewhere, author, former_reviewer, former_admin = [
        course.enroll() for _ in range(5)
    ]

    def grant(person, power, on=course):
        admin.call("PUT", f"/courses/{on.id}/grants/{person.id}", {"power": power})

    grant(elsewhere, "author", on=other)
    grant(author, "author")
    grant(former_reviewer, "reviewer")
    admin.call("DELETE", f"/courses/{course.id}/grants/{former_reviewer.id}")
    for role in ("admin", "employee"):
        admin.call("PATCH", f"/users/{former_admin.id}", {"role": role})
    for person in people:
        pass_pre_test(person, course.node_ids[0])
    grant(plain, "author")

    packs = [evidence(admin, certificates_of(person)[0]) for person in people]
    marked = [pack["certificate"]["could_see_answers"] for pack in packs]
    assert marked == [False, False, True, True, True]
    printed = [printed_text(pdf(admin, certificates_of(person)[0])) for person in (plain, author)]
    assert ["could see this course's answers" in text for text in printed] == [False, True]
