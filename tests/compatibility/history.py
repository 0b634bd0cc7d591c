"""The demo's people use every feature, so that each table holds rows."""

import json
import re
from contextlib import contextmanager
from uuid import uuid4

from skillnet_infra.demo.company import ADMIN, CASHIER, COURSES, MANAGER, PASSWORD, SUPERVISOR
from tests.compatibility.workplace import Workplace
from tests.support.answering import record, sample, say, settled, silence
from tests.support.certified import certificates_of
from tests.support.company import Client, Company, Course, Learner
from tests.support.manual_updates import BAKERY, SHORTER_RETURNS, ManualUpdate
from tests.support.static_course import WRONG, StaticCourse, lesson, module

# What a text format could mangle.
AWKWARD = "Shown at the till: “ñ”\tand\n\\N"
HALF_THROUGH_TOPICS = "topics@sample.example"
HALF_THROUGH_LESSONS = "lessons@sample.example"
AWAITS_A_MARK = "unmarked@sample.example"


def signed_in(place, email):
    return Client(place.http()).sign_in(email, PASSWORD)


class History:
    """`readable` lists, for each account, paths whose replies are the same whatever the date."""

    def __init__(self, stage):
        self.stage = stage
        self.people = {
            each.email: signed_in(stage, each.email)
            for each in (ADMIN, MANAGER, SUPERVISOR, CASHIER)
        }
        self.admin, self.manager, self.supervisor, self.cashier = self.people.values()
        self.company = Company(stage, self.admin)
        self.readable = {email: [] for email in self.people}

    def make(self):
        self._take_adaptive_course()
        self._take_static_course()
        self._update_manual()
        self._manage_people()
        self._take_topics_again()
        self._take_lessons_again()
        for step in Workplace(self).steps():
            step()

    def replies(self):
        return {
            email: {path: self.people[email].get(path) for path in paths}
            for email, paths in self.readable.items()
        }

    @contextmanager
    def tab_open(self):
        """On an answer that has yet to be written, as its message was lost."""
        self.stage.set_faults(lose=1)
        chat = self.cashier.post("/chat", message="Who counts the float?")
        with self.stage.socket_of(self.cashier) as socket:
            socket.send(json.dumps({"action": "subscribe", "channel": chat["channel"]}))
            self.company.eventually(lambda: self.stage.sql("SELECT job_id FROM subscriptions"))
            yield

    def reads(self, client, *paths):
        self.readable[client.me["email"]] += paths

    def _streamed(self, started):
        self.company.eventually(lambda: self.cashier.get(f"/streams/{started['channel']}")["done"])

    def _take_adaptive_course(self):
        listed = self.admin.get("/courses")["items"]
        title = COURSES["en"].title
        course = Course(self.company, next(c["id"] for c in listed if c["title"] == title))
        cashier, supervisor = Learner(course, self.cashier), Learner(course, self.supervisor)
        first, *_, last = nodes = course.node_ids
        for node in nodes[:-1]:
            supervisor.learn(node)
        self.manager.post(f"/nodes/{last}/waive", user_id=supervisor.id, reason=AWKWARD)
        cashier.pre_test(first, False, False)
        read = cashier.lesson(first)
        self._study(first, read["program"])
        item_id = cashier.check_answer(first)["item_id"]
        cashier.check(first, False)
        for action, body in {
            "events": {"events": [{"type": "view", "element": "texto"}]},
            "feedback": {"difficulty": "hard", "unclear": "The second step."},
            "report": {"item_id": item_id, "reason": "wrong_key"},
            "help": {},
        }.items():
            self.cashier.post(f"/nodes/{first}/{action}", **body)
        self._streamed(self.cashier.post("/chat", message="How big is the float?"))

        own = ["/enrollments", "/skills", f"/courses/{course.id}/nodes"]
        self.reads(self.admin, "/users", "/courses", f"{course.path}/nodes/{first}/items")
        self.reads(self.admin, f"/courses/{course.id}/assignment-rules")
        self.reads(self.manager, "/help-requests")
        self.reads(self.supervisor, *own)
        self.reads(self.cashier, *own, "/users/me/learner-profile")
        self.reads(self.cashier, f"/nodes/{first}/renders/{read['render_id']}")

    def _study(self, node, program):
        """A miss in the lesson, a hint, and a word explained."""
        quiz = re.search(r'QuizItem\("(.+?)"', program)[1]
        answer = {"answer": {"dont_know": True}, "attempt_id": str(uuid4())}
        self.cashier.post(f"/nodes/{node}/answer", item_id=quiz, **answer)
        self.cashier.post(f"/nodes/{node}/hint", item_id=quiz)
        word = re.search(r'TextContent\("\W*(\w+)', program)[1]
        self._streamed(self.cashier.post("/explain", term=word, context=word, node_id=node))

    def _take_static_course(self):
        names = ("tribunal_opiniones", "podcast_argumentativo", "practical_case", "dialogue")
        opinion, podcast, case, dialogue = map(sample, names)
        taught = lesson({"max_attempts": 1}, opinion, podcast, case, dialogue | {"required": False})
        course = StaticCourse.create(self.company, [module(taught)]).publish()
        statement_id, opinion_id, podcast_id, case_id, dialogue_id = course.exercise_ids
        self.admin.call("PUT", "/settings/exercises/true_false", {"max_points": 10})
        for client in (self.supervisor, self.cashier):
            learner = course.enroll(client)
            learner.submit(statement_id, WRONG)
            self.manager.post(f"/exercises/{statement_id}/waive", user_id=client.id, reason=AWKWARD)
            learner.submit(opinion_id, opinion["answer"])
            settled(learner, opinion_id)
            heard = record(learner, podcast_id, silence(12))
            learner.submit(podcast_id, {"recording_id": heard["id"], "title": "Spills"})
            learner.submit(case_id, {"response": AWKWARD})
            settled(learner, case_id)
            say(learner, dialogue_id, "A photo is no ID.")
            learner.complete(taught["id"])
            for queued in self.manager.get("/marking")["items"]:
                self.manager.post(f"/submissions/{queued['id']}/mark", score=90, comment=AWKWARD)
            certificate = certificates_of(learner)[-1]
            self.reads(client, "/users/me/rewards", f"{course.path}/path")
            self.reads(client, f"/exercises/{case_id}", f"/exercises/{dialogue_id}")
            self.reads(client, f"/verify/{certificate['code']}")
            self.reads(self.admin, f"/certificates/{certificate['id']}/evidence")
        self.manager.post(f"/certificates/{certificate['id']}/revoke", reason=AWKWARD)
        self.reads(self.admin, f"{course.path}/modules", f"/exercises/{opinion_id}/audit")
        self.reads(self.admin, "/settings/exercises")

    def _update_manual(self):
        """Of a course that was static first, so that its lesson seeds a node."""
        returns = lesson({}, title="Returns", markdown=BAKERY.partition("## Returns\n")[2])
        manual = {"source_document_id": self.company.upload()["id"]}
        static = StaticCourse.create(self.company, [module(returns)], "Bakery returns", **manual)
        course = static.publish().dynamic
        node = {"title": "Returns", "summary": "Refunds.", "source_headings": ["Returns"]}
        course.put([node | {"criticality": "critical"}])
        update = ManualUpdate(course.publish(), SHORTER_RETURNS)
        update.approve()
        self.reads(self.admin, update.manual)

    def _manage_people(self):
        newcomer = self.admin.get("/users?status=no_password")["items"][0]
        self.admin.post("/people/codes", user_ids=[newcomer["id"]])
        self.manager.post("/compliance/nudges", user_id=self.cashier.id)
        self.admin.post("/users", email="ana@sample", full_name="Sample Typo")
        self.stage.control("invoke/reminders")
        reminder = self.cashier.get("/users/me/reminders")["items"][0]
        self.cashier.call("DELETE", f"/users/me/reminders/{reminder['enrollment_id']}")
        guess = {"username": "nobody@sample.example", "password": PASSWORD}
        Client(self.stage.http()).refused("POST", "/auth/login", guess)
        # Its first admin has yet to follow their link.
        self.stage.control("invoke/operations", action="create_organization", name="Sample Bakery")

    def hire(self, email):
        form = {"full_name": "Sample Baker", "password": PASSWORD, "manager_id": self.manager.id}
        self.admin.post("/users", email=email, **form)
        self.people[email], self.readable[email] = signed_in(self.stage, email), []
        return self.people[email]

    def _reads_proof(self, learner):
        self.reads(learner.client, "/certificates", "/enrollments", "/skills")
        for certificate in certificates_of(learner):
            for reader in (self.admin, self.manager, learner.client):
                self.reads(reader, f"/certificates/{certificate['id']}/evidence")

    def _take_topics_again(self):
        """Every route to a topic, a retraining, and then a renewal that is left half done."""
        course = self.company.live_course({}, {}, {"criticality": "contextual"})
        cold, ovens, optional = course.node_ids
        learner = course.enroll(self.hire(HALF_THROUGH_TOPICS))
        learner.learn(optional)
        learner.pre_test(cold, False, False)
        learner.lesson(cold)
        learner.check(cold, True, False, True, True, True)
        self.manager.post(f"/nodes/{ovens}/waive", user_id=learner.id, reason=AWKWARD)
        course.revise(lambda nodes: nodes, retrain_node_ids=[ovens, optional])
        learner.pre_test(ovens, True, True, True)
        learner.learn(optional)
        self.manager.post(f"/certificates/{certificates_of(learner)[-1]['id']}/renew")
        learner.learn(cold)
        self._reads_proof(learner)
        self.reads(learner.client, f"/courses/{course.id}/nodes")

    def _take_lessons_again(self):
        """Someone who lacks only a mark, and someone else who is half-way."""
        opinion, document = sample("tribunal_opiniones"), self.company.upload()
        optional = {"required": False, "max_attempts": 1}
        lessons = (
            lesson({"max_attempts": 1}, optional, optional),
            lesson(opinion, title="Opinions"),
        )
        keys = self.admin.get(f"/documents/{document['id']}/sections")["items"]
        lessons[0]["source_headings"] = [keys[-1]["key"]]
        course = StaticCourse.create(
            self.company, [module(*lessons)], "Bakery rules", source_document_id=document["id"]
        ).publish()
        statement, failed, _, opinion_id = course.exercise_ids
        done, half = (course.enroll(self.hire(it)) for it in (AWAITS_A_MARK, HALF_THROUGH_LESSONS))
        done.submit(statement)
        half.submit(statement, WRONG)
        self.manager.post(f"/exercises/{statement}/waive", user_id=half.id, reason=AWKWARD)
        for learner in (done, half):
            learner.submit(failed, WRONG)
            learner.complete(lessons[0]["id"])
        done.submit(opinion_id, opinion["answer"])
        settled(done, opinion_id)
        done.complete(lessons[1]["id"])
        for learner in (done, half):
            self._reads_proof(learner)
            self.reads(learner.client, f"{course.path}/path")
