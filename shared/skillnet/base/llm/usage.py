"""What models have been used for, and the daily budgets that limit it."""

import logging
from dataclasses import dataclass, replace
from decimal import Decimal
from uuid import UUID

from psycopg.errors import ForeignKeyViolation

from skillnet.base.db.database import Database, Tx
from skillnet.base.llm import usage_sql
from skillnet.base.llm.interface import Call, ModelFailed, Spending
from skillnet.base.llm.usage_sql import DailyUsage
from skillnet.base.settings import ModelSettings
from skillnet.base.values import Value

log = logging.getLogger(__name__)

# An admin who prepares a course spends the organisation's budget only.
_LEARNING: tuple[Spending, ...] = ("runtime_fast", "runtime_heavy", "tutor", "eval")
_SUMMARY_DAYS = 30


class UsageSummary(Value):
    """Names no person: how much someone needs the tutor is their own business."""

    days: tuple[DailyUsage, ...]
    # Leaves out the tokens of models whose price is unknown.
    cost_usd: Decimal
    unpriced_tokens: int
    tokens_today: int
    daily_tokens_per_organization: int
    daily_tokens_per_learner: int


def usage_summary(tx: Tx, settings: ModelSettings) -> UsageSummary:
    """The last days, today included, by day, use case and model."""
    rows = usage_sql.by_day(tx, _SUMMARY_DAYS)
    return UsageSummary(
        days=tuple(rows),
        cost_usd=sum((row.cost_usd for row in rows), Decimal(0)),
        unpriced_tokens=sum(row.unpriced_tokens for row in rows),
        tokens_today=usage_sql.organization_tokens_today(tx),
        daily_tokens_per_organization=settings.llm_daily_tokens_per_organization,
        daily_tokens_per_learner=settings.llm_daily_tokens_per_learner,
    )


@dataclass(frozen=True)
class Account:
    """Whom a job's calls are charged to."""

    db: Database
    settings: ModelSettings
    org_id: UUID
    user_id: UUID | None
    # A course or a node.
    about_id: UUID | None

    def require_budget(self, purpose: Spending) -> None:
        """Calls already under way finish, so a day can end over budget by that much."""
        with self.db.tenant(self.org_id) as tx:
            spent = usage_sql.organization_tokens_today(tx)
            if spent >= self.settings.llm_daily_tokens_per_organization:
                raise _spent("The organisation's")
            if self.user_id and purpose in _LEARNING:
                spent = usage_sql.user_tokens_today(tx, self.user_id, _LEARNING)
                if spent >= self.settings.llm_daily_tokens_per_learner:
                    raise _spent("Your")

    def log(self, call: Call) -> None:
        try:
            with self.db.tenant(self.org_id) as tx:
                usage_sql.add(tx, self.user_id, self.about_id, call)
        except ForeignKeyViolation:
            # The person was erased while the model wrote.
            replace(self, user_id=None).log(call)
            return
        spent = {"cost_usd": float(call.cost_usd or 0), "unpriced_tokens": call.unpriced_tokens}
        log.info("Model called", extra=dict(call) | spent)


def _spent(whose: str) -> ModelFailed:
    return ModelFailed(
        "budget_spent", f"{whose} model budget for today is spent. It renews at midnight UTC."
    )
