"""AWS clients, made on first use: most invocations need none, and boto3 is slow to import."""

from functools import cache
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from botocore.config import Config
    from botocore.session import Session
    from mypy_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient
    from mypy_boto3_s3 import S3Client
    from mypy_boto3_secretsmanager import SecretsManagerClient
    from mypy_boto3_sesv2 import SESV2Client
    from mypy_boto3_sqs import SQSClient


@cache
def _session() -> "Session":
    """Every start needs a secret, and only S3's transfers need what boto3 adds to botocore."""
    from botocore.session import Session

    return Session()


def _impatient(read_timeout: int = 5, signature_version: str | None = None) -> "Config":
    """The defaults wait a minute, which is twice what a request has."""
    from botocore.config import Config

    return Config(
        connect_timeout=2,
        read_timeout=read_timeout,
        retries={"mode": "standard", "total_max_attempts": 2},
        signature_version=signature_version,
    )


@cache
def sqs() -> "SQSClient":
    return cast("SQSClient", _session().create_client("sqs", config=_impatient()))


@cache
def s3() -> "S3Client":
    import boto3
    from botocore.config import Config

    # Else an upload form names S3's global address, which a page's security policy does not allow
    # and which redirects for a new bucket.
    regional = Config(s3={"addressing_style": "virtual", "us_east_1_regional_endpoint": "regional"})
    return boto3.Session().client("s3", config=_impatient(30, "s3v4").merge(regional))


@cache
def secrets() -> "SecretsManagerClient":
    return cast(
        "SecretsManagerClient", _session().create_client("secretsmanager", config=_impatient())
    )


@cache
def patient_secrets() -> "SecretsManagerClient":
    """For a deployment, during which a replaced NAT instance may still be starting."""
    from botocore.config import Config

    config = Config(connect_timeout=10, retries={"mode": "standard", "total_max_attempts": 10})
    return cast("SecretsManagerClient", _session().create_client("secretsmanager", config=config))


@cache
def ses() -> "SESV2Client":
    """Slows down to the account's sending rate, once SES says that it has been passed."""
    from botocore.config import Config

    config = Config(
        connect_timeout=2, read_timeout=10, retries={"mode": "adaptive", "total_max_attempts": 5}
    )
    return cast("SESV2Client", _session().create_client("sesv2", config=config))


@cache
def sockets(endpoint: str) -> "ApiGatewayManagementApiClient":
    return cast(
        "ApiGatewayManagementApiClient",
        _session().create_client(
            "apigatewaymanagementapi", endpoint_url=endpoint, config=_impatient(2)
        ),
    )
