"""`python -m tests.aws.synthesis FOLDER`: every stage in one process, as CDK is slow to load."""

import runpy
import sys
from pathlib import Path

from aws_cdk import App, CfnResource, Stack, aws_sqs

from skillnet.base.errors import TooLarge
from skillnet_infra.aws.deployment import add_stacks

FOLDER = Path(sys.argv[1])


def app_for(stage, name):
    app = App(outdir=str(FOLDER / name), post_cli_context={"stage": stage})
    add_stacks(app)
    return app


# As the CDK command runs it, with the stage and the folder that the environment names.
runpy.run_module("skillnet_infra.aws", run_name="__main__")
for stage in ("prod", "full"):
    app_for(stage, stage).synth()

careless = app_for("dev", "careless")
aws_sqs.Queue(careless.node.find_child("skillnet-dev-app"), "Careless")
try:
    careless.synth()
except RuntimeError as refusal:
    (FOLDER / "refusal").write_text(str(refusal))

crowded = App(outdir=str(FOLDER / "crowded"))
stack = Stack(crowded, "crowded")
for number in range(451):
    CfnResource(stack, f"Topic{number}", type="AWS::SNS::Topic")
try:
    add_stacks(crowded)
except TooLarge as refusal:
    (FOLDER / "crowding").write_text(refusal.message)
