"""The stacks of one stage."""

from aws_cdk import App, Tags, Validations
from cdk_nag import AwsSolutionsChecks

from skillnet_infra.aws.accepted import accept_findings
from skillnet_infra.aws.app import AppStack
from skillnet_infra.aws.certificates import require_root_for
from skillnet_infra.aws.data import DataStack
from skillnet_infra.aws.firewall import FirewallStack
from skillnet_infra.aws.limits import require_room_in_stacks
from skillnet_infra.aws.network import NetworkStack
from skillnet_infra.aws.stages import STAGE_TAG, stage_named


def add_stacks(app: App) -> None:
    """For the stage that `-c stage=NAME` chooses. No stack names an account or looks one up."""
    stage = stage_named(app.node.try_get_context("stage"), app.node.get_context("stages"))
    require_root_for(stage.region)
    network = NetworkStack(app, stage)
    data = DataStack(app, stage, network)
    firewall = FirewallStack(app, stage) if stage.production else None
    accept_findings(stage, network, data, AppStack(app, stage, network, data, firewall))
    require_room_in_stacks(app)
    Tags.of(app).add(STAGE_TAG, stage.name)
    Validations.of(app).add_plugins(AwsSolutionsChecks(app))
