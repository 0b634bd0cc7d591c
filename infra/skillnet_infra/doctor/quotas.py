"""Whether the account's quotas leave room for the stage."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from skillnet_functions.catalog import FUNCTIONS, WORKERS
from skillnet_infra.aws.stages import STAGE_TAG
from skillnet_infra.doctor.findings import Account, Check, Finding, unless_missing

# Beside the workers, for people's requests.
_REQUESTS_AT_ONCE = 100
_USUAL_CONCURRENCY = 1000


def checks(account: Account) -> Iterator[Check]:
    yield Check("Lambda", partial(_lambda, account))
    yield Check("VPCs", partial(_vpcs, account))
    if account.stage.production:
        yield Check("Elastic IPs", partial(_addresses, account))
    else:
        yield Check("NAT instance", partial(_processors, account))
    yield Check("Databases", partial(_databases, account))


def _lambda(account: Account) -> Iterator[Finding]:
    limits = account.client("lambda").get_account_settings()["AccountLimit"]
    free = limits["UnreservedConcurrentExecutions"]
    needed = sum(worker.concurrency for worker in WORKERS) + _REQUESTS_AT_ONCE
    remedy = f"Ask for {_USUAL_CONCURRENCY:,} concurrent executions in Service Quotas."
    if free >= needed:
        yield Finding("ok", f"{free:,} functions may run at once.")
    else:
        yield Finding(
            "will fail" if account.stage.production else "warning",
            f"Only {free} functions may run at once. Under load the stage uses {needed}, and "
            "requests beyond the quota fail.",
            remedy,
        )
    if limits["ConcurrentExecutions"] < _USUAL_CONCURRENCY:
        memory = max(function.memory_mb for function in FUNCTIONS)
        yield Finding(
            "not checked",
            f"A new account may also be refused a function of {memory:,} MB, and no call says so.",
            "If the deployment fails on MemorySize, ask AWS Support to raise it.",
        )


def _vpcs(account: Account) -> Iterator[Finding]:
    used = _of_others(account, account.every("ec2", "describe_vpcs", "Vpcs"))
    yield _room("VPCs per Region", _quota(account, "vpc", "L-F678F1CE"), used, needed=1)


def _addresses(account: Account) -> Iterator[Finding]:
    used = _of_others(account, account.client("ec2").describe_addresses()["Addresses"])
    yield _room("EC2-VPC Elastic IPs", _quota(account, "ec2", "L-0263D0A3"), used, needed=2)


def _processors(account: Account) -> Iterator[Finding]:
    running = [{"Name": "instance-state-name", "Values": ["pending", "running"]}]
    reservations = account.every("ec2", "describe_instances", "Reservations", Filters=running)
    used = sum(
        instance["CpuOptions"]["CoreCount"] * instance["CpuOptions"]["ThreadsPerCore"]
        for reservation in reservations
        for instance in reservation["Instances"]
        if _is_standard(instance) and _of_others(account, [instance])
    )
    quota = _quota(account, "ec2", "L-1216C47A")
    yield _room("Running On-Demand Standard instances (vCPUs)", quota, used, needed=2)


def _is_standard(instance: dict[str, Any]) -> bool:
    """Spot instances and the special families have quotas of their own."""
    kind = instance["InstanceType"]
    special = kind[0] not in "acdhimrtz" or kind.startswith(("dl", "hpc", "inf", "mac", "trn"))
    return not special and instance.get("InstanceLifecycle") != "spot"


def _databases(account: Account) -> Iterator[Finding]:
    stage, rds = account.stage, account.client("rds")
    deployed = unless_missing(
        rds.describe_db_clusters, "DBClusterNotFoundFault", DBClusterIdentifier=stage.prefix
    )
    quotas = {
        it["AccountQuotaName"]: it for it in rds.describe_account_attributes()["AccountQuotas"]
    }
    for key, name, needed in (
        ("DBClusters", "DB clusters", 1),
        ("DBInstances", "DB instances", 2 if stage.production else 1),
    ):
        used = quotas[key]["Used"] - (needed if deployed else 0)
        yield _room(name, quotas[key]["Max"], used, needed)


def _of_others(account: Account, resources: Sequence[dict[str, Any]]) -> int:
    """What the stage has made already is what it needs, and must not count twice."""
    own = {"Key": STAGE_TAG, "Value": account.stage.name}
    return sum(own not in resource.get("Tags", ()) for resource in resources)


def _quota(account: Account, service: str, code: str) -> int:
    quotas, name = account.client("service-quotas"), {"ServiceCode": service, "QuotaCode": code}
    applied = unless_missing(quotas.get_service_quota, "NoSuchResourceException", **name)
    return int((applied or quotas.get_aws_default_service_quota(**name))["Quota"]["Value"])


def _room(name: str, quota: int, used: int, needed: int) -> Finding:
    fact = f"{name}: {used} of {quota} in use, and the stage needs {needed}."
    if used + needed <= quota:
        return Finding("ok", fact)
    return Finding("will fail", fact, f"Ask for {used + needed} or more in Service Quotas.")
