"""The one way to call an address that an organisation typed in.

    with httpx2.Client(transport=Guarded(platform.settings)) as http: ...

Authlib's `OAuth2Client` takes `transport=` too. A client with a transport of its own uses no proxy
from the environment. Every failure is an `Invalid` whose code begins with `address_`.
"""

import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import httpcore2
from httpx2 import URL, BaseTransport, Request, Response

from skillnet.base.errors import Invalid
from skillnet.base.outbound import addresses, connections
from skillnet.base.settings import Settings

MOST_REPLY_BYTES = 512 * 1024


class Guarded(BaseTransport):
    """`seconds` is for one whole request, from looking the name up to the reply's last byte."""

    def __init__(self, settings: Settings, seconds: float = 8, *, status_only: bool = False):
        self._allow_loopback = settings.allow_loopback_addresses
        self._seconds = seconds
        self._status_only = status_only

    def handle_request(self, request: Request) -> Response:
        url = addresses.checked(str(request.url), allow_loopback=self._allow_loopback)
        request.headers["accept-encoding"] = "identity"
        with (
            _naming_the_cause(),
            self._pool_for(url) as pool,
            pool.stream(
                request.method,
                str(url.copy_with(fragment=None)),
                headers=request.headers.raw,
                content=request.read(),
            ) as reply,
        ):
            if 300 <= reply.status < 400:
                raise Invalid("address_redirects", "The address redirects. Give the final one.")
            # Nothing is inflated: a small reply could become a huge one.
            headers = [each for each in reply.headers if each[0].lower() != b"content-encoding"]
            body = b"" if self._status_only else _bounded(reply)
            return Response(reply.status, headers=headers, content=body)

    def _pool_for(self, url: URL) -> httpcore2.ConnectionPool:
        deadline = connections.Deadline(self._seconds)
        ips = connections.look_up(url.raw_host.decode(), deadline)
        addresses.check_destination(url.scheme, ips, allow_loopback=self._allow_loopback)
        return httpcore2.ConnectionPool(network_backend=connections.Pinned(ips, deadline))


def _bounded(reply: httpcore2.Response) -> bytes:
    body = bytearray()
    for part in reply.iter_stream():
        body += part
        if len(body) > MOST_REPLY_BYTES:
            raise Invalid("address_reply_too_large", "The address gave too long a reply.")
    return bytes(body)


@contextmanager
def _naming_the_cause() -> Iterator[None]:
    try:
        yield
    except socket.gaierror as error:
        raise Invalid("address_unknown", "No server has that name.") from error
    except (TimeoutError, httpcore2.TimeoutException) as error:
        raise Invalid("address_timed_out", "The address did not answer in time.") from error
    except (OSError, httpcore2.NetworkError, httpcore2.ProtocolError) as error:
        if any(isinstance(cause, ssl.SSLCertVerificationError) for cause in error.args):
            message = "The address has no valid certificate."
            raise Invalid("address_bad_certificate", message) from error
        raise Invalid("address_unreachable", "The address could not be reached.") from error
