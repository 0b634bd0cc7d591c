"""Which of a topic's questions and statements ask a change of the manual. Pure.

They are those that someone who still holds the old rule gets wrong. A question on the same rule
that prints the new figure, or a statement that is wrong for another reason, asks nothing of it.
"""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.text import figures, in_digits, words
from skillnet.base.values import Language
from skillnet.courses.content import Fact
from skillnet.courses.revisions import StoredQuestion
from skillnet.documents.edits import Edit
from skillnet.exercises.grading import solution


def questions_on(
    edit: Edit, rule: Fact, questions: Sequence[StoredQuestion], language: Language
) -> frozenset[UUID]:
    """Where none can be told to ask it, as when all are in other words, any on the rule."""

    def figures_in(text: str) -> set[str]:
        return figures(in_digits(text, language), language)

    def words_in(text: str) -> set[str]:
        return set(words(text))

    has_new_figure = (figures_in(edit.after) - figures_in(edit.before)) & figures_in(rule.quote)
    terms = figures_in if has_new_figure else words_in
    new = (terms(edit.after) - terms(edit.before)) & terms(rule.quote)
    old = terms(edit.before) - terms(edit.after)

    def asks_it(question: StoredQuestion) -> bool:
        printed = terms(question.item.question)
        if not question.is_statement:
            return bool(new & terms(" ".join(solution(question.item))) - printed)
        return bool(new & printed if question.is_right else old & printed and not new & printed)

    on_it = [each for each in questions if each.fact_id == rule.id and each.slot is None]
    return frozenset(each.id for each in [*filter(asks_it, on_it)] or on_it)
