"""What each function is told and what it may do, from its line in the catalog."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from skillnet.base.jobs.dead_letters import DEAD_SUFFIX
from skillnet.base.jobs.queues import MAIL_FEEDBACK
from skillnet_functions.catalog import MIGRATE, SOCKETS, ApiFunction, Function, Worker
from skillnet_infra.aws.certificates import BUNDLE_NAME
from skillnet_infra.aws.stages import Stage

# CloudFront forwards /ws as it is, and a WebSocket API answers only at the name of its stage.
SOCKET_STAGE = "ws"

_CONSUME = ("sqs:ReceiveMessage", "sqs:DeleteMessage")
_ON_FILES = {
    "read": ("s3:GetObject", "s3:GetObjectVersion"),
    "write": ("s3:PutObject",),
    "delete": ("s3:DeleteObject", "s3:DeleteObjectVersion"),
}
# Without ListBucket, S3 says of a missing file that it is forbidden.
_ON_BUCKET = {"read": "s3:ListBucket", "delete": "s3:ListBucketVersions"}
_GEOGRAPHY = re.compile(r"^(us|us-gov|eu|apac|jp|au|ca|global)\.")


@dataclass(frozen=True, kw_only=True)
class Resources:
    """What is known only once a stage is being deployed."""

    account: str
    app_secret_arn: str
    owner_secret_arn: str
    encryption_key_arn: str
    bucket: str
    socket_api_id: str
    app_origin: str
    origin_secret: str


@dataclass(frozen=True)
class Grant:
    actions: tuple[str, ...]
    resources: tuple[str, ...]
    # Keys of the request, and the text that each must equal.
    only_if: tuple[tuple[str, str], ...] = ()


def environment(function: Function, stage: Stage, resources: Resources) -> dict[str, str]:
    database = {
        "DATABASE_SECRET_ID": resources.app_secret_arn,
        "PGSSLMODE": "verify-full",
        "PGSSLROOTCERT": f"/opt/{BUNDLE_NAME}",
    }
    if function is MIGRATE:
        return database | {"DATABASE_OWNER_SECRET_ID": resources.owner_secret_arn}
    region = f"{stage.region}.amazonaws.com"
    behind_gateway = isinstance(function, ApiFunction) or function is SOCKETS
    encrypts = "outbound" in function.layers
    return {
        **stage.settings,
        **database,
        "APP_ORIGINS": resources.app_origin,
        "QUEUE_URL_PREFIX": f"https://sqs.{region}/{resources.account}/{stage.named('')}",
        "UPLOAD_BUCKET": resources.bucket,
        "WEBSOCKET_ENDPOINT": f"https://{resources.socket_api_id}.execute-api.{region}/{SOCKET_STAGE}",
        **({"MAIL_CONFIGURATION_SET": stage.prefix} if function.sends_mail else {}),
        **({"MAIL_FROM": stage.mail_from} if stage.mail_from else {}),
        **({"ENCRYPTION_KEY_SECRET_ID": resources.encryption_key_arn} if encrypts else {}),
        **({"ORIGIN_SECRET": resources.origin_secret} if behind_gateway else {}),
    }


def grants(function: Function, stage: Stage, resources: Resources) -> Iterator[Grant]:
    def arn(service: str, name: str) -> str:
        return f"arn:aws:{service}:{stage.region}:{resources.account}:{name}"

    secrets = [resources.app_secret_arn]
    if function is MIGRATE:
        secrets.append(resources.owner_secret_arn)
    if "outbound" in function.layers:
        secrets.append(resources.encryption_key_arn)
    if "models" in function.layers:
        yield from _bedrock(stage, resources.account)
        if keys := stage.chosen.llm_keys_secret_id:
            # Secrets Manager ends a secret's ARN with six characters of its own.
            by_name = arn("secretsmanager", f"secret:{keys}-??????")
            secrets.append(keys if keys.startswith("arn:") else by_name)
    yield Grant(("secretsmanager:GetSecretValue",), tuple(secrets))

    if queues := tuple(arn("sqs", stage.named(queue)) for queue in function.sends_to):
        yield Grant(("sqs:SendMessage",), queues)
    if function.redrives:
        yield Grant(_CONSUME, tuple(queue + DEAD_SUFFIX for queue in queues))
    if isinstance(function, Worker):
        actions = (*_CONSUME, "sqs:ChangeMessageVisibility", "sqs:GetQueueAttributes")
        yield Grant(actions, (arn("sqs", stage.named(function.queue)),))
    if function.pushes:
        connections = f"{resources.socket_api_id}/{SOCKET_STAGE}/POST/@connections/*"
        yield Grant(("execute-api:ManageConnections",), (arn("execute-api", connections),))
    if function.sends_mail and stage.mail_from:
        # SES also asks for leave on the identity's own configuration set, and in its sandbox on
        # each recipient. It may know the sender by address, by domain or by a parent domain.
        names = (arn("ses", "identity/*"), arn("ses", "configuration-set/*"))
        yield Grant(("ses:SendEmail",), names, (("ses:FromAddress", stage.mail_from),))
        feedback = arn("sqs", stage.named(MAIL_FEEDBACK))
        yield Grant((*_CONSUME, "sqs:GetQueueAttributes"), (feedback,))
    yield from _uploads(function, f"arn:aws:s3:::{resources.bucket}")


def _uploads(function: Function, bucket: str) -> Iterator[Grant]:
    for use, actions in _ON_FILES.items():
        if function.uploads == "all" or use in function.uploads.split():
            yield Grant(actions, (f"{bucket}/*",))
            if use in _ON_BUCKET:
                yield Grant((_ON_BUCKET[use],), (bucket,))


def foundation_model(model_id: str) -> str:
    """The model behind an inference profile, or the model itself."""
    return _GEOGRAPHY.sub("", model_id)


def _bedrock(stage: Stage, account: str) -> Iterator[Grant]:
    """A profile needs leave for itself, for its model in any region, and for the project."""
    here = f"arn:aws:bedrock:{stage.region}:{account}"
    arns = []
    for name in (model for model in stage.models if model.startswith("bedrock/")):
        model_id = name.rpartition("/")[2]
        if _GEOGRAPHY.match(model_id):
            arns.append(f"{here}:inference-profile/{model_id}")
            arns.append(f"arn:aws:bedrock:*::foundation-model/{foundation_model(model_id)}")
        else:
            arns.append(f"arn:aws:bedrock:{stage.region}::foundation-model/{model_id}")
    if arns:
        actions = ("bedrock:InvokeModel", "bedrock:InvokeModelWithResponseStream")
        yield Grant(actions, (*dict.fromkeys(arns), f"{here}:project/default"))
