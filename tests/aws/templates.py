"""Synthesised stages, with CloudFormation's functions flattened into text such as `<Ref>`."""

import json
import os
import subprocess
import sys

from skillnet_infra.aws.checkout import ROOT
from skillnet_infra.aws.stages import stage_named

CONTEXT = json.loads((ROOT / "cdk.json").read_text())["context"]
# A stage that uses every option, and lives away from us-east-1.
EVERY_OPTION = {
    "tier": "production",
    "region": "eu-west-1",
    "domain": {
        "name": "learn.sample.example",
        "certificate_arn": "arn:aws:acm:us-east-1:123456789012:certificate/sample",
        "hosted_zone_id": "Z0SAMPLE",
    },
    "alarm_email": "ops@sample.example",
    "mail_from": "learning@sample.example",
    "settings": {"LLM_MODEL": "openai/gpt-4.1-mini", "LLM_KEYS_SECRET_ID": "model-keys"},
}
STAGES = CONTEXT["stages"] | {"full": EVERY_OPTION}


def synthesise(folder):
    """With no credentials, and with no Docker to be found. The exit status."""
    context = CONTEXT | {"stages": STAGES, "stage": "dev", "aws:cdk:disable-asset-staging": True}
    bare = {key: value for key, value in os.environ.items() if not key.startswith("AWS_")}
    own = {
        "AWS_EC2_METADATA_DISABLED": "true",
        "CDK_CONTEXT_JSON": json.dumps(context),
        "CDK_DOCKER": "false",
        "CDK_OUTDIR": str(folder / "dev"),
        "UV_OFFLINE": "1",
    }
    with (folder / "output").open("w") as output:
        command = [sys.executable, "-m", "tests.aws.synthesis", folder]
        return subprocess.call(command, cwd=ROOT, env=bare | own, stdout=output, stderr=output)


def flat(value):
    match value:
        case {"Ref": name} | {"Fn::ImportValue": str(name)}:
            return f"<{name}>"
        case {"Fn::GetAtt": [name, attribute]}:
            return f"<{name}.{attribute}>"
        case {"Fn::Join": [glue, parts]}:
            return glue.join(str(flat(part)) for part in parts)
        case dict():
            return {key: flat(inner) for key, inner in value.items()}
        case list():
            return [flat(inner) for inner in value]
    return value


def listed(value):
    return value if isinstance(value, list) else [value]


class Deployment:
    def __init__(self, name, folder):
        self.stage = stage_named(name, STAGES)
        self.folder = folder
        self.files = {
            "routes" if ".nested." in path.name else path.name.split(".")[0].split("-")[-1]: path
            for path in folder.glob("*.template.json")
        }
        self.stacks = {
            stack: flat(json.loads(path.read_text())["Resources"])
            for stack, path in self.files.items()
        }
        self.stacks["routes"] = self._with_parameters_filled_in(self.stacks["routes"])
        self.resources = {key: one for stack in self.stacks.values() for key, one in stack.items()}

    def _with_parameters_filled_in(self, nested):
        app, text = self.stacks["app"].values(), json.dumps(nested)
        (stack,) = (each for each in app if each["Type"] == "AWS::CloudFormation::Stack")
        for name, value in stack["Properties"]["Parameters"].items():
            text = text.replace(f"<{name}>", value)
        return json.loads(text)

    def ids(self, kind, **having):
        return [
            key
            for key, resource in self.resources.items()
            if resource["Type"].removeprefix("AWS::") == kind
            and having.items() <= resource.get("Properties", {}).items()
        ]

    def all(self, kind, **having):
        return [self.resources[key]["Properties"] for key in self.ids(kind, **having)]

    def one(self, kind, **having):
        (found,) = self.all(kind, **having)
        return found

    def follow(self, reference):
        key = reference[reference.index("<") + 1 : reference.index(">")].partition(".")[0]
        return self.resources[key]["Properties"]

    def function_id(self, function):
        (key,) = self.ids("Lambda::Function", FunctionName=self.stage.named(function.name))
        return key

    def function(self, function):
        return self.resources[self.function_id(function)]["Properties"]

    def environment(self, function):
        return self.function(function)["Environment"]["Variables"]

    def allowed(self, function):
        """Pairs of an action and a resource."""
        (policy,) = self.follow(self.function(function)["Role"])["Policies"]
        return {
            (action, resource)
            for statement in policy["PolicyDocument"]["Statement"]
            if statement["Effect"] == "Allow"
            for action in listed(statement["Action"])
            for resource in listed(statement["Resource"])
        }

    def api(self, protocol):
        (key,) = self.ids("ApiGatewayV2::Api", ProtocolType=protocol)
        return f"<{key}>"

    @property
    def distribution(self):
        return self.one("CloudFront::Distribution")["DistributionConfig"]
