"""Timing a handler alone: its event is built before the clock starts."""

import json
import time
from importlib import import_module

from skillnet.base.db.credentials import Credentials
from skillnet_infra.local import events
from tests.support.bench import function_for, invoke_with

_CONTEXT = events.lambda_context(function_for("GET", "/api/v1/health"))


def event_for(client, method, path, body=None):
    path, _, query = f"/api/v1{path}".partition("?")
    cookies = "; ".join(map("=".join, client.http.cookies.items()))
    headers = [("cookie", cookies), ("content-type", "application/json"), ("host", "127.0.0.1")]
    content = json.dumps(body).encode() if body else b""
    return events.http_event(
        events.HttpRequest(method=method, path=path, query=query, headers=headers, body=content)
    )


def seconds_for(client, method, path, body=None):
    module = function_for(method, f"/api/v1{path}".partition("?")[0]).module
    return _timed(module, event_for(client, method, path, body))


def bare_timer(bench, client, patch):
    provide_bare_row(bench)
    secret = bench.platform.settings.database_secret_id
    patch.setenv("BARE_DATABASE", Credentials.from_secret(secret).conninfo())
    return lambda: _timed("tests.bench.bare", event_for(client, "GET", "/bare"))


def provide_bare_row(bench):
    bench.sql(
        """
        CREATE TABLE bare AS SELECT 1 AS id, 'A row' AS note;
        GRANT SELECT ON bare TO PUBLIC
        """
    )


def _timed(module, event):
    handler = import_module(module).handler

    def timing(event, context):
        start = time.perf_counter()
        reply = handler(event, context)
        seconds = time.perf_counter() - start
        assert reply["statusCode"] in (200, 201, 202), reply["body"]
        return seconds

    return invoke_with(timing, event, _CONTEXT)
