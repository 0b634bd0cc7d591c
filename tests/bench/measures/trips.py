"""Round trips to Postgres for a whole request, from finding the session to the commit."""

from functools import partial
from uuid import uuid4

from skillnet.exercises.registry import TYPES
from tests.bench.harness import Result, running_bench
from tests.bench.measures.handlers import warm_learner
from tests.db.round_trips import counting
from tests.support.answering import sample
from tests.support.company import Company
from tests.support.static_course import static_course

# The driver prepares a statement on its sixth use, which may take a trip of its own.
_WARM_UP = 6


def measure():
    with running_bench() as bench:
        yield from counted(bench, [name for name, kind in TYPES.items() if kind.marking == "code"])


def counted(bench, exercise_types):
    """The most that any of the warm requests took."""
    company = Company.found(bench)
    learner = warm_learner(bench, company)
    node, optional = learner.course.node_ids
    samples = [sample(name) for name in exercise_types]
    fixed = static_course(company, *samples)
    pupil, exercise_ids = fixed.enroll(), fixed.exercise_ids

    def read():
        assert learner.client.get(f"/nodes/{node}/render")["program"]

    def answer(right):
        body = learner.check_answer(optional, right)
        return partial(learner.client.post, f"/nodes/{optional}/answer", **body)

    def submit(exercise_id, given):
        body = {"answer": given["answer"], "attempt_id": str(uuid4())}
        assert pupil.client.post(f"/exercises/{exercise_id}/submit", **body)["score"]

    with counting(bench) as proxy:
        for _ in range(_WARM_UP):
            read()
        reads = proxy.trips_of(read)
        answers = [proxy.trips_of(answer(right)) for right in (True, False, False, True)]
        grades = [
            proxy.trips_of(partial(submit, *it)) for it in zip(exercise_ids, samples, strict=True)
        ]
    return [
        Result("lesson_read_trips", reads, 4),
        Result("answer_trips", max(answers), 6),
        Result("grade_trips", max(grades), 8),
    ]
