"""Connections to addresses that were checked, which all end by one deadline."""

import socket
import ssl
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from httpcore2 import (
    SOCKET_OPTION,
    ConnectError,
    ConnectTimeout,
    NetworkBackend,
    NetworkStream,
    SyncBackend,
)

from skillnet.base.outbound.addresses import Ip


class Deadline:
    """A timeout for each read would let a server that drips bytes keep us for ever."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def left(self) -> float:
        if (seconds := self._end - time.monotonic()) <= 0:
            raise TimeoutError
        return seconds


def look_up(host: str, deadline: Deadline) -> list[Ip]:
    """In a thread, because the system's resolver takes no timeout."""
    pool = ThreadPoolExecutor(1)
    try:
        asked = pool.submit(socket.getaddrinfo, host, None, type=socket.SOCK_STREAM)
        return [ip_address(found[4][0]) for found in asked.result(deadline.left())]
    finally:
        pool.shutdown(wait=False)


class Pinned(NetworkBackend):
    """Never looks the name up again, so a second answer cannot lead somewhere else."""

    def __init__(self, ips: list[Ip], deadline: Deadline) -> None:
        self._ips = ips
        self._deadline = deadline

    def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[SOCKET_OPTION] | None = None,
    ) -> NetworkStream:
        *others, last = self._ips
        for ip in others:
            with suppress(ConnectError, ConnectTimeout):
                return self._connect(ip, port, self._deadline.left() / 2)
        return self._connect(last, port, self._deadline.left())

    def _connect(self, ip: Ip, port: int, seconds: float) -> NetworkStream:
        return _Timed(SyncBackend().connect_tcp(str(ip), port, seconds), self._deadline)


class _Timed(NetworkStream):
    def __init__(self, stream: NetworkStream, deadline: Deadline) -> None:
        self._stream = stream
        self._deadline = deadline

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        return self._stream.read(max_bytes, self._deadline.left())

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._stream.write(buffer, self._deadline.left())

    def start_tls(
        self,
        ssl_context: ssl.SSLContext,
        server_hostname: str | None = None,
        timeout: float | None = None,
    ) -> NetworkStream:
        secured = self._stream.start_tls(ssl_context, server_hostname, self._deadline.left())
        return _Timed(secured, self._deadline)

    def close(self) -> None:
        self._stream.close()

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)
