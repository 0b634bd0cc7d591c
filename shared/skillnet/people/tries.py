"""Slowing the guessing of passwords, without letting a guesser lock their owner out.

Counts are kept by what was typed and where it came from, never by whose account it is, so they
behave alike for a username that exists and one that does not.
"""

import math
from collections.abc import Sequence
from datetime import timedelta
from ipaddress import ip_address, ip_network
from typing import NamedTuple

from skillnet.base.db.database import Tx
from skillnet.base.errors import TooMany
from skillnet.base.platform import Platform
from skillnet.base.text import fold
from skillnet.people import sessions_sql
from skillnet.people.secrets import hash_token

WINDOW = timedelta(minutes=15)
MOST_FOR_A_USERNAME = 10
MOST_FROM_A_SOURCE = 50


class Limit(NamedTuple):
    key: bytes
    most: int


def for_username(username: str, organization: str | None, device: str | None = None) -> Limit:
    """Strangers share one count. A device on which the account has signed in has its own."""
    return _limit(MOST_FOR_A_USERNAME, "username", fold(username), organization, device)


def for_device(device: str) -> Limit:
    return _limit(MOST_FROM_A_SOURCE, "device", device)


def for_network(address: str) -> Limit:
    return _limit(MOST_FROM_A_SOURCE, "network", _network_of(address))


def for_password_change(user: str) -> Limit:
    return _limit(MOST_FOR_A_USERNAME, "change", user)


def count(platform: Platform, limits: Sequence[Limit]) -> None:
    """Committed before a secret is looked at, so that parallel guesses cannot outrun the count.

    A refused try counts towards nothing, or a barred network could go on closing usernames.
    """
    now = platform.now()
    with platform.db.no_tenant() as tx:
        sessions_sql.forget_tries_before(tx, now - WINDOW)
    with platform.db.no_tenant() as tx:
        for limit in limits:
            counted = sessions_sql.count_try(tx, limit.key, now)
            if counted.tries > limit.most:
                wait = counted.first_try_at + WINDOW - now
                raise TooMany(
                    "too_many_sign_ins",
                    f"There were {limit.most} failed sign-ins in 15 minutes. Wait, then try again.",
                    retry_after=max(1, math.ceil(wait.total_seconds())),
                )


def take_back(platform: Platform, limits: Sequence[Limit]) -> None:
    """Only the right try itself: signing in to one's own account must not buy more guesses."""
    with platform.db.no_tenant() as tx:
        for limit in limits:
            sessions_sql.take_back_try(tx, limit.key)


def forget(tx: Tx, limits: Sequence[Limit]) -> None:
    sessions_sql.forget_tries(tx, [limit.key for limit in limits])


def _limit(most: int, *parts: str | None) -> Limit:
    return Limit(hash_token(repr(parts)), most)


def _network_of(address: str) -> str:
    """One subscriber holds a whole /64 of IPv6."""
    try:
        ip = ip_address(address)
    except ValueError:
        return "unknown"
    if ip.version == 4:
        return str(ip)
    return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
