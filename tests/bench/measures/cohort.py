"""400 learners on a cold course, calling the real handlers as the app does, on a simulated clock.

A lesson is written the moment that a worker is free, and counts as ready once the time for its
writing and its second reading has passed.
"""

import heapq
from collections import deque
from functools import cache
from itertools import count
from random import Random

from skillnet_functions.catalog import WORKERS
from skillnet_infra.assets import FIXTURES
from tests.bench.harness import Result, running_bench
from tests.support.company import Company
from tests.support.lesson_answers import lesson_text

LEARNERS, APART, ANSWERING, RIGHT = 400, 5, 10, 0.6
# The second reader takes 0.5 s to begin, and writes 200 tokens at 100 a second.
WRITING, SECOND_READING = 7.5, 2.5
TITLES = ["Cashier", "Baker", "Butcher", "Stocker", "Cleaner", "Driver", "Supervisor", "Florist"]


def measure():
    with running_bench() as bench:
        cohort = _Cohort(bench, _course(bench), Random(1))
        cohort.run()
    served, written = len(cohort.waits), len(cohort.ready_at)
    print(f"  {served} lessons served and {written} written; longest wait {max(cohort.waits)} s")
    yield Result("lessons_ready", round(cohort.waits.count(0) / served, 3), 0.95, "higher")
    yield Result("lessons_shared", round(1 - written / served, 3), 0.75, "higher")


def _course(bench):
    bench.configure(llm_model="fixture/demo", llm_fixture_dir=FIXTURES / "answers")
    company, manual = Company.found(bench), FIXTURES / "manuals" / "shop-handbook.md"
    course = company.new_course(company.upload(manual.name, manual.read_bytes()))
    course.put(course.propose()["nodes"][:6])
    course.publish().items = cache(course.items)
    bench.model_answers("lesson", lesson_text())
    return course


class _Cohort:
    def __init__(self, bench, course, chance):
        self.bench, self.course, self.chance = bench, course, chance
        self.nodes = course.node_ids
        self.only_confirmed = {node["id"] for node in course.nodes if node["proof"] == "confirm"}
        self.now, self.agenda, self.order = 0, [], count()
        self.queues = {worker: deque() for worker in WORKERS}
        self.busy_until = {worker: [] for worker in WORKERS}
        # By job.
        self.ready_at = {}
        # For each lesson served, the seconds from the end of its pre-test.
        self.waits = []

    def run(self):
        for number in range(LEARNERS):
            self._plan(number * APART, self._learner())
        while self.agenda:
            self.now, _, life = heapq.heappop(self.agenda)
            self._work()
            if (pause := next(life, None)) is not None:
                self._plan(self.now + pause, life)
            self._work()

    def _plan(self, moment, life):
        heapq.heappush(self.agenda, (moment, next(self.order), life))

    def _work(self):
        for worker, message in self.bench.take_messages():
            self.queues[worker].append(message)
        for worker, queue in self.queues.items():
            busy = self.busy_until[worker] = [at for at in self.busy_until[worker] if at > self.now]
            while queue and len(busy) < worker.concurrency:
                assert self.bench.deliver(worker, queue.popleft())
                written = self.bench.sql("SELECT job_id::text FROM renders WHERE status = 'ready'")
                for job_id in {row["job_id"] for row in written} - self.ready_at.keys():
                    ready = self.ready_at[job_id] = self.now + WRITING + SECOND_READING
                    busy.append(ready)
                    self._plan(ready, iter(()))

    def _learner(self):
        pick = self.chance.choices
        learner = self.course.enroll(
            role_title=pick(TITLES)[0],
            experience_level=pick(["none", "some", "experienced"], [30, 40, 30])[0],
            preset=pick(["standard", "focus", "fast"], [70, 15, 15])[0],
        )
        learner.client.post(f"/courses/{self.course.id}/prefetch")
        for node in self.nodes:
            verdict = yield from self._pre_test(learner, node)
            if verdict == "learning":
                yield from self._lesson(learner, node)
                yield from self._check(learner, node)

    def _pre_test(self, learner, node):
        opened = learner.client.send("POST", f"/nodes/{node}/probe").json()
        if "detail" in opened:
            assert opened["detail"]["code"] == "node_locked"
            return None
        if not opened["items"]:
            return opened["verdict"]
        item = opened["items"][0]
        while True:
            yield ANSWERING
            answer = learner.answer_for(node, item, self.chance.random() < RIGHT)
            said = {"probe_id": opened["probe_id"], "item_id": item["item_id"], "answer": answer}
            result = learner.client.post(f"/nodes/{node}/probe/answer", **said)
            if result["verdict"]:
                return result["verdict"]
            if result["render_hint"] == "prefetch":
                learner.client.post(f"/nodes/{node}/render", prefetch=True)
            item = result["next_item"]

    def _lesson(self, learner, node):
        asked_at, job_id = self.now, learner.client.post(f"/nodes/{node}/render")["request_id"]
        while self.ready_at.get(job_id, self.now + 1) > self.now:
            yield 0.5
        self.waits.append(self.now - asked_at)
        assert learner.client.get(f"/nodes/{node}/render")["origin"] == "model"
        learner.client.post(f"/courses/{self.course.id}/prefetch", after_node_id=node)

    def _check(self, learner, node):
        if node in self.only_confirmed:
            yield ANSWERING
            learner.client.post(f"/nodes/{node}/confirm")
            return
        state = "learning"
        while state == "learning":
            yield ANSWERING
            state = learner.check(node, self.chance.random() < RIGHT)["state"]
