"""What a certificate says of the manual's rules."""

from datetime import timedelta

from tests.support.certified import certificates_of, evidence, pdf, printed_text

SITE_RULES = """# Site rules

## Forklifts

Never drive a forklift above 8 km/h, or you may injure someone. You must sound the horn 3 metres
before each door, to prevent injury. You must check the brakes before each shift.

## Visitors

Visitors must sign the book before they enter. You must keep the book for 30 days. You must not
leave a visitor waiting for more than 10 minutes.
"""


def counts_by_topic(course):
    path = f"{course.path}/rules?limit=100&node_id="
    return [len(course.admin.get(path + node)["items"]) for node in course.node_ids]


def test_a_certificate_counts_only_the_rules_that_its_holder_met(bench, company):
    course = company.live_course({}, {}, {"criticality": "recommended"})
    cold, ovens, _ = course.node_ids
    in_cold, in_ovens, in_returns = counts_by_topic(course)
    learner = course.enroll()
    learner.learn(cold)
    company.admin.post(f"/nodes/{ovens}/waive", user_id=learner.id, reason="Trained elsewhere")

    (certificate,) = certificates_of(learner)
    covered = evidence(company.admin, certificate)["covered"]
    rules = covered["rules"]
    assert [(it["title"], it["shown"]) for it in covered["topics"]] == [
        ("Cold storage", "recall"),
        ("Ovens", "waived"),
    ]
    assert rules["tested"] > 0
    assert rules["tested"] + rules["taught"] == in_cold
    assert rules["not_covered"] == in_ovens + in_returns > 0
    assert evidence(learner.client, certificate)["covered"] == covered
    paper = printed_text(pdf(learner.client, certificate))
    assert f"{rules['tested']} tested, {rules['taught']} only taught" in paper
    assert f"does not cover: {rules['not_covered']}." in paper
    assert "1. Cold storage (tested for recall) 2. Ovens (waived)" in paper


def test_it_names_who_left_rules_out_and_keeps_to_the_course_as_it_was(bench, company):
    course = company.live_course({})
    learner = course.enroll()
    learner.learn(course.node_ids[0])
    (certificate,) = certificates_of(learner)
    covered, name = evidence(company.admin, certificate)["covered"], company.admin.me["full_name"]
    assert covered["rules"]["left_out"] == len(covered["omitted"]) > 0
    assert {(it["by_name"], it["reason"]) for it in covered["omitted"]} == {
        (name, "Not part of this course")
    }
    assert f"Rules were left out by: {name}." in printed_text(pdf(learner.client, certificate))

    bench.wait(timedelta(minutes=5))
    ovens = {"title": "Ovens", "summary": "Hot.", "source_headings": ["Ovens"]}
    course.revise(lambda nodes: [*nodes, ovens])
    assert evidence(company.admin, certificate)["covered"] == covered


def test_with_its_rules_required_a_course_certifies_nobody_who_has_missed_one(company):
    course = company.new_course(company.upload("site.md", SITE_RULES.encode()))
    assert [node["criticality"] for node in course.propose()["nodes"]] == [
        "critical",
        "recommended",
    ]
    grave, everyday = course.propose(require_rules=True)["nodes"]
    assert (grave["criticality"], everyday["criticality"]) == ("critical", "required")
    learner = course.publish().enroll()

    learner.learn(grave["id"])
    assert learner.overview()["blocked_by"] == [everyday["id"]]
    assert certificates_of(learner) == []
    learner.learn(everyday["id"])
    (certificate,) = certificates_of(learner)
    rules = evidence(company.admin, certificate)["covered"]["rules"]
    assert (rules["tested"] + rules["taught"], rules["not_covered"]) == (6, 0)


def test_a_topic_that_becomes_required_is_owed_by_those_who_had_finished(company):
    course = company.live_course({}, {"criticality": "recommended"})
    first, second = course.node_ids
    learner = course.enroll()
    learner.learn(first)
    course.revise(lambda nodes: [node | {"criticality": "required"} for node in nodes])

    assert learner.overview()["blocked_by"] == [second]
    learner.learn(second)
    assert len(certificates_of(learner)) == 2
