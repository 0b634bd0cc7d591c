"""An embedded Postgres with pgvector, on loopback and behind a password."""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg

from skillnet.base.errors import Unavailable
from skillnet_infra.local import disk
from skillnet_infra.local.locks import sole_use_of, try_lock
from skillnet_infra.local.programs import POSTGRES, installed

PATIENCE_SECONDS = 120
# Full-text search lowercases accented letters only under a UTF-8 locale.
LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


class Cluster:
    """The server of the cluster kept in a folder. It keeps its port from one start to the next."""

    def __init__(self, programs: Path, folder: Path) -> None:
        self._programs, self._folder, self._port = programs, folder, _free_port()
        self._running = ExitStack()
        self._restarting = threading.Lock()
        # A superuser's.
        self.url = _url(folder, self._port)

    def start(self) -> None:
        settings = {
            "port": self._port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "max_connections": 200,
            "timezone": "UTC",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        command, log = [str(self._programs / "postgres"), *options], self._folder / "postgres.log"
        self._server = _launch(command, self._folder / "cluster", log)
        self._running.callback(self._server.wait)
        self._running.enter_context(_lifeline(self._server.pid))
        _await_connections(self._server, self.url, log)

    def stop(self) -> None:
        self._running.close()

    def crash_and_restart(self) -> None:
        """With no checkpoint, so that only what was committed comes back."""
        with self._restarting:
            self._server.send_signal(signal.SIGQUIT)
            self.stop()
            self.start()

    @contextmanager
    def kept_up(self) -> Iterator[None]:
        """Postgres gives up for good when its disk is full, so it is started again with room."""
        done = threading.Event()

        def watch() -> None:
            while not done.wait(1):
                with self._restarting, suppress(Unavailable, OSError):
                    if self._server.poll() is not None and not disk.is_full(self._folder):
                        self.stop()
                        self.start()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()


@contextmanager
def running_cluster(folder: Path) -> Iterator[Cluster]:
    """Run the cluster kept in `folder`, making it first if need be."""
    programs = installed(POSTGRES)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with sole_use_of(folder):
        if not (folder / "cluster").exists():
            _create(programs, folder, folder / "postgres.log")
        cluster = Cluster(programs, folder)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


@contextmanager
def running_postgres(folder: Path) -> Iterator[str]:
    """Yields a superuser's URL."""
    with running_cluster(folder) as cluster:
        yield cluster.url


def url_of_running(folder: Path) -> str:
    """Of a cluster that another process runs."""
    _, _, _, port, *_ = (folder / "cluster" / "postmaster.pid").read_text().splitlines()
    return _url(folder, int(port))


def _url(folder: Path, port: int) -> str:
    return f"postgresql://postgres:{(folder / 'password').read_text()}@127.0.0.1:{port}/postgres"


def _create(programs: Path, folder: Path, log: Path) -> None:
    """Built aside and renamed, so that an interrupted first start leaves no half cluster."""
    password = secrets.token_hex(24)
    (folder / "password").touch(mode=0o600)
    (folder / "password").write_text(password)
    for abandoned in folder.glob("unfinished-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    unfinished = folder / f"unfinished-{secrets.token_hex(4)}"
    unfinished.mkdir(mode=0o700)
    options = ["--username=postgres", "--auth=scram-sha-256", "--encoding=UTF8"]
    initdb = _launch(
        [str(programs / "initdb"), *options, f"--locale={LOCALE}", "--pwprompt"], unfinished, log
    )
    # Having no terminal, initdb asks on its standard input.
    initdb.communicate(f"{password}\n{password}\n".encode())
    if initdb.returncode:
        raise _failure(log)
    unfinished.rename(folder / "cluster")


def _launch(command: list[str], cluster: Path, log: Path) -> subprocess.Popen[bytes]:
    handle = os.open(cluster, os.O_RDONLY)
    try:
        _evict_orphan(cluster, handle)
        cluster.chmod(0o700)
        user, group = _hand_over(cluster) if os.geteuid() == 0 else (None, None)
        # Through the open handle, `nobody` reaches this one folder even where its parents are
        # closed to it, and no permission has to be loosened.
        by_handle = user is not None and sys.platform == "linux"
        with log.open("ab") as output:
            return subprocess.Popen(
                command,
                env={"PGDATA": f"/proc/self/fd/{handle}" if by_handle else str(cluster.absolute())},
                cwd="/",
                user=user,
                group=group,
                extra_groups=None if user is None else [],
                pass_fds=[handle],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
    finally:
        os.close(handle)


def _evict_orphan(cluster: Path, handle: int) -> None:
    """Every Postgres process inherits the locked handle, so a free lock proves that none is left.

    A process id cannot prove it: after a reboot the id on file may be anybody's.
    """
    pid_file = cluster / "postmaster.pid"
    if not try_lock(handle):
        with suppress(FileNotFoundError, ProcessLookupError):
            os.kill(int(pid_file.read_text().split()[0]), signal.SIGINT)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not try_lock(handle):
            if time.monotonic() > deadline:
                raise Unavailable("postgres_failed", f"An earlier Postgres still holds {cluster}.")
            time.sleep(0.05)
    pid_file.unlink(missing_ok=True)


def _hand_over(cluster: Path) -> tuple[int, int]:
    """Postgres refuses to run as root: it runs as the cluster's owner, by default `nobody`."""
    if cluster.stat().st_uid == 0:
        nobody = pwd.getpwnam("nobody")
        for path in [*cluster.rglob("*"), cluster]:
            os.chown(path, nobody.pw_uid, nobody.pw_gid, follow_symlinks=False)
    owner = cluster.stat()
    return owner.st_uid, owner.st_gid


def _lifeline(pid: int) -> subprocess.Popen[bytes]:
    """Shuts the server down once our end of a pipe closes, which even `kill -9` brings about."""
    return subprocess.Popen(
        ["/bin/sh", "-c", 'read _; kill -INT "$0"', str(pid)],
        stdin=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _await_connections(server: subprocess.Popen[bytes], url: str, log: Path) -> None:
    assert server.stdin
    server.stdin.close()
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(psycopg.OperationalError), psycopg.connect(url, connect_timeout=5):
            return
        time.sleep(0.05)
    raise _failure(log)


def _failure(log: Path) -> Unavailable:
    return Unavailable("postgres_failed", f"Postgres did not start; {log} has the cause.")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
