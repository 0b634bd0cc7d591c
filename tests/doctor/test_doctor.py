"""`skillnet doctor`, on stubs. No request leaves the process."""

import json
from datetime import UTC, datetime
from functools import cache
from types import SimpleNamespace

import boto3
import pytest
from botocore.client import BaseClient
from typer.testing import CliRunner

from skillnet_infra.cli import app
from tests.aws.templates import EVERY_OPTION, STAGES
from tests.doctor import account
from tests.doctor.account import FIT

BEDROCK = EVERY_OPTION | {"settings": STAGES["prod"]["settings"]}
OWN = {"Tags": [{"Key": "skillnet:stage", "Value": "shop"}]}
END = datetime(2027, 4, 8, tzinfo=UTC)
FOUR_PROCESSORS = {"CpuOptions": {"CoreCount": 2, "ThreadsPerCore": 2}}


@pytest.fixture(scope="module")
def session():
    """One set of clients for all the tests, as EC2's alone takes a second to make."""
    made = cache(boto3.Session().client)
    return SimpleNamespace(client=lambda service, region, config: made(service, region))


@pytest.fixture
def doctor(monkeypatch, tmp_path, session):
    """Runs the command on an account that is fit but for the replies given."""

    def run(stage="shop", **changes):
        def call(client, operation, request):
            run.calls.append((operation, client.meta.region_name))
            return account.answer(client, operation, request, FIT | changes)

        monkeypatch.setattr(BaseClient, "_make_api_call", call)
        return CliRunner().invoke(app, ["doctor", "--stage", stage])

    run.calls = []
    stages = STAGES | {"shop": BEDROCK}
    (tmp_path / "cdk.json").write_text(json.dumps({"context": {"stages": stages}}))
    monkeypatch.setattr(boto3, "Session", lambda: session)
    monkeypatch.chdir(tmp_path)
    return run


def said(result, verdict):
    """The findings with this verdict, each with its remedy."""
    findings = result.stdout.replace("\n" + 13 * " ", " ").splitlines()
    return [line for line in findings if line.startswith(f"{verdict} ")]


@pytest.mark.parametrize(("stage", "warnings"), [("shop", 0), ("dev", 1), ("prod", 1)])
def test_a_fit_account_passes(doctor, stage, warnings):
    result = doctor(stage)
    assert result.exit_code == 0, result.stdout or result.exception
    assert result.stdout.endswith(f"warning: {warnings}, will fail: 0, not checked: 0\n")
    assert "Its quota is 5,000,000 tokens per minute." in result.stdout


def test_it_only_reads_and_asks_each_service_in_its_own_region(doctor):
    doctor(), doctor("full"), doctor("dev", GetServiceQuota="NoSuchResourceException")
    assert {operation for operation, _ in doctor.calls} == FIT.keys()
    assert all(operation.startswith(("Get", "List", "Describe")) for operation in FIT)
    doctor.calls.clear()
    doctor()
    assert {operation for operation, region in doctor.calls if region != "eu-west-1"} == {
        *("GetAccountPlanState", "GetParameter", "ListDistributions", "DescribeCertificate")
    }


@pytest.mark.parametrize(
    ("operation", "reply", "words"),
    [
        (
            "GetAccountPlanState",
            FIT["GetAccountPlanState"] | {"accountPlanType": "FREE"},
            "Upgrade",
        ),
        ("GetParameter", "ParameterNotFound", "cdk bootstrap -c stage=shop"),
        ("DescribeOrderableDBInstanceOptions", {"OrderableDBInstanceOptions": []}, "not offered"),
        ("DescribeCertificate", "ResourceNotFoundException", "certificate is missing"),
        ("DescribeCertificate", account.certificate("EXPIRED"), "certificate is expired"),
        ("DescribeCertificate", account.certificate(name="*.example"), "not for learn.sample"),
        ("GetAccountSettings", account.concurrency(10), "Ask for 1,000 concurrent"),
        ("DescribeVpcs", {"Vpcs": 5 * [{}]}, "5 of 5 in use, and the stage needs 1. Ask for 6"),
        ("GetServiceQuota", "NoSuchResourceException", "of 1 in use"),
        ("DescribeAddresses", {"Addresses": 4 * [{}]}, "Elastic IPs: 4 of 5"),
        ("DescribeAccountAttributes", account.databases(39), "DB instances: 39 of 40"),
        ("GetFoundationModel", "ResourceNotFoundException", "no such model in eu-west-1"),
        ("GetInferenceProfile", "ResourceNotFoundException", "such as us. or eu."),
        (
            "GetFoundationModel",
            account.model(modelLifecycle={"status": "LEGACY", "endOfLifeTime": END}),
            "closed to new users. Its life ends on 2027-04-08",
        ),
        ("GetFoundationModelAvailability", account.availability("NOT_AVAILABLE"), "Call it once"),
        ("GetFoundationModelAvailability", account.availability("PENDING"), "is pending"),
        (
            "GetFoundationModelAvailability",
            account.availability(authorizationStatus="NOT_AUTHORIZED"),
            "payment method",
        ),
        (
            "ListServiceQuotas",
            account.model_quotas(account.QUOTAS | {account.CLAUDE_QUOTA: 0}),
            "Claude Haiku 5.5” is 0",
        ),
        ("GetUseCaseForModelAccess", "ResourceNotFoundException", "send the form"),
        ("GetAccount", {"SendingEnabled": True}, "Request production access"),
        ("GetAccount", {"ProductionAccessEnabled": True}, "Sending is paused"),
        ("GetEmailIdentity", {"VerifiedForSendingStatus": False}, "Verify sample.example"),
    ],
)
def test_what_will_fail_is_named_with_its_remedy(doctor, operation, reply, words):
    result = doctor(**{operation: reply})
    failures = said(result, "will fail")
    assert result.exit_code == 1
    assert failures, result.exception
    assert all(words in failure for failure in failures)


@pytest.mark.parametrize(
    ("stage", "operation", "reply", "words"),
    [
        ("dev", "GetAccountSettings", account.concurrency(10), "Only 10 functions"),
        ("shop", "GetEmailIdentity", account.identity("learning@sample.example", "FAILED"), "DKIM"),
        (
            "shop",
            "GetFoundationModel",
            account.model(modelLifecycle={"status": "ACTIVE", "endOfLifeTime": END}),
            "2027-04-08",
        ),
    ],
)
def test_what_only_may_hurt_is_a_warning(doctor, stage, operation, reply, words):
    result = doctor(stage, **{operation: reply})
    assert words in " ".join(said(result, "warning"))
    assert not said(result, "will fail")


def test_a_call_that_is_refused_is_never_a_pass_and_stops_no_other_check(doctor):
    sound = doctor()
    for operation in {operation for operation, _ in doctor.calls} - {"GetCallerIdentity"}:
        result = doctor(**{operation: "AccessDeniedException"})
        assert result.exit_code == 3, operation
        assert operation in said(result, "not checked")[0]
        assert len(said(result, "ok")) < len(said(sound, "ok"))
        assert "SES: " in result.stdout


@pytest.mark.parametrize(
    ("stage", "changes", "words"),
    [
        ("shop", {"GetAccountPlanState": "ResourceNotFoundException"}, "names no plan"),
        ("shop", {"ListDistributions": account.distributions(0)}, "must be verified"),
        ("shop", {"ListServiceQuotas": {"Quotas": []}}, "No quota bears its name"),
        ("dev", {"GetAccountSettings": account.concurrency(10)}, "MemorySize"),
        ("full", {}, "gpt-4.1-mini: It is not Bedrock's"),
    ],
)
def test_what_no_call_can_tell_is_said_to_be_unchecked(doctor, stage, changes, words):
    result = doctor(stage, **changes)
    assert result.exit_code == 3
    assert words in said(result, "not checked")[0]


def test_another_providers_keys_need_their_secret(doctor):
    (failure,) = said(doctor("full", DescribeSecret="ResourceNotFoundException"), "will fail")
    assert "no secret model-keys in eu-west-1" in failure


@pytest.mark.parametrize(("kind", "status"), [("m7g.xlarge", 1), ("g6.xlarge", 0)])
def test_the_nat_instance_needs_room_among_the_standard_instances(doctor, kind, status):
    running = {"Reservations": [{"Instances": [FOUR_PROCESSORS | {"InstanceType": kind}]}]}
    assert doctor("dev", DescribeInstances=running).exit_code == status


def test_what_the_stage_has_already_made_does_not_count_against_it(doctor):
    result = doctor(
        DescribeVpcs={"Vpcs": [*4 * [{}], OWN]},
        DescribeAddresses={"Addresses": [{}, {}, {}, OWN, OWN]},
        DescribeDBClusters={"DBClusters": [{}]},
        DescribeAccountAttributes=account.databases(40),
    )
    assert result.exit_code == 0


def test_without_credentials_nothing_is_checked(doctor):
    result = doctor(GetCallerIdentity="ExpiredToken")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Nothing was checked" in str(result.exception)
