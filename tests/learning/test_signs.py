"""A QR code on a machine, from the paper to what each person who scans it is shown."""

from uuid import uuid4

from tests.support.certified import printed_text, scanned
from tests.support.company import Company
from tests.support.manual_updates import SHORTER_RETURNS, ManualUpdate
from tests.support.pictures import CAPTION, pictured_course
from tests.support.signs import printed_signs, sign_paths
from tests.support.translating import Translating, marked, speaker_of


def topic(title, *sections):
    fields = {"id": str(uuid4()), "title": title, "summary": title, "criticality": "critical"}
    return fields | {"source_headings": list(sections)}


def rules(sign):
    return " ".join(rule["quote"] for rule in sign["topic"]["rules"])


def moved_to(sign):
    return [each["title"] for each in sign["moved_to"]]


def test_each_published_topic_has_a_page_that_opens_its_rules_and_pictures(bench, company):
    course = pictured_course(company)
    learner, (cold, ovens) = course.enroll(), course.node_ids
    course.put([*course.nodes, topic("Not yet published", "Returns")])
    paper = printed_signs(course)
    assert printed_text(paper).count("Scan to read the rules") == 2
    links = scanned(paper)
    assert all(link.startswith(f"{bench.platform.settings.origins[0]}/signs/") for link in links)
    assert scanned(printed_signs(course, f"?node_id={ovens}")) == links[1:]
    unpublished = f"/courses/{course.id}/signs?node_id={course.node_ids[-1]}"
    assert company.admin.refused("GET", unpublished) == (409, "topic_unpublished")

    sign = learner.client.get(sign_paths(course)[0])
    assert (sign["title"], sign["topic"]["node_id"], sign["moved_to"]) == ("Cold storage", cold, [])
    assert "display fridge must stay at or below 5 degrees" in rules(sign)
    picture, table = sign["topic"]["blocks"]
    assert (picture["text"], table["rows"][0][0]) == (CAPTION, "Shelf")
    assert learner.client.send("GET", f"/pictures/{picture['picture']['hash']}/file").is_success
    assert {node["state"] for node in learner.overview()["nodes"]} == {"not_started"}


def test_one_code_shows_each_person_the_language_that_they_take_the_course_in(company):
    course = pictured_course(company)
    Translating(course).finish()
    path = sign_paths(course)[0]
    english, spanish = (speaker_of(course, it).client.get(path) for it in ("en", "es"))
    assert (english["title"], english["topic"]["rules"][0]["translation"]) == ("Cold storage", None)
    assert (spanish["title"], spanish["title_language"]) == (marked("Cold storage"), "es")
    rule, (picture, _) = spanish["topic"]["rules"][0], spanish["topic"]["blocks"]
    assert rule["translation"] == {"language": "es", "text": marked(rule["quote"])}
    assert ("(es)" in picture["text"], spanish["topic"]["blocks_language"]) == (True, "es")


def test_an_old_code_shows_a_new_version_once_it_is_published(company):
    course = company.live_course({}, {}, {})
    learner, path = course.enroll(), sign_paths(course)[-1]
    before = learner.client.get(path)
    update = ManualUpdate(course, SHORTER_RETURNS)
    update.approve()
    assert learner.client.get(path) == before
    update.publish()
    after = learner.client.get(path)
    assert ("within 30 days" in rules(before), "within 30 days" in rules(after)) == (True, False)
    assert "within 21 days" in rules(after)
    assert after == learner.client.get(sign_paths(course)[-1])


def test_a_topic_that_was_split_replaced_or_removed_says_where_its_rules_went(company):
    course = company.new_course()
    both, returns = topic("Kitchen", "Cold storage", "Ovens"), topic("Returns", "Returns")
    course.put([both, returns])
    client, (kitchen, till) = course.publish().enroll().client, sign_paths(course)

    ovens = topic("Ovens", "Ovens")
    course.put([both | {"source_headings": ["Cold storage"]}, ovens, returns])
    course.publish()
    assert moved_to(client.get(kitchen)) == ["Ovens"]
    assert "deck oven" not in rules(client.get(kitchen))
    assert "deck oven" in rules(
        client.get(f"/signs/{client.get(kitchen)['moved_to'][0]['revision_id']}")
    )

    course.put([topic("Fridges", "Cold storage"), ovens])
    course.publish()
    replaced, removed = client.get(kitchen), client.get(till)
    assert (replaced["topic"], moved_to(replaced)) == (None, ["Fridges", "Ovens"])
    assert (removed["title"], removed["topic"], moved_to(removed)) == ("Returns", None, [])


def test_only_the_readers_own_test_of_the_topic_withholds_it(company):
    course = company.live_course({}, {})
    learner, other, (node, _) = course.enroll(), course.enroll(), course.node_ids
    cold, ovens = sign_paths(course)

    def withheld():
        found = learner.client.get(cold)["topic"]
        assert bool(found["withheld"]) != bool(found["rules"])
        assert rules(learner.client.get(ovens))
        assert rules(other.client.get(cold))
        return found["withheld"]

    learner.client.post(f"/nodes/{node}/probe")
    assert withheld() == "pre_test"
    learner.pre_test(node, False, False)
    assert withheld() is None
    learner.check(node, True)
    assert withheld() == "check"
    learner.client.post(f"/nodes/{node}/check/leave")
    assert withheld() is None


def test_it_is_refused_with_the_reason_to_those_who_may_not_read_it(bench, company):
    course, manager = company.live_course(), company.hire("manager")
    learner, (path,) = course.enroll(company.hire(manager=manager)), sign_paths(course)
    assert (learner.client.get(path)["enrolled"], manager.get(path)["enrolled"]) == (True, False)
    assert company.hire().refused("GET", path) == (403, "not_enrolled")
    assert Company.found(bench).admin.refused("GET", path) == (404, "unknown_sign")

    course.put([course.nodes[0] | {"title": "A draft"}])
    sql = "SELECT id FROM revisions WHERE org_id = %s AND published_at IS NULL"
    (draft,) = bench.sql(sql, company.org_id)
    assert learner.client.refused("GET", f"/signs/{draft['id']}") == (404, "unknown_sign")
    company.admin.post(f"{course.path}/unvalidate")
    assert learner.client.refused("GET", path) == (409, "course_updating")
    company.admin.post(f"/courses/{course.id}/archive")
    assert learner.client.refused("GET", path) == (403, "course_archived")
