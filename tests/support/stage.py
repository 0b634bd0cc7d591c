"""The real local stage in a process of its own. It is a `place` for `tests.support.company`."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from uuid import uuid4

import httpx
import psycopg
from psycopg.rows import dict_row
from websockets.sync.client import connect

from skillnet_infra.local.address import Address
from skillnet_infra.local.postgres import url_of_running
from tests.support import loopback

SKILLNET = str(Path(sys.executable).with_name("skillnet"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RunningStage:
    """`with RunningStage(folder, LLM_MODEL=…) as stage`. A restart keeps its port and its data."""

    def __init__(self, folder, command=("serve",), **settings):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [SKILLNET, *command, "--port", str(self.port), "--data", str(self.data)]
        self.settings = {name: str(value) for name, value in settings.items()}

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "output").open("w") as output:
            self.process = subprocess.Popen(
                self.command,
                env=os.environ | self.settings,
                # Away from the developer's own .env.
                cwd=self.folder,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + 240
        while not self._healthy():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise AssertionError(f"The stage did not start:\n{self.output}")
            time.sleep(0.1)
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(60)

    def kill(self):
        self.stop(signal.SIGKILL)

    @property
    def output(self):
        return (self.folder / "output").read_text()

    @property
    def log(self):
        return (self.data / "functions.log").read_text()

    @property
    def postgres_url(self):
        return url_of_running(self.data / "postgres")

    def http(self):
        return loopback.client(self.url)

    def found(self, email, password):
        event = {"action": "create_organization", "name": f"Sample shop {uuid4().hex[:8]}"}
        admin = {"email": email, "password": password, "full_name": "Sample Admin"}
        return self.control("invoke/operations", **event, admin=admin).json()["result"]

    def settle(self):
        """Its queues move by themselves."""

    def kill_function(self, name):
        """The number of its processes that were at work."""
        return self.control(f"kill/{name}").json()["busy"]

    def set_faults(self, **faults):
        """How many messages suffered each accident since the last call."""
        return self.control("faults", **faults).json()

    def drop_sockets(self):
        return self.control("drop-sockets").json()["dropped"]

    def restart_postgres(self):
        self.control("restart-postgres")

    def sql(self, statement, *params):
        """As the superuser, past row security."""
        with psycopg.connect(self.postgres_url, dbname="skillnet", row_factory=dict_row) as admin:
            cursor = admin.execute(statement, params or None)
            return cursor.fetchall() if cursor.description is not None else None

    def socket_of(self, client, origin=None):
        return connect(
            self.url.replace("http", "ws") + "/ws",
            origin=origin or self.url,
            additional_headers={
                "Cookie": f"skillnet_session={client.http.cookies.get('skillnet_session')}"
            },
            open_timeout=60,
            proxy=None,
        )

    def control(self, path, **body):
        url = f"{Address.last_of(self.data).private_url}/{path}"
        return loopback.request("POST", url, json=body).raise_for_status()

    def _healthy(self):
        try:
            return loopback.request("GET", f"{self.url}/api/v1/health").status_code == 200
        except httpx.TransportError:
            return False
