"""Secrets that are typed in the app."""

from base64 import b64decode
from uuid import uuid4

import boto3
import pytest

from skillnet.base.errors import Conflict

SECRET = "a sample secret, señor"


def test_a_secret_opens_only_under_its_key_for_its_organisation_and_purpose(bench):
    org_id, vault = uuid4(), bench.platform.vault
    stored = vault.encrypt(SECRET, org_id, "webhook")
    assert b"sample" not in b64decode(stored)
    assert vault.encrypt(SECRET, org_id, "webhook") != stored

    bench.configure()
    assert bench.platform.vault.decrypt(stored, org_id, "webhook") == SECRET
    for other in ((uuid4(), "webhook"), (org_id, "provider")):
        with pytest.raises(Conflict):
            vault.decrypt(stored, *other)

    boto3.client("secretsmanager").create_secret(Name=str(org_id), SecretString="another key")
    bench.configure(encryption_key_secret_id=org_id)
    with pytest.raises(Conflict, match="another encryption key"):
        bench.platform.vault.decrypt(stored, org_id, "webhook")
