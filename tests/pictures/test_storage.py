"""Pictures are stored once, shown only to those who may see them, and go with their holders."""

import io

from PIL import Image

from skillnet.documents.pictures.stored import MOST_UPLOAD_BYTES
from tests.support.company import Company
from tests.support.pictures import (
    diagram,
    pictured_course,
    pictured_manual,
    pictures_of,
    saved,
    upload_picture,
)
from tests.support.static_course import StaticCourse, lesson, module, static_course


def stored(bench, company):
    rows = bench.sql("SELECT hash FROM pictures WHERE org_id = %s", company.org_id)
    return [row["hash"] for row in rows]


def status(client, picture):
    replies = [client.send("GET", f"/pictures/{picture['hash']}{end}") for end in ("", "/file")]
    (code,) = {reply.status_code for reply in replies}
    return code


def test_a_picture_is_stored_once_and_goes_with_the_last_manual_that_holds_it(bench, company):
    first, second = (company.upload(f"{name}.html", pictured_manual()) for name in "ab")
    (picture,) = pictures_of(company.admin, first["id"])
    assert stored(bench, company) == [picture["hash"]]
    file = company.admin.send("GET", f"/pictures/{picture['hash']}/file")
    assert file.headers["content-type"] == "image/webp"
    assert file.headers["cache-control"].startswith("private")
    assert Image.open(io.BytesIO(file.content)).size == (640, 480)

    company.admin.call("DELETE", f"/documents/{first['id']}")
    assert status(company.admin, picture) == 200
    company.admin.call("DELETE", f"/documents/{second['id']}")
    assert stored(bench, company) == []


def test_only_those_on_its_course_and_their_manager_see_a_manuals_picture(bench, company):
    course, manager = pictured_course(company), company.hire("manager")
    (picture,) = pictures_of(company.admin, course.manual_id)
    learner = course.enroll(company.hire(manager=manager)).client
    elsewhere = static_course(company).enroll().client
    others = (elsewhere, company.hire("manager"), Company.found(bench).admin)
    assert [status(it, picture) for it in (learner, manager)] == [200, 200]
    assert [status(it, picture) for it in others] == [404, 404, 404]


def test_a_picture_pasted_into_another_course_is_seen_there_and_outlives_its_manual(company):
    manual = company.upload("a.html", pictured_manual())
    (picture,) = pictures_of(company.admin, manual["id"])
    pasted = lesson({}, markdown=f"Look.\n\n![](picture:{picture['hash']})")
    learner = StaticCourse.create(company, [module(pasted)]).publish().enroll().client
    assert learner.refused("GET", f"/documents/{manual['id']}/text")[0] == 404
    company.admin.call("DELETE", f"/documents/{manual['id']}")
    assert status(learner, picture) == 200


def test_an_upload_can_be_deleted_until_it_is_used_and_goes_with_its_course(bench, company):
    course = static_course(company)
    slip, used = (upload_picture(company.admin, course.id, saved(diagram(it))) for it in "ab")
    path = f"/courses/{course.id}/pictures"
    for markdown in (f"![](picture:{used['hash']})", "No picture any more."):
        (first,) = course.draft()["modules"]
        first["lessons"][0]["markdown"] = markdown
        course.put([first])
        course.publish()
    company.admin.call("DELETE", f"{path}/{slip['hash']}")
    assert company.admin.refused("DELETE", f"{path}/{used['hash']}") == (409, "picture_in_use")
    assert stored(bench, company) == [used["hash"]]
    company.admin.call("DELETE", f"/courses/{course.id}")
    assert stored(bench, company) == []


def test_an_upload_that_is_no_picture_or_too_large_is_refused_by_its_cause(bench, company):
    course = static_course(company)
    files = (b"", b"%PDF-1.7", saved(Image.new("1", (9000, 9000))), bytes(MOST_UPLOAD_BYTES + 1))
    assert [upload_picture(company.admin, course.id, file)["code"] for file in files] == [
        "picture_unreadable",
        "picture_unreadable",
        "picture_too_large",
        "picture_file_too_large",
    ]
    assert stored(bench, company) == []


def test_alternative_text_starts_as_the_files_and_a_second_admin_is_told_of_the_first(company):
    (picture,) = pictures_of(company.admin, company.upload("a.html", pictured_manual())["id"])
    path = f"/pictures/{picture['hash']}"
    assert company.admin.get(path)["alt"] == "A fridge"
    company.admin.call("PATCH", path, {"alt": "An open fridge", "was": "A fridge"})
    late = company.hire("admin").refused("PATCH", path, {"alt": "A box", "was": "A fridge"})
    assert (late, late.detail["alt"]) == ((409, "description_changed"), "An open fridge")
    assert company.admin.get(path)["alt"] == "An open fridge"
