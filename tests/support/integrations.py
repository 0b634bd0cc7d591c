"""A company's other systems: one that calls with a token, and one that receives webhooks."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import get_args

from standardwebhooks import Webhook

from skillnet.records.webhooks.webhook import Event
from tests.support.company import Client


def with_token(place, secret):
    http = place.http()
    http.headers["authorization"] = f"Bearer {secret}"
    return Client(http)


def script(company, *scopes, by=None, **more):
    """A client that has a new token, and no cookie."""
    made = (by or company.admin).post("/tokens", name="Sample sync", scopes=scopes, **more)
    client = with_token(company.place, made["token"])
    client.token = made
    return client


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        status = self.server.answer(body)
        self.server.requests.append((dict(self.headers), body, status))
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """On loopback. `answer` gives the status of its reply to a body."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hooks?key=sample-key-in-the-address"
        self.requests, self.answer = [], lambda body: 204

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def subscribe(self, admin, *events):
        made = admin.post("/webhooks", url=self.url, events=events or get_args(Event))
        self.secret, self.path = made["secret"], f"/webhooks/{made['id']}"
        return self

    def accepted(self):
        """By `webhook-id`, as the reference library verifies them."""
        return {
            headers["webhook-id"]: Webhook(self.secret).verify(body, headers)
            for headers, body, status in list(self.requests)
            if status < 300
        }
