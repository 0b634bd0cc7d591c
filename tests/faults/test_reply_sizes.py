"""No reply outgrows what a Lambda can send, and what comes in parts is whole."""

import pytest

from tests.faults.crowding import crowd
from tests.faults.routes import documented, rules
from tests.faults.test_access import audience_of
from tests.faults.world import World, undone
from tests.support.certified import certificates_of, evidence, pass_pre_test
from tests.support.oversized import EVENTS, LESSONS, add_events, finished_long_course, swell_section
from tests.support.static_course import StaticCourse, lesson, module
from tests.support.workforce import employ

MOST = 4_000_000
CRATES = 900

pytestmark = pytest.mark.usefixtures("own_database")


def parts(client, path):
    found, cursor = [], None
    while cursor or not found:
        reply = client.send("GET", path, params={"cursor": cursor} if cursor else None)
        assert (reply.status_code, len(reply.content) <= MOST) == (200, True)
        found.append(reply.json())
        cursor = found[-1]["next_cursor"]
    return found


def test_every_route_stays_small_with_200_courses_and_a_learner_who_has_done_much(bench):
    world = World(bench)
    employ(bench, world.company, people=75, courses=200)
    crowd(world)
    add_events(world.company, world.learner.id)
    long = certificates_of(finished_long_course(world.company, world.learner))[-1]
    world.add_to_scene("passed", certificate_id=long["id"])
    bench.sql("ANALYZE")
    operations, sizes = documented(), {}
    with undone():
        for rule in rules():
            names = {each["name"] for each in operations[rule.route].get("parameters", [])}
            for caller in {"admin", "learner"} & set(audience_of(rule)):
                client = world.callers[caller]
                cookies = dict(client.http.cookies)
                reply = rule.send(world, client, {"limit": 500} if "limit" in names else None)
                client.http.cookies = cookies
                assert reply.status_code < 500, rule.route
                sizes[rule.route] = max(sizes.get(rule.route, 0), len(reply.content))
    assert {route: size for route, size in sizes.items() if size > MOST} == {}
    assert {route for route, size in sizes.items() if size > MOST / 2} >= {
        "GET /compliance/matrix",
        "GET /users/me/export",
        "GET /observations",
        "GET /certificates/{certificate_id}/evidence",
    }

    cited = parts(world.admin, f"/certificates/{long['id']}/evidence")
    titles = [each["title"] for part in cited for each in part["lessons"]]
    assert titles == [f"Lesson {n}" for n in range(LESSONS)]
    exported = parts(world.learner, "/users/me/export")
    events = [row for part in exported for row in part["data"]["learning_events"]]
    stored = bench.sql("SELECT FROM learning_events WHERE user_id = %s", world.learner.id)
    assert len(events) == len(stored) >= EVENTS
    observed = [row["id"] for part in parts(world.admin, "/observations") for row in part["items"]]
    assert len(set(observed)) == len(observed) == len(bench.sql("SELECT FROM observations"))
    people = [
        row["id"] for part in parts(world.admin, "/compliance/matrix") for row in part["items"]
    ]
    assert len(people) == len(set(people)) > 75


def test_a_lesson_and_a_topic_that_cite_more_than_a_reply_holds_come_in_pieces(company):
    manual = company.upload()
    sections = company.admin.get(f"/documents/{manual['id']}/sections")["items"]
    lessons = [lesson({}, source_headings=[sections[-1]["key"]])]
    fixed = StaticCourse.create(company, [module(*lessons)], source_document_id=manual["id"])
    adaptive = company.live_course()
    reader, tested = fixed.publish().enroll(), adaptive.enroll()
    reader.take()
    pass_pre_test(tested, adaptive.node_ids[0])
    before = [evidence(company.admin, certificates_of(each)[0]) for each in (reader, tested)]
    (of_lesson,) = before[0]["lessons"][0]["source"]["sections"]
    (of_topic,) = before[1]["topics"][0]["sources"][0]["sections"]

    for was, kind, section in zip(before, ("lesson", "topic"), (of_lesson, of_topic), strict=True):
        swell_section(company, " > ".join(section["path"]), CRATES)
        whole = parts(company.admin, f"/certificates/{was['certificate']['id']}/evidence")
        pieces = [each for part in whole for each in part["passages"]]
        assert len(pieces) > 1
        assert {(each["of"], each["number"], each["source"]) for each in pieces} == {(kind, 0, 0)}
        assert sum(len(part[f"{kind}s"]) for part in whole) == 1
        blocks = [block for each in pieces for block in each["section"]["blocks"]]
        assert blocks[:-CRATES] == section["blocks"]
        assert [int(block["text"].split()[1]) for block in blocks[-CRATES:]] == [*range(CRATES)]


def test_enrolling_thousands_on_a_long_title_says_how_many(bench, company):
    employ(bench, company, people=5000, courses=0)
    bench.sql("ANALYZE")
    ids = [str(row["id"]) for row in bench.sql("SELECT id FROM users WHERE role <> 'admin'")]
    course = company.admin.post("/courses", title="安全" * 100)
    reply = company.admin.send("POST", "/enrollments", {"course_id": course["id"], "user_ids": ids})
    assert (reply.status_code, reply.json()["count"]) == (201, 5000)
    assert 0 < len(reply.json()["items"]) < 5000
    assert len(reply.content) <= MOST
