"""The log, and the header that only CloudFront knows."""

import io
import json
import logging
import subprocess
import sys

import pytest

from skillnet.courses import grants
from skillnet_functions import catalog
from skillnet_functions.logs import InvocationFailed, logger
from skillnet_infra.local import events
from tests.support.bench import ORIGIN, invoke

PERSONAL = "Sample Person has an allergy"


@pytest.fixture
def log():
    stream = io.StringIO()
    before = logger.registered_handler.setStream(stream)
    yield stream
    logger.registered_handler.setStream(before)


def lines(log):
    return [json.loads(line) for line in log.getvalue().splitlines()]


def test_one_id_follows_a_request_through_the_jobs_that_it_leads_to(company, log):
    document_id = company.send_file("manual.md", b"# Ovens\n\nClean each oven once a day.")
    reply = company.admin.send("POST", f"/documents/{document_id}/process")
    company.place.settle()
    followed = [
        (line["function"], line["message"])
        for line in lines(log)
        if line["correlation_id"] == reply.headers["x-correlation-id"]
    ]
    assert followed[:5] == [
        ("documents", "Job sent"),
        ("documents", "Request served"),
        ("ingest-worker", "Job received"),
        ("ingest-worker", "Job sent"),
        ("authoring-worker", "Job received"),
    ]


def test_a_request_is_logged_by_the_functions_own_route(company, log):
    company.admin.send("GET", f"/courses/{company.org_id}")
    assert lines(log)[-1]["route"] == "GET /api/v1/courses/{course_id}"


def test_a_failed_request_logs_its_kind_and_place_but_not_its_words(company, log, monkeypatch):
    def fail(platform, actor):
        with platform.db.tenant(actor.org_id) as tx:
            tx.run("SELECT %(text)s::int", text=PERSONAL)

    monkeypatch.setattr(grants, "me", fail)
    assert company.admin.refused("GET", "/auth/me") == (500, "internal_error")
    (error,) = next(line["errors"] for line in lines(log) if line["message"] == "A request failed")
    assert (error["type"], error["cause"]) == ("InvalidTextRepresentation", "22P02")
    assert any(frame.endswith(" fail") for frame in error["stack"])
    assert PERSONAL not in log.getvalue()


def test_lambda_is_not_handed_the_words_of_an_exception(bench, log, monkeypatch):
    def fail(*arguments):
        raise ValueError(PERSONAL)

    monkeypatch.setattr("skillnet_functions.sweeper.sweep", fail)
    with pytest.raises(InvocationFailed, match=r"^ValueError: the log says where$") as raised:
        bench.sweep()
    assert raised.value.__suppress_context__
    assert lines(log)[-1]["errors"][0]["type"] == "ValueError"
    assert PERSONAL not in log.getvalue()


def test_what_a_library_logs_or_warns_is_left_out():
    script = f"""
import logging, warnings
from skillnet_functions.logs import invocation
logging.basicConfig(level={logging.INFO})
words = {PERSONAL!r}
with invocation(None, "request"):
    logging.getLogger("mangum").error(words, exc_info=KeyError(words), extra={{"a": words}})
    warnings.warn(words)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert [json.loads(line)["message"] for line in result.stdout.splitlines()] == [
        "A message from mangum is left out",
        "A message from py.warnings is left out",
    ]
    assert PERSONAL not in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("sent", "status"), [(None, 403), ("wrong", 403), ("señal", 403), ("right", 200)]
)
def test_a_gateway_answers_only_with_cloudfronts_header(company, sent, status):
    company.place.configure(origin_secret="right")
    cookie = f"{catalog.SESSION_COOKIE}={company.admin.http.cookies[catalog.SESSION_COOKIE]}"
    headers = [("Cookie", cookie), ("Origin", ORIGIN)]
    headers += [(catalog.ORIGIN_SECRET_HEADER.title(), sent)] if sent else []
    accounts = next(each for each in catalog.API_FUNCTIONS if each.name == "accounts")
    request = events.HttpRequest(method="GET", path="/api/v1/auth/me", headers=headers)
    connect = events.socket_event("$connect", f"socket-{company.org_id}", headers=headers)
    assert invoke(accounts, events.http_event(request))["statusCode"] == status
    assert invoke(catalog.SOCKETS, connect)["statusCode"] == status
