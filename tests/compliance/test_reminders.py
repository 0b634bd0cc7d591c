from datetime import timedelta
from functools import partial

import pytest
from moto.core.exceptions import JsonRESTError
from moto.ses.models import SESBackend, ses_backends

from skillnet.records.compliance.mail import deliverable
from skillnet_functions import catalog
from skillnet_functions.logs import InvocationFailed
from skillnet_infra.local.events import ACCOUNT, REGION
from tests.support.bench import ORIGIN, invoke
from tests.support.company import Company
from tests.support.post_office import PostOffice
from tests.support.races import at_once
from tests.support.standings import (
    add_person,
    assign,
    assign_late,
    certify,
    day,
    move_to,
    order_retraining,
    yearly_course,
)


@pytest.fixture
def post(bench, company):
    return PostOffice(bench, company).verify_sender()


def shown(learner):
    return [
        (it["kind"], it["nudged_by"]) for it in learner.client.get("/users/me/reminders")["items"]
    ]


def dismiss(learner):
    learner.client.call("DELETE", f"/users/me/reminders/{learner.enrollment()['id']}")


def test_each_turn_of_a_course_is_shown_until_dismissed_and_mailed_once(bench, company, post):
    def reminded_once(kind, subject):
        assert shown(learner) == [(kind, None)]
        assert post.subjects() == [subject]
        assert (post.subjects(), shown(learner)) == ([], [(kind, None)])
        dismiss(learner)
        assert shown(learner) == []

    course = yearly_course(company)
    learner = course.enroll()
    assign(course, learner.id, deadline=day(bench, 8))
    reminded_once("assigned", "You have training to do")
    bench.wait(timedelta(days=1))
    reminded_once("due_soon", "Your training is due soon")
    bench.wait(timedelta(days=8))
    reminded_once("overdue", "Your training is overdue")
    certify(learner)
    assert (post.subjects(), shown(learner)) == ([], [])

    order_retraining(course)
    reminded_once("retraining", "One of your courses has changed")
    certificate = certify(learner)
    move_to(bench, certificate["expires_on"])
    reminded_once("expiring", "One of your certificates expires soon")
    learner.client.post(f"/certificates/{certificate['id']}/renew")
    assert (post.subjects(), shown(learner)) == ([], [])
    bench.wait(timedelta(days=1))
    reminded_once("expired", "One of your certificates has expired")
    company.admin.post(f"/certificates/{certify(learner)['id']}/revoke", reason="A mistake.")
    reminded_once("revoked", "One of your certificates has been revoked")
    stranger = company.admin.refused("DELETE", f"/users/me/reminders/{learner.enrollment()['id']}")
    assert stranger == (404, "not_found")


def test_a_nudge_brings_a_reminder_back_once_a_day_for_ones_own_people(bench, company, post):
    course, manager = company.live_course(), company.hire("manager")
    learner = course.enroll(company.hire(manager=manager))
    other = add_person(bench, company, "Sample Other")
    assign(course, other)
    learner.pre_test(course.node_ids[0], False, False)
    assert shown(learner) == []
    post.run()

    nudge = partial(manager.call, "POST", "/compliance/nudges", {})
    assert nudge() == {"people": 1, "too_soon": 0, "by_mail": True}
    assert shown(learner) == [("assigned", "Sample manager")]
    (letter,) = post.letters()
    assert "A reminder from Sample manager." in letter.body
    assert manager.get("/compliance/matrix")["items"][0]["cells"][0]["nudged_at"]
    dismiss(learner)
    assert nudge() == {"people": 0, "too_soon": 1, "by_mail": True}
    assert (post.subjects(), shown(learner)) == ([], [])
    bench.wait(timedelta(days=1))
    nudge()
    assert (post.run(), shown(learner)) == (1, [("assigned", "Sample manager")])

    learner.check(course.node_ids[0], True, True, True)
    assert nudge() == {"people": 0, "too_soon": 0, "by_mail": True}
    order_retraining(course)
    assert shown(learner) == [("retraining", None)]
    refused = manager.refused("POST", "/compliance/nudges", {"user_id": other})
    assert refused == (403, "not_your_report")
    assert learner.client.refused("POST", "/compliance/nudges", {}) == (403, "wrong_role")


def test_letters_speak_the_readers_language_and_reach_those_without_an_address(
    bench, company, post
):
    course, other, closed = company.live_course(), company.live_course(), company.new_course()
    title = "Caja\r\nBcc: x@sample.example {date} <b>"
    bench.sql("UPDATE courses SET title = %s WHERE id = %s", title, course.id)
    hire = partial(add_person, bench, company)
    boss = hire("Sample Boss", role="manager", email="boss@sample.example")
    jose = hire("José\nMuñoz {link}", email="jose@muñoz.example", language="es")
    leaver = hire("Sample Leaver", email="leaver@sample.example")
    team = (
        hire("Sample Ana", manager_id=boss),
        hire("Sample Ñ", email="ñ@a.example", manager_id=boss),
    )
    assign_late(bench, course, jose, leaver, deadline="2020-01-31")
    assign(other, jose, hire("Sample Loner"), *team)
    assign(closed, jose, boss)
    bench.sql("UPDATE users SET active = false WHERE id = %s", leaver)

    letters = {letter.destinations["ToAddresses"][0]: letter for letter in post.letters()}
    own, relayed = letters.pop("jose@xn--muoz-hqa.example"), letters.pop("boss@sample.example")
    assert (own.source, own.subject) == (post.sender, "Tienes formación atrasada")
    assert own.body.splitlines() == [
        "Hola, José Muñoz {link}:",
        "",
        f"Esta formación de {company.admin.me['organization']} necesita tu atención:",
        "",
        "- Caja Bcc: x@sample.example {date} <b>: la fecha límite era el 31 de enero de 2020.",
        "- Bakery: asignado y aún sin completar.",
        "",
        f"Abre tus cursos: {ORIGIN}/",
    ]
    assert [line for line in relayed.body.splitlines() if line.startswith("- ")] == [
        "- Sample Ana · Bakery: assigned, and not completed yet.",
        "- Sample Ñ · Bakery: assigned, and not completed yet.",
    ]
    assert "- Sample Loner · Bakery" in letters.pop(company.admin.me["email"]).body
    assert (letters, post.letters()) == ({}, [])


def test_no_letter_is_lost_to_a_refusal_or_sent_twice_by_a_race(bench, company, monkeypatch):
    people = [add_person(bench, company, "Sample", email=f"{n}@sample.example") for n in range(6)]
    assign(company.live_course(), *people)
    assert invoke(catalog.REMINDERS, {}) == {"sent": 0}
    assert not company.admin.call("POST", "/compliance/nudges", {})["by_mail"]

    post = PostOffice(bench, company)
    with pytest.raises(InvocationFailed, match="Rejected"):
        post.run()
    post.verify_sender()
    with monkeypatch.context() as patch:
        patch.setattr(SESBackend, "send_email", _paused)
        with pytest.raises(InvocationFailed, match="SendingPausedException"):
            post.run()
    assert sum(at_once(post.run, post.run, post.run)) == 6
    assert post.letters() == []


@pytest.mark.usefixtures("own_database")
def test_one_organisations_failure_stops_no_others_reminders(bench):
    broken, sound = Company.found(bench), Company.found(bench)
    for company in (broken, sound):
        assign(company.live_course(), company.admin.id)
    bench.sql("UPDATE enrollments SET deadline = '10000-01-30' WHERE org_id = %s", broken.org_id)
    PostOffice(bench, sound).verify_sender()

    with pytest.raises(InvocationFailed, match="DataError"):
        invoke(catalog.REMINDERS, {})
    last = ses_backends[ACCOUNT][REGION].sent_messages[-1]
    assert last.destinations["ToAddresses"] == [sound.admin.me["email"]]


def _paused(*_, **__):
    raise JsonRESTError("SendingPausedException", "Sending is paused for this account.")


@pytest.mark.parametrize(
    "typed",
    [
        *(None, "a,b@sample.example", "A<b@sample.example>", "a@b..example", "a@", "ñ@a.example"),
        *("ana..lopez@sample.example", "ana.@sample.example", "ana@shop", "ana@-shop.example"),
    ],
)
def test_an_address_that_ses_would_misread_counts_as_none(typed):
    assert deliverable(typed) is None
    assert deliverable("o'neil+shop@sample.example") == "o'neil+shop@sample.example"


def test_a_letter_goes_up_the_line_to_the_nearest_manager_with_an_address(bench, company, post):
    hire = partial(add_person, bench, company)
    top = hire("Sample Top", role="manager", email="top@sample.example")
    near = hire("Sample Near", role="manager", email="near@sample.example", manager_id=top)
    lead = hire("Sample Lead", role="manager", manager_id=near)
    assign(company.live_course(), hire("Sample Ana", manager_id=lead))
    (letter,) = post.letters()
    assert letter.destinations["ToAddresses"] == ["near@sample.example"]
    assert "Sample Ana" in letter.body
