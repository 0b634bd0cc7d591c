"""The audit pack for 10,000 people on 10 courses, against the same for 1,000."""

import resource
import time
from functools import partial

from skillnet_functions import catalog
from tests.bench.harness import Result, on_own_server
from tests.support.audit_packs import fetched
from tests.support.company import Company
from tests.support.workforce import add_evidence, employ

SMALL, LARGE, COURSES = 1_000, 10_000, 10
(WORKER,) = (each for each in catalog.WORKERS if each.queue == "reports")


def measure():
    laps = {}
    for people in (SMALL, LARGE):
        with on_own_server(partial(_company_of, people)) as ask:
            laps[people] = seconds, megabytes, size = ask(_make, people)
        print(
            f"  {people} people: {seconds:.1f} s, {megabytes:.0f} MB of memory, {size:.0f} MB zip"
        )
    seconds, megabytes, _ = laps[SMALL]
    yield Result("audit_pack_share_of_worker_time", round(seconds / WORKER.timeout_seconds, 3), 1)
    yield Result("audit_pack_share_of_worker_memory", round(megabytes / WORKER.memory_mb, 2), 1)
    growth = (laps[LARGE][0] / LARGE) / (seconds / SMALL)
    yield Result("audit_pack_time_per_person_ratio", round(growth, 2), 1.3)


def _make(company, people):
    """Memory is the peak of the whole process, which also holds the API and the stand-in for S3."""
    ordered = company.admin.call("POST", "/audit-packs", {})
    start = time.perf_counter()
    company.place.settle()
    seconds = time.perf_counter() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    found = fetched(company.admin, ordered["id"])
    assert len(found.rows("standings")) == people * COURSES
    assert found.getinfo("questions.csv").file_size > 1000 * people
    return seconds, megabytes, sum(each.compress_size for each in found.infolist()) / 2**20


def _company_of(people, bench):
    company = Company.found(bench)
    employ(bench, company, people, COURSES)
    add_evidence(bench, company)
    return company
