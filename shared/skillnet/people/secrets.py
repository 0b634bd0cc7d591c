"""Passwords and tokens. Only their hashes are stored."""

import hashlib
import secrets
import unicodedata
from typing import Annotated
from uuid import UUID

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from pydantic import StringConstraints

Password = Annotated[str, StringConstraints(min_length=8, max_length=256)]

# Argon2id as OWASP recommends it. The library's default takes 64 MiB of a small function.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

# Without 0, O, 1, I and L, which are confused on paper. Twelve of these are 59 bits.
_CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def hash_password(password: str) -> str:
    return _HASHER.hash(_as_typed_anywhere(password))


def password_matches(password: str, stored: str | None) -> bool:
    """Takes as long for an unknown account as for a known one."""
    if stored is None:
        hash_password(password)
        return False
    try:
        return _HASHER.verify(stored, _as_typed_anywhere(password))
    except VerifyMismatchError:
        return False


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def new_code() -> str:
    return "-".join("".join(secrets.choice(_CODE_CHARACTERS) for _ in range(4)) for _ in range(3))


def hash_code(user_id: UUID, code: str) -> bytes:
    """The same in any letter case, with or without dashes and spaces."""
    return hash_token(f"{user_id}:{''.join(filter(str.isalnum, code)).upper()}")


def _as_typed_anywhere(password: str) -> str:
    """Keyboards differ in whether ñ is one character or two."""
    return unicodedata.normalize("NFKC", password)
