import re
from uuid import uuid4

from tests.support.company import MANUAL, Learner
from tests.support.static_course import WRONG, StaticCourse, lesson, module

_CHANGING = re.compile(r'[0-9a-f-]{36}|"\d{4}-\d\d-\d\dT[^"]*"')


def two_lessons(company, **fields):
    modules = [module(lesson({}, title="First"), lesson({}, title="Second"))]
    return StaticCourse.create(company, modules, **fields).publish()


def add_a_topic(course):
    topic = {"title": "Cold storage", "summary": "Keeping it cold.", "criticality": "critical"}
    course.dynamic.put([topic | {"id": str(uuid4()), "source_headings": ["Cold storage"]}])
    return course.dynamic


def test_a_static_course_behaves_the_same_beside_a_dynamic_one_and_while_only_proposed(company):
    course = two_lessons(company, source_document_id=company.upload()["id"])

    def everything_heard(person):
        learner = course.enroll(person)
        person.heard.clear()
        learner.path()
        person.refused("GET", f"/lessons/{course.lesson_ids[1]}")
        person.refused("GET", f"{course.path}/nodes")
        learner.take()
        learner.path()
        assert learner.enrollment()["status"] == "completed"
        heard = [_CHANGING.sub("", body) for body in person.heard]
        return heard, len(person.get(course.path)["modules"])

    alone = everything_heard(company.hire())
    assert everything_heard(company.live_course().enroll().client) == alone
    assert course.dynamic.propose(source_only=True)["schema_status"] == "proposed"
    assert everything_heard(company.hire()) == alone


def test_a_course_goes_dynamic_and_back_with_everyones_progress(company):
    course = two_lessons(company, source_document_id=company.upload()["id"])
    first, second = course.lesson_ids
    halfway, finished, adaptive = course.enroll(), course.enroll(), course.enroll()
    halfway.take(first)
    finished.take()
    for _ in range(3):
        halfway.submit(course.exercise_ids[1], WRONG)
    before, completed = halfway.path(), finished.enrollment()

    dynamic = add_a_topic(course).publish()
    (node_id,) = dynamic.node_ids
    read = halfway.client.get(course.path)
    assert (read["delivery_mode"], read["modules"]) == ("dynamic", [])
    for path in (f"{course.path}/path", f"/lessons/{first}"):
        assert halfway.client.refused("GET", path) == (409, "other_delivery")
    # A spent exercise holds nobody up while the nodes are served.
    assert company.admin.get("/marking/stuck")["items"] == []
    assert finished.enrollment() == completed | {"delivery_mode": "dynamic"}
    Learner(dynamic, halfway.client).pre_test(node_id, False, False)
    Learner(dynamic, adaptive.client).learn(node_id)

    company.admin.post(f"{dynamic.path}/unvalidate")
    assert halfway.path() == before
    assert len(company.admin.get("/marking/stuck")["items"]) == 1
    assert halfway.client.refused("POST", f"/nodes/{node_id}/check") == (409, "other_delivery")
    assert finished.enrollment() == completed
    # Whoever completed it the other way owes nothing, and may read any lesson.
    assert (adaptive.path()["progress_percent"], adaptive.path()["missing"]) == (100, [])
    assert adaptive.client.get(f"/lessons/{second}")["title"] == "Second"

    dynamic.publish()
    assert Learner(dynamic, halfway.client).overview()["nodes"][0]["state"] == "learning"
    assert finished.enrollment()["status"] == "completed"

    # Retraining is for everyone, however they completed it.
    dynamic.revise(lambda nodes: nodes, retrain_node_ids=[node_id])
    for learner in (finished, adaptive):
        assert (learner.enrollment()["status"], learner.enrollment()["round_number"]) == (
            "assigned",
            2,
        )
    company.admin.post(f"{dynamic.path}/unvalidate")
    assert (finished.path()["progress_percent"], finished.path()["next_lesson_id"]) == (0, first)


def test_lessons_written_by_hand_become_the_manual_of_a_dynamic_course(company):
    cold, ovens, *_ = re.split(r"^#+ .*\n", MANUAL.read_text(), flags=re.MULTILINE)[-3:]
    lessons = [
        lesson({}, title="Fridges & <freezers>", markdown=f"# Why\n{cold}\n```\n# not a heading"),
        lesson(title="The *hot* ovens", markdown=f"Heat\n----\n{ovens}"),
    ]
    course = StaticCourse.create(company, [module(*lessons)])
    assert company.admin.refused("GET", f"{course.path}/manual") == (409, "never_published")
    manual = company.admin.get(f"{course.publish().path}/manual")
    document = company.upload(manual["filename"], manual["markdown"].encode())
    sections = company.admin.get(f"/documents/{document['id']}/sections")["items"]
    titles = [each["title"] for each in lessons]
    assert [each["heading"] for each in sections if each["words"]] == titles
    schema = course.dynamic.propose(source_document_id=document["id"], source_only=True)
    # Each lesson holds more than the eight rules that one topic may test.
    halves = [title for title in titles for _ in range(2)]
    assert [re.split(r": | \(", node["title"])[0] for node in schema["nodes"]] == halves
    course.dynamic.publish()
    assert course.enroll().enrollment()["delivery_mode"] == "dynamic"


def test_asking_to_complete_a_dynamic_course_names_the_nodes_still_to_master(company):
    course = company.live_course({}, {}, {"criticality": "recommended"})
    learner, path = course.enroll(), f"/courses/{course.id}/complete"
    for node_id in course.node_ids:
        learner.pre_test(node_id, False, False)
        learner.lesson(node_id)

    refusal = learner.client.refused("POST", path)

    assert refusal == (409, "course_incomplete")
    assert [each["title"] for each in refusal.detail["missing"]] == ["Cold storage", "Ovens"]
    for node_id in course.node_ids[:2]:
        learner.check(node_id, True, True, True)
    assert learner.client.post(path)["status"] == "completed"
