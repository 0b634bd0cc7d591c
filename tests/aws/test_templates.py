"""The stacks, held to what AWS demands and to what each tier promises."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from skillnet.base.errors import Invalid
from skillnet_functions import catalog
from skillnet_infra.aws.certificates import require_root_for
from skillnet_infra.aws.stages import POSTGRES_VERSION, stage_named
from tests.aws.templates import EVERY_OPTION


def test_cfn_lint_finds_nothing(deployments):
    files = [path for each in deployments.values() for path in each.files.values()]
    # CDK repeats in DependsOn what a reference already implies.
    command = [Path(sys.executable).with_name("cfn-lint"), "--ignore-checks", "W3005", "-t", *files]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_cdk_nag_finds_nothing_that_was_not_accepted(deployed):
    reports = json.loads((deployed.folder / "validation-report.json").read_text())["pluginReports"]
    assert reports == []


def test_a_new_finding_of_cdk_nag_stops_synthesis(synthesised):
    assert "AwsSolutions-SQS3" in (synthesised / "refusal").read_text()


def test_stacks_are_split_and_each_fits_cloudformation(deployed):
    assert {"network", "data", "app"} <= deployed.stacks.keys()
    for name, resources in deployed.stacks.items():
        assert len(resources) <= 450
        assert deployed.files[name].stat().st_size < 1_000_000
    assert "missing" not in json.loads((deployed.folder / "manifest.json").read_text())


def test_synthesis_stops_before_a_stack_is_full(synthesised):
    refusal = (synthesised / "crowding").read_text()
    assert refusal.startswith("crowded has 451 resources, and AWS allows 500.")


def test_only_logs_that_nothing_writes_to_during_a_destroy_have_a_fixed_name(deployed):
    names = {log.get("LogGroupName") for log in deployed.all("Logs::LogGroup")}
    prefix = deployed.stage.prefix
    assert names == {f"/{prefix}/functions", f"/{prefix}/requests", None}
    own = {deployed.function_id(each) for each in catalog.FUNCTIONS}
    handlers = [deployed.follow(f"<{key}>") for key in set(deployed.ids("Lambda::Function")) - own]
    logs = [each["LoggingConfig"]["LogGroup"] for each in handlers if "LoggingConfig" in each]
    assert logs
    assert not any("LogGroupName" in deployed.follow(log) for log in logs)


def test_each_function_of_the_catalog_is_deployed_as_it_is_listed(deployed):
    for function in catalog.FUNCTIONS:
        made = deployed.function(function)
        assert (made["Runtime"], made["Architectures"]) == ("python3.13", ["arm64"])
        assert (made["Handler"], made["Timeout"]) == (function.handler, function.timeout_seconds)
        layers = [deployed.follow(layer)["LayerName"] for layer in made["Layers"]]
        assert layers == [deployed.stage.named(layer) for layer in function.layers]
        assert "ReservedConcurrentExecutions" not in made
        assert len(json.dumps(deployed.environment(function))) < 4096


def test_the_migration_precedes_every_function_and_has_time_to_finish(deployed):
    (trigger,) = deployed.ids("Custom::Trigger")
    properties = deployed.resources[trigger]["Properties"]
    migrate = deployed.function(catalog.MIGRATE)
    assert deployed.follow(deployed.follow(properties["HandlerArn"])["FunctionName"]) == migrate
    assert int(properties["Timeout"]) > 1000 * migrate["Timeout"]
    for function in set(catalog.FUNCTIONS) - {catalog.MIGRATE}:
        assert trigger in deployed.resources[deployed.function_id(function)]["DependsOn"]
        # So any change of code is a new version of the migration, which runs it again.
        assert deployed.function(function)["Code"] == migrate["Code"]


def test_each_worker_takes_one_message_at_a_time_from_a_queue_with_dead_letters(deployed):
    for worker in catalog.WORKERS:
        name = deployed.stage.named(worker.queue)
        (key,) = deployed.ids("SQS::Queue", QueueName=name)
        queue = deployed.resources[key]["Properties"]
        assert queue["VisibilityTimeout"] == 6 * worker.timeout_seconds
        dead = deployed.follow(queue["RedrivePolicy"]["deadLetterTargetArn"])
        assert dead["QueueName"] == f"{name}-dead"
        source = deployed.one("Lambda::EventSourceMapping", EventSourceArn=f"<{key}.Arn>")
        assert (source["BatchSize"], source.get("MaximumBatchingWindowInSeconds", 0)) == (1, 0)
        assert source["FunctionResponseTypes"] == ["ReportBatchItemFailures"]
        assert 2 <= source["ScalingConfig"]["MaximumConcurrency"] == worker.concurrency <= 1000


def test_model_workers_have_snapshots_in_production_and_are_invoked_by_alias(dev, prod):
    workers = [worker for worker in catalog.WORKERS if "models" in worker.layers]
    assert [each for each in catalog.FUNCTIONS if "SnapStart" in prod.function(each)] == workers
    assert not any("SnapStart" in dev.function(each) for each in catalog.FUNCTIONS)
    sources = json.dumps(prod.all("Lambda::EventSourceMapping"))
    for worker in workers:
        (alias,) = prod.ids("Lambda::Alias", FunctionName=f"<{prod.function_id(worker)}>")
        assert alias in sources


def test_the_database_is_encrypted_verified_and_reached_without_a_proxy(deployed):
    cluster = deployed.one("RDS::DBCluster")
    assert (cluster["Engine"], cluster["EngineVersion"]) == ("aurora-postgresql", POSTGRES_VERSION)
    assert cluster["StorageEncrypted"]
    assert deployed.one("RDS::DBClusterParameterGroup")["Parameters"]["rds.force_ssl"] == "1"
    assert {deployed.environment(each)["PGSSLMODE"] for each in catalog.FUNCTIONS} == {
        "verify-full"
    }
    assert not deployed.all("RDS::DBProxy")
    connections = {4: 823, 16: 2000}[cluster["ServerlessV2ScalingConfiguration"]["MaxCapacity"]]
    stages = deployed.all("ApiGatewayV2::Stage")
    bursts = sum(stage["DefaultRouteSettings"]["ThrottlingBurstLimit"] for stage in stages)
    assert bursts + sum(worker.concurrency for worker in catalog.WORKERS) < connections


def test_no_endpoint_stands_between_the_functions_and_the_sockets(deployed):
    endpoints = deployed.all("EC2::VPCEndpoint")
    assert [endpoint["ServiceName"].rpartition(".")[2] for endpoint in endpoints] == ["s3"]


def test_nothing_keeps_an_idle_development_stage_awake(dev):
    assert dev.one("RDS::DBCluster")["ServerlessV2ScalingConfiguration"]["MinCapacity"] == 0
    assert int(dev.one("RDS::DBClusterParameterGroup")["Parameters"]["idle_session_timeout"]) > 0
    schedules = [rule["ScheduleExpression"] for rule in dev.all("Events::Rule")]
    assert schedules == ["cron(0 5 * * ? *)"] * len(catalog.SCHEDULED)
    assert not dev.all("EC2::NatGateway")
    assert dev.one("EC2::Instance")["InstanceType"] == "t4g.nano"


def test_production_survives_a_zone_and_a_mistake(prod):
    cluster = prod.one("RDS::DBCluster")
    assert (cluster["DeletionProtection"], cluster["BackupRetentionPeriod"]) == (True, 35)
    assert len(prod.all("RDS::DBInstance")) == len(prod.all("EC2::NatGateway")) == 2
    (uploads,) = prod.ids("S3::Bucket", VersioningConfiguration={"Status": "Enabled"})
    assert prod.resources[uploads]["DeletionPolicy"] == "Retain"
    sweeping = prod.all("Events::Rule", ScheduleExpression="rate(1 minute)")
    sweeper = f"<{prod.function_id(catalog.SWEEPER)}.Arn>"
    assert sweeper in [rule["Targets"][0]["Arn"] for rule in sweeping]


def test_every_alarm_exists_and_may_tell_the_topic(deployed):
    alarms = {
        alarm["AlarmName"].removeprefix(deployed.stage.named("")): alarm
        for alarm in deployed.all("CloudWatch::Alarm")
    }
    of_queues = {f"{w.queue}-{kind}" for w in catalog.WORKERS for kind in ("age", "dead-letters")}
    assert alarms.keys() >= {"5xx", "fallback-rate", "model-spend", "retention-failed", *of_queues}
    assert alarms["5xx"]["Namespace"] == "AWS/ApiGateway"
    (topic,) = deployed.ids("SNS::Topic", TopicName=deployed.stage.named("alarms"))
    assert all(alarm["AlarmActions"] == [f"<{topic}>"] for alarm in alarms.values())
    assert "cloudwatch.amazonaws.com" in json.dumps(
        deployed.one("SNS::TopicPolicy", Topics=[f"<{topic}>"])
    )
    assert deployed.one("CloudWatch::Dashboard")["DashboardName"] == deployed.stage.prefix


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"mail_from": "learning@sample"}, "mail_from: this is not an address"),
        ({"teir": "production"}, "teir"),
        ({"settings": {"OPENAI_API_KEY": "sk-sample"}}, "keys go in a secret"),
        ({"settings": {"UPLOAD_BUCKET": "mine"}}, "UPLOAD_BUCKET is not a setting"),
        ({"settings": {"LLM_MODEL": "openai/gpt-4.1-mini"}}, "set LLM_KEYS_SECRET_ID"),
        ({"settings": {"LLM_DAILY_TOKENS_PER_LEARNER": "many"}}, "llm_daily_tokens_per_learner"),
        ({"domain": {"name": "a.example", "certificate_arn": "arn:aws:acm:eu-"}}, "us-east-1"),
    ],
)
def test_a_mistake_in_a_stages_settings_is_named(change, cause):
    with pytest.raises(Invalid, match=cause):
        stage_named("full", {"full": EVERY_OPTION | change})


def test_a_region_whose_database_could_not_be_verified_is_refused():
    with pytest.raises(Invalid, match="No RDS root certificate is known for us-eats-1"):
        require_root_for("us-eats-1")
