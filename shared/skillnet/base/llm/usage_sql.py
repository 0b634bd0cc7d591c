"""The usage log: a row for each request to a model. Days are those of UTC."""

from datetime import date
from decimal import Decimal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.llm.interface import Call, Spending
from skillnet.base.values import Value


class DailyUsage(Value):
    day: date
    use_case: str
    model: str
    calls: int
    failures: int
    tokens_in: int
    tokens_out: int
    cost_usd: Decimal
    unpriced_tokens: int


def add(tx: Tx, user_id: UUID | None, about_id: UUID | None, call: Call) -> None:
    tx.run(
        """
        INSERT INTO model_usage (
            org_id, user_id, about_id, use_case, purpose, model,
            tokens_in, tokens_out, cost_usd, duration_ms, ok, error_code
        )
        VALUES (
            %(org_id)s, %(user_id)s, %(about_id)s,
            %(use_case)s, %(purpose)s, %(model)s,
            %(tokens_in)s, %(tokens_out)s, %(cost_usd)s, %(duration_ms)s, %(ok)s, %(error_code)s
        )
        """,
        org_id=tx.org_id,
        user_id=user_id,
        about_id=about_id,
        ok=call.error_code is None,
        **dict(call),
    )


def organization_tokens_today(tx: Tx) -> int:
    return int(
        tx.value(
            """
            SELECT coalesce(sum(tokens_in + tokens_out), 0)
            FROM model_usage
            WHERE org_id = %(org_id)s AND created_at >= current_date
            """,
            org_id=tx.org_id,
        )
    )


def user_tokens_today(tx: Tx, user_id: UUID, purposes: tuple[Spending, ...]) -> int:
    return int(
        tx.value(
            """
            SELECT coalesce(sum(tokens_in + tokens_out), 0)
            FROM model_usage
            WHERE org_id = %(org_id)s AND user_id = %(user_id)s
              AND created_at >= current_date AND purpose = ANY(%(purposes)s)
            """,
            org_id=tx.org_id,
            user_id=user_id,
            purposes=purposes,
        )
    )


def by_day(tx: Tx, days: int) -> list[DailyUsage]:
    return tx.all(
        DailyUsage,
        """
        SELECT created_at::date AS day, use_case, model,
               count(*) AS calls,
               count(*) FILTER (WHERE NOT ok) AS failures,
               coalesce(sum(tokens_in), 0) AS tokens_in,
               coalesce(sum(tokens_out), 0) AS tokens_out,
               coalesce(sum(cost_usd), 0) AS cost_usd,
               coalesce(sum(tokens_in + tokens_out) FILTER (WHERE cost_usd IS NULL), 0)
                   AS unpriced_tokens
        FROM model_usage
        WHERE org_id = %(org_id)s AND created_at >= current_date - (%(days)s - 1)
        GROUP BY day, use_case, model
        ORDER BY day DESC, use_case, model
        """,
        org_id=tx.org_id,
        days=days,
    )
