"""Roles and environments."""

import json

from skillnet.base import aws
from skillnet.base.jobs.queues import MAIL_FEEDBACK
from skillnet_functions import catalog
from skillnet_functions.logs import invocation
from skillnet_infra.aws import access
from skillnet_infra.local.events import lambda_context

INVOKING = ("bedrock:InvokeModel", "bedrock:InvokeModelWithResponseStream")
RENDER = next(worker for worker in catalog.WORKERS if worker.queue == "render")


def encryption_key(deployed):
    given = (deployed.environment(each) for each in catalog.FUNCTIONS)
    return max(each.get("ENCRYPTION_KEY_SECRET_ID", "") for each in given)


def test_templates_give_exactly_what_the_whole_suite_is_held_to(deployed):
    given = deployed.environment(catalog.SOCKETS)
    resources = access.Resources(
        account="<AWS::AccountId>",
        app_secret_arn=given["DATABASE_SECRET_ID"],
        owner_secret_arn=deployed.environment(catalog.MIGRATE)["DATABASE_OWNER_SECRET_ID"],
        encryption_key_arn=encryption_key(deployed),
        bucket=f"<{deployed.stage.named('uploads')}>",
        socket_api_id=deployed.api("WEBSOCKET"),
        app_origin=given["APP_ORIGINS"],
        origin_secret=given["ORIGIN_SECRET"],
    )
    for function in catalog.FUNCTIONS:
        granted = {
            (action, resource)
            for grant in access.grants(function, deployed.stage, resources)
            for action in grant.actions
            for resource in grant.resources
        }
        beyond = {action.split(":")[0] for action, _ in deployed.allowed(function) - granted}
        assert granted <= deployed.allowed(function)
        assert beyond == {"ec2", "logs"}
        expected = access.environment(function, deployed.stage, resources)
        assert deployed.environment(function) == expected


def test_a_call_or_a_setting_that_a_function_lacks_is_noticed(bench, overreach):
    ingest = next(worker for worker in catalog.WORKERS if worker.queue == "ingest")
    settings = bench.platform.settings
    with invocation(lambda_context(ingest)):
        aws.sqs().send_message(QueueUrl=bench.platform.outbox.url_of("render"), MessageBody="x")
        aws.secrets().get_secret_value(SecretId=settings.database_owner_secret_id)
        aws.s3().generate_presigned_post(settings.upload_bucket, "key")
        aws.s3().generate_presigned_url("delete_object", {"Bucket": "any", "Key": "key"})
    assert sorted(line.partition(": ")[0].strip() for line in overreach) == [
        "ingest-worker is not given DATABASE_OWNER_SECRET_ID",
        "ingest-worker may not call s3:DeleteObject",
        "ingest-worker may not call s3:PutObject",
        "ingest-worker may not call secretsmanager:GetSecretValue owner",
        "ingest-worker may not call sqs:SendMessage render",
    ]
    overreach.clear()


def test_only_the_migration_can_read_the_owners_password(deployed):
    owner = deployed.environment(catalog.MIGRATE)["DATABASE_OWNER_SECRET_ID"]
    reading = ("secretsmanager:GetSecretValue", owner)
    assert [f for f in catalog.FUNCTIONS if reading in deployed.allowed(f)] == [catalog.MIGRATE]


def test_no_secret_stands_in_a_template(deployed):
    for secret in deployed.all("SecretsManager::Secret"):
        assert "GenerateSecretString" in secret
    assert deployed.one("RDS::DBCluster")["MasterUserPassword"].startswith("{{resolve:")
    assert deployed.environment(catalog.SOCKETS)["ORIGIN_SECRET"].startswith("{{resolve:")


def test_a_bedrock_profile_is_granted_with_its_model_and_the_project(prod):
    model = "anthropic.claude-haiku-5-5"
    here = "arn:aws:bedrock:us-east-1:<AWS::AccountId>"
    arns = (
        f"{here}:inference-profile/us.{model}",
        f"arn:aws:bedrock:*::foundation-model/{model}",
        f"{here}:project/default",
        "arn:aws:bedrock:us-east-1::foundation-model/amazon.titan-embed-text-v2:0",
    )
    for function in catalog.FUNCTIONS:
        granted = {pair for pair in prod.allowed(function) if pair[0].startswith("bedrock:")}
        expected = {(action, arn) for action in INVOKING for arn in arns}
        assert granted == (expected if "models" in function.layers else set())


def test_another_provider_takes_its_key_from_a_secret_that_only_workers_read(full):
    assert "secret:model-keys-??????" in json.dumps(sorted(full.allowed(RENDER)))
    # Of Bedrock's, only the default embedding model.
    granted = {arn for action, arn in full.allowed(RENDER) if action in INVOKING}
    assert {arn.partition("/")[2] for arn in granted} == {"amazon.titan-embed-text-v2:0", "default"}
    assert "model-keys" not in json.dumps(sorted(full.allowed(catalog.API_FUNCTIONS[0])))


def test_reminders_are_mailed_through_any_identity_but_as_the_stages_sender_alone(full):
    (policy,) = full.follow(full.function(catalog.REMINDERS)["Role"])["Policies"]
    (mail,) = (it for it in policy["PolicyDocument"]["Statement"] if "ses:" in str(it["Action"]))
    assert {arn.rpartition(":")[2] for arn in mail["Resource"]} == {
        "identity/*",
        "configuration-set/*",
    }
    sender = full.environment(catalog.REMINDERS)["MAIL_FROM"]
    assert mail["Condition"] == {"StringEquals": {"ses:FromAddress": sender}}
    assert sender == "learning@sample.example"


def test_bounces_and_complaints_reach_the_queue_that_the_reminders_read(full, dev):
    told = full.environment(catalog.REMINDERS)
    (key,) = full.ids("SES::ConfigurationSetEventDestination")
    destination = full.follow(f"<{key}>")
    assert (
        full.follow(destination["ConfigurationSetName"])["Name"] == told["MAIL_CONFIGURATION_SET"]
    )
    events = destination["EventDestination"]
    assert (events["Enabled"], events["MatchingEventTypes"]) == (True, ["bounce", "complaint"])
    topic = events["SnsDestination"]["TopicARN"]
    (policy,) = full.ids("SNS::TopicPolicy", Topics=[topic])
    assert policy in full.resources[key]["DependsOn"]
    assert "ses.amazonaws.com" in json.dumps(full.resources[policy])
    subscription = full.one("SNS::Subscription", TopicArn=topic, RawMessageDelivery=True)
    queue = full.follow(subscription["Endpoint"])["QueueName"]
    assert f"{told['QUEUE_URL_PREFIX']}{MAIL_FEEDBACK}".endswith(f"/{queue}")
    assert not dev.all("SES::ConfigurationSet")
