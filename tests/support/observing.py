"""Putting a checklist on a course, and watching someone work through it."""

STEPS = ["Unplug the slicer.", "Set the blade to zero."]


def checklist(course, title="The slicer"):
    return course.admin.post(f"/courses/{course.id}/checklists", title=title, steps=STEPS)


def filled_in(user_id, used, *passes):
    marks = [{"passed": each, "note": "" if each else "Turn it further."} for each in passes]
    return {
        "user_id": user_id,
        "checklist_id": used["id"],
        "version": used["version"],
        "marks": marks,
    }


def observe(observer, user_id, used, *passes):
    return observer.post("/observations", **filled_in(user_id, used, *passes))


def sign(learner, observation):
    return learner.client.post(f"/observations/{observation['id']}/sign")
