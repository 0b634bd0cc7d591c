"""Which addresses an organisation may have us call. Nothing here uses the network."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from httpx2 import URL, InvalidURL

from skillnet.base.errors import Invalid

Ip = IPv4Address | IPv6Address

MOST_CHARACTERS = 2000
_PORTS = range(1, 65536)

_GLOBAL_IPV6 = ip_network("2000::/3")
# Tunnels that lead to any IPv4 address, and ranges that only some Pythons call private.
_SPECIAL = tuple(
    ip_network(block)
    for block in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")
)


def checked(typed: str, *, allow_loopback: bool) -> URL:
    """What can be told from the text. Where a name leads is checked at each connection."""
    url = _parsed(typed.strip())
    if url.userinfo:
        raise Invalid("address_has_password", "Leave the username and password out of the address.")
    if known := _known_ip(url.host):
        check_destination(url.scheme, [known], allow_loopback=allow_loopback)
    elif url.scheme != "https":
        raise _not_https()
    elif "." not in url.host.rstrip("."):
        raise _not_public()
    return url


def check_destination(scheme: str, ips: Iterable[Ip], *, allow_loopback: bool) -> None:
    """Every address of a name must pass, as any of them may be the one that answers."""
    for ip in ips:
        if allow_loopback and ip.is_loopback:
            continue
        if not _is_public(ip):
            raise _not_public()
        if scheme != "https":
            raise _not_https()


def _parsed(text: str) -> URL:
    if not any(each.isspace() for each in text):
        with suppress(InvalidURL, UnicodeError):
            url = URL(text)
            if url.scheme not in ("http", "https"):
                raise _not_https()
            # The codec refuses an empty or overlong label, as the resolver would.
            named = url.host and url.raw_host.decode().encode("idna")
            if (
                named
                and (url.port is None or url.port in _PORTS)
                and len(str(url)) <= MOST_CHARACTERS
            ):
                return url
    raise Invalid("address_malformed", "That is not a web address, such as https://example.com/a.")


def _known_ip(host: str) -> Ip | None:
    try:
        return ip_address("127.0.0.1" if host.rstrip(".") == "localhost" else host)
    except ValueError:
        return None


def _is_public(ip: Ip) -> bool:
    if ip.version == 6 and ip not in _GLOBAL_IPV6:
        return False
    return ip.is_global and not ip.is_multicast and not any(ip in block for block in _SPECIAL)


def _not_https() -> Invalid:
    return Invalid("address_not_https", "The address must begin with https://.")


def _not_public() -> Invalid:
    return Invalid("address_not_public", "The address must be on the public internet.")
