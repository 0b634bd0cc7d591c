"""A company that has one of everything, so that a request can name real objects."""

import re
from contextlib import contextmanager
from uuid import uuid4

import pytest

from skillnet.base.db.statements import Statement
from skillnet.base.db.trips import Trips
from skillnet_functions import catalog
from tests.support.answering import record, sample, settled, silence
from tests.support.auditor import hire_auditor
from tests.support.bench import invoke
from tests.support.certified import certificates_of
from tests.support.company import MANUAL, PASSWORD, Client, Company
from tests.support.lesson_answers import FIRST_RULE, lesson_text, other_lesson_text, quiz_answer
from tests.support.manual_updates import SHORTER_RETURNS, ManualUpdate
from tests.support.observing import checklist, observe
from tests.support.pictures import diagram, saved, upload_logo, upload_picture
from tests.support.recorded import attach, licence
from tests.support.recorded import record as record_training
from tests.support.statement_bank import ask, only_confirm, statements
from tests.support.static_course import WRONG, static_course
from tests.support.translating import Translating

LEARNERS_NAME = "Sample Quillon"
UNPUBLISHED = "Sample title of a draft"
_UUID = re.compile(r"[-0-9a-f]{36}")


@contextmanager
def undone():
    """Transactions run to their end and are rolled back, so each request meets the same world."""

    def check_and_roll_back(trips):
        trips.go(Statement("SET CONSTRAINTS ALL IMMEDIATE"))
        trips.roll_back()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Trips, "commit", check_and_roll_back)
        yield


class World:
    """`callers` are signed-in clients. A scene gives a value to each name that a request uses."""

    def __init__(self, bench):
        self.bench, self.company = bench, Company.found(bench)
        self.admin = self.company.admin
        self._common, self._scenes, self.channels = {}, {}, {}
        self._add_people()
        self._add_integrations()
        self.document = self.company.upload()
        self._add_logo()
        self._add_draft()
        self._add_static_courses()
        self._add_refresher()
        self._add_update()
        self._add_licence()
        self._add_observation()
        self._add_translation()
        self._scenes["pack"] = {"pack_id": self.admin.call("POST", "/audit-packs", {})["id"]}
        self._add_sort_and_confirmation()
        self._add_live_course()
        self._add_grants()

    def scene(self, name):
        return self._common | self._scenes[name]

    def add_to_scene(self, name, **values):
        self._scenes[name] |= values

    def ids(self):
        """Of every object that a scene names."""
        values = {value for name in self._scenes for value in self.scene(name).values()}
        return sorted(filter(_UUID.fullmatch, values - {self._common["fresh"]}))

    def _add_people(self):
        hire = self.company.hire
        director, site_manager, other_manager = (hire("manager") for _ in range(3))
        manager, leaver, spare = hire("manager", director), hire("admin"), hire()
        self.learner, self.classmate = hire(manager=manager), hire()
        self.admin.call(
            "PATCH", f"/users/{self.learner.id}", {"full_name": LEARNERS_NAME, "site": "Quay"}
        )
        for boss, site in ((site_manager, "QUAY"), (other_manager, "Hill")):
            self.admin.call("PATCH", f"/users/{boss.id}", {"managed_sites": [site]})
        self.admin.call("PATCH", f"/users/{leaver.id}", {"active": False})
        self.callers = {
            "stranger": Client(self.bench.http()),
            "leaver": leaver,
            "learner": self.learner,
            "classmate": self.classmate,
            "manager": manager,
            "director": director,
            "site_manager": site_manager,
            "other_manager": other_manager,
            "admin": self.admin,
            "auditor": hire_auditor(self.company),
            "outsider": Company.found(self.bench).admin,
        }
        (slip,) = self.admin.post("/people/codes", user_ids=[spare.id])["items"]
        founding = {"action": "create_organization", "name": f"Sample shop {uuid4().hex[:8]}"}
        self._common |= {
            "user_id": self.learner.id,
            "email": self.classmate.me["email"],
            "password": PASSWORD,
            "slip_email": spare.me["email"],
            "slip_code": slip["code"],
            "token": invoke(catalog.OPERATIONS, founding)["result"]["setup_link"].split("#")[1],
            "fresh": str(uuid4()),
            "type_name": "test",
            "page": "1",
        }
        self._scenes["spare"] = {"user_id": spare.id}

    def _add_integrations(self):
        """On the bench no name but this machine's is looked up, so nothing is sent."""
        token = self.admin.post("/tokens", name="Sample sync", scopes=["people:read"])
        url = "https://hr.sample.example/in"
        webhook = self.admin.post("/webhooks", url=url, events=["training.revoked"])
        self.secrets = [token["token"], webhook["secret"], url]
        self._common |= {
            "token_id": token["id"],
            "webhook_id": webhook["id"],
            "delivery_id": self.admin.post(f"/webhooks/{webhook['id']}/test")["id"],
        }

    def _add_logo(self):
        upload_logo(self.admin, saved(diagram())).raise_for_status()
        self._scenes["branded"] = {"org_id": str(self.company.org_id), "shape": "icon-192"}

    def _add_grants(self):
        own = self.admin.post("/courses", title="Another author's")["id"]
        others = {scene["course_id"] for scene in self._scenes.values() if "course_id" in scene}
        for caller, power, course_ids in (
            ("author", "author", others),
            ("reviewer", "reviewer", others),
            ("other_author", "author", [own]),
        ):
            person = self.callers[caller] = self.company.hire()
            for course_id in course_ids:
                self.admin.call("PUT", f"/courses/{course_id}/grants/{person.id}", {"power": power})

    def _course(self, *sections):
        course = self.company.new_course(self.document)
        nodes = [
            {"title": each, "summary": each, "criticality": "critical", "source_headings": [each]}
            for each in sections
        ]
        course.put(nodes)
        return course

    def _add_draft(self):
        course = self._course("Cold storage")
        (node_id,) = course.node_ids
        course.review_all()
        item = course.items(node_id)[-1]
        self._common["document_id"] = self.document["id"]
        self._scenes["draft"] = {
            "course_id": course.id,
            "node_id": node_id,
            "item_id": item["item_id"],
            "fact_id": item["fact_id"],
        }
        self._scenes["blank"] = {
            "course_id": self.company.new_course(self.document).id,
            "document_id": self.company.send_file(MANUAL.name, MANUAL.read_bytes()),
        }

    def _add_static_courses(self):
        case = sample("practical_case")
        kinds = [{}, {"max_attempts": 1}, case, sample("dialogue"), sample("podcast_argumentativo")]
        course = static_course(self.company, *kinds)
        learner, _ = course.enroll(self.learner), course.enroll(self.classmate)
        plain, spent, marked, dialogue, podcast = course.exercise_ids
        learner.submit(spent, WRONG)
        learner.submit(marked, case["answer"])
        settled(learner, marked)
        static = {
            "course_id": course.id,
            "lesson_id": course.lesson_ids[0],
            "picture_hash": upload_picture(self.admin, course.id, saved(diagram()))["hash"],
            "submission_id": self.admin.get("/marking")["items"][0]["id"],
            "recording_id": record(learner, podcast, silence(1))["id"],
        }
        exercises = {"static": plain, "spent": spent, "dialogue": dialogue, "podcast": podcast}
        self._scenes |= {name: static | {"exercise_id": id_} for name, id_ in exercises.items()}

        passed = static_course(self.company)
        self.admin.call("PUT", f"{passed.path}/validity", {"valid_months": 1})
        learner, _ = passed.enroll(self.learner), passed.enroll(self.classmate)
        learner.take()
        (certificate,) = certificates_of(learner)
        self._scenes["passed"] = {
            "course_id": passed.id,
            "lesson_id": passed.lesson_ids[0],
            "certificate_id": certificate["id"],
            "code": certificate["code"],
            "enrollment_id": learner.enrollment()["id"],
        }

    def _add_refresher(self):
        course = static_course(self.company, {"content": {"statement": "Eggs go below cream."}})
        course.enroll(self.learner).take()
        # A changed exercise is due at once.
        course.revise(course.exercise_ids[0], content={"statement": "Eggs go at the bottom."})
        dealt = self.learner.post("/users/me/refreshers")["refresher"]
        self._scenes["refresher"] = {"refresher_id": dealt["id"]}

    def _add_licence(self):
        course, scan = licence(self.company), attach(self.admin)
        found = record_training(course, self.learner.id, "2024-03-01", attachment_id=scan)
        self._scenes["licence"] = {"course_id": course.id, "record_id": found["id"]}

    def _add_observation(self):
        course = static_course(self.company)
        slicer, _ = checklist(course), course.enroll(self.learner)
        self._scenes["observed"] = {
            "course_id": course.id,
            "checklist_id": slicer["id"],
            "observation_id": observe(self.admin, self.learner.id, slicer, True, True)["id"],
        }

    def _add_translation(self):
        course = static_course(self.company)
        spanish = Translating(course).finish()
        for each in (self.learner, self.classmate):
            course.enroll(each)
        title = spanish.segments()[0]
        self._scenes["translated"] = {
            "course_id": course.id,
            "language": "es",
            "segment_id": title["id"],
            "wording": title["wording"],
        }

    def _add_update(self):
        course = self._course("Returns").publish()
        update = ManualUpdate(course, SHORTER_RETURNS)
        update.approve()
        self._common["new_document_id"] = update.document["id"]
        self._scenes["update"] = {
            "course_id": course.id,
            "update_id": update.id,
            "node_id": course.node_ids[0],
        }

    def _add_sort_and_confirmation(self):
        """A topic that is read but not confirmed, a sort in hand, and a draft of their course."""
        # On a manual of its own, since the tutor holds back what an open pre-test asks.
        course = self.company.draft_course({}, {})
        sorted_node, read = course.node_ids
        ask(course, sorted_node, statements(16))
        only_confirm(course, read)
        course.publish()
        learner, classmate = course.enroll(self.learner), course.enroll(self.classmate)
        for each in (learner, classmate):
            each.lesson(read)
        probe = self.learner.post(f"/nodes/{sorted_node}/probe")
        assert probe["items"][0]["item_type"] == "sort"
        course.put([node | {"title": f"{UNPUBLISHED} {node['position']}"} for node in course.nodes])
        self._scenes["read"] = {"course_id": course.id, "node_id": read}
        self._scenes["sort"] = {
            "course_id": course.id,
            "node_id": sorted_node,
            "probe_id": probe["probe_id"],
            "item_id": probe["items"][0]["item_id"],
        }

    def _add_live_course(self):
        course = self._course("Cold storage", "Ovens", "Returns").publish()
        node, unopened, closed = course.node_ids
        rules = f"/courses/{course.id}/assignment-rules"
        rule = self.admin.post(rules, job_titles=["Sample welder"])
        steps = [{"course_id": course.id, "due_days": 7}]
        path = self.admin.post("/paths", title="Start", departments=["Sample forge"], steps=steps)
        self.bench.model_answers("lesson", lesson_text())
        self.bench.model_answers("explain", "The glass fridge.")
        self.bench.configure(llm_fixture_mode="lenient")
        learner, client = course.enroll(self.learner), self.learner
        classmate = course.enroll(self.classmate)
        # Another job title, or the two would rightly share a lesson.
        self.classmate.call("PATCH", "/users/me/learner-profile", {"role_title": "Baker"})
        for each in (learner, classmate):
            each.pre_test(node, False, False)
        classmate.lesson(node)
        learner.pre_test(closed, False, False)
        learner.check(closed, *[False] * 6)
        client.post(f"/nodes/{closed}/help")

        withdrawn = learner.lesson(node)["render_id"]
        self.admin.post(f"/nodes/{node}/cached-lessons/{withdrawn}/withdraw")
        self.bench.model_answers("lesson", other_lesson_text("The cakes are in."))
        request = client.post(f"/nodes/{node}/render")
        lesson = learner.lesson(node)
        client.post(f"/nodes/{node}/renders/{lesson['render_id']}/report", reason="unclear")
        tried = quiz_answer(lesson, right=False)
        client.post(f"/nodes/{node}/answer", **tried)
        dealt = client.post(f"/nodes/{node}/check")
        client.post(f"/nodes/{node}/report", item_id=dealt["item_id"], option=0, reason="unclear")
        # The tutor is closed while a question is in hand.
        learner.check(node, False)
        (reported,) = self.admin.get(f"/courses/{course.id}/question-reports")["items"]
        probe = client.post(f"/nodes/{unopened}/probe")

        asked = {"term": "fridge", "context": FIRST_RULE}
        chat = client.post("/chat", message="How cold is the fridge?", node_id=node)
        preview = self.admin.post(f"/nodes/{node}/render", preview=True)
        job_id = self.admin.post(f"/courses/{self.scene('blank')['course_id']}/schema/propose")
        self.channels = {
            "generation": f"generation:{job_id['job_id']}",
            "node": f"node:{request['request_id']}",
            "node/preview": f"node:{preview['request_id']}",
            "explain": client.post("/explain", **asked, node_id=node)["channel"],
            "chat": chat["channel"],
            "chat/manual": client.post("/chat", message="Who takes refunds?")["channel"],
        }
        self.bench.settle()

        live = {"course_id": course.id, "rule_id": rule["id"], "path_id": path["id"], **job_id}
        self._scenes["live"] = live | {
            "node_id": node,
            "render_id": lesson["render_id"],
            "item_id": dealt["item_id"],
            "quiz": tried["item_id"],
            "reported_id": reported["item"]["item_id"],
            "revision_id": reported["revision_id"],
            "session_id": chat["session_id"],
            "turn_id": client.get(f"/chat?node_id={node}")["items"][0]["id"],
            "channel": chat["channel"],
        }
        self._scenes["withdrawn"] = live | {"node_id": node, "render_id": withdrawn}
        self._scenes["closed"] = live | {"node_id": closed, "subject_id": closed}
        self._scenes["probe"] = live | {
            "node_id": unopened,
            "probe_id": probe["probe_id"],
            "item_id": probe["items"][0]["item_id"],
        }
