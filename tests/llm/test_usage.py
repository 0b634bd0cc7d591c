from decimal import Decimal
from uuid import uuid4

import pytest

from skillnet.base.llm.interface import ModelFailed
from skillnet.base.llm.usage import usage_summary
from skillnet.base.settings import ModelSettings
from tests.support.provider import Refuses, Says


def new_learner(job):
    with job.db.tenant(job.org_id) as tx:
        return tx.value(
            """
            INSERT INTO users (org_id, email, full_name, role)
            VALUES (%(org_id)s, %(email)s, 'Sample Learner', 'employee') RETURNING id
            """,
            org_id=job.org_id,
            email=f"{uuid4().hex}@example.com",
        )


def spent_days_ago(job, days, tokens):
    with job.db.tenant(job.org_id) as tx:
        tx.run(
            """
            INSERT INTO model_usage
                (org_id, use_case, purpose, model, tokens_in, tokens_out, ok, created_at)
            VALUES (%(org_id)s, 'pack', 'generation', 'old', %(tokens)s, 0, true,
                    now() - make_interval(days => %(days)s))
            """,
            org_id=job.org_id,
            tokens=tokens,
            days=days,
        )


def test_a_learners_budget_stops_that_learner_only(job, provider):
    job.settings["llm_daily_tokens_per_learner"] = 2400
    job.user_id = new_learner(job)
    job.ask(purpose="generation")
    job.ask()
    job.ask(purpose="tutor")

    with pytest.raises(ModelFailed, match="Your model budget") as failure:
        job.ask()

    assert (failure.value.code, len(provider.requests)) == ("budget_spent", 3)
    assert job.ask(purpose="generation").text == "Hello."
    job.user_id = new_learner(job)
    assert job.ask().text == "Hello."


def test_the_organisations_budget_counts_today_and_spares_free_embeddings(job, provider):
    job.settings["llm_daily_tokens_per_organization"] = 1200
    spent_days_ago(job, 1, 5000)
    job.ask()

    with pytest.raises(ModelFailed, match="organisation's model budget") as failure:
        job.ask(purpose="generation")

    assert (failure.value.code, len(provider.requests)) == ("budget_spent", 1)
    assert len(job.model().embed(["Tills"]).vectors) == 1


def test_an_answer_survives_the_erasure_of_who_asked(job, provider):
    job.user_id = uuid4()
    assert job.ask().text == "Hello."
    assert job.outcomes() == [None]


def test_usage_is_summed_by_day_and_use_case(job, provider):
    job.settings["llm_model"] = "openai/gpt-4o-mini"
    provider.will(Refuses(500), Says("Hello."))
    job.ask()
    job.ask()
    job.ask(use_case="explain")
    spent_days_ago(job, 29, 7)
    spent_days_ago(job, 30, 9)

    with job.db.tenant(job.org_id) as tx:
        summary = usage_summary(tx, ModelSettings())

    assert [(row.use_case, row.calls, row.failures, row.tokens_in) for row in summary.days] == [
        ("explain", 1, 0, 1000),
        ("lesson", 3, 1, 2000),
        ("pack", 1, 0, 7),
    ]
    assert (summary.tokens_today, summary.cost_usd) == (3600, Decimal("0.00081"))
