"""What the CDK command runs."""

import sys

from aws_cdk import App

from skillnet.base.errors import Refusal
from skillnet_infra.aws.deployment import add_stacks

app = App()
try:
    add_stacks(app)
except Refusal as refusal:
    sys.exit(refusal.message)
app.synth()
