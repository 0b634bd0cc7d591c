"""A certificate waits until someone has watched its holder work, and both have signed."""

import pytest

from skillnet.documents.reading import read_manual
from skillnet.records.observing import procedures
from tests.support.certified import certificates_of, evidence
from tests.support.observing import STEPS, checklist, filled_in, observe, sign
from tests.support.standings import certify
from tests.support.static_course import static_course

MANUAL = """# Kitchen

## Allergens

We use:

- Nuts
- Eggs
- Milk

## Cleaning the slicer

After each use:

1. Unplug the slicer.
2. Put on:
   - a cut-resistant glove
   - an apron

The blade is sharp even when it is still.

3. Wipe from the centre outwards.
"""


def study(learner):
    if hasattr(learner, "take"):
        learner.take()
    else:
        learner.learn(learner.course.node_ids[0])


def test_a_draft_keeps_each_step_whole_and_puts_numbered_procedures_first():
    found = procedures.found_in(read_manual("kitchen.md", MANUAL.encode()).sections)
    assert [(it.title, it.lead_in, it.steps) for it in found] == [
        (
            "Cleaning the slicer",
            "After each use:",
            [
                "Unplug the slicer.",
                "Put on: a cut-resistant glove; an apron",
                "Wipe from the centre outwards.",
            ],
        ),
        ("Allergens", "We use:", ["Nuts", "Eggs", "Milk"]),
    ]


@pytest.mark.parametrize("fixed", [True, False])
def test_the_certificate_waits_for_a_passed_observation_that_both_have_signed(company, fixed):
    course, manager = (
        static_course(company) if fixed else company.live_course(),
        company.hire("manager"),
    )
    slicer, learner = checklist(course), course.enroll(company.hire(manager=manager))

    def owed():
        return manager.get("/observations/owed")["items"]

    assert [it["ready"] for it in owed()] == [False]
    study(learner)
    assert [it["ready"] for it in owed()] == [True]
    refusal = learner.client.refused("POST", f"/courses/{course.id}/complete")
    assert refusal == (409, "observation_owed")

    assert not sign(learner, observe(manager, learner.id, slicer, True, False))["course_completed"]
    (own,) = learner.client.get(f"/observations/owed?user_id={learner.id}")["items"]
    to_practise = [it for it in own["checklists"][0]["last"]["marks"] if not it["passed"]]
    assert to_practise == [{"step": STEPS[1], "passed": False, "note": "Turn it further."}]
    assert learner.enrollment()["observation_awaits"] == "observer"

    passed = observe(manager, learner.id, slicer, True, True)
    assert (learner.enrollment()["observation_awaits"], certificates_of(learner)) == (
        "signature",
        [],
    )
    assert manager.refused("POST", f"/observations/{passed['id']}/sign")[0] == 404
    assert sign(learner, passed)["course_completed"]
    sign(learner, passed)

    company.admin.call(
        "PUT", f"/courses/{course.id}/checklists/{slicer['id']}", slicer | {"steps": ["Another"]}
    )
    (certificate,) = certificates_of(learner)
    (seen,) = evidence(manager, certificate)["observations"]
    assert ([it["step"] for it in seen["marks"]], seen["observer_name"]) == (
        STEPS,
        "Sample manager",
    )
    assert seen["signed_at"] > seen["observed_at"]
    assert (owed(), certificate["waived"]) == ([], [])
    assert len(learner.client.get("/users/me/export")["data"]["observations"]) == 2
    company.admin.call("DELETE", f"/users/{manager.id}")
    assert evidence(company.admin, certificate)["observations"][0]["observer_name"] is None


def test_nobody_observes_themselves_or_fills_in_a_checklist_that_has_changed(company):
    course, admin = static_course(company), company.admin
    slicer, learner, _ = checklist(course), course.enroll(), course.enroll(admin)
    own = filled_in(admin.id, slicer, True, True)
    assert admin.refused("POST", "/observations", own) == (403, "not_for_yourself")
    assert [it["user_id"] for it in admin.get("/observations/owed")["items"]] == [learner.id]

    path = f"/courses/{course.id}/checklists/{slicer['id']}"
    admin.call("PUT", path, slicer | {"steps": STEPS[::-1]})
    assert admin.refused("PUT", path, slicer) == (409, "checklist_changed")
    stale = filled_in(learner.id, slicer, True, True)
    assert admin.refused("POST", "/observations", stale) == (409, "checklist_changed")


def test_a_pass_cannot_be_signed_once_a_later_observation_has_failed(company):
    course = static_course(company)
    slicer, learner = checklist(course), course.enroll()
    passed = observe(company.admin, learner.id, slicer, True, True)
    observe(company.admin, learner.id, slicer, False, True)
    refusal = learner.client.refused("POST", f"/observations/{passed['id']}/sign")
    assert refusal == (409, "observation_replaced")


def test_a_new_checklist_spares_the_certified_until_they_renew(company):
    learner = company.live_course().enroll()
    first, slicer = certify(learner), checklist(learner.course)
    learner.course.revise(lambda nodes: nodes)
    assert learner.enrollment()["status"] == "completed"

    company.admin.post(f"/certificates/{first['id']}/renew")
    sign(learner, observe(company.admin, learner.id, slicer, True, True))
    second = certify(learner)
    assert second["id"] != first["id"]
    company.admin.post(f"/certificates/{second['id']}/renew")
    study(learner)
    assert (len(certificates_of(learner)), learner.enrollment()["observation_awaits"]) == (
        2,
        "observer",
    )


def test_removing_a_checklist_certifies_whoever_waited_only_for_it(company):
    course = static_course(company)
    slicer, done, idle = checklist(course), course.enroll(), course.enroll()
    done.take()
    company.admin.call("DELETE", f"/courses/{course.id}/checklists/{slicer['id']}")
    assert [len(certificates_of(each)) for each in (done, idle)] == [1, 0]


def test_an_observation_alone_certifies_nobody_while_the_course_is_paused(company):
    course = company.live_course()
    slicer, other, learner = checklist(course), checklist(course, "The oven"), course.enroll()
    company.admin.post(f"{course.path}/unvalidate")
    sign(learner, observe(company.admin, learner.id, slicer, True, True))
    company.admin.call("DELETE", f"/courses/{course.id}/checklists/{other['id']}")
    assert certificates_of(learner) == []
