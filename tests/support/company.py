"""People using the public API, on the bench or on a running stage alike.

A `place` gives `http()`, `found(email, password)` and `settle()`, which lets queued work move on.
"""

import time
from pathlib import Path
from uuid import UUID, uuid4

from tests.support import loopback

PASSWORD = "correct horse battery"
MANUAL = Path(__file__).with_name("bakery-manual.md")
SECTIONS = ("Cold storage", "Ovens", "Returns")


class Client:
    """Calls return the JSON of a successful reply; `refused` returns that of a refusal."""

    def __init__(self, http):
        self.http = http
        # Every body that came back, for tests on what must never be sent.
        self.heard = []

    def send(self, method, path, body=None, **options):
        reply = self.http.request(method, f"/api/v1{path}", json=body, **options)
        self.heard.append(reply.text)
        return reply

    def call(self, method, path, body=None):
        reply = self.send(method, path, body)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, **body):
        return self.call("POST", path, body or None)

    def refused(self, method, path, body=None):
        reply = self.send(method, path, body)
        assert reply.is_error, f"{method} {path}: {reply.status_code} {reply.text}"
        detail = reply.json()["detail"]
        assert detail["message"]
        return Refusal(reply.status_code, detail)

    def sign_in(self, username, password=PASSWORD):
        self.me = self.post("/auth/login", username=username, password=password)
        self.id = self.me["id"]
        return self


class Refusal(tuple):
    """Compares as (status, code), and keeps the rest as `detail`."""

    def __new__(cls, status, detail):
        refusal = super().__new__(cls, (status, detail["code"]))
        refusal.detail = detail
        return refusal


class Company:
    def __init__(self, place, admin):
        self.place = place
        self.admin = admin
        self.org_id = UUID(admin.me["org_id"])

    @classmethod
    def found(cls, place):
        email = f"admin-{uuid4().hex[:8]}@sample.example"
        place.found(email, PASSWORD)
        return cls(place, Client(place.http()).sign_in(email))

    def hire(self, role="employee", manager=None, **profile):
        email = f"{role}-{uuid4().hex[:8]}@sample.example"
        self.admin.post(
            "/users",
            email=email,
            full_name=f"Sample {role}",
            password=PASSWORD,
            role=role,
            manager_id=manager and manager.id,
        )
        person = Client(self.place.http()).sign_in(email)
        if profile:
            person.call("PATCH", "/users/me/learner-profile", profile)
        return person

    def eventually(self, look, seconds=120):
        start = time.monotonic()
        while True:
            self.place.settle()
            if found := look():
                return found
            waited = time.monotonic() - start
            assert waited < seconds, "the work never finished"
            # Each look takes processor time from the work that it waits for.
            time.sleep(min(0.05 + waited / 4, 0.25))

    def finished(self, job_id):
        def ended():
            job = self.admin.get(f"/generation-jobs/{job_id}")
            return job["status"] in ("completed", "failed") and job

        return self.eventually(ended)

    def send_file(self, filename, data):
        created = self.admin.post("/documents", filename=filename, size_bytes=len(data))
        form = created["upload"]
        files = {"file": (filename, data)}
        loopback.request("POST", form["url"], data=form["fields"], files=files).raise_for_status()
        return created["id"]

    def upload(self, filename=MANUAL.name, data=None):
        document_id = self.send_file(filename, data or MANUAL.read_bytes())
        self.finished(self.admin.post(f"/documents/{document_id}/process")["job_id"])
        return self.admin.get(f"/documents/{document_id}")

    def new_course(self, document=None):
        document = document or self.upload()
        created = self.admin.post("/courses", title="Bakery", source_document_id=document["id"])
        return Course(self, created["id"])

    def draft_course(self, *nodes):
        """A node for each dictionary given, on the bakery manual's sections in their order."""
        course = self.new_course()
        course.put(
            [
                {
                    "id": str(uuid4()),
                    "title": section,
                    "summary": f"What the manual says on {section.lower()}.",
                    "criticality": "critical",
                    "source_headings": [section],
                    **node,
                }
                for section, node in zip(SECTIONS, nodes or ({},), strict=False)
            ]
        )
        return course

    def live_course(self, *nodes):
        return self.draft_course(*nodes).publish()


class Course:
    def __init__(self, company, course_id):
        self.company = company
        self.admin = company.admin
        self.id = course_id
        self.path = f"/courses/{course_id}/schema"

    @property
    def nodes(self):
        return self.admin.get(self.path)["nodes"]

    @property
    def node_ids(self):
        return [node["id"] for node in self.nodes]

    def prepared(self):
        def done():
            schema = self.admin.get(self.path)
            waiting = [n for n in schema["nodes"] if n["preparation"] in ("pending", "stale")]
            return not waiting and schema

        return self.company.eventually(done)

    def propose(self, **wish):
        job = self.company.finished(self.admin.post(f"{self.path}/propose", **wish)["job_id"])
        assert job["status"] == "completed", job
        return self.prepared()

    def put(self, nodes):
        self.admin.call("PUT", self.path, {"nodes": nodes})
        return self.prepared()

    def items(self, node_id):
        return self.admin.get(f"{self.path}/nodes/{node_id}/items")["items"]

    def miskey(self, node_id, item_id=None):
        """Gives a question, by default the first, another key. It as it was, and as it is."""
        was = next(it for it in self.items(node_id) if item_id in (None, it["item_id"]))
        key = was["key"]
        if "blanks" in key:
            key = {"blanks": [[f"not {blank[0]}"[:40]] for blank in key["blanks"]]}
        elif "correct_order" in key:
            key = {"correct_order": key["correct_order"][1:] + key["correct_order"][:1]}
        elif was["use"] == "statement":
            key = {"correct": not key["correct"]}
        else:
            key = {"correct": (key["correct"] + 1) % len(was["options"])}
        path = f"{self.path}/nodes/{node_id}/items/{was['item_id']}"
        return was, self.admin.call("PUT", path, was | {"key": key})

    def leave_out_the_rest(self):
        """The rules that no topic has, for a course that is about only some of its manual."""
        account = self.admin.get(f"{self.path}/rule-counts")
        if account["topics"] and account["unaccounted"] and not account["preparing"]:
            self.admin.get(self.path)
            self.admin.post(f"{self.path}/rules/leave-out", reason="Not part of this course")

    def review_all(self):
        self.leave_out_the_rest()
        for node_id in self.node_ids:
            self.admin.post(f"{self.path}/nodes/{node_id}/review")

    def publish(self, **validation):
        self.review_all()
        self.admin.post(f"{self.path}/validate", **validation)
        return self

    def revise(self, change, **validation):
        """Unvalidate, save the nodes that `change` returns, and validate again."""
        nodes = change(self.admin.post(f"{self.path}/unvalidate")["nodes"])
        self.put([node | {"position": place} for place, node in enumerate(nodes, 1)])
        return self.publish(**validation)

    def enroll(self, person=None, **profile):
        person = person or self.company.hire(**profile)
        self.admin.post("/enrollments", course_id=self.id, user_ids=[person.id])
        return Learner(self, person)


def answer_to(served, items, right=True):
    """The answer to a question as it was served, worked out from the admin's copy of its topic's.

    A wrong answer to a sort misjudges its first statement alone.
    """
    if served["item_type"] == "sort":
        true = {it["question"] for it in items if it["use"] == "statement" and it["key"]["correct"]}
        chosen = {place for place, text in enumerate(served["options"]) if text in true}
        return {"chosen": sorted(chosen if right else chosen ^ {0})}
    keyed = next(it for it in items if it["item_id"] == served["item_id"])
    key, options = keyed["key"], keyed["options"]
    if "blanks" in key:
        return {"answers": [blank[0] if right else "98765.4" for blank in key["blanks"]]}
    if "correct_order" in key:
        order = [served["options"].index(options[step]) for step in key["correct_order"]]
        return {"order": order if right else order[::-1]}
    selected = served["options"].index(options[key["correct"]])
    return {"selected": selected if right else (selected + 1) % len(options)}


class Learner:
    def __init__(self, course, client):
        self.course = course
        self.client = client
        self.id = client.id

    def overview(self):
        return self.client.get(f"/courses/{self.course.id}/nodes")

    def enrollment(self):
        return self.client.get(f"/enrollments?course_id={self.course.id}&user_id={self.id}")[
            "items"
        ][0]

    def answer_for(self, node_id, served, right=True):
        return answer_to(served, self.course.items(node_id), right)

    def pre_test(self, node_id, *rights):
        """Answers as many questions as `rights` has entries. The last result.

        On a topic that has no pre-test, those who meant to fail it are past it all the same.
        """
        probe = self.client.post(f"/nodes/{node_id}/probe")
        if not probe["items"] and not probe["answered"] and not any(rights):
            return probe
        item = probe["items"][0]
        for right in rights:
            result = self.client.post(
                f"/nodes/{node_id}/probe/answer",
                probe_id=probe["probe_id"],
                item_id=item["item_id"],
                answer=self.answer_for(node_id, item, right),
            )
            item = result["next_item"]
        return result

    def lesson(self, node_id, **wish):
        self.client.post(f"/nodes/{node_id}/render", **wish)

        def written():
            lesson = self.client.get(f"/nodes/{node_id}/render")
            return "program" in lesson and lesson

        return self.course.company.eventually(written)

    def check_answer(self, node_id, right=True):
        """The body that answers the current check question."""
        item = self.client.post(f"/nodes/{node_id}/check")
        answer = self.answer_for(node_id, item, right)
        return {"item_id": item["item_id"], "answer": answer, "attempt_id": str(uuid4())}

    def check(self, node_id, *rights):
        """Answers one check question for each entry. The last result."""
        for right in rights:
            result = self.client.post(
                f"/nodes/{node_id}/answer", **self.check_answer(node_id, right)
            )
        return result

    def confirm(self, node_id):
        self.lesson(node_id)
        return self.client.post(f"/nodes/{node_id}/confirm")

    def learn(self, node_id):
        """By its check, or by confirming it if it has none."""
        if any(n["id"] == node_id and n["proof"] == "confirm" for n in self.overview()["nodes"]):
            return self.confirm(node_id)
        self.pre_test(node_id, False, False)
        return self.check(node_id, True, True, True)
