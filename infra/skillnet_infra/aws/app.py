"""What each release replaces: functions, gateways, queues and the web app."""

from aws_cdk import CfnOutput, Environment, RemovalPolicy, Stack
from aws_cdk import aws_logs as logs
from constructs import Construct

from skillnet_infra.aws.access import Resources
from skillnet_infra.aws.background import Background
from skillnet_infra.aws.data import DataStack
from skillnet_infra.aws.firewall import FirewallStack
from skillnet_infra.aws.functions import Functions
from skillnet_infra.aws.gateways import Gateways
from skillnet_infra.aws.mail import Mail
from skillnet_infra.aws.monitoring import Monitoring
from skillnet_infra.aws.network import NetworkStack
from skillnet_infra.aws.site import Site
from skillnet_infra.aws.stages import Stage


class AppStack(Stack):
    def __init__(
        self,
        scope: Construct,
        stage: Stage,
        network: NetworkStack,
        data: DataStack,
        firewall: FirewallStack | None,
    ) -> None:
        super().__init__(
            scope,
            stage.named("app"),
            env=Environment(region=stage.region),
            cross_region_references=True,
        )
        # All functions share one log, so that one search follows a request into its workers.
        function_log = self._log(stage, "functions")
        gateways = self.gateways = Gateways(self, stage, self._log(stage, "requests"))
        acl = firewall.acl.attr_arn if firewall else None
        site = Site(self, stage, gateways, data.uploads_name, acl)
        resources = Resources(
            account=self.account,
            app_secret_arn=data.app_secret.secret_arn,
            owner_secret_arn=data.owner_secret.secret_arn,
            encryption_key_arn=data.encryption_key.secret_arn,
            bucket=data.uploads_name,
            socket_api_id=gateways.sockets.ref,
            app_origin=site.origin,
            origin_secret=site.origin_secret,
        )
        functions = Functions(self, stage, network, resources, function_log)
        gateways.lead_to(functions.entries)
        background = Background(self, stage, functions.entries)
        if stage.mail_from:
            Mail(self, stage)
        site.publish(after=[gateways], log=self._log(stage, "publishing", named=False))

        monitoring = Monitoring(self, stage)
        monitoring.watch_requests(gateways)
        monitoring.watch_queues(background)
        monitoring.watch_models(function_log)
        monitoring.watch_functions(functions.by_name, data.cluster)

        CfnOutput(self, "Address", value=site.origin)
        CfnOutput(self, "CloudFrontHost", value=site.host)
        CfnOutput(self, "AlarmTopic", value=monitoring.topic.topic_arn)

    def _log(self, stage: Stage, name: str, *, named: bool = True) -> logs.LogGroup:
        """A handler that runs during `cdk destroy` can make its log again, so that has no name."""
        days = logs.RetentionDays.THREE_MONTHS if stage.production else logs.RetentionDays.TWO_WEEKS
        return logs.LogGroup(
            self,
            f"{name}-log",
            log_group_name=f"/{stage.prefix}/{name}" if named else None,
            retention=days,
            # One that was kept would block the next first deployment, by its name.
            removal_policy=RemovalPolicy.DESTROY,
        )
