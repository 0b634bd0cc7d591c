"""What learners keep, lose and are shown when the manual changes."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

from skillnet.learning.adaptive import amends
from skillnet_infra.assets import FIXTURES
from tests.support.manual_layouts import as_pdf
from tests.support.manual_updates import BAKERY, SHORTER_RETURNS, ManualUpdate, reworded

OPTIONAL = {"criticality": "recommended"}


def changes(learner):
    found = learner.client.get(f"/courses/{learner.course.id}/manual-versions/changes")["items"]
    return {
        change["node_id"]: [
            (span["fate"], span["text"].strip())
            for edit in change["edits"]
            for span in edit["spans"]
            if span["fate"] != "same"
        ]
        for change in found
    }


def test_people_retrain_on_the_changed_node_alone_and_cannot_skip_what_changed(company):
    course = company.live_course({}, {}, {})
    cold, ovens, returns = course.node_ids
    trained, begun, newcomer = course.enroll(), course.enroll(), course.enroll()
    for node_id in (cold, ovens, returns):
        trained.pre_test(node_id, True, True, True)
    begun.pre_test(returns, True)
    update = ManualUpdate(course, SHORTER_RETURNS)
    assert update.read()["cohorts"] == [{"node_ids": [returns], "in_any_case": False, "people": 2}]
    assert changes(trained) == {}
    assert update.publish()["versions"][0]["people"] == 2

    assert trained.overview()["blocked_by"] == [returns]
    assert changes(trained) == {returns: [("removed", "30"), ("added", "21")]}
    for untaught in (begun, newcomer):
        assert changes(untaught) == {}, "it would answer their pre-test"
        assert len(untaught.client.post(f"/nodes/{returns}/probe")["items"]) == 2

    # Someone who misses an update is shown the whole way from what they were taught.
    ManualUpdate(course, reworded(BAKERY, ("within 30 days", "within 11 days"))).publish()
    assert changes(trained) == {returns: [("removed", "30"), ("added", "11")]}
    probe = trained.client.post(f"/nodes/{returns}/probe")
    assert (probe["items"], probe["verdict"]) == ([], "learning")
    assert "11 days" in trained.lesson(returns)["program"]
    asked = []
    for _ in range(3):
        asked.append(trained.client.post(f"/nodes/{returns}/check"))
        result = trained.check(returns, True)
    first = next(it for it in asked if "packaged goods" in json.dumps(it))
    assert "packaged goods within ____ days" in first["question"]
    assert result["course_completed"]
    assert changes(trained) == {}
    assert company.hire().refused("GET", f"{update.manual}/changes") == (403, "not_enrolled")


def test_the_same_text_on_other_pages_changes_nothing_but_the_citations(company, bench):
    course = company.new_course(company.upload("a4.pdf", as_pdf(BAKERY, (595, 842))))
    node = {"title": "Returns", "summary": "Refunds.", "criticality": "critical"}
    (returns,) = (n["id"] for n in course.put([node | {"source_headings": ["Returns"]}])["nodes"])
    course.publish()
    learner, later = course.enroll(), course.enroll()
    learner.pre_test(returns, False, False)
    lesson = learner.lesson(returns)
    learner.check(returns, True)
    open_answer = learner.check_answer(returns)
    (reviewed,), items = course.nodes, course.items(returns)

    update = ManualUpdate(course, as_pdf(BAKERY, (340, 420)), "pocket.pdf")
    assert (update.started["sections"], update.started["errors"]) == ([], [])
    assert company.admin.post(f"{update.path}/publish")["versions"][0]["people"] == 0

    assert course.nodes[0]["reviewed_at"] == reviewed["reviewed_at"]
    moved = course.items(returns)
    assert [item["item_id"] for item in moved] == [item["item_id"] for item in items]
    assert min(item["page"] for item in moved) > max(item["page"] for item in items)
    again = learner.lesson(returns)
    assert again["render_id"] == lesson["render_id"]
    assert {fact["page"] for fact in again["facts"]} == {item["page"] for item in moved}
    later.pre_test(returns, False, False)
    assert later.lesson(returns)["render_id"] == lesson["render_id"]
    assert (
        learner.client.post(f"/nodes/{returns}/answer", **open_answer)["consecutive_correct"] == 2
    )
    learner.check(returns, True)
    channel = learner.client.post("/chat", message="How long is a gift voucher valid?")["channel"]
    bench.settle()
    cited = json.dumps(learner.client.get(f"/streams/{channel}"))
    assert "pocket.pdf" in cited
    assert "a4.pdf" not in cited


def test_a_question_in_hand_is_never_graded_by_a_key_that_was_replaced(company):
    course = company.live_course({}, OPTIONAL)
    ovens = course.node_ids[1]
    checking, probing = course.enroll(), course.enroll()
    checking.pre_test(ovens, False, False)
    stale = checking.check_answer(ovens)
    probing.pre_test(ovens, True)
    old_b = probing.client.post(f"/nodes/{ovens}/probe")["items"][0]

    course.revise(lambda nodes: [nodes[0], nodes[1] | {"source_headings": ["Returns"]}])

    refusal = checking.client.refused("POST", f"/nodes/{ovens}/answer", stale)
    assert refusal == (409, "item_not_served")
    assert checking.check(ovens, True, True, True)["state"] == "mastered"
    assert probing.client.post(f"/nodes/{ovens}/probe")["items"][0]["item_id"] != old_b["item_id"]
    assert probing.pre_test(ovens, True)["verdict"] == "learning", "the first answer is void"


def test_an_update_without_retraining_still_takes_back_a_question_on_the_old_text(company):
    course = company.live_course({}, {}, {})
    returns, learner = course.node_ids[2], course.enroll()
    learner.pre_test(returns, False, False)
    stale = learner.check_answer(returns)
    (quote,) = (i["quote"] for i in course.items(returns) if i["item_id"] == stale["item_id"])
    opening, _ = quote.splitlines()[-1].rsplit(" ", 1)
    text = re.sub(r"\s+".join(map(re.escape, opening.split())), f"{opening} said", BAKERY)
    ManualUpdate(course, text).publish(retrain_node_ids=[])
    refusal = learner.client.refused("POST", f"/nodes/{returns}/answer", stale)
    assert refusal == (409, "item_not_served")
    assert learner.client.post(f"/nodes/{returns}/check")["misses_left"] == 6


def test_a_learner_who_waits_for_a_publication_is_dealt_the_new_questions(
    company, bench, monkeypatch
):
    course = company.live_course({}, {}, {})
    returns, learner = course.node_ids[2], course.enroll()
    update = ManualUpdate(course, SHORTER_RETURNS)
    withdraw, asked = amends.make, []

    def while_a_learner_waits(*arguments):
        if not asked:
            asked.append(thread.submit(learner.client.post, f"/nodes/{returns}/probe"))
        while not bench.sql("SELECT FROM pg_locks WHERE NOT granted") and not asked[0].done():
            time.sleep(0.01)
        withdraw(*arguments)

    monkeypatch.setattr(amends, "make", while_a_learner_waits)
    with ThreadPoolExecutor(1) as thread:
        update.publish()
        asked[0].result()
    dealt = bench.sql(
        """
        SELECT d.revision_id = n.live_revision_id AS live FROM deals d, nodes n
        WHERE d.org_id = %s AND n.id = %s
        """,
        company.org_id,
        returns,
    )
    assert [row["live"] for row in dealt] == [True, True]


def test_the_demos_answers_for_thirty_days_are_not_used_for_fourteen(company, bench):
    answers = FIXTURES / "answers"
    bench.configure(llm_model="fixture/demo", llm_fixture_dir=answers, llm_fixture_mode="lenient")
    manuals = FIXTURES / "manuals"
    course = company.new_course(
        company.upload("v1.md", (manuals / "shop-handbook.md").read_bytes())
    )
    till, _, returns, *_ = (node["id"] for node in course.propose()["nodes"])
    course.publish()
    learner = course.enroll(role_title="Cashier")
    learner.pre_test(till, True, True)
    learner.pre_test(returns, False, False)
    assert "30 days" in learner.lesson(returns)["program"]

    update = ManualUpdate(course, (manuals / "shop-handbook-v2.md").read_bytes())
    (touched,) = (node for node in update.read()["nodes"] if node["fate"] != "untouched")
    assert (touched["id"], touched["questions_kept"]) == (returns, 29)
    update.publish()
    items = course.items(returns)
    # The old figure may stand in what is wrong.
    stated = [i for i in items if i["use"] != "statement" or i["key"]["correct"]]
    right = [i["options"][i["key"]["correct"]] for i in items if i["item_type"] == "test"]
    assert "30" not in json.dumps([right, [(i["question"], i["key"]) for i in stated]])
    assert any("14 days" in item["quote"] for item in items)
    learner.client.post(f"/nodes/{returns}/probe")
    lesson = learner.lesson(returns)
    assert lesson["origin"] == "source"
    assert "14" in lesson["program"]
    assert "30 days" not in lesson["program"]
    assert learner.lesson(till)["origin"] == "model"


def test_a_model_writes_for_the_change_and_its_failure_loses_nothing(company, bench):
    course = company.live_course({}, {}, {})
    returns = course.node_ids[2]
    bench.model_answers("pack", "", fail="no_credit")
    update = ManualUpdate(course, SHORTER_RETURNS)
    kept = update.read()["nodes"][2]["questions_kept"]
    assert (course.nodes[2]["preparation"], len(course.items(returns))) == ("failed", kept)

    pairs = [
        {"rule": "within 21 days", "situation": situation, "right": right, "wrong": wrong}
        for situation, right, wrong in (
            ("A tin comes back after 25 days.", "It is too late.", "It is in time."),
            ("A tin comes back after 20 days.", "It is in time.", "It is too late."),
        )
    ]
    bench.model_answers("pack", '{"proof": "check"}')
    bench.model_answers("questions_reader", "", **{"@stand_in": "agreeing_reader"})
    for use_case in ("questions", "questions_repair"):
        bench.model_answers(use_case, json.dumps({"statements": pairs}))
    company.admin.post(f"{course.path}/nodes/{returns}/regenerate", only_changes=True)
    assert update.read()["nodes"][2]["questions_kept"] == kept
    written = {item["question"] for item in course.items(returns) if "21 days" in item["quote"]}
    assert written >= {
        f"{it['situation']} {it[side]}" for it in pairs for side in ("right", "wrong")
    }
