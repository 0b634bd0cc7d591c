"""A provider on loopback, which behaves and misbehaves as it is told."""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.protocols import protocol_at


@dataclass(frozen=True)
class Says:
    text: str
    # None ends the stream without saying why.
    finish: str | None = "stop"
    usage: tuple[int, int] | None = (1000, 200)
    reasoning: str = ""
    # After the text: "stall" sends nothing more, "ping" only signs of life, "drop" cuts the
    # connection, and "error" reports one inside the stream.
    then: str | None = None


@dataclass(frozen=True)
class Refuses:
    status: int
    message: str = "LEAKED provider text"
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Garbles:
    """A 200 whose body is not what the protocol promises."""

    body: str
    content_type: str = "text/event-stream"


class Provider:
    """Plays a step for each request, and repeats the last. A step may be a function of it."""

    def __init__(self):
        self.requests = []
        self.keys = []
        self.stopping = threading.Event()
        self._script = deque([Says("Hello.")])
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self._server.shutdown()
        self._server.server_close()

    def will(self, *steps):
        self._script = deque(steps)

    def next_step(self):
        return self._script.popleft() if len(self._script) > 1 else self._script[0]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def do_POST(self):
        provider = self.server.provider
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        provider.requests.append(request)
        provider.keys.append(self.headers["Authorization"])
        step = provider.next_step()
        step = step(request) if callable(step) else step
        with suppress(ConnectionError):
            if isinstance(step, Refuses):
                error = protocol_at(self.path).refusal(step)
                self._send(step.status, json.dumps(error), headers=step.headers)
            elif isinstance(step, Garbles):
                self._send(200, step.body, step.content_type)
            elif self.path.endswith("/embeddings"):
                self._embed(request)
            elif self.path.endswith("/invoke"):
                vector = [float(len(request["inputText"])), 1.0]
                self._send(200, json.dumps({"embedding": vector, "inputTextTokenCount": 1}))
            else:
                self._stream(protocol_at(self.path), step)

    def _begin(self, status, content_type, headers):
        self.send_response(status)
        for name, value in {"Content-Type": content_type, "Connection": "close", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, status, body, content_type="application/json", headers=None):
        data = body.encode()
        self._begin(status, content_type, {"Content-Length": str(len(data)), **(headers or {})})
        self.wfile.write(data)

    def _embed(self, request):
        """Each vector starts with its text's length. They come last first, as the API may."""
        texts = request["input"]
        rows = [
            {"object": "embedding", "index": index, "embedding": [float(len(text)), 1.0]}
            for index, text in enumerate(texts)
        ]
        usage = {"prompt_tokens": len(texts), "total_tokens": len(texts)}
        reply = {"object": "list", "model": request["model"], "data": rows[::-1], "usage": usage}
        self._send(200, json.dumps(reply))

    def _stream(self, protocol, step):
        self._begin(200, protocol.content_type, {"Transfer-Encoding": "chunked"})
        self._chunks(*protocol.opening(step))
        if step.then == "error":
            self._chunks(protocol.error(), b"")
        elif step.then:
            while step.then != "drop" and not self.server.provider.stopping.wait(0.02):
                if step.then == "ping":
                    self._chunks(protocol.ping)
        else:
            self._chunks(*(protocol.ending(step) if step.finish else ()), b"")

    def _chunks(self, *chunks):
        for data in chunks:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
