"""One certificate for each completed round, by every route, and never changed."""

import re
from datetime import timedelta
from functools import partial
from uuid import UUID

import psycopg
import pytest

from tests.support.certified import certificates_of, evidence, pass_pre_test, pdf, printed_text
from tests.support.company import Client, Company
from tests.support.races import at_once
from tests.support.static_course import static_course


def test_case_9_a_repeated_last_answer_and_an_archived_node_leave_one_certificate(company):
    course = company.live_course({}, {}, {})
    learner, (first, second, third) = course.enroll(), course.node_ids
    pass_pre_test(learner, first)
    pass_pre_test(learner, second)
    learner.pre_test(third, False, False)
    learner.check(third, True, True)
    assert certificates_of(learner) == []

    send = partial(learner.client.post, f"/nodes/{third}/answer", **learner.check_answer(third))
    at_once(send, send)
    (certificate,) = certificates_of(learner)
    pack = evidence(company.admin, certificate)
    course.revise(lambda nodes: nodes[1:])

    assert learner.overview()["progress_percent"] == 100
    assert certificates_of(learner) == [certificate]
    assert evidence(company.admin, certificate) == pack
    assert [topic["route"] for topic in pack["topics"]] == ["probe", "probe", "check"]
    assert [len(topic["questions"]) for topic in pack["topics"]] == [3, 3, 5]
    assert re.fullmatch(r"([0-9A-HJKMNP-TV-Z]{4}-){3}[0-9A-HJKMNP-TV-Z]{4}", certificate["code"])
    assert (certificate["status"], certificate["expires_on"]) == ("valid", None)


def test_a_waiver_and_a_validation_issue_certificates_too(company):
    course = company.live_course({}, {})
    first, second = course.node_ids
    waived, *waiting, idle = (course.enroll() for _ in range(4))
    for learner in (waived, *waiting):
        pass_pre_test(learner, first)

    company.admin.post(f"/nodes/{second}/waive", user_id=waived.id, reason="Ten years at the oven")
    (certificate,) = certificates_of(waived)
    assert certificate["waived"] == ["Ovens"]
    assert "Waived (signed off without a test): Ovens." in printed_text(
        pdf(waived.client, certificate)
    )
    topic = evidence(company.admin, certificate)["topics"][1]
    assert (topic["route"], topic["waived_by_name"]) == ("waiver", "Sample Admin")
    assert topic["waiver_reason"] == "Ten years at the oven"

    course.revise(lambda nodes: nodes[:1])
    for learner in waiting:
        (issued,) = certificates_of(learner)
        assert [it["title"] for it in evidence(company.admin, issued)["topics"]] == ["Cold storage"]
    assert certificates_of(idle) == []
    assert len({it["code"] for it in company.admin.get("/certificates")["items"]}) == 3


def test_nothing_changes_a_certificate_and_only_its_people_see_it(bench, company, db):
    course = company.live_course()
    manager, other_manager = company.hire("manager"), company.hire("manager")
    learner = course.enroll(company.hire(manager=manager))
    pass_pre_test(learner, course.node_ids[0])
    (certificate,) = certificates_of(learner)
    paper, path = pdf(learner.client, certificate), f"/certificates/{certificate['id']}"

    company.admin.call("PATCH", f"/courses/{course.id}", {"title": "Another title"})
    company.admin.call("PUT", f"/courses/{course.id}/validity", {"valid_months": 6})
    bench.sql("UPDATE users SET full_name = 'Another Name' WHERE id = %s", learner.id)
    bench.wait(timedelta(days=400))
    assert certificates_of(learner) == [certificate]
    assert pdf(manager, certificate) == paper

    for table in ("certificates", "revocations", "certified_requirements"):
        for statement in (f"DELETE FROM {table}", f"UPDATE {table} SET org_id = org_id"):
            refused = pytest.raises(psycopg.errors.InsufficientPrivilege)
            with refused, db.tenant(company.org_id) as tx:
                tx.run(statement)
    refused = pytest.raises(psycopg.errors.IntegrityError, match="cited_text_is_kept")
    static_course(company).enroll().take()
    with refused, db.tenant(company.org_id) as tx:
        tx.run("DELETE FROM certified_texts")
    frozen = pytest.raises(psycopg.errors.IntegrityError, match="certified_requirement_is_frozen")
    with frozen, db.tenant(company.org_id) as tx:
        tx.run("UPDATE requirements SET evidence = '{}'")
    with pytest.raises(psycopg.errors.IntegrityError, match="certificate_is_frozen"):
        bench.sql("UPDATE certificates SET expires_on = NULL WHERE id = %s", UUID(path[-36:]))

    assert [it["id"] for it in manager.get("/certificates")["items"]] == [certificate["id"]]
    for outsider in (other_manager, company.hire(), Company.found(bench).admin):
        assert outsider.get("/certificates")["items"] == []
        for method, end in (("GET", ""), ("GET", "/pdf"), ("GET", "/evidence"), ("POST", "/renew")):
            assert outsider.refused(method, path + end) == (404, "not_found")


def test_anyone_with_the_code_sees_the_minimum_until_the_person_is_erased(bench, company):
    course = company.live_course()
    learner, visitor = course.enroll(), Client(bench.http())
    pass_pre_test(learner, course.node_ids[0])
    (certificate,) = certificates_of(learner)
    code = certificate["code"]

    for typed in (code, code.lower().replace("-", ""), code.replace("-", " – ")):
        assert visitor.get(f"/verify/{typed}") == {
            "code": code,
            "status": "valid",
            "holder_name": "Sample employee",
            "course_title": "Bakery",
            "organization_name": certificate["organization_name"],
            "issued_on": bench.platform.now().date().isoformat(),
            "expires_on": None,
            "revoked_on": None,
            "has_waiver": False,
        }
    for typed in (code[:-1], code + "0", "-", "%25", "%00", "ñ" * 500):
        assert visitor.refused("GET", f"/verify/{typed}") == (404, "unknown_certificate")
    assert visitor.refused("GET", "/certificates") == (401, "signed_out")

    company.admin.call("DELETE", f"/users/{learner.id}")
    assert visitor.refused("GET", f"/verify/{code}") == (404, "unknown_certificate")
    assert bench.sql("SELECT FROM requirements WHERE org_id = %s", company.org_id) == []
