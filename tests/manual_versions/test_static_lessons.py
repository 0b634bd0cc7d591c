"""A course of static lessons follows its manual too."""

import pytest

from tests.support.certified import certificates_of, evidence
from tests.support.manual_updates import BAKERY, SHORTER_RETURNS, ManualUpdate, bakery_lessons
from tests.support.static_course import StaticCourse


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


def mend(course, *, exercise):
    modules = course.draft()["modules"]
    lesson = modules[0]["lessons"][1]
    lesson["markdown"] = "Take returns within 21 days."
    lesson["exercises"][0]["title"] = "The window"
    if exercise:
        lesson["exercises"][0]["content"] = {"statement": "Returns take 21 days."}
    course.put(modules)


@pytest.mark.parametrize(
    ("with_topics", "route"),
    [(False, "publish"), (True, "publish"), (True, "schema/validate"), (True, "the update's")],
)
def test_every_way_to_publish_passes_the_same_gate_and_brings_the_new_manual(
    company, bench, with_topics, route
):
    course, admin = bakery_lessons(company), company.admin
    if with_topics:
        course.dynamic.propose(source_only=True)
        course.dynamic.publish()
    update = ManualUpdate(course.dynamic, SHORTER_RETURNS)
    path = f"{update.path}/publish" if route == "the update's" else f"{course.path}/{route}"

    def errors():
        found = admin.refused("POST", path).detail["errors"]
        assert found == update.read()["errors"] == course.draft()["errors"]
        return [(error["code"], error["ids"]) for error in found]

    outdated = ("lesson_outdated", course.lesson_ids[1:])
    course.dynamic.prepared()
    mend(course, exercise=False)
    assert errors() == [("node_not_reviewed", [])] * with_topics + [outdated]
    update.approve()
    assert errors() == [outdated]
    mend(course, exercise=True)
    admin.post(path)
    assert admin.get(update.manual)["update"] is None
    assert manuals_of(course, bench) == {update.document["id"]}
    assert all(node["source_document_id"] == update.document["id"] for node in course.dynamic.nodes)

    admin.post(f"{course.dynamic.path}/unvalidate")
    learner = course.enroll()
    learner.take()
    taught = evidence(admin, certificates_of(learner)[0])["lessons"][1]
    assert (taught["source"]["version"], "21 days" in taught["markdown"]) == (2, True)


def test_an_edit_elsewhere_in_a_lesson_does_not_let_an_old_figure_through(company):
    course = bakery_lessons(company)
    modules = course.draft()["modules"]
    modules[0]["lessons"][1]["markdown"] += "\n\nAsk for the receipt."
    course.put(modules)
    (touched,) = ManualUpdate(course.dynamic, SHORTER_RETURNS).read()["lessons"]["touched"]
    assert touched["outdated"] == ["Returns", "The return window"]


def test_a_lesson_left_on_an_earlier_manual_is_compared_with_that_one(company, bench):
    course = bakery_lessons(company)
    first, old = company.admin.get(course.path)["source_document_id"], course.lessons[1]
    update = ManualUpdate(course.dynamic, SHORTER_RETURNS)
    mend(course, exercise=True)
    update.publish()
    # As an update of the topics alone used to leave it.
    (module,) = course.draft()["modules"]
    course.put([module | {"lessons": [module["lessons"][0], old]}]).publish()
    bench.sql("UPDATE static_lessons SET source_document_id = %s WHERE id = %s", first, old["id"])

    resaved = ManualUpdate(course.dynamic, SHORTER_RETURNS.replace("\n", "\r\n"))
    assert [error["code"] for error in resaved.read()["errors"]] == ["lesson_outdated"]
    company.admin.post(f"{resaved.path}/discard")
    mend(course, exercise=False)
    assert company.admin.refused("POST", f"{course.path}/publish") == (422, "course_invalid")
    mend(course, exercise=True)
    assert manuals_of(course.publish(), bench) == {update.document["id"]}


def test_lessons_that_were_generated_before_an_update_keep_citing_their_manual(company, bench):
    course = StaticCourse(company, company.live_course({}, {}, {}).id)
    first = company.admin.get(course.path)["source_document_id"]
    company.finished(company.admin.post(f"{course.path}/generate", source_only=True)["job_id"])
    update = ManualUpdate(course.dynamic, SHORTER_RETURNS)
    update.approve()
    assert [error["code"] for error in course.draft()["errors"]] == ["lesson_outdated"]
    update.publish()
    assert manuals_of(course.publish(), bench) == {first}
