"""A course of static lessons follows its manual too."""

from tests.support.certified import certificates_of, evidence
from tests.support.manual_updates import BAKERY, SHORTER_RETURNS, ManualUpdate, bakery_lessons


def standing(learner):
    (row,) = learner.course.admin.get(f"/compliance/matrix?user_id={learner.id}")["items"]
    return [(cell["status"], cell["owed"]) for cell in row["cells"]]


def test_an_old_figure_blocks_the_update_and_those_who_learned_it_take_the_course_again(company):
    course = bakery_lessons(company)
    (ovens, returns), admin = course.lesson_ids, company.admin
    trained, early = course.enroll(), course.enroll()
    trained.take()
    early.take(ovens)
    first = evidence(admin, certificates_of(trained)[0])

    resaved = ManualUpdate(course.dynamic, BAKERY.replace("\n", "\r\n"))
    assert resaved.read()["lessons"] == {"touched": [], "people": 0}
    assert resaved.publish()["versions"][0]["people"] == 0

    update = ManualUpdate(course.dynamic, SHORTER_RETURNS.replace("## Ovens", "## The ovens"))
    touched = {"id": returns, "title": "Returns", "edited": False}
    assert update.read()["lessons"] == {
        "touched": [touched | {"outdated": ["Returns", "The return window"]}],
        "people": 1,
    }
    modules = course.draft()["modules"]
    lesson = modules[0]["lessons"][1]
    lesson["markdown"] = "Take returns within 21 days."
    course.put(modules)
    refusal = admin.refused("POST", f"{update.path}/publish")
    assert [error["code"] for error in refusal.detail["errors"]] == ["lesson_outdated"]
    assert standing(trained) == [("valid", None)]
    lesson["exercises"][0]["content"] = {"statement": "Goods come back within 21 days."}
    course.put(modules)
    latest = update.publish()["versions"][0]
    assert (latest["version"], latest["people"]) == (3, 1)

    sections = admin.get(f"/documents/{update.document['id']}/sections")["items"]
    keys = {section["heading"]: [section["key"]] for section in sections}
    assert [it["source_headings"] for it in course.lessons] == [keys["The ovens"], keys["Returns"]]
    assert (standing(trained), trained.path()["next_lesson_id"]) == ([("due", "retraining")], ovens)
    assert early.path()["next_lesson_id"] == returns
    trained.take()
    old, new = certificates_of(trained)
    assert evidence(admin, old)["lessons"] == first["lessons"]
    for certificate, version, rule in ((old, 1, "within 30 days"), (new, 3, "within 21 days")):
        taught = evidence(admin, certificate)["lessons"][1]
        (section,) = taught["source"]["sections"]
        assert (taught["source"]["version"], taught["published_by_name"]) == (
            version,
            "Sample Admin",
        )
        assert rule in taught["markdown"]
        assert any(rule in block["text"] for block in section["blocks"])
    from_old = {"source_document_id": resaved.document["id"], "replace": True}
    assert admin.refused("POST", f"{course.path}/generate", from_old) == (409, "other_manual")

    early.submit(course.exercise_ids[1])
    lesson["markdown"] += " Keep the receipt."
    course.put(modules)
    admin.post(f"{course.path}/publish", retrain=True)
    admin.post(f"{course.path}/publish", retrain=True)
    assert [it.enrollment()["round_number"] for it in (trained, early)] == [3, 2]


def manuals_of(course, bench):
    rows = bench.sql("SELECT * FROM static_lessons WHERE org_id = %s", course.company.org_id)
    return {str(row["source_document_id"]) for row in rows}


def test_a_published_lesson_names_the_manual_that_its_text_follows(company, bench):
    course = bakery_lessons(company)
    assert manuals_of(course, bench) == {company.admin.get(course.path)["source_document_id"]}
    update = ManualUpdate(course.dynamic, BAKERY.replace("\n", "\r\n"))
    update.publish()
    assert manuals_of(course, bench) == {update.document["id"]}

    other = company.upload("other.md", SHORTER_RETURNS.encode())
    course.dynamic.propose(source_only=True, source_document_id=other["id"])
    course.dynamic.publish()
    course.revise(course.exercise_ids[0], title="The cream")
    assert manuals_of(course, bench) == {update.document["id"]}
