"""A random walk through a course by learners, their manager, an admin and an unreliable model.

The walk keeps its own account of what each learner has earned, from the answers that it sent.
"""

from collections import Counter, defaultdict
from datetime import timedelta
from uuid import uuid4

from tests.support.company import SECTIONS, answer_to
from tests.support.lesson_answers import lesson_text, quiz_answer
from tests.support.statement_bank import ask, full_bank, statements

# The refusals that a well-formed request may meet. Any other, or a server error, ends the walk.
EXPECTED = {
    *("course_updating", "course_archived", "node_locked", "probe_open", "already_mastered"),
    *("cycle_closed", "cycle_open", "no_more_versions", "no_more_hints", "already_solved"),
    *("no_check", "check_required", "lesson_not_read"),
}


class Ledger:
    """What one learner has shown on one node since it last had to be retrained."""

    def __init__(self):
        self.pre_test, self.run, self.misses, self.earned = [], 0, 0, False
        # By the id of each question or statement missed: what the misses cost, as (run, misses).
        self.lost, self.lost_in_pre_test = defaultdict(list), []
        # Since a publication, which may have ended a run or given one back: the most it can be.
        self.longest_run = None

    def is_published_anew(self, corrected):
        given_back = [cost for item_id in corrected for cost in self.lost.pop(item_id, [])]
        runs = [self.run, self.longest_run or 0, *(run for run, _ in given_back)]
        self.longest_run = max(runs)
        self.misses = max(0, self.misses - sum(misses for _, misses in given_back))
        for item_id in corrected & set(self.lost_in_pre_test):
            self.lost_in_pre_test.remove(item_id)
            self.pre_test.remove(False)
        return bool(given_back)


class Walk:
    def __init__(self, bench, company, chance):
        self.bench, self.company, self.chance = bench, company, chance
        self.manager = company.hire("manager")
        self.course = company.new_course()
        self.course.propose(source_only=True)
        first = self._new_node(SECTIONS[0])
        second = self._new_node(SECTIONS[1]) | {"prerequisite_node_ids": [first["id"]]}
        self.course.put([first, second])
        ask(self.course, first["id"], full_bank())
        self.ledgers, self.keys, self.seen = defaultdict(Ledger), {}, Counter()
        # What the admin is in the middle of: "archive", "paused edit" or "edit".
        self.admin_task = None
        self._publish()
        self.model_changes()

    @property
    def is_closed(self):
        return self.admin_task in ("archive", "paused edit")

    def newcomer(self):
        experience = self.chance.choice(["unknown", "none", "experienced"])
        person = self.company.hire(manager=self.manager, experience_level=experience)
        learner = self.course.enroll(person)
        learner.skill = self.chance.choice([0.1, 0.4, 0.8])
        return learner

    def attempt(self, client, path, **body):
        reply = client.send("POST", path, body or None)
        if reply.is_success:
            return reply.json()
        assert reply.status_code < 500, f"{path}: {reply.text}"
        code = reply.json()["detail"]["code"]
        assert code in EXPECTED, f"{path}: {reply.text}"
        self.seen[code] += 1
        return None

    def answers(self, learner, node, right):
        """Whichever question is due. False if none is."""
        probe = self.attempt(learner.client, f"/nodes/{node}/probe")
        if probe and probe["items"]:
            self._answers_pre_test(learner, node, probe, right)
            return True
        if probe and probe["state"] != "mastered" and self.only_read[node]:
            self.reads(learner, node)
            self.confirms(learner, node)
            return False
        item = probe and self.attempt(learner.client, f"/nodes/{node}/check")
        if item:
            self._answers_check(learner, node, item, right)
        return bool(item)

    def studies(self, learner, node):
        for _ in range(self.chance.choice([1, 3, 9])):
            if not self.answers(learner, node, self.chance.random() < learner.skill):
                return

    def keeps_missing(self, learner, node):
        """Enough for a pre-test and a cycle."""
        for _ in range(8):
            if not self.answers(learner, node, right=False):
                return

    def reads(self, learner, node):
        path = f"/nodes/{node}"
        if not self.attempt(learner.client, f"{path}/render", force=self.chance.random() < 0.3):
            return
        if self.chance.random() < 0.3:
            self.bench.lose_messages()
            self.bench.sweep(all_workers_stopped=True)
        self.bench.settle()
        lesson = learner.client.get(f"{path}/render")
        self.seen[lesson["origin"]] += 1
        for _ in range(self.chance.choice([1, 4]) if "QuizItem" in lesson["program"] else 0):
            body = quiz_answer(lesson, self.chance.random() < learner.skill)
            learner.client.post(f"{path}/answer", **body)
            self.attempt(learner.client, f"{path}/hint", item_id=body["item_id"])

    def confirms(self, learner, node):
        had_earned = self.ledgers[learner.id, node].earned
        if self.attempt(learner.client, f"/nodes/{node}/confirm") and not had_earned:
            assert self.only_read[node]
            self._earns(learner, node, "confirmation")

    def leaves_the_check(self, learner, node):
        self.attempt(learner.client, f"/nodes/{node}/check")
        left = self.attempt(learner.client, f"/nodes/{node}/check/leave")
        if left and self.critical[node]:
            ledger = self.ledgers[learner.id, node]
            ledger.run, ledger.longest_run = 0, None
            self.seen["left for the lesson"] += left["restarted"]

    def asks_for_help(self, learner, node):
        self.attempt(learner.client, f"/nodes/{node}/help")

    def erases(self, learner, node):
        learner.client.call("DELETE", "/users/me/learner-profile")

    def is_reopened(self, learner, node):
        if self.attempt(self.manager, f"/nodes/{node}/reopen", user_id=learner.id):
            self.ledgers[learner.id, node].misses = 0

    def is_waived(self, learner, node):
        if self.attempt(self.manager, f"/nodes/{node}/waive", user_id=learner.id, reason="Seen"):
            self._earns(learner, node, "waiver")

    def a_week_passes(self):
        self.bench.wait(timedelta(days=7))
        for ledger in self.ledgers.values():
            ledger.misses = 0

    def model_changes(self):
        text, fault = self.chance.choice(
            [(lesson_text(), {}), ("", {"fail": "bad_key"}), ("root = Iframe(", {})]
        )
        for use_case in ("lesson", "lesson_repair"):
            self.bench.model_answers(use_case, text, **fault)

    def admin_acts(self, task=None):
        """Archives the course, or edits it, mostly while it stays open. The next call ends that."""
        if self.admin_task:
            self.admin_finishes()
            return
        tasks = ["archive", "paused edit", "edit", "edit", "edit"]
        self.admin_task = task or self.chance.choice(tasks)
        if self.admin_task == "archive":
            self.course.admin.post(f"/courses/{self.course.id}/archive")
            return
        if self.admin_task == "paused edit":
            self.course.admin.post(f"{self.course.path}/unvalidate")
        nodes = self._edited(self.course.nodes)
        self.course.put([node | {"position": at} for at, node in enumerate(nodes, 1)])
        self._edit_questions(*(node["id"] for node in nodes[:2]))

    def admin_finishes(self):
        if self.admin_task == "archive":
            self.course.admin.post(f"/courses/{self.course.id}/restore")
        elif self.admin_task == "edit" and self.chance.random() < 0.3:
            self.course.admin.post(f"{self.course.path}/discard")
            self.seen["discarded"] += 1
        elif self.admin_task:
            kept = [node for node in self.course.node_ids if node in self.critical]
            retrain = [self.chance.choice(kept)] if kept and self.chance.random() < 0.4 else []
            self._publish(retrain_node_ids=retrain)
            for key in [key for key in self.ledgers if key[1] in retrain]:
                self._retrains(key)
        self.admin_task = None

    def _retrains(self, key):
        """Someone who has only begun an optional node carries on with it."""
        if self.ledgers[key].earned or self.critical[key[1]]:
            self.seen["retraining"] += 1
            del self.ledgers[key]

    def _edited(self, nodes):
        """The first node stays critical, as a course needs one."""
        edit = self.chance.choice(["reword", "criticality", "add or drop"])
        if edit == "reword":
            return [nodes[0] | {"summary": f"Wording {self.chance.random()}."}, *nodes[1:]]
        if edit == "criticality":
            flipped = "recommended" if nodes[1]["criticality"] == "critical" else "critical"
            threshold = 0.9 if flipped == "critical" else 0.8
            changed = nodes[1] | {"criticality": flipped, "mastery_threshold": threshold}
            return [nodes[0], changed, *nodes[2:]]
        return nodes[:2] if nodes[2:] else [*nodes, self._new_node(SECTIONS[2])]

    def _edit_questions(self, first, second):
        edit = self.chance.choice(["key", "key", "key", "proof", "proof", "bank"])
        if edit == "proof":
            proof = "check" if self.only_read[second] else "confirm"
            self.course.admin.call(
                "PUT", f"{self.course.path}/nodes/{second}/proof", {"proof": proof}
            )
        elif edit == "bank":
            ask(self.course, first, self.chance.choice([statements(4, rules=2), statements(12)]))
        else:
            asked = [item["item_id"] for item in self.course.items(first)]
            lost = [item_id for ledger in self.ledgers.values() for item_id in ledger.lost]
            item_id = next((each for each in reversed(lost) if each in asked), asked[0])
            self.course.miskey(first, item_id)
            # It was its rule's only right statement, or its only wrong one.
            if self.course.nodes[0]["shortfalls"]:
                self.course.miskey(first, item_id)

    def _new_node(self, section):
        return {
            "id": str(uuid4()),
            "title": section,
            "summary": f"What the manual says on {section.lower()}.",
            "criticality": "critical",
            "source_headings": [section],
        }

    def _publish(self, **validation):
        self.course.publish(**validation)
        # By node, in the course's order.
        self.critical = {n["id"]: n["criticality"] == "critical" for n in self.course.nodes}
        self.only_read = {n["id"]: n["proof"] == "confirm" for n in self.course.nodes}
        for node in self.critical:
            was = {item["item_id"]: item["key"] for item in self.keys.get(node, [])}
            self.keys[node] = items = self.course.items(node)
            corrected = {
                it["item_id"] for it in items if was.get(it["item_id"], it["key"]) != it["key"]
            }
            for ledger in (ledger for key, ledger in self.ledgers.items() if key[1] == node):
                self.seen["given back"] += ledger.is_published_anew(corrected)

    def _missed_in(self, node, item):
        """The id of what a wrong answer to it gets wrong."""
        if item["item_type"] != "sort":
            return item["item_id"]
        return next(it["item_id"] for it in self.keys[node] if it["question"] == item["options"][0])

    def _answer(self, node, item, right):
        """By the published key, whatever the draft says."""
        self.seen["answered beside a draft"] += self.admin_task == "edit"
        self.seen[item["item_type"]] += 1
        answer = answer_to(item, self.keys[node], right)
        return {"item_id": item["item_id"], "answer": answer}

    def _answers_pre_test(self, learner, node, probe, right):
        ledger, body = self.ledgers[learner.id, node], self._answer(node, probe["items"][0], right)
        result = learner.client.post(
            f"/nodes/{node}/probe/answer", probe_id=probe["probe_id"], **body
        )
        ledger.pre_test.append(right)
        if not right:
            ledger.lost_in_pre_test.append(self._missed_in(node, probe["items"][0]))
        assert len(ledger.pre_test) <= 3, "a pre-test was given twice"
        if result["verdict"] == "mastered":
            assert sum(ledger.pre_test) >= (3 if self.critical[node] else 2)
            self._earns(learner, node, "pre-test")

    def _answers_check(self, learner, node, item, right):
        ledger = self.ledgers[learner.id, node]
        assert ledger.misses < 6, "a closed check dealt a question"
        if ledger.longest_run is not None:
            assert item["consecutive_correct"] <= ledger.longest_run
            ledger.run, ledger.longest_run = item["consecutive_correct"], None
        assert item["consecutive_correct"] == ledger.run
        if not right:
            ledger.lost[self._missed_in(node, item)].append((ledger.run, self.critical[node]))
        body = self._answer(node, item, right)
        learner.client.post(f"/nodes/{node}/answer", attempt_id=str(uuid4()), **body)
        ledger.run = ledger.run + 1 if right else 0
        ledger.misses = ledger.misses + (not right) if self.critical[node] else 0
        if ledger.run == 3:
            self._earns(learner, node, "check")

    def _earns(self, learner, node, route):
        self.ledgers[learner.id, node].earned = True
        self.seen[route] += 1
