"""Which check question comes next on a topic that has no statements. Pure."""

from collections.abc import Sequence
from random import Random

from skillnet.courses.revisions import StoredQuestion
from skillnet.learning.adaptive.deals import History
from skillnet.learning.adaptive.mastery import PassCriteria, Progress, wants_constructed


def next_question(
    questions: Sequence[StoredQuestion],
    history: History,
    progress: Progress,
    criteria: PassCriteria,
    chance: Random,
) -> StoredQuestion:
    constructed = wants_constructed(progress, criteria)
    seen, changes = history.last_seen, history.changes_to_ask()
    facts = [deal.fact_id for deal in history.dealt if deal.slot is None]
    # Each reply shows a fact's quote, which would answer the next question on that fact.
    changed_facts = {each.fact_id for each in questions if each.id in changes}
    in_this_run = {deal.fact_id for deal in history.run}
    before_this_run = facts[-progress.consecutive_correct - 1 :]

    def rank(question: StoredQuestion) -> tuple[float, ...]:
        return (
            # Each run of a retraining meets what changed, even in a question seen before.
            question.id not in changes,
            question.fact_id in changed_facts and question.id not in changes,
            question.id not in history.left,
            question.id in seen,
            question.fact_id in in_this_run,
            question.id not in seen and question.fact_id in before_this_run,
            seen.get(question.id, 0),
            chance.random(),
        )

    return min((each for each in questions if each.item.constructed == constructed), key=rank)
