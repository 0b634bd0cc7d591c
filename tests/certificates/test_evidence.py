"""The evidence pack: what it holds, who reads which part, and what it outlives."""

import hashlib
import json

from tests.support.certified import certificates_of, evidence
from tests.support.company import MANUAL


def test_an_auditor_gets_from_each_answer_to_the_manual_even_after_an_erasure(company):
    course, manager = company.live_course(), company.hire("manager")
    learner, (node,) = course.enroll(company.hire(manager=manager)), course.node_ids
    learner.pre_test(node, False, False)
    lesson = learner.lesson(node)
    learner.check(node, True, False, True, True, True)
    (certificate,) = certificates_of(learner)

    pack = evidence(company.admin, certificate)
    (topic,) = pack["topics"]
    (source,) = topic["sources"]
    assert (source["filename"], source["version"]) == (MANUAL.name, 1)
    assert source["sha256"] == hashlib.sha256(MANUAL.read_bytes()).hexdigest()
    assert source["approved_by_name"] == "Sample Admin"
    assert source["approved_at"] == course.nodes[0]["reviewed_at"]
    assert [it["program"] for it in topic["lessons"]] == [lesson["program"]]
    assert [(it["slot"], it["passed"]) for it in topic["questions"]] == [
        ("A", False),
        ("B", False),
        *((None, passed) for passed in (True, False, True, True, True)),
    ]
    facts = {fact["id"]: fact for fact in source["facts"]}
    paragraphs = "\n".join(block["text"] for it in source["sections"] for block in it["blocks"])
    reviewed = {item["question"] for item in course.items(node)}
    for question in topic["questions"]:
        item = question["item"]
        assert (
            set(item["options"] if item["item_type"] == "sort" else [item["question"]]) <= reviewed
        )
        assert facts[question["fact_id"]]["quote"] in paragraphs
    # The test's wrong answer to a blank is "98765.4".
    for secret in ("98765.4", '"key"', '"correct', '"blanks"'):
        assert secret not in json.dumps(pack)
        assert secret not in json.dumps(
            learner.client.get("/users/me/export")["data"]["requirements"]
        )

    (managers,) = evidence(manager, certificate)["topics"]
    assert (managers["questions"], managers["lessons"]) == ([], [])
    assert managers["sources"][0]["facts"]
    (own,) = evidence(learner.client, certificate)["topics"]
    assert [(it["item"], it["fact_id"]) for it in own["questions"]] == [(None, None)] * 7

    learner.client.call("DELETE", "/users/me/learner-profile")
    for name in ("Sample Renamed", "Sample Renamed Again"):
        company.admin.call("PATCH", f"/users/{company.admin.id}", {"full_name": name})
    assert evidence(company.admin, certificate) == pack

    # A holder who is renewing would find the answers to their pre-test here.
    before = evidence(manager, certificate)["topics"]
    course.enroll(manager)
    manager.post(f"/certificates/{certificate['id']}/renew")
    guarded = evidence(learner.client, certificate)
    assert guarded["passages_withheld"]
    assert not [fact for fact in facts.values() if json.dumps(fact["quote"]) in json.dumps(guarded)]
    assert guarded["topics"][0]["sources"][0]["sections"] == []
    # Their manager has to check it, and can read the manual anyway.
    assert evidence(manager, certificate)["topics"] == before
    assert before[0]["sources"][0]["sections"]
