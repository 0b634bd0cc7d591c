"""Hints on a lesson's own questions. The pre-test and the check certify, so they have none."""

from uuid import UUID

from pydantic import Field

from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import topics
from skillnet.courses.translations.translator import taught_in
from skillnet.learning.adaptive import answers_sql, hints_sql
from skillnet.learning.adaptive.admission import admit
from skillnet.learning.adaptive.answering import lesson_feedback
from skillnet.learning.adaptive.hint_ladder import MOST_HINTS, Hint, hint_for
from skillnet.learning.lessons import renders_sql
from skillnet.people.actor import Actor


class HintRequest(Value):
    item_id: str = Field(max_length=100)


class HintRead(Value):
    # The newest of `hints`.
    hint: str
    hints: list[Hint]
    hints_used: int
    hints_remaining: int


def give(platform: Platform, learner: Actor, node_id: UUID, form: HintRequest) -> HintRead:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        stored = visit.past_pre_test()
        render = renders_sql.seen_with_question(tx, learner.id, node_id, form.item_id)
        if render is None or render.lesson is None:
            raise Conflict("no_hints_here", "Only the questions inside your lesson have hints.")
        question = render.lesson.questions[form.item_id]
        tries = answers_sql.lesson_tries(tx, stored.id, render.id).get(form.item_id)
        if tries is None:
            raise Conflict("attempt_first", "Have a go at the question before asking for a hint.")
        if lesson_feedback(question, tries).correct_answer:
            raise Conflict("already_solved", "You already have the answer to this question.")
        earlier = hints_sql.given(tx, stored.id).get(form.item_id, [])
        number = len(earlier) + 1
        if number > MOST_HINTS:
            raise Conflict("no_more_hints", f"A question has {MOST_HINTS} hints at most.")
        taught = taught_in(tx, topics.revision(tx, render.revision_id), visit.language)
        _, pack = render.brief.translated(taught)
        picked = hints_sql.options_picked(tx, stored.id, form.item_id)
        hint = hint_for(number, question, pack, picked, render.brief.language)
        hints_sql.add(tx, learner.id, stored.id, form.item_id, number, hint)
    return HintRead(
        hint=hint.text,
        hints=[*earlier, hint],
        hints_used=number,
        hints_remaining=MOST_HINTS - number,
    )
