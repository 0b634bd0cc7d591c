"""The real handlers, called in the test's own process with the events that AWS would send."""

import asyncio
import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from ipaddress import IPv6Address
from random import Random
from uuid import uuid4

import boto3
import httpx
import pytest
from moto.s3.models import s3_backends
from moto.server import ThreadedMotoServer
from moto.sqs.models import sqs_backends

from skillnet.base.db.database import Database
from skillnet.base.jobs.queues import MAIL_FEEDBACK
from skillnet_functions import catalog, runtime
from skillnet_infra.local import events
from skillnet_infra.local.databases import provision
from tests.support.lesson_answers import write_reader
from tests.support.superuser import Superuser

ORIGIN = "http://127.0.0.1:8000"

# Mangum needs a thread with an event loop that is not running, and Playwright runs the main one's.
_THREADS = ThreadPoolExecutor(
    16, initializer=lambda: asyncio.set_event_loop(asyncio.new_event_loop())
)
_superuser_of = cache(Superuser)
_KEPT = {}


def invoke(function, event):
    handler = import_module(function.module).handler
    return invoke_with(handler, event, events.lambda_context(function))


def invoke_with(handler, event, context):
    return _THREADS.submit(handler, event, context).result()


@contextmanager
def workbench(postgres_url):
    """A migrated database, queues and a bucket. Yields the environment that leads to them."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    moto = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    moto.start()
    endpoint = f"http://127.0.0.1:{moto.get_host_and_port()[1]}"
    environment = {
        "AWS_ENDPOINT_URL": endpoint,
        "UPLOAD_BUCKET": "bench-uploads",
        "QUEUE_URL_PREFIX": f"{endpoint}/{events.ACCOUNT}/",
        "WEBSOCKET_ENDPOINT": endpoint,
        "APP_ORIGINS": ORIGIN,
        "MAIL_CONFIGURATION_SET": "bench",
        "ENCRYPTION_KEY_SECRET_ID": "encryption-key",
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_ENDPOINT_URL", endpoint)
        environment |= _provisioned(postgres_url, "bench")
        for name, value in environment.items():
            patch.setenv(name, value)
        boto3.client("secretsmanager").create_secret(Name="encryption-key", SecretString="sample")
        boto3.client("s3").create_bucket(Bucket="bench-uploads")
        for worker in catalog.WORKERS:
            boto3.client("sqs").create_queue(QueueName=worker.queue)
        boto3.client("sqs").create_queue(QueueName=MAIL_FEEDBACK)
        invoke(catalog.MIGRATE, {})
    yield environment
    moto.stop()


def _provisioned(postgres_url, database):
    """The settings that lead to it."""
    roles, secrets = provision(postgres_url, database), boto3.client("secretsmanager")
    for role, secret in (("app", roles.app), ("owner", roles.owner)):
        secrets.create_secret(Name=f"{database}-{role}", SecretString=json.dumps(secret))
    return {
        "DATABASE_SECRET_ID": f"{database}-app",
        "DATABASE_OWNER_SECRET_ID": f"{database}-owner",
    }


@cache
def _routes():
    return [
        (route.method, re.compile(re.sub(r"\{\w+\}", "[^/]+", route.path)), function)
        for function in catalog.API_FUNCTIONS
        for route in function.routes()
    ]


def function_for(method, path):
    return next(it for verb, route, it in _routes() if verb == method and route.fullmatch(path))


def _serve(request):
    function = function_for(request.method, request.url.path)
    path, _, query = request.url.raw_path.decode().partition("?")
    event = events.http_event(
        events.HttpRequest(
            method=request.method,
            path=path,
            query=query,
            headers=request.headers.multi_items(),
            body=request.read(),
        )
    )
    reply = events.http_reply(invoke(function, event))
    return httpx.Response(reply.status, headers=list(reply.headers), content=reply.body)


class Bench:
    def __init__(self, environment, postgres_url, monkeypatch, folder):
        self._environment = environment
        self._postgres_url = postgres_url
        self._monkeypatch = monkeypatch
        self._answers = folder / "answers"
        self._database = "bench"
        # Tests share the counts of failed sign-ins, so each calls from a network of its own.
        self._address = str(IPv6Address((0x20010DB8 << 96) | (uuid4().int >> 32)))

    def __enter__(self):
        # A test is dealt the same questions on every run, also after `configure`.
        self._monkeypatch.setattr("skillnet.base.platform.SystemRandom", lambda: Random(1))
        self._monkeypatch.setattr("skillnet.base.platform.Database", self._connected)
        self.configure(**self._environment)
        return self

    def __exit__(self, *error):
        self.lose_messages()
        # moto copies every file in the bucket for each listing of versions.
        s3_backends[events.ACCOUNT]["aws"].buckets["bench-uploads"].keys.clear()
        self.sql("UPDATE jobs SET status = 'completed' WHERE status IN ('pending', 'running')")
        self.sql("DELETE FROM webhook_deliveries WHERE status = 'pending'")
        if self._database != "bench":
            _superuser_of(self._postgres_url).leave(self._database)
            self.platform.db.close()
        runtime.platform.cache_clear()

    @property
    def platform(self):
        return runtime.platform()

    def configure(self, **settings):
        """As if the functions were deployed again with these settings."""
        if runtime.platform.cache_info().currsize and self._database != "bench":
            self.platform.db.close()
        for name, value in settings.items():
            self._monkeypatch.setenv(name.upper(), str(value))
        runtime.platform.cache_clear()

    def _connected(self, conninfo):
        """The shared database keeps its connections, and so its plans, as a warm function does."""
        if self._database != "bench":
            return Database(conninfo)
        return _KEPT.setdefault(self._postgres_url, Database(conninfo))

    def use_database(self, name=None):
        """Another than the one that all tests share: a new one, unless it is named."""
        self._database = name or f"own_{uuid4().hex[:8]}"
        self.configure(**_provisioned(self._postgres_url, self._database))
        invoke(catalog.MIGRATE, {})

    def model_answers(self, use_case, text, **labels):
        """Configures the fixture model, and gives it this answer. `fail="…"` makes it fail.

        Its second reader agrees with every lesson, until it is given another answer.
        """
        if not self._answers.exists():
            self._answers.mkdir()
            write_reader(self._answers)
            self.configure(llm_model="fixture/tests", llm_fixture_dir=self._answers)
        name = "-".join([use_case, *(str(value) for key, value in labels.items() if key != "fail")])
        header = [f"{'@' if key == 'fail' else ''}{key}: {value}" for key, value in labels.items()]
        path = self._answers / f"{re.sub(r'[^a-z0-9_]+', '-', name.lower())}.txt"
        path.write_text("\n".join([f"use_case: {use_case}", *header, "---", text]))

    def wait(self, delay):
        """Moves the clock that the learning rules read."""
        clock = self.platform.now
        self.platform.now = lambda: clock() + delay

    def http(self):
        headers = {catalog.VIEWER_HEADER: self._address}
        return httpx.Client(transport=httpx.MockTransport(_serve), base_url=ORIGIN, headers=headers)

    def found(self, email, password):
        event = {"action": "create_organization", "name": f"Sample shop {uuid4().hex[:8]}"}
        admin = {"email": email, "password": password, "full_name": "Sample Admin"}
        return invoke(catalog.OPERATIONS, event | {"admin": admin})["result"]

    def sql(self, statement, *params):
        """As the superuser, past row security: for looking at rows and for staging accidents."""
        return _superuser_of(self._postgres_url).sql(self._database, statement, *params)

    def settle(self):
        """Deliver messages until every queue is empty."""
        while waiting := self.take_messages():
            for worker, message in waiting:
                assert self.deliver(worker, message), "the worker failed; its log says why"

    def take_messages(self):
        """Empties the queues, so that a test can deliver each message late, twice or never."""
        # Straight from moto's memory: asking it over HTTP would slow every test down.
        sqs, taken = sqs_backends[events.ACCOUNT][events.REGION], []
        for worker in catalog.WORKERS:
            while found := sqs.receive_message(worker.queue, 10, 0, 30):
                for each in found:
                    sqs.delete_message(worker.queue, each.receipt_handle)
                    handles = {"MessageId": each.id, "ReceiptHandle": each.receipt_handle}
                    taken.append((worker, handles | {"Body": each.body}))
        return taken

    lose_messages = take_messages

    def deliver(self, worker, message):
        result = invoke(worker, events.sqs_event(worker.queue, [message]))
        return not events.failed_message_ids(result)

    def sweep(self, **event):
        return invoke(catalog.SWEEPER, event)["resent"]
