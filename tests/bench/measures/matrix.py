"""The compliance matrix for 10,000 people by 20 courses, against the same for 1,000."""

import csv
import io
import time
from functools import partial

from skillnet_functions.runtime import platform
from tests.bench.harness import Result, interleaved, on_own_server
from tests.support.company import Company
from tests.support.workforce import employ

SMALL, LARGE, COURSES, PAGE = 1_000, 10_000, 20, 50
FIRST_PAGES = {
    "matrix_first_page_ratio": f"/compliance/matrix?limit={PAGE}",
    "matrix_overdue_first_page_ratio": f"/compliance/matrix?limit={PAGE}&status=overdue",
}
LAMBDA_MEGABYTES = 6


def measure():
    with (
        on_own_server(partial(_company_of, SMALL)) as small,
        on_own_server(partial(_company_of, LARGE)) as large,
    ):
        for name, path in FIRST_PAGES.items():
            timers = (partial(ask, _time_page, path) for ask in (small, large))
            few, many = interleaved(*timers, rounds=41, warm_up=10)
            print(f"  {path}: {few * 1000:.0f} ms, and {many * 1000:.0f} ms")
            yield Result(name, round(many / few, 2), 2)
        timers = (partial(large, timer) for timer in (_time_totals, _time_bare_count))
        totals, bare = interleaved(*timers, rounds=9, warm_up=2)
        print(f"  Totals: {totals * 1000:.0f} ms, against a bare count's {bare * 1000:.0f} ms")
        yield Result("totals_ratio", round(totals / bare, 2), 4)
        seconds, size = large(_export)
        print(f"  Export of {LARGE} people: {seconds:.1f} s")
        # Lambda carries it as base64.
        yield Result("matrix_export_megabytes", round(size * 4 / 3 / 1e6, 2), LAMBDA_MEGABYTES)


def _timed(admin, path):
    start = time.perf_counter()
    reply = admin.http.get(f"/api/v1{path}").raise_for_status()
    return time.perf_counter() - start, reply


def _time_page(admin, path):
    seconds, reply = _timed(admin, path)
    page = reply.json()
    assert (len(page["items"]), len(page["items"][-1]["cells"])) == (PAGE, COURSES)
    return seconds


def _time_totals(admin):
    seconds, reply = _timed(admin, "/compliance/totals")
    assert sum(reply.json()["overall"].values()) == LARGE * COURSES
    return seconds


def _time_bare_count(admin):
    """As the app's role, under row security, on the handlers' own connection."""
    start = time.perf_counter()
    with platform().db.tenant(admin.me["org_id"]) as tx:
        counts = tx.values("SELECT count(*) FROM enrollments GROUP BY course_id")
    seconds = time.perf_counter() - start
    assert counts == [LARGE] * COURSES
    return seconds


def _export(admin):
    seconds, reply = _timed(admin, "/compliance/export")
    _, *people = csv.reader(io.StringIO(reply.text))
    assert sum(all(row[6 : 6 + 2 * COURSES]) for row in people) == LARGE
    return seconds, int(reply.headers["content-length"])


def _company_of(people, bench):
    company = Company.found(bench)
    employ(bench, company, people, COURSES)
    # Else autovacuum would come at some point during the timings, and change the plans.
    bench.sql("VACUUM")
    return company.admin
