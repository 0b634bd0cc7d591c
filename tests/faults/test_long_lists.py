"""Lists that come in one reply stay within it, however much people write."""

import pytest

from skillnet.base.db import pages
from tests.support.lesson_answers import lesson_text
from tests.support.pictures import data_address, diagram
from tests.support.recorded import licence
from tests.support.whole_questions import course_without_statements, type_into_a_blank

# A reply's room is shrunk, so that a few people can fill it.
ROOM = 6000
COMMENT = "I cannot follow this. " * 60


@pytest.fixture
def shrink(monkeypatch):
    def to(room):
        monkeypatch.setattr(pages, "MOST_BYTES", room)
        monkeypatch.setattr(pages, "_MOST_ESCAPED", 2 * room)

    return to


def test_comments_are_thinned_and_every_count_stays_whole(bench, company, shrink):
    course, admin = company.live_course(), company.admin
    bench.model_answers("lesson", lesson_text())
    (node,) = course.node_ids
    for _ in range(6):
        learner = course.enroll()
        learner.pre_test(node, False, False)
        render_id, post = learner.lesson(node)["render_id"], learner.client.post
        post(f"/nodes/{node}/feedback", difficulty="hard", unclear=COMMENT)
        post(f"/nodes/{node}/renders/{render_id}/report", reason="unclear", comment=COMMENT)
        post(f"/nodes/{node}/help")
    bench.sql(
        """
        INSERT INTO question_reports (org_id, user_id, node_id, revision_id, question_id, reason,
                                      comment)
        SELECT org_id, user_id, node_id, revision_id, %s, 'unclear', unclear
        FROM node_feedback WHERE node_id = %s
        """,
        course.items(node)[0]["item_id"],
        node,
    )
    lists = {
        f"/courses/{course.id}/hard-nodes": ("people", "unclear"),
        f"/courses/{course.id}/question-reports": ("people", "remarks"),
        f"/nodes/{node}/cached-lessons": ("readers", "reports"),
    }

    def shown():
        found = [(admin.get(path)["items"][0], *names) for path, names in lists.items()]
        return [(item[count], len(item[comments])) for item, count, comments in found]

    assert shown() == [(6, 6)] * 3
    waiting = admin.get("/help-requests")["items"]
    shrink(ROOM)
    assert shown() == [(6, 2)] * 3
    shrink(800)
    assert admin.get("/help-requests")["items"] == waiting[:2]


@pytest.mark.parametrize("kind", ["checklists", "assignment-rules", "paths"])
def test_what_would_make_a_list_too_long_to_read_back_is_refused(company, shrink, kind):
    course, admin = company.new_course(), company.admin
    path = "/paths" if kind == "paths" else f"/courses/{course.id}/{kind}"

    def body(lines):
        texts = [f"{n} {'x' * 190}" for n in range(lines)]
        steps = [{"course_id": course.id, "due_days": 7}]
        return {
            "checklists": {"title": "Slicer", "steps": texts, "version": 1},
            "assignment-rules": {"sites": texts},
            "paths": {"title": "Start", "sites": texts, "steps": steps},
        }[kind]

    shrink(ROOM)
    admin.post(path, **body(20))
    short = admin.post(path, **body(1))
    before = admin.get(path)
    assert admin.refused("POST", path, body(20)) == (413, "list_full")
    assert admin.refused("PUT", f"{path}/{short['id']}", body(20)) == (413, "list_full")
    assert admin.get(path) == before


def test_a_path_is_refused_whose_step_would_overfill_its_course_s_rules(company, shrink):
    course, admin = company.new_course(), company.admin
    sites, rules = [f"{n} {'x' * 190}" for n in range(20)], f"/courses/{course.id}/assignment-rules"
    shrink(ROOM)
    admin.post(rules, sites=sites)
    path = {"title": "Start", "sites": sites, "steps": [{"course_id": course.id, "due_days": 7}]}
    assert admin.refused("POST", "/paths", path) == (413, "list_full")
    assert (len(admin.get(rules)["items"]), admin.get("/paths")["items"]) == (1, [])


def test_a_whole_roster_is_recorded_though_its_reply_lists_only_some(company, shrink):
    course, ids = licence(company), [company.hire().id for _ in range(3)]
    roster = {"course_id": course.id, "user_ids": ids, "completed_on": "2024-03-01"}
    shrink(100)
    assert len(company.admin.post("/records/roster", **roster)["items"]) == 1
    shrink(ROOM)
    assert {it["user_id"] for it in company.admin.get("/records")["items"]} == set(ids)


@pytest.mark.parametrize("kind", ["pictures", "procedures"])
def test_what_a_manual_offers_is_cut_to_its_first(company, shrink, kind):
    manual = "".join(
        f"# Oven {n}\n\nTo light it, follow these steps in order:\n\n1. Switch on the fan.\n"
        f"2. Open the gas valve.\n3. Press the button.\n4. Set it to {n}00 degrees.\n\n"
        f"![Oven {n}]({data_address(diagram(size=(320 * n, 240)))})\n\n"
        for n in (1, 2)
    )
    path = f"/courses/{company.new_course(company.upload('ovens.md', manual.encode())).id}/{kind}"
    first, _ = company.admin.get(path)["items"]
    shrink(100)
    assert company.admin.get(path)["items"] == [first]


def test_refused_answers_are_cut_to_their_first_question(company, shrink):
    course = course_without_statements(company)
    path = f"/courses/{course.id}/rejected-answers"
    while len(whole := company.admin.get(path)["items"]) < 2:
        type_into_a_blank(course, "top")
    shrink(100)
    assert company.admin.get(path)["items"] == whole[:1]
