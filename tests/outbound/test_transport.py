"""The guarded client, against a server of the test's own on loopback."""

import gzip
import ssl
import threading
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import httpx2
import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from skillnet.base.errors import Invalid
from skillnet.base.outbound import connections
from skillnet.base.outbound.transport import MOST_REPLY_BYTES, Guarded
from skillnet.base.settings import Settings

ZIPPED = gzip.compress(bytes(4 * MOST_REPLY_BYTES))
REPLIES = {
    "/": b"200 OK\r\n\r\nhello",
    "/moved": b"307 Moved\r\nLocation: /\r\n\r\n",
    "/long": b"200 OK\r\n\r\n" + bytes(MOST_REPLY_BYTES + 1),
    "/zipped": b"200 OK\r\nContent-Encoding: gzip\r\n\r\n" + ZIPPED,
    "/drip": b"200 OK\r\nSlow: ",
    "/nonsense": b"nonsense\r\n\r\n",
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.headers["host"].partition(":")[0], self.path))
        with suppress(OSError):
            self.wfile.write(b"HTTP/1.1 " + REPLIES[self.path])
            while self.path == "/drip":
                self.wfile.write(b".")
                time.sleep(0.05)


@contextmanager
def serving(tls=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def server():
    with serving() as running:
        yield running


@pytest.fixture
def any_name_leads_here(monkeypatch):
    asked = []
    monkeypatch.setattr(
        connections, "look_up", lambda host, _: asked.append(host) or [ip_address("127.0.0.1")]
    )
    return asked


def get(url, allow_loopback=True, **options):
    transport = Guarded(Settings(allow_loopback_addresses=allow_loopback), **options)
    with httpx2.Client(transport=transport, follow_redirects=True) as http:
        return http.get(url)


def refusal(url, **options):
    with pytest.raises(Invalid) as refused:
        get(url, **options)
    return refused.value.code


def test_a_public_looking_name_that_leads_here_is_not_called(server, any_name_leads_here):
    url = f"https://hooks.example:{server.server_port}/"
    assert refusal(url, allow_loopback=False) == "address_not_public"
    assert refusal(server.url, allow_loopback=False) == "address_not_public"
    assert server.seen == []


def test_the_checked_address_is_called_and_must_prove_the_name(
    any_name_leads_here, tmp_path, monkeypatch
):
    pem, key = tmp_path / "hooks.pem", tmp_path / "hooks.key"
    pem_and_key(pem, key, "hooks.example")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem, key)
    with serving(tls) as server:
        port = server.server_port
        assert refusal(f"https://hooks.example:{port}/") == "address_bad_certificate"
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert get(f"https://hooks.example:{port}/").text == "hello"
        assert refusal(f"https://other.example:{port}/") == "address_bad_certificate"
    assert server.seen == [("hooks.example", "/")]
    assert any_name_leads_here == ["hooks.example", "hooks.example", "other.example"]


def test_a_redirect_is_not_followed_even_by_a_client_that_would(server):
    assert refusal(f"{server.url}/moved") == "address_redirects"
    assert server.seen == [("127.0.0.1", "/moved")]


def test_a_proxy_in_the_environment_is_not_used(server, monkeypatch):
    with serving() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert get(server.url).text == "hello"
    assert proxy.seen == []


def test_a_reply_is_bounded_in_size_and_in_time(server):
    assert refusal(f"{server.url}/long") == "address_reply_too_large"
    assert get(f"{server.url}/long", status_only=True).status_code == 200
    assert get(f"{server.url}/zipped").content == ZIPPED
    assert refusal(f"{server.url}/drip", seconds=0.5) == "address_timed_out"


def test_a_server_that_is_missing_or_speaks_nonsense_is_a_named_refusal():
    with serving() as server:
        assert refusal(f"{server.url}/nonsense") == "address_unreachable"
    assert refusal(server.url) == "address_unreachable"
    assert refusal("https://nowhere.example/") == "address_unknown"


def pem_and_key(pem, key, name):
    private = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name.from_rfc4514_string(f"CN={name}")
    now, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(subject, subject, private.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .sign(private, SHA256())
    )
    pem.write_bytes(certificate.public_bytes(Encoding.PEM))
    key.write_bytes(private.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
