"""The manual's pictures and tables in lessons and questions, whoever writes them."""

import json
from uuid import uuid4

from skillnet.authoring.fixed.generation.written_text import WrittenText
from skillnet.courses.content import Pack, Topic
from skillnet.documents.pictures.marks import as_captions, mark_of
from skillnet.documents.sections import Block, Picture, Section
from skillnet.learning.lessons.brief import Brief, Subject
from skillnet.learning.lessons.figures import unshown
from skillnet.learning.lessons.language import backend
from skillnet.learning.lessons.language.tree import Table, walk
from skillnet.learning.lessons.writing import fallback_lesson
from skillnet.learning.lessons.writing.references import References
from tests.support.lesson_answers import model_calls
from tests.support.pictures import (
    CAPTION,
    SHELVES,
    data_address,
    diagram,
    pictured_course,
    pictured_manual,
    pictures_of,
    saved,
    upload_picture,
)
from tests.support.static_course import StaticCourse, static_course

TABLE = f"Table({json.dumps(SHELVES[0])}, {json.dumps(SHELVES[1:])})"


def lesson_on(course):
    learner, node = course.enroll(), course.node_ids[0]
    learner.pre_test(node, False, False)
    return learner.lesson(node)


def program(*texts):
    blocks = ", ".join(f'TextContent("{text}", "body")' for text in texts)
    return f'root = Stack([TextContent("It is cold.", "lead"), {blocks}], "md")'


def test_a_lesson_from_the_source_shows_the_picture_and_the_table_where_they_stand(company):
    course = pictured_course(company)
    (picture,) = pictures_of(company.admin, course.manual_id)
    lesson = lesson_on(course)
    assert (
        0 < lesson["program"].find(f"![](picture:{picture['hash']}") < lesson["program"].find(TABLE)
    )
    assert lesson["figures"] == []
    assert lesson["source_document_id"] == course.manual_id


def test_a_model_places_them_by_label_and_what_it_leaves_out_follows_the_lesson(bench, company):
    course = pictured_course(company)
    (picture,) = pictures_of(company.admin, course.manual_id)
    bench.model_answers("lesson", program("[Table 1]"))
    lesson = lesson_on(course)
    assert (lesson["origin"], TABLE in lesson["program"]) == ("model", True)
    assert [(it["text"], it["picture"]) for it in lesson["figures"]] == [(CAPTION, picture)]


def test_a_label_that_the_manual_lacks_or_an_address_of_the_models_own_is_repaired(bench, company):
    course = pictured_course(company)
    (picture,) = pictures_of(company.admin, course.manual_id)
    bench.model_answers("lesson_repair", program("[Picture 1]"))
    for role, wrong in [("Baker", "[Picture 2]"), ("Cook", f"![](picture:{'a' * 64})")]:
        bench.model_answers("lesson", program(wrong))
        learner, node = course.enroll(role_title=role), course.node_ids[0]
        learner.pre_test(node, False, False)
        lesson = learner.lesson(node)
        assert (lesson["origin"], picture["hash"] in lesson["program"]) == ("repaired", True)
        assert [it["kind"] for it in lesson["figures"]] == ["table"]
    assert model_calls(bench, company) == ["lesson", "lesson_repair", "lesson_reader"] * 2


def test_a_generated_fixed_lesson_has_them_and_its_learners_can_see_the_picture(company):
    manual = company.upload("bakery.html", pictured_manual())
    (picture,) = pictures_of(company.admin, manual["id"])
    course = StaticCourse(company, company.new_course(manual).id)
    company.finished(company.admin.post(f"/courses/{course.id}/generate")["job_id"])
    learner = course.publish().enroll().client
    lesson = learner.get(f"/lessons/{course.lesson_ids[0]}")
    assert f'(picture:{picture["hash"]} "Figure 1. The \\"cold\\" shelf")' in lesson["markdown"]
    assert "| Top | Cream cakes | Hourly |" in lesson["markdown"]
    assert lesson["source_document_id"] == manual["id"]
    assert learner.get(f"/pictures/{picture['hash']}")["alt"] == "A fridge"


def picture_block(number, caption=""):
    picture = Picture(hash=f"{number:064x}", width=9, height=9)
    return Block(kind="picture", text=caption, picture=picture)


def table_block(rows):
    return Block(kind="table", rows=rows, text="\n".join(" | ".join(row) for row in rows))


def from_source(*blocks):
    section = Section(heading="Guards", level=1, path=("Guards",), blocks=blocks)
    topic = Topic(
        title="Guards", summary="", criticality="critical", language="en", sections=(section,)
    )
    brief = Brief(revision_id=uuid4(), pack_hash="", language="en", length="short")
    text = fallback_lesson(brief, Subject(topic=topic, pack=Pack()), "no_model").program
    return text, unshown([section], text)


def test_a_table_far_longer_than_the_lesson_is_shown_whole_under_its_header():
    rows = (("Type", "Limits"), *((f"Guard {n}", f"Limit {n} " * 20) for n in range(35)))
    caption = Block(kind="paragraph", text="Table 1. Common guards")
    filler = [Block(kind="paragraph", text=f"Rule {n} is long. " * 20) for n in range(9)]
    text, left_out = from_source(*filler, caption, table_block((("All kinds", ""), *rows)))
    assert "Common guards\\n\\n**All kinds**" in text
    tables = [it for it in walk(backend("openui").parse(text, by_server=True)) if type(it) is Table]
    assert {table.headers for table in tables} == {rows[0]}
    assert [row[0] for table in tables for row in table.rows] == [row[0] for row in rows[1:]]
    assert left_out == []


def test_a_lesson_has_room_for_any_number_of_rows_and_pictures():
    table = table_block((("Type", "Limits"), *((f"G{n}", f"L{n} " * 60) for n in range(90))))
    pictures = [picture_block(n, f"Figure {n}. " + "Guard " * 90) for n in range(30)]
    assert from_source(table, *pictures)[1] == []


def test_a_caption_full_of_markup_stays_a_caption():
    block = picture_block(1, r'Press <br> [Stop](http://x.test) ") & \ go')
    text, left_out = from_source(block)
    assert json.dumps(mark_of(block)) in text
    assert (left_out, "picture:" in as_captions(mark_of(block))) == ([], False)


def test_a_models_fixed_lesson_gets_what_it_names_in_place_and_the_rest_at_its_end():
    first, second = picture_block(1, "Open"), picture_block(2, "Closed")
    section = Section(heading="Guards", level=1, path=("Guards",), blocks=(first, second))
    topic = Topic(title="G", summary="", criticality="critical", language="en", sections=[section])
    subject = Subject(topic=topic, pack=Pack())
    written = WrittenText("A saw.\n**[Picture 2]**\n> It hums.", subject, References(subject))
    assert written.markdown().split("\n\n") == [
        "*Picture this.* A saw.",
        mark_of(second),
        "*Made-up example:* It hums.",
        mark_of(first),
    ]


def test_a_question_is_dealt_with_its_picture(company):
    course = company.draft_course()
    node = course.node_ids[0]
    picture = upload_picture(company.admin, course.id, saved(diagram()))["hash"]
    item = next(it for it in course.items(node) if it["slot"] == "A")
    path = f"{course.path}/nodes/{node}/items/{item['item_id']}"
    assert company.admin.refused("PUT", path, item | {"picture": "0" * 64})[0] == 404
    company.admin.call("PUT", path, item | {"picture": picture})
    learner = course.publish().enroll().client
    assert learner.post(f"/nodes/{node}/probe")["items"][0]["picture"] == picture
    assert learner.send("GET", f"/pictures/{picture}/file").status_code == 200


def test_an_exercise_is_shown_with_its_picture(company):
    course = static_course(company)
    picture = upload_picture(company.admin, course.id, saved(diagram()))["hash"]
    (exercise,) = course.lessons[0]["exercises"]
    course.revise(exercise["id"], content=exercise["content"] | {"picture": picture})
    view = course.enroll().client.get(f"/exercises/{exercise['id']}")["view"]
    assert view["picture"] == picture


def test_a_section_that_is_only_a_picture_is_taught_with_the_one_before_it(company):
    lone = f'<h2>The deck oven</h2><img src="{data_address(diagram("oven"))}"><h2>Returns'
    manual = company.upload("a.html", pictured_manual().replace(b"<h2>Returns", lone.encode()))
    course = company.new_course(manual)
    topics = [
        [key.split(" > ")[-1] for key in it["source_headings"]] for it in course.propose()["nodes"]
    ]
    assert ["Ovens", "The deck oven"] in topics
    learner, node = (
        course.publish().enroll(),
        course.node_ids[topics.index(["Ovens", "The deck oven"])],
    )
    learner.pre_test(node, False, False)
    assert pictures_of(company.admin, manual["id"])[-1]["hash"] in learner.lesson(node)["program"]
