"""Every function of the catalog, each with a role of its own, behind the migration."""

from pathlib import Path
from typing import cast, get_args

from aws_cdk import Annotations, Duration, Size, triggers
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_logs as logs
from constructs import Construct

from skillnet_functions.catalog import FUNCTIONS, MIGRATE, Function, Layer
from skillnet_infra.aws.access import Grant, Resources, environment, grants
from skillnet_infra.aws.bundles import code_bundle, layer_bundle
from skillnet_infra.aws.network import NetworkStack
from skillnet_infra.aws.stages import Stage

_RUNTIME = lambda_.Runtime.PYTHON_3_13
# Lambda uses these to join the network. They take no resource.
_JOIN_NETWORK = (
    "ec2:AssignPrivateIpAddresses",
    "ec2:CreateNetworkInterface",
    "ec2:DeleteNetworkInterface",
    "ec2:DescribeNetworkInterfaces",
    "ec2:DescribeSubnets",
    "ec2:UnassignPrivateIpAddresses",
)


class Functions(Construct):
    def __init__(
        self,
        scope: Construct,
        stage: Stage,
        network: NetworkStack,
        resources: Resources,
        log: logs.ILogGroup,
    ) -> None:
        super().__init__(scope, "Functions")
        self._stage, self._network, self._resources, self._log = stage, network, resources, log
        self._code = _asset(code_bundle())
        self._layers = {
            layer: lambda_.LayerVersion(
                self,
                f"{layer}-layer",
                layer_version_name=stage.named(layer),
                code=_asset(layer_bundle(layer)),
                compatible_runtimes=[_RUNTIME],
                compatible_architectures=[lambda_.Architecture.ARM_64],
            )
            for layer in get_args(Layer)
        }
        self.by_name = {each.name: self._function(each) for each in FUNCTIONS}
        # What to invoke. A snapshot belongs to a published version, which an alias follows.
        self.entries: dict[str, lambda_.IFunction] = dict(self.by_name)
        for each in filter(self._has_snapshot, FUNCTIONS):
            self.entries[each.name] = self.by_name[each.name].add_alias("live")
            Annotations.of(self.by_name[each.name]).acknowledge_warning(
                "@aws-cdk/aws-lambda:snapStartRequirePublish", "The alias publishes one."
            )
        # All share one bundle of code, so any release runs it again.
        triggers.Trigger(
            self,
            "Migration",
            handler=self.by_name[MIGRATE.name],
            timeout=Duration.seconds(MIGRATE.timeout_seconds + 30),
            execute_before=[
                cast(Construct, made.node.default_child)
                for name, made in self.by_name.items()
                if name != MIGRATE.name
            ],
        )

    def _has_snapshot(self, function: Function) -> bool:
        return self._stage.production and "models" in function.layers

    def _function(self, function: Function) -> lambda_.Function:
        snapshot = lambda_.SnapStartConf.ON_PUBLISHED_VERSIONS
        return lambda_.Function(
            self,
            function.name,
            function_name=self._stage.named(function.name),
            runtime=_RUNTIME,
            architecture=lambda_.Architecture.ARM_64,
            code=self._code,
            handler=function.handler,
            layers=[self._layers[layer] for layer in function.layers],
            memory_size=function.memory_mb,
            ephemeral_storage_size=Size.mebibytes(function.disk_mb),
            timeout=Duration.seconds(function.timeout_seconds),
            environment=environment(function, self._stage, self._resources),
            role=self._role(function).without_policy_updates(),
            vpc=self._network.vpc,
            security_groups=[self._network.functions],
            log_group=self._log,
            snap_start=snapshot if self._has_snapshot(function) else None,
        )

    def _role(self, function: Function) -> iam.Role:
        allowed = [
            *grants(function, self._stage, self._resources),
            Grant(("logs:CreateLogStream", "logs:PutLogEvents"), (self._log.log_group_arn,)),
            Grant(_JOIN_NETWORK, ("*",)),
        ]
        statements = [
            iam.PolicyStatement(
                actions=list(grant.actions),
                resources=list(grant.resources),
                conditions={"StringEquals": dict(grant.only_if)} if grant.only_if else None,
            )
            for grant in allowed
        ]
        # The key is present when the function's code calls, and absent when Lambda itself does.
        not_for_the_code = iam.PolicyStatement(
            effect=iam.Effect.DENY,
            actions=list(_JOIN_NETWORK),
            resources=["*"],
            conditions={"Null": {"lambda:SourceFunctionArn": "false"}},
        )
        return iam.Role(
            self,
            f"{function.name}-role",
            assumed_by=iam.ServicePrincipal("lambda.amazonaws.com"),
            inline_policies={"own": iam.PolicyDocument(statements=[*statements, not_for_the_code])},
        )


def _asset(bundle: Path) -> lambda_.Code:
    return lambda_.Code.from_asset(str(bundle), asset_hash=bundle.name)
