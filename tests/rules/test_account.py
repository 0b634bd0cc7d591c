"""Every rule is tested, taught or left out, through the API."""

from uuid import UUID

from skillnet.courses import rule_accounts
from tests.support.depot import DEPOT, Account, course_of, forklift_course
from tests.support.manual_updates import ManualUpdate

OTHERS = ("gate book", "Badges", "nose out", "Bicycles")


def approved(course):
    for node_id in course.node_ids:
        course.admin.post(f"{course.path}/nodes/{node_id}/review")
    return course


def frozen(db, course, at=None):
    with db.tenant(course.company.org_id) as tx:
        return rule_accounts.frozen(tx, UUID(course.id), at)


def test_a_rule_in_no_topic_stops_publishing_until_a_person_leaves_it_out(company, db):
    course = approved(forklift_course(company))
    account, admin = Account(course), company.admin
    assert account.counts() == (8, 1, 4)
    assert account.rule("sell copies")["matter"] == "licence"

    refusal = admin.refused("POST", f"{course.path}/validate")
    assert [error["code"] for error in refusal.detail["errors"]] == ["rules_unaccounted"]
    assert admin.refused("POST", f"{course.path}/rules/leave-out", {"reason": " "})[0] == 422
    account.leave_out(*OTHERS[:3])
    assert account.errors() == ["rules_unaccounted"]
    account.leave_out(OTHERS[3], reason="Nobody cycles")
    admin.post(f"{course.path}/validate")

    kept = frozen(db, course)
    assert (kept.counts.tested + kept.counts.taught, kept.counts.left_out) == (8, 5)
    assert kept.counts.tested == kept.topics[0].tested > 0
    assert [(it.matter, it.decision and it.decision.reason) for it in kept.omissions] == [
        ("licence", None),
        *[(None, "The landlord sees to this")] * 3,
        (None, "Nobody cycles"),
    ]
    assert kept.omissions[-1].text == "Bicycles must be chained to the rack."
    assert str(kept.omissions[-1].decision.left_out_by) == admin.id
    history = admin.get(f"/courses/{course.id}/audit")["items"]
    assert [
        (it["actor_id"], it["detail"]["count"], it["detail"]["reason"])
        for it in history
        if it["action"] == "rules_left_out"
    ] == [(admin.id, 1, "Nobody cycles"), (admin.id, 3, "The landlord sees to this")]


def test_the_sentences_are_listed_a_page_at_a_time_by_state_and_by_topic(company):
    course = forklift_course(company)
    account, path = Account(course), f"{course.path}/rules?state=uncovered&limit=3"

    first = company.admin.get(path)
    account.leave_out("nose out")
    rest = company.admin.get(f"{path}&cursor={first['next_cursor']}")

    assert [it["text"].split()[0] for it in first["items"]] == ["Visitors", "Badges", "Cars"]
    assert ([it["text"].split()[0] for it in rest["items"]], rest["next_cursor"]) == (
        ["Bicycles"],
        None,
    )
    assert account.rule("nose out")["left_out_by_name"] == company.admin.me["full_name"]
    own = account.rules(f"node_id={course.node_ids[0]}")
    assert (len(own), {it["node_id"] for it in own}) == (8, {course.node_ids[0]})


def test_a_rule_left_out_of_a_topic_stays_out_when_it_is_rewritten_and_can_be_put_back(company):
    course = approved(forklift_course(company))
    account, node = Account(course), f"{course.path}/nodes/{course.node_ids[0]}"

    def mentions():
        material = company.admin.get(f"{node}/items")
        return sum("900 kilos" in it["quote"] for it in material["facts"] + material["items"])

    assert mentions() > 1
    account.leave_out("900 kilos")
    assert (mentions(), course.nodes[0]["reviewed_at"]) == (0, None)
    company.admin.post(f"{node}/regenerate")
    course.prepared()
    assert (mentions(), account.rule("900 kilos")["state"]) == (0, "left_out")

    account.teach("900 kilos")
    assert (mentions(), account.rule("900 kilos")["state"]) == (1, "taught")
    assert "900 kilos" in company.admin.get(f"{node}/items")["facts"][1]["text"]


def test_dropping_a_fact_leaves_no_rule_out_in_silence(company):
    course = forklift_course(company)
    account = Account(course)
    account.leave_out(*OTHERS, "Tyres")
    account.teach("Tyres")

    fact_id = account.rule("Tyres")["fact_id"]
    company.admin.call("DELETE", f"{course.path}/nodes/{course.node_ids[0]}/facts/{fact_id}")

    assert account.rule("Tyres")["stops_publishing"]
    assert "rules_unaccounted" in account.errors()


def test_teaching_the_rules_of_no_topic_makes_topics_for_them(company):
    course = forklift_course(company)
    account = Account(course)

    account.teach()

    assert [node["title"] for node in course.prepared()["nodes"]] == [
        "Forklifts",
        "Visitors",
        "Parking",
    ]
    assert account.counts() == (12, 1, 0)


def test_giving_a_topic_a_section_that_was_left_out_puts_its_rules_back(company):
    course = forklift_course(company)
    account = Account(course)
    account.leave_out(*OTHERS)

    course.put([*course.nodes, {"title": "Guests", "source_headings": ["Visitors"]}])

    assert account.counts() == (10, 3, 0)


def test_leaving_out_is_a_change_to_the_draft_that_can_be_discarded(company, db):
    course = forklift_course(company).publish()
    account, first = Account(course), frozen(db, course)
    assert not company.admin.get(course.path)["unpublished_changes"]

    account.leave_out("sell copies")
    assert company.admin.get(course.path)["unpublished_changes"]
    company.admin.post(f"{course.path}/discard")
    assert account.rule("sell copies")["reason"] is None

    account.leave_out("Tyres")
    assert frozen(db, course) == first
    course.publish()
    assert frozen(db, course).counts.left_out == 6
    assert frozen(db, course, first.published_at) == first


def test_publishing_is_refused_to_an_admin_who_has_not_seen_a_colleagues_omission(company):
    course = forklift_course(company)
    course.review_all()
    seen = company.admin.get(course.path)["draft_version"]
    theirs = Account(course)
    theirs.admin = company.hire("admin")

    theirs.leave_out("sell copies")

    refusal = company.admin.refused("POST", f"{course.path}/validate?seen={seen}")
    assert refusal == (409, "draft_changed")


def test_a_course_from_before_the_account_can_be_corrected_but_can_lose_no_rule(
    company, db, monkeypatch
):
    course = approved(forklift_course(company))
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("skillnet.authoring.gate.rule_errors", lambda _: [])
        earlier_release.setattr(rule_accounts, "freeze", lambda *_: None)
        company.admin.post(f"{course.path}/validate")
    account = Account(course)
    assert frozen(db, course) is None

    course.put([course.nodes[0] | {"title": "Driving"}])
    approved(course).admin.post(f"{course.path}/validate")
    assert frozen(db, course).counts.uncovered == 4

    course.put([course.nodes[0] | {"source_headings": ["Visitors"]}])
    stopping = [it["section"] for it in account.rules() if it["stops_publishing"]]
    assert stopping == ["Depot handbook > Forklifts"] * 8


def test_an_update_carries_what_was_left_out_and_asks_about_new_and_reworded_rules(company, db):
    course = forklift_course(company).publish()
    account = Account(course)
    new = (
        DEPOT.replace("## Parking", "## The car park")
        .replace("within 2 hours", "within 1 hour")
        .replace("every 5 days.", "every 5 days. Spare forks must be stored upright.")
        + "\n## Dogs\n\nDogs must be kept on a lead.\n"
    )

    update = ManualUpdate(course, new)

    assert "rules_unaccounted" in [error["code"] for error in update.read()["errors"]]
    assert [it["text"] for it in account.rules("state=uncovered")] == [
        "Badges must be handed back within 1 hour.",
        "Dogs must be kept on a lead.",
    ]
    assert account.rule("nose out")["reason"] == "Not part of this course"
    assert account.rule("Spare forks")["node_id"] == course.node_ids[0]
    account.leave_out("Badges")
    account.teach("Dogs")
    update.publish()
    kept = frozen(db, course)
    assert (str(kept.document_id), kept.counts.left_out) == (update.document["id"], 5)
    assert account.counts() == (10, 5, 0)
    assert not company.admin.get(course.path)["unpublished_changes"]


def test_giving_up_an_update_keeps_what_was_left_out_of_the_old_manual(company):
    course = forklift_course(company).publish()
    account = Account(course)
    new = DEPOT.replace("## Parking", "## Cars").replace("within 2 hours", "within 1 hour")
    update = ManualUpdate(course, new)
    update.approve()

    company.admin.post(f"{update.path}/discard")

    assert account.counts() == (8, 5, 0)
    assert not company.admin.get(course.path)["unpublished_changes"]


def test_a_policy_with_nothing_to_ask_is_published_and_confirmed(company, db):
    text = "# Dress code\n\nDress smartly. We like our people to feel at ease, and jeans are fine."
    course = course_of(company, text + "\n\nAsk a colleague whenever in doubt.")

    (node,) = course.propose(source_only=True)["nodes"]
    learner = course.publish().enroll()
    learner.confirm(node["id"])

    assert (node["proof"], learner.enrollment()["status"]) == ("confirm", "completed")
    counts = frozen(db, course).counts
    assert counts.tested == 0 < counts.taught
