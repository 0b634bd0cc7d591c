"""The account itself, and what a stage expects to find in it."""

from collections.abc import Iterator
from functools import partial

from skillnet_infra.aws.stages import POSTGRES_VERSION, Domain
from skillnet_infra.doctor.findings import GLOBAL_REGION, Account, Check, Finding, unless_missing


def checks(account: Account) -> Iterator[Check]:
    stage = account.stage
    yield Check("Plan", partial(_plan, account))
    # Production's firewall is a stack of its own.
    for region in dict.fromkeys([stage.region, *[GLOBAL_REGION] * stage.production]):
        yield Check("CDK", partial(_bootstrap, account, region))
    yield Check("Aurora", partial(_aurora, account))
    yield Check("CloudFront", partial(_cloudfront, account))
    if stage.domain:
        yield Check("Domain", partial(_certificate, account, stage.domain))


def _plan(account: Account) -> Iterator[Finding]:
    ask = account.client("freetier", GLOBAL_REGION).get_account_plan_state
    state = unless_missing(ask, "ResourceNotFoundException")
    if state is None:
        yield Finding(
            "not checked",
            "AWS names no plan for this account. It may be older than plans are.",
            "Make sure that the Billing console offers no “Upgrade plan”.",
        )
    elif state["accountPlanType"] == "PAID":
        yield Finding("ok", "The account is on the paid plan.")
    else:
        yield Finding(
            "will fail",
            "An account on the free plan is refused Aurora in a VPC, and a t4g.nano instance.",
            "Choose “Upgrade plan” in the Billing console.",
        )


def _bootstrap(account: Account, region: str) -> Iterator[Finding]:
    ask = account.client("ssm", region).get_parameter
    if unless_missing(ask, "ParameterNotFound", Name="/cdk-bootstrap/hnb659fds/version"):
        yield Finding("ok", f"{region} is bootstrapped.")
    else:
        remedy = f"Run: cdk bootstrap -c stage={account.stage.name}"
        yield Finding("will fail", f"{region} is not bootstrapped.", remedy)


def _aurora(account: Account) -> Iterator[Finding]:
    wanted = {"Engine": "aurora-postgresql", "EngineVersion": POSTGRES_VERSION}
    ask = account.client("rds").describe_orderable_db_instance_options
    offer = unless_missing(
        ask, "InvalidParameterCombination", **wanted, DBInstanceClass="db.serverless"
    )
    name = f"Serverless Postgres {POSTGRES_VERSION}"
    if offer and offer["OrderableDBInstanceOptions"]:
        yield Finding("ok", f"{name} is offered.")
    else:
        fact = f"{name} is not offered in {account.stage.region}."
        yield Finding("will fail", fact, "Choose another region in cdk.json.")


def _cloudfront(account: Account) -> Iterator[Finding]:
    listing = account.client("cloudfront", GLOBAL_REGION).list_distributions(MaxItems="1")
    if listing["DistributionList"]["Quantity"]:
        yield Finding("ok", "The account has made a distribution before.")
    else:
        yield Finding(
            "not checked",
            "A new account may be refused a distribution, and no call says so beforehand.",
            "If the deployment says that the account must be verified, ask AWS Support to do so.",
        )


def _certificate(account: Account, domain: Domain) -> Iterator[Finding]:
    ask = account.client("acm", GLOBAL_REGION).describe_certificate
    found = unless_missing(ask, "ResourceNotFoundException", CertificateArn=domain.certificate_arn)
    certificate = found["Certificate"] if found else {}
    covering = {domain.name, f"*.{domain.name.partition('.')[2]}"}
    remedy = f"Have ACM issue one for {domain.name} in {GLOBAL_REGION}, and name it in cdk.json."
    if (status := certificate.get("Status", "missing")) != "ISSUED":
        yield Finding("will fail", f"The certificate is {status.lower()}.", remedy)
    elif covering.isdisjoint(certificate["SubjectAlternativeNames"]):
        yield Finding("will fail", f"The certificate is not for {domain.name}.", remedy)
    else:
        yield Finding("ok", f"The certificate for {domain.name} is issued.")
