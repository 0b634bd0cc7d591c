"""Each API function's start and first reply, in a new process, and the memory that it takes."""

import json
import os
import subprocess
import sys
import time
from functools import partial

from skillnet.people.staff_lists.sheets import MOST_PEOPLE
from skillnet_functions.catalog import API_FUNCTIONS
from tests.bench.calls import event_for, provide_bare_row
from tests.bench.harness import Result, interleaved, running_bench
from tests.support.bench import function_for
from tests.support.company import PASSWORD, Company
from tests.support.staff_list import sample_csv
from tests.support.static_course import static_course

_FIRST_CALL = """
import importlib, json, sys, types
context = types.SimpleNamespace(function_name="bench", aws_request_id="first")
reply = importlib.import_module(sys.argv[1]).handler(json.load(sys.stdin), context)
# Not getrusage, whose peak starts at that of the process that started this one.
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(reply["statusCode"], int(peak.split()[1]) / 1024, file=sys.stderr, flush=True)
"""


def measure():
    with running_bench() as bench:
        company = Company.found(bench)
        provide_bare_row(bench)
        firsts, heaviest = _requests(company)
        assert firsts.keys() == {function.name for function in API_FUNCTIONS}
        peaks = {}
        bare = ("tests.bench.bare", event_for(company.admin, "GET", "/bare"))
        timers = [partial(_start, peaks, name, *call) for name, call in firsts.items()]
        baseline, *medians = interleaved(
            partial(_start, {}, "", *bare), *timers, rounds=5, warm_up=1
        )
        for name, call in heaviest.items():
            _start(peaks, name, *call)
        longest = {}
        _start(longest, "list", *_importing(company, MOST_PEOPLE))
    seconds, slowest = max(zip(medians, firsts, strict=True))
    print(f"  The slowest is {slowest}: {seconds:.2f} s, against {baseline:.2f} s")
    yield Result("cold_start", round(seconds / baseline, 2), 1.3)
    print(f"  The largest is {max(peaks, key=peaks.get)}")
    print(f"  Not counted: importing {MOST_PEOPLE:,} people takes {longest['list']:.0f} MiB")
    yield Result("api_memory_mib", round(max(peaks.values())), 128)


def _requests(company):
    """A read for each function, and the requests that load the most code or data."""
    admin, course, static = company.admin, company.live_course(), static_course(company)
    learner, (node,) = course.enroll(), course.node_ids
    learner.learn(node)
    static.enroll(learner.client)
    (certificate,) = admin.get("/certificates")["items"]
    own = ["/users/me/learner-profile", "/users/me/marks", "/users/me/export", "/chat"]
    own += [f"/courses/{course.id}/nodes", f"/exercises/{static.exercise_ids[0]}"]
    (topic,) = company.place.sql("SELECT live_revision_id FROM nodes WHERE id = %s", node)
    own += [f"/signs/{topic['live_revision_id']}"]
    reads = ["/health", "/auth/me", "/documents", "/enrollments", "/settings/models", course.path]
    reads += [f"{static.path}/modules", f"{static.path}/generation", "/people/template"]
    reads += ["/compliance/matrix", "/certificates", f"/courses/{course.id}/manual-versions"]
    reads += [f"/courses/{course.id}/{it}" for it in ("lesson-reports", "languages", "pictures")]
    reads += ["/settings/sso", "/settings/refreshers", "/records", "/observations", "/tokens"]
    reads += [f"/branding/{company.org_id}/manifest"]

    def call(client, method, path, body=None):
        function = function_for(method, f"/api/v1{path}")
        return function.name, (function.module, event_for(client, method, path, body))

    signing_in = {"username": admin.me["email"], "password": PASSWORD}
    heaviest = {
        "signing in": call(admin, "POST", "/auth/login", signing_in)[1],
        "printing": call(admin, "GET", f"/certificates/{certificate['id']}/pdf")[1],
        "importing 2,000 people": _importing(company, 2000),
    }
    calls = [call(learner.client, "GET", path) for path in own]
    return dict(calls + [call(admin, "GET", path) for path in reads]), heaviest


def _importing(company, people):
    event = event_for(company.admin, "POST", "/people/import")
    event |= {"body": sample_csv(people).decode(), "isBase64Encoded": False}
    return function_for("POST", "/api/v1/people/import").module, event


def _start(peaks, name, module, event):
    environment = os.environ | {"BARE_SECRET_ID": os.environ["DATABASE_SECRET_ID"]}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    start = time.perf_counter()
    command = [sys.executable, "-c", _FIRST_CALL, module]
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        process.stdin.write(json.dumps(event))
        process.stdin.close()
        said = process.stderr.readline()
        seconds = time.perf_counter() - start
        process.kill()
    assert said.startswith("200 "), f"{module}: {said}"
    peaks[name] = float(said.split()[1])
    return seconds
