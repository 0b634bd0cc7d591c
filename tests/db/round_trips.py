"""Counting a request's round trips to Postgres, at a proxy on loopback."""

from contextlib import contextmanager

import pytest

from skillnet.base.db.credentials import Credentials
from skillnet.base.db.database import Database
from tests.db.failover import ClusterAddress

_QUERY, _SYNC, _FLUSH = b"QSH"
_STARTUP_VERSION = 3


class CountingProxy(ClusterAddress):
    """It counts the messages that ask the server to reply, so that timing changes no count."""

    trips = 0

    def trips_of(self, call):
        before = self.trips
        call()
        assert self.trips > before, "the call went round the proxy"
        return self.trips - before

    def watcher(self):
        unread, started, last = bytearray(), False, None

        def show(data):
            nonlocal started, last
            unread.extend(data)
            # Until the startup message, none begins with a byte for its type.
            while len(unread) >= started + 4:
                size = started + int.from_bytes(unread[started : started + 4])
                if len(unread) < size:
                    return
                if started:
                    # After a sync there is nothing left to flush, so nothing comes back for it.
                    kind = unread[0]
                    self.trips += kind in (_QUERY, _SYNC) or (kind == _FLUSH and last != _SYNC)
                    last = kind
                else:
                    started = int.from_bytes(unread[4:6]) == _STARTUP_VERSION
                del unread[:size]

        return show


@contextmanager
def counting(bench):
    """The handlers reach their database through the proxy that this yields."""
    direct = Credentials.from_secret(bench.platform.settings.database_secret_id)
    with CountingProxy(direct.conninfo()) as proxy, pytest.MonkeyPatch.context() as patch:
        db = Database(direct.but(port=proxy.port).conninfo)
        patch.setattr(bench.platform, "db", db)
        try:
            yield proxy
        finally:
            db.close()
