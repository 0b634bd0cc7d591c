"""Skills: one for each node, held at the best level that a person has shown."""

from datetime import datetime
from decimal import Decimal
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records import skills_sql
from skillnet.records.skills_sql import delete_unused, exists, provide_for_node

__all__ = ["delete_unused", "exists", "provide_for_node"]

Level = Literal["low", "medium", "high"]


class HeldSkill(Value):
    skill_id: UUID
    name: str
    level: Level
    granted_at: datetime


def level_of(mastery: Decimal) -> Level:
    if mastery < Decimal("0.5"):
        return "low"
    return "medium" if mastery < Decimal("0.85") else "high"


def held_by(platform: Platform, actor: Actor, user_id: UUID) -> Page[HeldSkill]:
    with platform.db.tenant(actor.org_id) as tx:
        if user_id != actor.id:
            actor.must_be("admin", "manager", "auditor")
            people.require_in_charge_of(tx, actor, [user_id])
        grants = skills_sql.grants(tx, user_id)
    return Page(items=[HeldSkill(level=level_of(grant.mastery), **dict(grant)) for grant in grants])


def level_held(tx: Tx, user_id: UUID, skill_id: UUID | None) -> Level | None:
    held = skills_sql.grants(tx, user_id, skill_id) if skill_id else []
    return level_of(held[0].mastery) if held else None
