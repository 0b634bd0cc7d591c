import json
from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest

from skillnet.people import rates
from skillnet.privacy import retention
from skillnet.privacy.holdings import HOLDINGS, Erased
from tests.support.company import Client, Company
from tests.support.lesson_answers import lesson_text, quiz_answer
from tests.support.races import at_once, in_line
from tests.support.staff_list import send_list
from tests.support.traces import tables_holding

PROFILE = "/users/me/learner-profile"
BLOCK = "The display fridge must stay at or below 5 degrees"
# The waiver's reason, in `requirements` and the audit log, names the learner by id.
RECORD = {"users", "sessions", "enrollments", "enrollment_history", "requirements", "audit_log"}
RECORD |= {"known_devices"}
STAFF_LOCK = "SELECT FROM organizations FOR NO KEY UPDATE"
LIMITS = {"model_usage", "rate_counts"}


@pytest.fixture
def course(bench, company):
    course = company.live_course({}, {}, {})
    bench.model_answers("lesson", lesson_text())
    bench.model_answers("explain", "A fridge with a glass front.")
    bench.model_answers("chat", "Move the food to the spare fridge.")
    return course


def busy_learner(bench, course):
    """Has used every feature, with `mark` in all that they typed. Their first check is closed."""
    mark, (node, waived, _) = f"mark{uuid4().hex}", course.node_ids
    learner = course.enroll(goal=mark, experience_level="experienced")
    learner.mark, post = mark, learner.client.post
    learner.pre_test(node, False, False)
    wrong = quiz_answer(learner.lesson(node), right=False)
    post(f"/nodes/{node}/answer", **wrong)
    post(f"/nodes/{node}/hint", item_id=wrong["item_id"])
    post("/explain", term="display fridge", context=BLOCK, node_id=node)
    post("/chat", message=f"What about {mark}?", node_id=node)
    post(f"/nodes/{node}/feedback", difficulty="hard", unclear=mark)
    learner.check(node, True)
    typed = learner.check_answer(node, right=False)
    # Text that comes with an ordering is stored too, so either kind of question will do.
    blanks = [mark for _ in typed["answer"].get("answers", [""])]
    post(f"/nodes/{node}/answer", **typed | {"answer": typed["answer"] | {"answers": blanks}})
    post(f"/nodes/{node}/report", item_id=typed["item_id"], reason="unclear", comment=mark)
    learner.check(node, *[False] * 5)
    post(f"/nodes/{node}/help")
    course.admin.post(f"/nodes/{waived}/waive", user_id=learner.id, reason=f"Saw {learner.id}")
    bench.settle()
    return learner


def exported(learner):
    return learner.client.get("/users/me/export")["data"]


def test_an_export_has_all_of_ones_own_rows_and_no_secret_key_or_other_person(bench, course):
    learner, other = busy_learner(bench, course), busy_learner(bench, course)
    export = learner.client.get("/users/me/export")
    data, text = export["data"], json.dumps(export)
    for needle in (learner.mark, learner.id):
        holding = {table for table, rows in data.items() if needle in json.dumps(rows)}
        assert holding == tables_holding(bench, needle)
    assert export["titles"][data["node_feedback"][0]["node_id"]] == "Cold storage"
    secrets = ("argon2", "token_hash", '"key"', '"correct"', '"blanks"', other.id, other.mark)
    assert [secret for secret in secrets if secret in text] == []


def test_erasure_leaves_only_the_account_and_the_training_record(bench, course):
    learner, other = busy_learner(bench, course), busy_learner(bench, course)
    others = exported(other)
    typed_into = {"learner_profiles", "chat_turns", "node_feedback", "question_reports", "attempts"}
    assert tables_holding(bench, learner.mark) >= typed_into
    assert tables_holding(bench, learner.id) >= {"jobs", "renders", "model_usage", "rate_counts"}
    streams = [row["job_id"] for row in exported(learner)["stream_events"]]

    assert learner.client.send("DELETE", PROFILE).status_code == 204

    assert tables_holding(bench, learner.mark) == set()
    assert tables_holding(bench, learner.id) == RECORD | LIMITS
    assert tables_holding(bench, streams[0]) == set()
    left = exported(learner)
    assert {row["band"] or row["pinned_render_id"] for row in left["progress"]} == {None}
    erased = {holding.table for holding in HOLDINGS if isinstance(holding, Erased)}
    assert [table for table in erased if left[table]] == []
    assert exported(other) == others


def test_erasure_resets_no_pre_test_and_no_cycle_and_the_course_can_be_finished(bench, course):
    learner, (closed, _, begun) = busy_learner(bench, course), course.node_ids
    learner.pre_test(begun, False)
    before = learner.overview()
    learner.client.call("DELETE", PROFILE)
    assert learner.overview() == before
    assert learner.client.refused("POST", f"/nodes/{closed}/check") == (409, "cycle_closed")
    assert learner.client.post(f"/nodes/{closed}/probe")["items"] == []
    assert learner.pre_test(begun, True)["verdict"] == "learning"
    assert learner.lesson(closed)["questions"] == []
    bench.wait(timedelta(days=7))
    learner.check(begun, True, True, True)
    assert learner.check(closed, True, True, True)["course_completed"]
    completed = learner.enrollment(), learner.client.get("/skills")
    learner.client.call("DELETE", PROFILE)
    assert (learner.enrollment(), learner.client.get("/skills")) == completed


def test_work_that_was_queued_before_an_erasure_brings_nothing_back(bench, course):
    learner, node = busy_learner(bench, course), course.node_ids[0]
    learner.client.post("/chat", message=f"And {learner.mark}?", node_id=node)
    learner.client.post(f"/nodes/{node}/render", force=True)
    learner.client.call("DELETE", PROFILE)
    bench.settle()
    assert tables_holding(bench, learner.mark) == set()
    assert tables_holding(bench, learner.id) == RECORD | LIMITS
    assert learner.lesson(node)["origin"] == "model"


def test_an_admin_erases_a_person_entirely(bench, company, course):
    learner = busy_learner(bench, course)
    email = learner.client.me["email"]
    company.admin.call("DELETE", f"/users/{learner.id}")
    for trace in (learner.id, learner.mark, email):
        assert tables_holding(bench, trace) == set()
    assert learner.client.refused("GET", "/auth/me") == (401, "signed_out")
    logged = bench.sql("SELECT action FROM audit_log WHERE org_id = %s", company.org_id)
    assert {"node_waived", "person_erased"} <= {row["action"] for row in logged}


def test_erasing_an_author_and_manager_leaves_their_course_and_their_waivers(company, course):
    learner, (node, *_) = course.enroll(company.hire(manager=company.admin)), course.node_ids
    company.admin.post(f"/nodes/{node}/waive", user_id=learner.id, reason="Seen at work")
    course.admin = company.hire("admin")
    course.admin.call("DELETE", f"/users/{company.admin.id}")
    assert learner.overview()["nodes"][0]["route"] == "waiver"
    assert learner.learn(course.node_ids[1])["state"] == "mastered"


def test_only_another_admin_of_the_same_company_erases_a_person(bench, company):
    manager = company.hire("manager")
    path = f"/users/{company.hire(manager=manager).id}"
    assert manager.refused("DELETE", path) == (403, "wrong_role")
    assert Company.found(bench).admin.refused("DELETE", path) == (404, "not_found")
    assert Client(bench.http()).refused("DELETE", path) == (401, "signed_out")
    own = f"/users/{company.admin.id}"
    assert company.admin.refused("DELETE", own) == (403, "not_for_yourself")


def test_two_admins_who_erase_each_other_at_once_leave_one(bench, company):
    one, two = company.admin, company.hire("admin")
    at_once(*(partial(a.send, "DELETE", f"/users/{b.id}") for a, b in [(one, two), (two, one)]))
    assert len(bench.sql("SELECT FROM users WHERE org_id = %s", company.org_id)) == 1


@pytest.mark.parametrize("change", ["import", "edit"])
def test_a_change_that_has_read_a_person_does_not_bring_them_back(bench, company, change):
    admin, erased = company.admin, company.hire("admin")
    path, email = f"/users/{erased.id}", erased.me["email"]
    changing = {
        "import": partial(send_list, admin, f"Email,Name,Site\n{email},Sample,North"),
        "edit": partial(admin.send, "PATCH", path, {"site": "North"}),
    }[change]
    # The erasure is first in line for the row, which the change saves after reading it.
    row = f"SELECT FROM users WHERE id = '{erased.id}' FOR SHARE"
    erasure, _ = in_line(company, row, partial(admin.send, "DELETE", path), changing)
    assert erasure.status_code == 204
    assert tables_holding(bench, erased.id) == set()
    admins = [it["id"] for it in admin.get("/users")["items"] if it["role"] == "admin"]
    assert admins == [admin.id]


def test_an_erasure_waits_for_an_import_that_is_under_way(bench, company):
    admin, erased = company.admin, company.hire("admin")
    email = erased.me["email"]
    replies = in_line(
        company,
        STAFF_LOCK,
        partial(send_list, admin, f"Email,Name,Site\n{email},Sample,North"),
        partial(admin.send, "DELETE", f"/users/{erased.id}"),
    )
    assert [reply.status_code for reply in replies] == [200, 204]
    assert tables_holding(bench, email) == set()


def test_an_admin_who_is_being_demoted_cannot_erase_the_last_one(company):
    one, two = company.admin, company.hire("admin")
    _, erasure = in_line(
        company,
        STAFF_LOCK,
        partial(two.send, "PATCH", f"/users/{one.id}", {"role": "employee"}),
        partial(one.send, "DELETE", f"/users/{two.id}"),
    )
    assert erasure.json()["detail"]["code"] == "last_admin"
    assert two.get("/auth/me")["role"] == "admin"


def test_erasure_renews_neither_the_days_budget_nor_the_minutes_requests(bench, course):
    learner = busy_learner(bench, course)
    bench.configure(llm_daily_tokens_per_learner=1)
    chat = partial(learner.client.send, "POST", "/chat", {"message": "What if the fridge fails?"})

    def origin_of_a_reply():
        assert chat().is_success
        bench.settle()
        return learner.client.get("/chat")["items"][-1]["reply"]["origin"]

    assert origin_of_a_reply() == "source"
    learner.client.call("DELETE", PROFILE)
    assert origin_of_a_reply() == "source"

    now = bench.platform.now()
    bench.platform.now = lambda: now
    assert 429 in [chat().status_code for _ in range(rates.PER_MINUTE["chat"] + 1)]
    learner.client.call("DELETE", PROFILE)
    assert chat().status_code == 429


@pytest.mark.usefixtures("own_database")
def test_usage_and_counts_lose_the_person_once_they_limit_nothing(bench, company, course):
    learner, spent = busy_learner(bench, course), company.admin.get("/settings/usage")
    learner.client.call("DELETE", PROFILE)
    retention.purge(bench.platform)
    assert tables_holding(bench, learner.id) == RECORD | LIMITS
    bench.wait(timedelta(days=1))
    retention.purge(bench.platform)
    assert tables_holding(bench, learner.id) == RECORD
    assert company.admin.get("/settings/usage") == spent


@pytest.mark.usefixtures("own_database")
def test_events_and_chats_lapse_after_90_days_and_explanations_180_after_their_last_use(
    bench, company, course
):
    learner = busy_learner(bench, course)
    dealt = exported(learner)["deals"]

    def left_after(days):
        bench.wait(timedelta(days=days))
        retention.purge(bench.platform)
        tables = ("learning_events", "chat_turns", "term_explanations")
        return [
            t for t in tables if bench.sql(f"SELECT FROM {t} WHERE org_id = %s", company.org_id)
        ]

    assert left_after(89) == ["learning_events", "chat_turns", "term_explanations"]
    assert left_after(2) == ["term_explanations"]
    assert left_after(88) == ["term_explanations"]
    assert left_after(2) == []
    assert len(bench.sql("SELECT FROM deals WHERE org_id = %s", company.org_id)) == len(dealt)
