"""Encrypting the secrets that we must use again, under a key that the database never sees.

A function needs the `outbound` layer for this, which also lets it read the key.
"""

from base64 import b64decode, b64encode
from functools import cached_property
from secrets import token_bytes
from typing import TYPE_CHECKING
from uuid import UUID

from skillnet.base import aws
from skillnet.base.errors import Conflict
from skillnet.base.settings import Settings

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_NONCE_BYTES = 12


class Vault:
    """A secret opens only for the organisation and the purpose that it was encrypted for."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def encrypt(self, secret: str, org_id: UUID, purpose: str) -> str:
        nonce = token_bytes(_NONCE_BYTES)
        encrypted = self._cipher.encrypt(nonce, secret.encode(), _binding(org_id, purpose))
        return b64encode(nonce + encrypted).decode()

    def decrypt(self, stored: str, org_id: UUID, purpose: str) -> str:
        from cryptography.exceptions import InvalidTag

        raw = b64decode(stored)
        nonce, encrypted = raw[:_NONCE_BYTES], raw[_NONCE_BYTES:]
        try:
            return self._cipher.decrypt(nonce, encrypted, _binding(org_id, purpose)).decode()
        except InvalidTag:
            message = "The secret was saved under another encryption key. Set it anew."
            raise Conflict("secret_unreadable", message) from None

    @cached_property
    def _cipher(self) -> "AESGCM":
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM
        from cryptography.hazmat.primitives.hashes import SHA256
        from cryptography.hazmat.primitives.kdf.hkdf import HKDF

        # Secrets Manager generates random text, not bytes.
        found = aws.secrets().get_secret_value(SecretId=self._settings.encryption_key_secret_id)
        derivation = HKDF(SHA256(), length=32, salt=None, info=b"skillnet vault")
        return AESGCM(derivation.derive(found["SecretString"].encode()))


def _binding(org_id: UUID, purpose: str) -> bytes:
    return org_id.bytes + purpose.encode()
