"""Starting and stopping the whole local stage."""

import os
import secrets
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import uvicorn

from skillnet.base.errors import Conflict
from skillnet_functions.catalog import INDEXER, SWEEPER, Function
from skillnet_infra.local.address import Address
from skillnet_infra.local.backend import Backend, running_backend
from skillnet_infra.local.embedder import chosen_embedder
from skillnet_infra.local.gateway import Gateway
from skillnet_infra.local.socket_api import MOST_FRAME_BYTES
from skillnet_infra.local.triggers import Triggers


@dataclass(frozen=True)
class Stage:
    url: str
    outbox_url: str
    backend: Backend
    gateway: Gateway

    def invoke(self, function: Function, event: object) -> Any:
        return self.backend.invoke(function, event)

    def declare_ready(self) -> None:
        """Until now the stage serves, but its health check answers 503."""
        self.gateway.ready.set()


@contextmanager
def running_stage(data: Path, port: int) -> Iterator[Stage]:
    """Port 0 takes any free one."""
    with _listening(port) as listener:
        address = Address(
            port=listener.getsockname()[1], private_path=f"/_stage/{secrets.token_hex(16)}"
        )
        embedder = chosen_embedder()
        wiring = address.wiring() | embedder.wiring(address.private_url)
        with running_backend(data, wiring) as backend:
            triggers = Triggers(backend.cloud)
            gateway = Gateway(backend, triggers, embedder, address)
            with _serving(gateway, listener):
                address.save(data)
                # The queues are new and every worker is dead: whatever was unfinished goes again.
                backend.invoke(SWEEPER, {"all_workers_stopped": True})
                backend.invoke(INDEXER, {})
                for each in backend.lambdas.values():
                    triggers.start(each)
                try:
                    yield Stage(address.url, address.url + address.outbox_path, backend, gateway)
                finally:
                    triggers.stop()


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        message = f"Port {port} cannot be used ({cause}): choose another with --port."
        raise Conflict("port_in_use", message) from error
    # Accepted connections inherit it; without it each reply on a kept connection waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _serving(gateway: Gateway, listener: socket.socket) -> Iterator[None]:
    config = uvicorn.Config(
        gateway,
        interface="asgi3",
        lifespan="off",
        log_level="error",
        ws_max_size=MOST_FRAME_BYTES,
        timeout_keep_alive=120,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while thread.is_alive() and not server.started:
        time.sleep(0.01)
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(3)
