"""No reply outgrows what a Lambda can send, and what comes in parts is whole."""

import pytest

from tests.faults.routes import documented, rules
from tests.faults.test_access import audience_of
from tests.faults.world import World, undone
from tests.support.certified import certificates_of
from tests.support.oversized import EVENTS, LESSONS, add_events, finished_long_course
from tests.support.workforce import employ

MOST = 4_000_000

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
        "GET /certificates/{certificate_id}/evidence",
    }

    evidence = parts(world.admin, f"/certificates/{long['id']}/evidence")
    titles = [each["title"] for part in evidence for each in part["lessons"]]
    assert titles == [f"Lesson {n}" for n in range(LESSONS)]
    exported = parts(world.learner, "/users/me/export")
    events = [row for part in exported for row in part["data"]["learning_events"]]
    stored = bench.sql("SELECT FROM learning_events WHERE user_id = %s", world.learner.id)
    assert len(events) == len(stored) >= EVENTS
    people = [
        row["id"] for part in parts(world.admin, "/compliance/matrix") for row in part["items"]
    ]
    assert len(people) == len(set(people)) > 75


def test_enrolling_thousands_on_a_long_title_says_how_many(bench, company):
    employ(bench, company, people=5000, courses=0)
    bench.sql("ANALYZE")
    ids = [str(row["id"]) for row in bench.sql("SELECT id FROM users WHERE role <> 'admin'")]
    course = company.admin.post("/courses", title="安全" * 100)
    reply = company.admin.send("POST", "/enrollments", {"course_id": course["id"], "user_ids": ids})
    assert (reply.status_code, reply.json()["count"]) == (201, 5000)
    assert 0 < len(reply.json()["items"]) < 5000
    assert len(reply.content) <= MOST
