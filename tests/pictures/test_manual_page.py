"""The manual as a page: reading it, correcting it, and seeing the original."""

import base64
import io

import pytest
from PIL import Image

from tests.support.company import MANUAL
from tests.support.manual_files import Pdf
from tests.support.pictures import SHELVES, pictured_course, pictured_manual, pictures_of

RULE = "Close the guard before you start the saw."


def sections(client, document_id):
    return {it["heading"]: it for it in client.get(f"/documents/{document_id}/text")["sections"]}


def correct(admin, document_id, *corrections):
    return admin.post(f"/documents/{document_id}/corrections", corrections=corrections)


def test_a_learner_reads_the_manual_but_not_the_topic_whose_pre_test_is_open(company):
    course = pictured_course(company)
    learner, node = course.enroll(), course.node_ids[0]
    learner.client.post(f"/nodes/{node}/probe")
    during = sections(learner.client, course.manual_id)
    assert (during["Cold storage"]["withheld"], during["Cold storage"]["blocks"]) == (True, [])
    assert during["Ovens"]["blocks"]
    learner.pre_test(node, False, False)
    after = sections(learner.client, course.manual_id)
    assert after == sections(company.admin, course.manual_id)
    assert after["Cold storage"]["blocks"][-1]["rows"] == SHELVES


def test_a_manual_that_a_course_is_only_about_to_take_up_is_closed_to_its_learners(company):
    course = pictured_course(company)
    draft = company.upload("secret.md", MANUAL.read_bytes().replace(b"30 days", b"9 days"))
    company.admin.post(f"/courses/{course.id}/manual-versions/updates", document_id=draft["id"])
    learner = course.enroll().client
    for part in ("text", "contents"):
        assert learner.refused("GET", f"/documents/{draft['id']}/{part}")[0] == 404


def test_a_long_manual_comes_in_small_replies_that_hold_every_block_once(company):
    long = "\n\n".join(f"Rule {n}. " + "Keep clear. " * 40 for n in range(200))
    short = "\n\n".join(f"# Part {n}\n\nRule {200 + n}." for n in range(90))
    document = company.upload("long.md", f"# Long\n\n{long}\n\n{short}".encode())
    place, seen = {"section": 1, "block": 0}, []
    while place:
        reply = company.admin.send("GET", f"/documents/{document['id']}/text", params=place)
        assert len(reply.content) < 60_000
        seen += [block["text"] for it in reply.json()["sections"] for block in it["blocks"]]
        place = reply.json()["next"]
    assert [text.split(".")[0] for text in seen] == [f"Rule {n}" for n in range(290)]


def test_a_correction_makes_a_copy_that_shows_it_and_leaves_the_manual_as_it_was(bench, company):
    admin, manual = company.admin, company.upload("bakery.html", pictured_manual())
    before = sections(admin, manual["id"])
    title, cold = next(iter(before.values())), before["Cold storage"]
    rows = [SHELVES[0], ["Top", "Cream", "Twice a day"]]
    copy = correct(
        admin,
        manual["id"],
        {"section": title["position"], "text": "Our bakery"},
        {"section": cold["position"], "block": 0, "text": "Keep the zebra  cold."},
        {"section": cold["position"], "block": len(cold["blocks"]) - 1, "rows": rows},
    )
    assert (copy["filename"], copy["sha256"]) == ("bakery (corrected).html", manual["sha256"])
    assert sections(admin, manual["id"]) == before
    after = sections(admin, copy["id"])
    assert after["Our bakery"]["correction"]["was"] == title["heading"]
    assert after["Ovens"]["path"] == ["Our bakery", "Ovens"]
    first, *_, table = after["Cold storage"]["blocks"]
    assert (first["text"], table["rows"]) == ("Keep the zebra cold.", rows)
    assert bench.sql(
        "SELECT 1 FROM chunks WHERE document_id = %s AND text LIKE '%%zebra%%'", copy["id"]
    )

    again = correct(admin, copy["id"], {"section": cold["position"], "block": 0, "text": "Cool."})
    was = sections(admin, again["id"])["Cold storage"]["blocks"][0]["correction"]["was"]
    assert was == first["correction"]["was"] == cold["blocks"][0]["text"]
    admin.call("DELETE", f"/documents/{manual['id']}")
    assert admin.get(f"/pictures/{pictures_of(admin, copy['id'])[0]['hash']}")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"section": 99, "text": "A"}, "no_such_passage"),
        ({"section": 2, "block": 99, "text": "A"}, "no_such_passage"),
        ({"section": 2, "text": " "}, "bad_heading"),
        ({"section": 2, "block": 0, "rows": [["a"]]}, "bad_table"),
        ({"section": 2, "text": "Cold storage"}, "nothing_corrected"),
    ],
)
def test_a_correction_that_cannot_be_made_is_refused_and_makes_no_copy(company, change, code):
    path = f"/documents/{company.upload()['id']}/corrections"
    assert company.admin.refused("POST", path, {"corrections": [change]}) == (422, code)
    assert len(company.admin.get("/documents")["items"]) == 1


def test_a_live_course_takes_up_a_correction_as_a_new_version_and_retrains(company):
    course = pictured_course(company)
    ovens = sections(company.admin, course.manual_id)["Ovens"]
    text = ovens["blocks"][0]["text"] + " Never prop the door open."
    copy = correct(
        company.admin, course.manual_id, {"section": ovens["position"], "block": 0, "text": text}
    )
    path = f"/courses/{course.id}/manual-versions/updates"
    nodes = company.admin.post(path, document_id=copy["id"])["nodes"]
    assert [(it["fate"], it["retrain"]) for it in nodes] == [
        ("untouched", False),
        ("changed", True),
    ]


def test_the_original_page_of_a_pdf_is_shown_with_the_quote_marked_also_for_a_copy(company):
    admin = company.admin
    manual = company.upload(
        "saws.pdf", Pdf().paragraph("Wear goggles.").turn().paragraph(RULE).data()
    )
    copy = correct(admin, manual["id"], {"section": 1, "text": "Saws and guards"})
    admin.call("DELETE", f"/documents/{manual['id']}")
    page = admin.post(f"/documents/{copy['id']}/pages/2", quote=RULE)
    image = Image.open(io.BytesIO(base64.b64decode(page["image"].partition(",")[2])))
    (mark,) = page["marks"]
    left, top = mark["left"] * image.width, mark["top"] * image.height
    box = (left, top, left + mark["width"] * image.width, top + mark["height"] * image.height)
    assert image.convert("L").crop(box).getextrema()[0] < 80
    assert admin.refused("POST", f"/documents/{copy['id']}/pages/3", {}) == (422, "no_such_page")
    other = f"/documents/{company.upload()['id']}/pages/1"
    assert admin.refused("POST", other, {}) == (409, "no_original_page")
