"""Authors and reviewers of single courses. `faults/test_access.py` tries them on every route."""

from tests.support.certified import certificates_of, evidence
from tests.support.company import MANUAL, Company


def grant(course, person, power):
    course.admin.call("PUT", f"/courses/{course.id}/grants/{person.id}", {"power": power})
    return person


def test_a_reviewer_approves_under_their_own_name_and_cannot_publish(company):
    course = company.draft_course()
    reviewer = grant(course, company.hire(), "reviewer")
    course.leave_out_the_rest()
    reviewer.get(course.path)
    reviewer.post(f"{course.path}/nodes/{course.node_ids[0]}/review")
    assert reviewer.refused("POST", f"{course.path}/validate") == (403, "wrong_role")

    grant(course, reviewer, "author").post(f"{course.path}/validate")
    learner = course.enroll()
    learner.learn(course.node_ids[0])
    (topic,) = evidence(company.admin, certificates_of(learner)[0])["topics"]
    assert topic["sources"][0]["approved_by_name"] == reviewer.me["full_name"]


def test_an_author_lists_their_own_courses_and_manuals_until_the_grant_ends(company):
    course, _ = (
        company.draft_course(),
        company.new_course(company.upload("pay.md", b"# Pay\n\nNo.")),
    )
    author = grant(course, company.hire(), "author")
    uploaded = Company(company.place, author).upload("new.md", MANUAL.read_bytes())

    assert author.get("/auth/me")["grants"] == {course.id: "author"}
    assert [it["id"] for it in author.get("/courses?granted=true")["items"]] == [course.id]
    assert [it["filename"] for it in author.get("/documents")["items"]] == ["new.md", MANUAL.name]

    company.admin.call("DELETE", f"/courses/{course.id}/grants/{author.id}")
    assert author.get("/courses?granted=true")["items"] == []
    for path in (course.path, f"/documents/{uploaded['id']}"):
        assert author.refused("GET", path) == (403, "wrong_role")
    history = company.admin.get(f"/courses/{course.id}/audit")["items"]
    assert [it["action"] for it in history[:2]] == ["grant_ended", "author_named"]


def test_an_admin_or_a_leaver_is_granted_nothing(company):
    course, leaver = company.new_course(), company.hire()
    company.admin.call("PATCH", f"/users/{leaver.id}", {"active": False})
    for person, code in ((company.admin, "cannot_be_granted"), (leaver, "person_left")):
        path = f"/courses/{course.id}/grants/{person.id}"
        assert company.admin.refused("PUT", path, {"power": "author"}) == (409, code)
