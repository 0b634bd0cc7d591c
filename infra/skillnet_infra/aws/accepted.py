"""What cdk-nag finds and a stage accepts, each with its reason. Anything else stops synthesis."""

from aws_cdk import Acknowledgment, Validations
from constructs import IConstruct

from skillnet_functions.catalog import FUNCTIONS
from skillnet_infra.aws.access import Resources, grants
from skillnet_infra.aws.app import AppStack
from skillnet_infra.aws.data import DataStack
from skillnet_infra.aws.network import NetworkStack
from skillnet_infra.aws.stages import Stage

_ROTATION = "A frequent rotation would wake the database; docs/operations.md gives the steps."
_NO_ADDRESSES = "These logs hold people's addresses. The HTTP API logs each request without them."
_WILDCARDS = {
    "s3": "Each upload has a key of its own, in a bucket that holds nothing else.",
    "execute-api": "Each socket has an id of its own, on this stage's API alone.",
    "ses": "A condition holds the function to the stage's one sender.",
    "bedrock": "An inference profile sends a call to this one model in any of its regions.",
}


def accept_findings(stage: Stage, network: NetworkStack, data: DataStack, app: AppStack) -> None:
    _accept(data, "SMG4", _ROTATION)
    _accept(data.encryption_key, "SMG4", "A new key could not read what the old one encrypted.")
    _accept(data, "RDS6", "Functions sign in with a generated password, over verified TLS.")
    _accept(data.uploads, "S1", _NO_ADDRESSES)

    site, gateways = app.node.find_child("Site"), app.node.find_child("Gateways")
    _accept(site, "SMG4", "CloudFront and the functions must change it together, in a deployment.")
    _accept(site, "S1", "It holds the public web app, and only CloudFront reads it.")
    _accept(site, "CFR1", "Staff may sign in from any country.")
    _accept(site, "CFR3", _NO_ADDRESSES)
    if stage.domain is None:
        _accept(
            site, "CFR4", "CloudFront's own certificate fixes the policy; a domain sets TLS 1.2."
        )
    _accept(gateways, "APIG4", "Functions check CloudFront's header and the session themselves.")
    _accept(gateways, "APIG1", "A socket's access log needs a role set for the whole account.")
    _accept(app, "L1", "The layers and their bytecode are built and tested for Python 3.13.")
    if mail := app.node.try_find_child("Mail"):
        _accept(mail, "SQS3", "A message that cannot be read is logged and deleted.")
    _accept_wildcards(stage, app)
    _accept_publisher(stage, app)

    if not stage.production:
        _accept(network, "VPC7", "A development stage should cost next to nothing while idle.")
        _accept(network, "EC28", "The small NAT is not worth the price of detailed monitoring.")
        _accept(network, "EC29", "The small NAT holds no data, and each new image replaces it.")
        _accept(network, "EC26", "The small NAT's disk holds only the public system image.")
        _accept(data, "RDS10", "A development stage is meant to be easy to destroy.")
        _accept(site, "CFR2", "A firewall would double the idle cost of a development stage.")


def _accept_wildcards(stage: Stage, app: AppStack) -> None:
    functions = app.node.find_child("Functions")
    _accept(
        functions, "IAM5[Resource::*]", "Joining a network takes no resource; code is denied it."
    )
    as_nag_spells_them = Resources(
        account="<AWS::AccountId>",
        bucket=stage.named("uploads"),
        socket_api_id=f"<{app.get_logical_id(app.gateways.sockets)}>",
        app_secret_arn="",
        owner_secret_arn="",
        encryption_key_arn="",
        app_origin="",
        origin_secret="",
    )
    arns = {
        arn
        for function in FUNCTIONS
        for grant in grants(function, stage, as_nag_spells_them)
        for arn in grant.resources
    }
    for arn in sorted(arn for arn in arns if "*" in arn):
        _accept(functions, f"IAM5[Resource::{arn}]", _WILDCARDS[arn.split(":")[2]])


def _accept_publisher(stage: Stage, app: AppStack) -> None:
    (publisher,) = (each for each in app.node.children if "CDKBucketDeployment" in each.node.id)
    actions = ("Abort", "DeleteObject", "GetBucket", "GetObject", "List")
    assets = f"cdk-hnb659fds-assets-<AWS::AccountId>-{stage.region}"
    for finding in (
        "IAM4[Policy::arn:<AWS::Partition>:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole]",
        f"IAM5[Resource::arn:<AWS::Partition>:s3:::{assets}/*]",
        "IAM5[Resource::<SitePages600CC8A7.Arn>/*]",
        *(f"IAM5[Action::s3:{action}*]" for action in actions),
    ):
        _accept(publisher, finding, "CDK's own function, which copies the web app to its bucket.")


def _accept(scope: IConstruct, finding: str, reason: str) -> None:
    Validations.of(scope).acknowledge(Acknowledgment(id=f"AwsSolutions-{finding}", reason=reason))
