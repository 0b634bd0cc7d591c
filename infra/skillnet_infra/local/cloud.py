"""SQS, S3, SES and Secrets Manager: moto on loopback, holding what the catalog calls for."""

import json
import logging
import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, Any
from wsgiref.types import StartResponse, WSGIEnvironment

import boto3
from botocore.config import Config
from botocore.credentials import Credentials
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug.exceptions import Forbidden
from werkzeug.serving import make_server
from werkzeug.wrappers import Request

from skillnet.base.jobs.dead_letters import DEAD_SUFFIX
from skillnet.base.jobs.queues import MAIL_FEEDBACK
from skillnet_functions.catalog import WORKERS
from skillnet_infra.local.bucket import Mirror
from skillnet_infra.local.databases import Provisioned
from skillnet_infra.local.events import ACCOUNT, REGION
from skillnet_infra.local.signatures import is_signed, is_signed_form
from skillnet_infra.queue_rules import MOST_RECEIVES, hidden_seconds

if TYPE_CHECKING:
    from mypy_boto3_sqs import SQSClient

BUCKET = "skillnet-uploads"
SENDER = "training@skillnet.example"

# Whatever the operator's shell holds, nothing here can sign for a real account or look for one.
NO_ACCOUNT = {
    "AWS_ACCESS_KEY_ID": "local",
    "AWS_SECRET_ACCESS_KEY": "local",
    "AWS_REGION": REGION,
    "AWS_DEFAULT_REGION": REGION,
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "AWS_EC2_METADATA_DISABLED": "true",
}


class Cloud:
    def __init__(self) -> None:
        self._moto = DomainDispatcherApplication(create_backend_app)
        self._mirror: Mirror | None = None
        # Any program on this machine can reach the port, and only the stage's own can sign.
        self._key = token_hex(20)
        self.server = make_server("127.0.0.1", 0, self._serve, threaded=True)
        self.endpoint = f"http://127.0.0.1:{self.server.server_port}"
        self.sqs: SQSClient = self.client("sqs")

    def client(self, service: Any) -> Any:
        session = boto3.Session("local", self._key, region_name=REGION)
        config = Config(proxies={}, max_pool_connections=50, retries={"total_max_attempts": 1})
        if service == "s3":
            config = config.merge(Config(signature_version="s3v4"))
        return session.client(service, endpoint_url=self.endpoint, config=config)

    def queue_url(self, queue: str) -> str:
        return f"{self.endpoint}/{ACCOUNT}/{queue}"

    def furnish(self, roles: Provisioned, uploads: Path, key: str) -> dict[str, str]:
        """Create the resources. The environment that leads a function to them."""
        secrets, s3 = self.client("secretsmanager"), self.client("s3")
        secrets.create_secret(Name="database-app", SecretString=json.dumps(roles.app))
        secrets.create_secret(Name="database-owner", SecretString=json.dumps(roles.owner))
        secrets.create_secret(Name="encryption-key", SecretString=key)
        for worker in WORKERS:
            self._create_queue(worker.queue, hidden_seconds(worker))
        self.sqs.create_queue(QueueName=MAIL_FEEDBACK)
        sender = os.environ.get("MAIL_FROM") or SENDER
        self.client("sesv2").create_email_identity(EmailIdentity=sender)
        s3.create_bucket(Bucket=BUCKET)
        mirror = Mirror(s3, BUCKET, uploads)
        mirror.restore()
        self._mirror = mirror
        return NO_ACCOUNT | {
            "AWS_SECRET_ACCESS_KEY": self._key,
            "AWS_ENDPOINT_URL": self.endpoint,
            "DATABASE_SECRET_ID": "database-app",
            "DATABASE_OWNER_SECRET_ID": "database-owner",
            "ENCRYPTION_KEY_SECRET_ID": "encryption-key",
            "MAIL_CONFIGURATION_SET": "local",
            "MAIL_FROM": sender,
            "UPLOAD_BUCKET": BUCKET,
            "QUEUE_URL_PREFIX": self.queue_url(""),
        }

    def _create_queue(self, name: str, visibility: int) -> None:
        self.sqs.create_queue(QueueName=name + DEAD_SUFFIX)
        redrive = {
            "deadLetterTargetArn": f"arn:aws:sqs:{REGION}:{ACCOUNT}:{name}{DEAD_SUFFIX}",
            "maxReceiveCount": MOST_RECEIVES,
        }
        self.sqs.create_queue(
            QueueName=name,
            Attributes={"VisibilityTimeout": str(visibility), "RedrivePolicy": json.dumps(redrive)},
        )

    def _serve(self, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        method, path = request["REQUEST_METHOD"], request["PATH_INFO"]
        is_form = (
            method in ("POST", "OPTIONS")
            and path.rstrip("/") == f"/{BUCKET}"
            and not any(request.get(it) for it in ("QUERY_STRING", "HTTP_AUTHORIZATION"))
        )
        if not self.endpoint.endswith(f"//{request.get('HTTP_HOST')}"):
            return Forbidden()(request, respond)
        check = is_signed_form if is_form else is_signed
        asked, own = Request(request, populate_request=False), Credentials("local", self._key)
        if not (is_form and method == "OPTIONS") and not check(asked, own):
            return Forbidden()(request, respond)
        reply = list(self._moto(request, respond))
        # Before the reply leaves, so that an upload which was acknowledged survives a kill.
        if self._mirror and path.startswith(f"/{BUCKET}") and method in ("POST", "PUT", "DELETE"):
            self._mirror.catch_up()
        return reply


@contextmanager
def running_cloud() -> Iterator[Cloud]:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    cloud = Cloud()
    threading.Thread(target=cloud.server.serve_forever, args=(0.1,), daemon=True).start()
    try:
        yield cloud
    finally:
        cloud.server.shutdown()
