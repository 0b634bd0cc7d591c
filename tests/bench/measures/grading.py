"""The slowest grader: `validate_and_audit`, from its lock to the commit of its audit row."""

import statistics
import time
from uuid import UUID, uuid4

from skillnet.exercises.registry import TYPES
from skillnet.learning.fixed.submissions.submitting import Attempt, validate_and_audit
from skillnet.people import sessions
from skillnet_functions.catalog import SESSION_COOKIE
from tests.bench.harness import Result, running_bench
from tests.support.answering import sample
from tests.support.company import Company
from tests.support.static_course import static_course

LEARNERS = 100


def measure():
    samples = [sample(name) for name, kind in TYPES.items() if kind.marking == "code"]
    timings = {each["type"]: [] for each in samples}
    with running_bench() as bench:
        course = static_course(Company.found(bench), *samples)
        # Beforehand, so that no answer is timed in the wake of a sign-in or an upload.
        answers = [each for _ in range(LEARNERS + 1) for each in _answers(bench, course, samples)]
        for name, *arguments in answers:
            start = time.perf_counter()
            result = validate_and_audit(bench.platform, *arguments)
            timings[name].append(1000 * (time.perf_counter() - start))
            assert result.score
    # The first learner warms each type up.
    p95 = {name: statistics.quantiles(ms[1:], n=20)[-1] for name, ms in timings.items()}
    slowest = max(p95, key=p95.get)
    print(f"  The slowest is {slowest}; its median is {statistics.median(timings[slowest]):.1f} ms")
    yield Result("grade_p95_ms", round(p95[slowest], 1))


def _answers(bench, course, samples):
    learner = course.enroll()
    actor = sessions.holder_of(bench.platform, learner.client.http.cookies[SESSION_COOKIE])
    for exercise_id, each in zip(course.exercise_ids, samples, strict=True):
        answer = each["answer"]
        yield each["type"], actor, UUID(exercise_id), Attempt(answer=answer, attempt_id=uuid4())
