"""A writer, a real standby, and one address that leads to either, as a cluster's name does."""

import ctypes
import selectors
import shutil
import socket
import struct
import subprocess
import threading
from contextlib import contextmanager, suppress

from psycopg.conninfo import conninfo_to_dict

from skillnet_infra.local.postgres import running_postgres
from skillnet_infra.local.programs import POSTGRES, installed

_SO_ATTACH_FILTER = 26
# A socket filter of one instruction, which keeps nothing of any packet.
_DROP_ALL = ctypes.create_string_buffer(struct.pack("HBBI", 0x06, 0, 0, 0))


@contextmanager
def standby_of(url, folder):
    folder.mkdir()
    (folder / "password").write_text(conninfo_to_dict(url)["password"])
    copy = [installed(POSTGRES) / "pg_basebackup", "--dbname", url, "--pgdata", folder / "cluster"]
    subprocess.run([*copy, "--write-recovery-conf", "--checkpoint=fast", "--no-sync"], check=True)
    with running_postgres(folder) as standby:
        yield standby
    shutil.rmtree(folder)


class ClusterAddress:
    def __init__(self, url):
        self.leads_to = url
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._clients = []
        self.port = self._listener.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        for each in (self._listener, *self._clients):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def go_silent(self):
        """Open connections are neither answered nor closed: not even the kernel acknowledges."""
        program = struct.pack("HP", 1, ctypes.addressof(_DROP_ALL))
        for client in self._clients:
            with suppress(OSError):
                client.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, program)

    def watcher(self):
        """For each connection: what is shown the client's bytes before the server gets them."""
        return lambda data: None

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                self._clients.append(client)
                threading.Thread(target=self._relay, args=(client,), daemon=True).start()

    def _relay(self, client):
        server = socket.create_connection(("127.0.0.1", conninfo_to_dict(self.leads_to)["port"]))
        show = self.watcher()
        with client, server, selectors.DefaultSelector() as watch, suppress(OSError):
            for source, sink in ((client, server), (server, client)):
                source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                watch.register(source, selectors.EVENT_READ, sink)
            while True:
                for ready, _ in watch.select():
                    if not (data := ready.fileobj.recv(65536)):
                        return
                    if ready.fileobj is client:
                        show(data)
                    ready.data.sendall(data)
