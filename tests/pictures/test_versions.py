"""A changed picture is a change of the manual. The same picture, however it comes, is none."""

import hashlib

from skillnet.documents.comparison import compare
from skillnet.documents.sections import Block, Excerpt, Picture, Section
from tests.support.manual_updates import ManualUpdate
from tests.support.pictures import (
    data_address,
    diagram,
    pictured_course,
    pictured_manual,
    pictures_of,
)
from tests.support.static_course import StaticCourse, lesson, module

UNTOUCHED = {"Cold storage": "untouched", "Ovens": "untouched"}


def taught(company):
    course = pictured_course(company)
    learner = course.enroll()
    learner.pre_test(course.node_ids[0], False, False)
    learner.lesson(course.node_ids[0])
    learner.check(course.node_ids[0], True, True, True)
    learner.learn(course.node_ids[1])
    return course, learner


def test_a_figure_changed_inside_a_picture_retrains_its_topic_and_shows_both(company):
    course, learner = taught(company)
    update = ManualUpdate(course, pictured_manual(data_address(diagram("8 mm"))), "2.html")
    assert update.fates() == UNTOUCHED | {"Cold storage": "changed"}
    assert [(it["kind"], it["heading"]) for it in update.read()["sections"]] == [
        ("changed", "Cold storage")
    ]
    update.publish()
    assert [node["state"] == "mastered" for node in learner.overview()["nodes"]] == [False, True]
    (change,) = learner.client.get(f"{update.manual}/changes")["items"]
    (edit,) = change["edits"]
    assert edit["pictures_removed"] == pictures_of(learner.client, course.manual_id)
    assert edit["pictures_added"] == pictures_of(learner.client, update.document["id"])


def test_the_same_picture_saved_smaller_as_a_jpeg_retrains_nobody_and_keeps_its_text(company):
    course, learner = taught(company)
    (before,) = pictures_of(company.admin, course.manual_id)
    company.admin.call("PATCH", f"/pictures/{before['hash']}", {"alt": "A guarded blade"})
    again = data_address(diagram().resize((480, 360)), "JPEG", quality=70)
    update = ManualUpdate(course, pictured_manual(again), "2.html")
    assert (update.fates(), update.read()["sections"]) == (UNTOUCHED, [])
    update.publish()
    assert learner.enrollment()["status"] == "completed"
    (after,) = pictures_of(company.admin, update.document["id"])
    assert after["hash"] != before["hash"]
    assert company.admin.get(f"/pictures/{after['hash']}")["alt"] == "A guarded blade"
    assert learner.lesson(course.node_ids[0])["figures"] == []


def read_without_pictures(bench, document_id):
    """As a release that kept no pictures stored it: a caption is a paragraph."""
    for row in bench.sql("SELECT * FROM sections WHERE document_id = %s", document_id):
        section = Section.model_validate(row["content"])
        blocks = [
            it.but(kind="paragraph", picture=None) if it.picture else it for it in section.blocks
        ]
        bench.sql(
            "UPDATE sections SET content = %s WHERE document_id = %s AND position = %s",
            section.but(blocks=tuple(blocks)).model_dump_json(),
            document_id,
            row["position"],
        )
    bench.sql("DELETE FROM document_pictures WHERE document_id = %s", document_id)
    bench.sql("UPDATE documents SET pictures_read = false WHERE id = %s", document_id)


def test_a_file_read_before_pictures_were_kept_gains_them_and_retrains_nobody(bench, company):
    course = pictured_course(company)
    read_without_pictures(bench, course.manual_id)
    learner, (cold, ovens) = course.enroll(), course.node_ids
    learner.pre_test(cold, False, False)
    assert "picture:" not in learner.lesson(cold)["program"]
    learner.check(cold, True, True, True)
    learner.learn(ovens)

    update = ManualUpdate(course, pictured_manual(), "bakery.html")
    assert (update.fates(), update.read()["sections"]) == (UNTOUCHED, [])
    update.publish()
    assert learner.enrollment()["status"] == "completed"
    shown = [block["picture"] for block in learner.lesson(cold)["figures"]]
    assert shown == pictures_of(learner.client, update.document["id"]) != []


def test_two_pictures_that_change_places_or_one_in_a_new_section_are_changes():
    def manual(**sections):
        return Excerpt(
            filename="a.pdf",
            sections=[
                Section(heading=name, level=1, path=(name,), blocks=map(block, letters))
                for name, letters in sections.items()
            ],
        )

    def block(letter):
        return Block(kind="picture", text="", picture=Picture(hash=letter * 64, width=9, height=9))

    changes = compare(manual(Lifting="ab"), manual(Lifting="ba", Signs="c")).changes
    assert [(it.kind, it.heading) for it in changes] == [("changed", "Lifting"), ("added", "Signs")]


def test_a_fixed_lesson_cannot_be_published_with_a_picture_that_the_manual_has_replaced(company):
    manual = company.upload("bakery.html", pictured_manual())
    (picture,) = pictures_of(company.admin, manual["id"])
    keys = ["Sample bakery handbook > Cold storage"]
    shown = lesson({}, markdown=f"![](picture:{picture['hash']})", source_headings=keys)
    course = StaticCourse.create(
        company, [module(shown)], source_document_id=manual["id"]
    ).publish()
    update = ManualUpdate(course, pictured_manual(data_address(diagram("8 mm"))), "2.html")
    assert [error["code"] for error in update.started["errors"]] == ["lesson_outdated"]

    (new,) = pictures_of(company.admin, update.document["id"])
    choices = company.admin.get(f"/courses/{course.id}/pictures")["items"]
    assert new["hash"] in [it["hash"] for it in choices]
    (first,) = course.draft()["modules"]
    first["lessons"][0]["markdown"] = f"![](picture:{new['hash']})"
    course.put([first])
    assert company.admin.get(update.manual)["update"]["errors"] == []


def test_a_question_on_a_picture_that_changed_is_dropped(company):
    course = pictured_course(company)
    node, (picture,) = course.node_ids[0], pictures_of(company.admin, course.manual_id)
    company.admin.post(f"{course.path}/unvalidate")
    choice = next(it for it in course.items(node) if it["item_type"] == "test")
    item = choice | {"picture": picture["hash"]}
    company.admin.call("PUT", f"{course.path}/nodes/{node}/items/{item['item_id']}", item)
    changed = pictured_manual(data_address(diagram("8 mm")))
    update = ManualUpdate(course.publish(), changed, "2.html")
    assert update.started["nodes"][0]["questions_dropped"] == [item["question"]]


def test_the_same_file_read_otherwise_retrains_only_where_a_taught_rule_was_misread(bench, company):
    misread = pictured_manual().replace(b"<h2>Ovens", b"<p>Page 4</p><h2>Ovens")
    course = pictured_course(
        company, misread.replace(b"45 minutes", b"4 minutes").replace(b"25 kg", b"2 kg")
    )
    read_without_pictures(bench, course.manual_id)
    sha256 = hashlib.sha256(pictured_manual()).hexdigest()
    bench.sql("UPDATE documents SET sha256 = %s WHERE id = %s", sha256, course.manual_id)
    learner = course.enroll()
    for node in course.node_ids:
        learner.learn(node)

    update = ManualUpdate(course, pictured_manual(), "bakery.html")
    nodes = update.read()["nodes"]
    assert [(it["fate"], it["retrain"]) for it in nodes] == [("changed", False), ("changed", True)]
    update.publish()
    assert [node["state"] == "mastered" for node in learner.overview()["nodes"]] == [True, False]
