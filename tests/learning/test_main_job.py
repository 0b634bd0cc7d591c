"""From an upload to a completed enrollment, through the public API and with no model."""


def test_a_manual_becomes_a_course_that_a_learner_finishes(company):
    course = company.new_course()
    schema = course.propose()
    assert schema["outline_origin"] == "source"
    assert {node["preparation"] for node in schema["nodes"]} == {"ready"}
    learner = course.publish().enroll()
    assert learner.enrollment()["status"] == "assigned"

    for node_id in course.node_ids:
        assert learner.pre_test(node_id, False, False)["verdict"] == "learning"
        lesson = learner.lesson(node_id)
        assert lesson["origin"] == "source"
        assert lesson["program"].startswith("root = Stack(")
        assert learner.check(node_id, True, True, True)["state"] == "mastered"

    assert learner.enrollment()["status"] == "completed"
    assert learner.overview()["progress_percent"] == 100
    skills = learner.client.get("/skills")["items"]
    assert sorted(skill["name"] for skill in skills) == sorted(n["title"] for n in schema["nodes"])
