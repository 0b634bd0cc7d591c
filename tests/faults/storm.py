"""Learners who keep going as the web app does, and the weather that they go through."""

import json
import threading
import time
from collections import Counter
from contextlib import suppress
from random import Random
from uuid import uuid4

import httpx
from websockets.exceptions import WebSocketException

from skillnet.base.db.failures import PASSING
from skillnet.documents.pictures.marks import hashes_in
from tests.support.company import answer_to
from tests.support.lesson_answers import RIGHT_OPTION, quiz_answer
from tests.support.refreshers import PATH as REFRESHERS
from tests.support.refreshers import answer_path

ENDINGS = ("ui_done", "done")
PATIENCE_SECONDS = 200


class Persistent:
    """A learner, author or script. `acknowledged` has each answer with a reply: (id, passed).

    One who is given the `publication`, a barrier, waits there with a question in hand.
    """

    def __init__(self, stage, client, keys, seed, publication=None):
        self.stage, self.client, self.keys, self.chance = stage, client, keys, Random(seed)
        self.acknowledged, self.met = [], Counter()
        self.publication, self.languages, self.pictures = publication, set(), []

    def take_course(self, studied, known):
        self._advanced_at = time.monotonic()
        self._pre_test(studied, right=False)
        self._study(studied)
        self._check(studied)
        return self._pre_test(known, right=True)["course_completed"]

    def take_refreshers(self):
        """All of today's, of which the second is missed."""
        self._advanced_at = time.monotonic()
        for right in (True, False, True):
            refresher = self._call("POST", REFRESHERS)["refresher"]
            if not right:
                self._await_publication()
            body = {"answer": self._answer_to(refresher, right)["answer"]}
            self._answer(answer_path(refresher), body, right, refresher["id"])
        return self._call("GET", REFRESHERS) == {"answered": 3, "waiting": 0}

    def edit(self, path, node, **changes):
        """A topic, in the draft beside the published course."""
        self._advanced_at = time.monotonic()
        nodes = self._call("GET", path)["nodes"]
        edited = [each | changes if each["id"] == node else each for each in nodes]
        assert self._call("PUT", path, {"nodes": edited})["unpublished_changes"]
        self._call("POST", f"{path}/nodes/{node}/review")
        self._await_publication()

    def publish(self, path):
        self._advanced_at = time.monotonic()
        self._call("POST", f"{path}/validate", {"retrain_node_ids": []})

    def take_induction(self, node, observation_id):
        """A topic that is read and confirmed, and an observation whose signature completes it."""
        self._advanced_at = time.monotonic()
        self._read(node)
        self._call("POST", f"/nodes/{node}/confirm")
        self._call("POST", f"/observations/{observation_id}/sign")

    def record_licence(self, course_id, user_id):
        """If a reply was lost, the repeat is told that the record is there."""
        self._advanced_at = time.monotonic()
        licence = {"course_id": course_id, "user_id": user_id, "completed_on": "2024-03-01"}
        self._call("POST", "/records", licence, done_if="already_recorded")

    def _await_publication(self):
        if publication := self.publication:
            self.publication = None
            publication.wait()
            self._advanced_at = time.monotonic()

    def _pre_test(self, node, right):
        probe = self._call("POST", f"/nodes/{node}/probe")
        item = probe["items"][0]
        while item:
            body = self._answer_to(item, right) | {"probe_id": probe["probe_id"]}
            result = self._answer(f"/nodes/{node}/probe/answer", body, right)
            item = result["next_item"]
        return result

    def _read(self, node):
        if request_id := self._call("POST", f"/nodes/{node}/render")["request_id"]:
            self._follow(f"node:{request_id}")
        return self._call("GET", f"/nodes/{node}/render")

    def _study(self, node):
        lesson = self._read(node)
        self.met[f"{lesson['origin']} lesson"] += 1
        self.languages.add(lesson["language"])
        shown = [it["picture"]["hash"] for it in lesson["figures"]]
        for name in [*hashes_in(lesson["program"]), *shown]:
            self.pictures.append(self._send("GET", f"/pictures/{name}/file").content)
        if RIGHT_OPTION in lesson["program"]:
            self._answer(f"/nodes/{node}/answer", quiz_answer(lesson), True)
        if self.chance.random() < 0.7:
            # The tutor, or Ask the manual.
            about = self.chance.choice([node, None])
            self.met["tutor" if about else "manual asked"] += 1
            question = {"message": f"How cold is fridge {self.chance.random()}?", "node_id": about}
            self._follow(self._call("POST", "/chat", question)["channel"])

    def _check(self, node):
        run = 0
        for right in [*self.chance.choice([[], [False], [True, False]]), True, True, True]:
            item = self._call("POST", f"/nodes/{node}/check")
            assert item["consecutive_correct"] == run
            self._await_publication()
            body = self._answer_to(item, right) | {"attempt_id": str(uuid4())}
            result = self._answer(f"/nodes/{node}/answer", body, right)
            run = run + 1 if right else 0
            assert (result["state"] == "mastered") == (run == 3)

    def _answer_to(self, item, right):
        self.met[item["item_type"]] += 1
        self.languages.add(item["language"])
        answer = answer_to(item, self.keys, right)
        return {"item_id": item["item_id"], "answer": answer}

    def _answer(self, path, body, right, refresher_id=None):
        result = self._call("POST", path, body)
        assert result["passed"] == right
        self.acknowledged.append((refresher_id or body["item_id"], right))
        self._advanced_at = time.monotonic()
        # As after a reply that the phone never got.
        if self.chance.random() < 0.15:
            assert self._call("POST", path, body) == result
            self.met["repeated answer"] += 1
        return result

    def _follow(self, channel):
        """By socket, coming back after each drop. What is heard must be what was stored."""
        heard = {}
        while not self._listen(channel, heard):
            self._pause("reconnection")
            # The app's poll, which has a session confirmed where a socket cannot.
            self._call("GET", f"/streams/{channel}")
        replay = self._call("GET", f"/streams/{channel}")
        assert replay["done"]
        assert [heard[seq] for seq in sorted(heard)] == replay["items"]

    def _listen(self, channel, heard):
        after = next(seq for seq in range(len(heard) + 1) if seq + 1 not in heard)
        with suppress(WebSocketException, OSError), self.stage.socket_of(self.client) as socket:
            socket.send(json.dumps({"action": "subscribe", "channel": channel, "after": after}))
            while not _is_whole(heard):
                event = json.loads(socket.recv(4))
                assert heard.setdefault(event["seq"], event) == event
        return _is_whole(heard)

    def _call(self, method, path, body=None, done_if=None):
        reply = self._send(method, path, body, done_if)
        return reply.json() if reply and reply.content else None

    def _send(self, method, path, body=None, done_if=None):
        while True:
            try:
                reply = self.client.send(method, path, body)
            except httpx.TransportError:
                self._pause("no reply")
                continue
            if reply.is_success:
                return reply
            # A reply with no `detail` is the gateway's, for a function that was killed.
            cause = reply.json().get("detail", {"code": "function killed"})["code"]
            if cause == done_if:
                return None
            if cause == "session_unconfirmed":
                self._call("POST", "/auth/sso/confirm")
            else:
                assert cause in (*PASSING, "function killed"), f"{path}: {reply.text}"
            self._pause(cause)

    def _pause(self, cause):
        self.met[cause] += 1
        waited = time.monotonic() - self._advanced_at
        assert waited < PATIENCE_SECONDS, f"still waiting after {self.met}"
        time.sleep(0.3)


def _is_whole(heard):
    last = heard.get(len(heard))
    gapless = last is not None and max(heard) == len(heard)
    return gapless and (last["event"] in ENDINGS or _is_failure(last))


def _is_failure(event):
    return event["event"] == "error" and not event["data"].get("fallback")


class Weather(threading.Thread):
    """Strikes as the learners advance, so that a slow machine sees the same storm as a fast one."""

    def __init__(self, stage, progress, seed):
        super().__init__()
        self.stage, self.progress = stage, progress
        self.calm, self.harm = threading.Event(), Counter()
        chance = Random(seed)
        # Each is (the share of the way at which it is due, what it is, what it strikes).
        self._due = sorted(
            (chance.uniform(earliest, latest), strike, target)
            for strike, target, earliest, latest in [
                *[("kill", "render-worker", 0.1, 0.2)] * 2,
                ("kill", "assist-worker", 0.1, 0.2),
                *[("kill", "learning", 0.1, 0.8)] * 2,
                *[("drop", "sockets", 0.15, 0.3)] * 3,
                *[("age", "sessions", 0.05, 0.6)] * 3,
                ("restart", "postgres", 0.2, 0.35),
                ("restart", "postgres", 0.5, 0.8),
                ("kill", "webhooks-worker", 0.5, 0.8),
            ]
        )

    def run(self):
        """Until the learners are done and every job has ended, for which there is time after."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and (not self.calm.is_set() or self.open_jobs()):
            if not self.calm.is_set():
                deadline = time.monotonic() + PATIENCE_SECONDS
            time.sleep(0.25)
            for each in [each for each in self._due if each[0] <= self.progress()]:
                # A blow that meets nothing is struck again.
                if struck := self._strike(*each[1:]):
                    self.harm[each[2]] += struck
                    self._due.remove(each)
                    break
            self._hasten_resends()

    def open_jobs(self):
        return self.stage.sql(
            """
            SELECT kind, status FROM jobs WHERE finished_at IS NULL
            UNION ALL SELECT event, status FROM webhook_deliveries WHERE status = 'pending'
            """
        )

    def _hasten_resends(self):
        """The wait before a lost message is sent again, 15 s and doubling, passes faster here."""
        self.stage.sql(
            """
            UPDATE jobs SET resend_at = resend_at - interval '4 seconds'
            WHERE id IN (SELECT id FROM jobs WHERE finished_at IS NULL FOR UPDATE SKIP LOCKED)
            """
        )
        # So does a webhook's back-off.
        self.stage.sql(
            "UPDATE webhook_deliveries SET next_try_at = now() WHERE next_try_at > now()"
        )

    def _strike(self, strike, target):
        if strike == "restart":
            self.stage.restart_postgres()
            return 1
        if strike == "age":
            due = "UPDATE sessions SET confirm_by = now() WHERE confirm_by > now() RETURNING id"
            return len(self.stage.sql(due))
        if strike == "drop":
            return self.stage.drop_sockets()
        if target.endswith("-worker") and not self.stage.sql(
            "SELECT FROM jobs WHERE queue = %s AND status = 'running' AND lease_until > now()",
            target.removesuffix("-worker"),
        ):
            return 0
        return self.stage.kill_function(target)
