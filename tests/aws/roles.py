"""A plugin for the whole suite: a function may use only what its deployment would give it.

moto enforces no IAM, and on the bench every function sees every setting. So this watches each AWS
call and each setting read inside a handler. test_access.py holds the templates to the same rules.
"""

import os
from functools import cache

import pytest
from botocore.client import BaseClient
from botocore.signers import RequestSigner, S3PostPresigner

from skillnet.base.settings import Settings
from skillnet_functions.catalog import FUNCTIONS
from skillnet_functions.logs import function_name
from skillnet_infra.aws import access
from skillnet_infra.aws.stages import stage_named
from tests.aws.templates import STAGES

_STAGE = stage_named("full", STAGES)
_RESOURCES = access.Resources(
    account="account",
    app_secret_arn="app",
    owner_secret_arn="owner",
    encryption_key_arn="encryption-key",
    bucket="bucket",
    socket_api_id="sockets",
    app_origin="origin",
    origin_secret="secret",
)
# Where IAM's name for a call is not the API's.
_ACTIONS = {
    "execute-api:PostToConnection": "execute-api:ManageConnections",
    "s3:DeleteObjects": "s3:DeleteObject",
    "s3:HeadObject": "s3:GetObject",
    "s3:ListObjectVersions": "s3:ListBucketVersions",
    "s3:ListObjectsV2": "s3:ListBucket",
    "sqs:SendMessageBatch": "sqs:SendMessage",
}
# Settings that are blank until a deployment fills them in.
_BLANK = {name for name, field in Settings.model_fields.items() if field.default == ""}
_OPTIONAL = {"llm_allowed_models", "llm_keys_secret_id", "llm_prices"}


@cache
def _given(name):
    (function,) = (each for each in FUNCTIONS if each.name == name)
    grants = list(access.grants(function, _STAGE, _RESOURCES))
    return grants, access.environment(function, _STAGE, _RESOURCES)


@pytest.fixture(autouse=True)
def overreach(monkeypatch):
    found = set()

    def note_call(service, operation, params):
        if not (name := function_name.get()):
            return
        action = _ACTIONS.get(f"{service}:{operation}", f"{service}:{operation}")
        queue = params.get("QueueUrl", "").removeprefix(os.environ.get("QUEUE_URL_PREFIX", ""))
        target = queue.rpartition("/")[2]
        if params.get("SecretId", "").endswith("owner"):
            target = "owner"
        arns = [arn for each in _given(name)[0] if action in each.actions for arn in each.resources]
        if not any(arn.endswith(target) for arn in arns):
            found.add(f"{name} may not call {action} {target}: say so on its line in catalog.py")

    def note_read(settings, field):
        name = field in _BLANK and field not in _OPTIONAL and function_name.get()
        if name and field.upper() not in _given(name)[1]:
            found.add(f"{name} is not given {field.upper()}: add it in aws/access.py, or a default")

    def watch(owner, method, note):
        real = getattr(owner, method)

        def watched(*arguments, **named):
            note(*arguments, **named)
            return real(*arguments, **named)

        monkeypatch.setattr(owner, method, watched)

    def note_link(signer, request_dict, operation_name, **_):
        note_call(signer.signing_name, operation_name, {})

    watch(
        BaseClient,
        "_make_api_call",
        lambda client, *call: note_call(client.meta.service_model.signing_name, *call),
    )
    watch(
        S3PostPresigner,
        "generate_presigned_post",
        lambda *_, **__: note_call("s3", "PutObject", {}),
    )
    watch(RequestSigner, "generate_presigned_url", note_link)
    watch(Settings, "__getattribute__", note_read)
    yield found
    assert not found, "On AWS this would fail.\n" + "\n".join(sorted(found))
