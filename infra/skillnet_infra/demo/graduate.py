"""A sample learner who takes the English course to its end, so that there is a certificate."""

from contextlib import closing
from typing import Any
from uuid import uuid4

from skillnet_infra.demo.api import Api, Site
from skillnet_infra.demo.company import COURSES, GRADUATE, MANAGER, PASSWORD

# They miss this topic's pre-test, so that the evidence holds a lesson and a check too.
_STUDIED = "Returns and refunds"


def earn_certificate(site: Site, admin: Api) -> None:
    course = admin.find("/courses", title=COURSES["en"].title, open=True)
    manager = admin.find("/users", email=MANAGER.email)
    # In a folder that was seeded earlier, people may have changed either.
    if course is None or manager is None:
        return
    person = admin.find("/users", email=GRADUATE.email) or admin.post(
        "/users",
        email=GRADUATE.email,
        full_name=GRADUATE.name,
        password=PASSWORD,
        manager_id=manager["id"],
    )
    path = f"/courses/{course['id']}"
    admin.put(f"{path}/validity", valid_months=12)
    admin.post("/enrollments", course_id=course["id"], user_ids=[person["id"]])
    with closing(Api(site, GRADUATE)) as learner:
        while (overview := learner.get(f"{path}/nodes"))["enrollment"]["status"] != "completed":
            node = next(
                it for it in overview["nodes"] if it["state"] != "mastered" and not it["locked"]
            )
            items = admin.get(f"{path}/schema/nodes/{node['id']}/items")["items"]
            if not _passes_pre_test(learner, node, items):
                _study(learner, node, items)


def _passes_pre_test(learner: Api, node: Any, items: list[Any]) -> bool:
    path = f"/nodes/{node['id']}/probe"
    while (probe := learner.post(path))["items"]:
        served = probe["items"][0]
        answer = {"dont_know": True} if node["title"] == _STUDIED else _right_answer(served, items)
        learner.post(
            f"{path}/answer", probe_id=probe["probe_id"], item_id=served["item_id"], answer=answer
        )
    return bool(probe["state"] == "mastered")


def _study(learner: Api, node: Any, items: list[Any]) -> None:
    path = f"/nodes/{node['id']}"
    learner.post(f"{path}/render")
    learner.get_when(f"{path}/render", lambda lesson: "program" in lesson)
    state = learner.post(f"{path}/confirm")["state"] if node["proof"] == "confirm" else None
    while state != "mastered":
        served = learner.post(f"{path}/check")
        state = learner.post(
            f"{path}/answer",
            item_id=served["item_id"],
            answer=_right_answer(served, items),
            attempt_id=str(uuid4()),
        )["state"]


def _right_answer(served: Any, items: list[Any]) -> dict[str, Any]:
    """The admin's copies have the keys, and the options in another order."""
    if served["item_type"] == "sort":
        true = {it["question"] for it in items if it["use"] == "statement" and it["key"]["correct"]}
        return {"chosen": [at for at, text in enumerate(served["options"]) if text in true]}
    keyed = next(it for it in items if it["item_id"] == served["item_id"])
    key, places = keyed["key"], [served["options"].index(option) for option in keyed["options"]]
    if "blanks" in key:
        return {"answers": [accepted[0] for accepted in key["blanks"]]}
    if "correct_order" in key:
        return {"order": [places[step] for step in key["correct_order"]]}
    return {"selected": places[key["correct"]]}
