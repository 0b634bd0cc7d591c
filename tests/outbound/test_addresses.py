"""The rules on addresses, tried on the functions that decide. Nothing is looked up or sent."""

from contextlib import suppress
from ipaddress import ip_address

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillnet.base.errors import Invalid
from skillnet.base.outbound import addresses
from skillnet.base.settings import Settings

PUBLIC = ["93.184.215.14", "2606:2800:21f:cb07::1"]
LOOPBACK = ["127.0.0.1", "127.8.8.8", "::1"]
NOT_PUBLIC = [
    *("0.0.0.0", "10.20.4.1", "172.16.0.1", "192.168.1.1", "100.64.0.1", "169.254.169.254"),
    *("192.0.0.8", "192.0.2.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"),
    *("::", "fe80::1", "fec0::1", "fd00:ec2::254", "ff0e::1", "2001:db8::1"),
    # IPv6 forms of a private IPv4 address.
    *("::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "2001:0:a00:1::"),
]


def verdict(decide, *arguments, allow_loopback=False):
    try:
        decide(*arguments, allow_loopback=allow_loopback)
    except Invalid as refusal:
        return refusal.code.removeprefix("address_")
    return "allowed"


def leading_to(*ips, scheme="https", **options):
    return verdict(addresses.check_destination, scheme, map(ip_address, ips), **options)


@pytest.mark.parametrize("allow_loopback", [False, True])
@pytest.mark.parametrize("ip", NOT_PUBLIC)
def test_a_name_that_leads_to_one_private_address_is_refused(ip, allow_loopback):
    assert leading_to(*PUBLIC, ip, allow_loopback=allow_loopback) == "not_public"
    typed = f"https://[{ip}]/" if ":" in ip else f"https://{ip}/"
    assert verdict(addresses.checked, typed, allow_loopback=allow_loopback) == "not_public"


@pytest.mark.parametrize("ip", LOOPBACK)
def test_loopback_needs_the_operators_leave(ip):
    assert Settings.model_fields["allow_loopback_addresses"].default is False
    assert leading_to(ip) == "not_public"
    assert leading_to(ip, scheme="http", allow_loopback=True) == "allowed"


@pytest.mark.parametrize("ip", PUBLIC)
def test_a_public_address_needs_https_whatever_the_operator_allows(ip):
    assert leading_to(ip) == "allowed"
    assert leading_to("127.0.0.1", ip, scheme="http", allow_loopback=True) == "not_https"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("https://hr.example.com:8443/hooks?key=1", "allowed"),
        ("  HTTPS://HR.Example.com/hooks\n", "allowed"),
        ("https://formación.example/", "allowed"),
        ("http://hr.example.com/", "not_https"),
        ("hr.example.com/hooks", "not_https"),
        ("file:///etc/passwd", "not_https"),
        ("https://ana:secret@hr.example.com/", "has_password"),
        ("https://localhost/", "not_public"),
        ("https://LOCALHOST./", "not_public"),
        ("https://intranet/", "not_public"),
        ("https://2130706433/", "not_public"),
        ("https://", "malformed"),
        ("https://hr..example.com/", "malformed"),
        ("https://hr.example.com:99999/", "malformed"),
        ("https://hr.example.com/a\r\nHost: other", "malformed"),
        ("https://hr.example.com/" + "ñ" * 400, "malformed"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_what_is_wrong_with_a_typed_address_is_named(typed, expected):
    assert verdict(addresses.checked, typed) == expected


@settings(max_examples=500, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*"a1.:/@[]%#?-\\\0ñİ。😀", "xn--", "::1", "65536"]), max_size=12))
def test_any_text_is_refused_by_name_or_is_accepted_again_as_it_was_stored(parts):
    with suppress(Invalid):
        stored = str(addresses.checked("https://" + "".join(parts), allow_loopback=False))
        assert verdict(addresses.checked, stored) == "allowed"
