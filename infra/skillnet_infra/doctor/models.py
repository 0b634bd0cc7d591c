"""Whether each of the stage's models is offered, allowed and given a quota, and for how long."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from skillnet_infra.aws.access import foundation_model
from skillnet_infra.doctor.findings import Account, Check, Finding, unless_missing

_MISSING = "ResourceNotFoundException"
_ANOTHER = "Choose another model in cdk.json."
_CALL_ONCE = "Call it once as an administrator, in the playground of Bedrock's console."


def checks(account: Account) -> Iterator[Check]:
    # The list is long, and the same for every model.
    quotas = cache(
        lambda: account.every(
            "service-quotas",
            "list_service_quotas",
            "Quotas",
            ServiceCode="bedrock",
            PaginationConfig={"PageSize": 100},
        )
    )
    names = list(dict.fromkeys(account.stage.models))
    for name in names:
        if not name.startswith("bedrock/"):
            yield Check(name, _of_another_provider)
            continue
        model = _Model(account, name.rpartition("/")[2])
        for look in (model.life, model.access, partial(model.quota, quotas)):
            yield Check(model.called, look)
    if any(name.startswith("bedrock/") and "anthropic." in name for name in names):
        yield Check("Anthropic's form", partial(_form, account))
    if secret := account.stage.chosen.llm_keys_secret_id:
        yield Check("Model keys", partial(_keys, account, secret))


class _Model:
    def __init__(self, account: Account, called: str) -> None:
        self._account, self.called, self._id = account, called, foundation_model(called)

    @property
    def _bedrock(self) -> Any:
        return self._account.client("bedrock")

    def _details(self) -> Any:
        """None for a model that the region does not know."""
        ask = self._bedrock.get_foundation_model
        found = unless_missing(ask, _MISSING, "ValidationException", modelIdentifier=self._id)
        return found and found["modelDetails"]

    def life(self) -> Iterator[Finding]:
        region, details = self._account.stage.region, self._details()
        if not details:
            yield Finding("will fail", f"Bedrock has no such model in {region}.", _ANOTHER)
            return
        if not self._is_callable(details):
            remedy = "Begin its name with this region's geography, such as us. or eu., in cdk.json."
            yield Finding("will fail", f"It cannot be called by this name in {region}.", remedy)
        cycle = details.get("modelLifecycle", {})
        end = cycle.get("endOfLifeTime")
        ending = f" Its life ends on {end:%Y-%m-%d}." if end else ""
        if "status" not in cycle:
            yield Finding("not checked", "Bedrock gives no life cycle.", "Read its model card.")
        elif cycle["status"] != "ACTIVE":
            fact = f"It is a legacy model, which is closed to new users.{ending}"
            yield Finding("will fail", fact, _ANOTHER)
        elif end:
            yield Finding("warning", f"It is active.{ending}", "Choose another before then.")
        else:
            yield Finding("ok", "It is active, with no end of life announced.")

    def _is_callable(self, details: Any) -> bool:
        if self.called == self._id:
            return "ON_DEMAND" in details.get("inferenceTypesSupported", ())
        ask, name = self._bedrock.get_inference_profile, {"inferenceProfileIdentifier": self.called}
        return bool(unless_missing(ask, _MISSING, "ValidationException", **name))

    def access(self) -> Iterator[Finding]:
        state = self._bedrock.get_foundation_model_availability(modelId=self._id)
        agreement = state["agreementAvailability"]["status"]
        if state["regionAvailability"] != "AVAILABLE":
            yield Finding("will fail", "It is not offered in this region.", _ANOTHER)
        elif state["authorizationStatus"] != "AUTHORIZED":
            remedy = "Look at the account's payment method and policies, or ask AWS Support."
            yield Finding("will fail", "The account is not authorised to use it.", remedy)
        elif agreement == "PENDING":
            yield Finding("will fail", "Its Marketplace subscription is pending.", "Wait for it.")
        elif agreement != "AVAILABLE" or state["entitlementAvailability"] != "AVAILABLE":
            fact = "The account has not subscribed to it, and the functions may not do so."
            yield Finding("will fail", fact, _CALL_ONCE)
        else:
            yield Finding("ok", "The account may use it.")

    def quota(self, quotas: Callable[[], list[Any]]) -> Iterator[Finding]:
        """Only its name ties a quota to a model."""
        details = self._details()
        kind = "Global cross-region" if self.called.startswith("global.") else "Cross-region"
        kind = "On-demand" if self.called == self._id else kind
        title = re.escape(details["modelName"] if details else self._id)
        pattern = rf"(?:{kind}|Model invocation) .*?(\w+ per \w+) for .*\b{title}( V1)?( \(.*)?$"
        name = re.compile(pattern, re.IGNORECASE)
        found = [(it, match[1]) for it in quotas() if (match := name.match(it["QuotaName"]))]
        if not found:
            remedy = "In Service Quotas, make sure that none of its quotas is 0."
            yield Finding("not checked", "No quota bears its name.", remedy)
        elif spent := [it["QuotaName"] for it, _ in found if not it["Value"]]:
            yield Finding("will fail", f"“{spent[0]}” is 0.", "Ask for more in Service Quotas.")
        else:
            amounts = ", ".join(f"{it['Value']:,.0f} {unit}" for it, unit in found)
            yield Finding("ok", f"Its quota is {amounts}.")


def _of_another_provider() -> Iterator[Finding]:
    fact = "It is not Bedrock's, so the account says nothing of it."
    yield Finding("not checked", fact, "Try it with skillnet eval.")


def _form(account: Account) -> Iterator[Finding]:
    if unless_missing(account.client("bedrock").get_use_case_for_model_access, _MISSING):
        yield Finding("ok", "The use case has been sent.")
    else:
        remedy = "Open a Claude model in Bedrock's console, and send the form that it shows."
        yield Finding("will fail", "Claude answers only once a use case has been sent.", remedy)


def _keys(account: Account, secret: str) -> Iterator[Finding]:
    ask = account.client("secretsmanager").describe_secret
    found = unless_missing(ask, _MISSING, SecretId=secret)
    if found and "DeletedDate" not in found:
        yield Finding("ok", f"The secret {secret} exists. Its keys were not read.")
    else:
        fact = f"There is no secret {secret} in {account.stage.region}."
        yield Finding("will fail", fact, "Create it as docs/deploy.md shows.")
