"""An organisation's time zones, its choice of models, and what those have cost."""

from skillnet.base.llm import choices, usage
from skillnet.base.llm.routing import ModelChoices
from skillnet.people import time_zones
from skillnet.people.time_zones import OrganizationSettings, OrganizationUpdate
from skillnet_functions.http.access import Admin
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("settings")


@router.get("/settings/organization")
def read_organization(admin: Admin) -> OrganizationSettings:
    return time_zones.read(platform(), admin)


@router.put("/settings/organization")
def update_organization(admin: Admin, form: OrganizationUpdate) -> OrganizationSettings:
    """Zones are IANA names of regions, or UTC. Sites that are not sent keep theirs.

    A site's `null` returns it to the organisation's zone. Offsets and abbreviations such as `EST`
    ignore summer time, and are 422 `unknown_time_zone`.
    """
    return time_zones.update(platform(), admin, form)


@router.get("/settings/models")
def read_models(admin: Admin) -> choices.ModelOptions:
    with platform().db.tenant(admin.org_id) as tx:
        return choices.model_options(tx, platform().settings)


@router.put("/settings/models")
def choose_models(admin: Admin, form: ModelChoices) -> choices.ModelOptions:
    with platform().db.tenant(admin.org_id) as tx:
        return choices.choose_models(tx, platform().settings, form)


@router.get("/settings/usage")
def read_usage(admin: Admin) -> usage.UsageSummary:
    with platform().db.tenant(admin.org_id) as tx:
        return usage.usage_summary(tx, platform().settings)


handler = ApiHandler(router)
