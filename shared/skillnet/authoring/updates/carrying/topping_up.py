"""Adding to what a topic kept: every rule, questions on the changed ones, and what it lacks."""

from collections.abc import Sequence

from skillnet.authoring import revising
from skillnet.authoring.drafts import Material
from skillnet.authoring.quotas import shortfalls
from skillnet.authoring.updates.carrying.pooling import Pool, Questions, pooled
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.base.values import Notice
from skillnet.courses.content import MOST_REQUIRED_FACTS, Criticality
from skillnet.courses.revisions import Revision
from skillnet.documents.sections import Section

# So many changed rules are asked about even where kept ones must give way to them.
_ASSURED = 3
_NOT_ASKED = Notice(
    code="change_not_asked",
    message="No question asks about the manual's new wording. Add one if people must know it.",
)


def topped_up(
    draft: Revision, written: Material, sections: Sequence[Section], traces: Traces
) -> Revision:
    """`written` is new material for the whole topic, most of which goes unused."""
    pool = pooled(draft, written, sections, traces)
    # In a thin topic what was kept can stand in the way of a full set of questions.
    pools = [pool, pool._replace(kept={})]
    if draft.questions and not any(question.is_statement for question in draft.questions):
        # A topic from before statements stays as it is, if it can without them.
        pools.insert(0, pool.without_statements())
    ways = [_chosen(each, draft.criticality) for each in pools]
    can_ask = any(fact_id in pool.offers for fact_id in pool.new)
    whole = (way for way in ways if not shortfalls(way, draft.criticality))
    questions = next((way for way in whole if not can_ask or _tested(way) & {*pool.new}), ways[-2])
    is_thin = written.proof == "confirm" and shortfalls(questions, draft.criticality)
    # Only an author makes a topic that has questions one to be read and confirmed.
    is_chosen = draft.proof == "confirm" and draft.questions
    proof = "confirm" if is_thin or is_chosen else "check"
    ready = revising.with_material(draft.but(proof=proof), pool.pack, questions)
    is_asked = any(question.fact_id in pool.new for question in questions)
    is_untested = traces.new_passages and proof == "check" and not is_asked
    return ready.but(warnings=(_NOT_ASKED,) if is_untested else ())


def _chosen(pool: Pool, criticality: Criticality) -> Questions:
    new = [fact_id for fact_id in pool.new if fact_id in pool.offers]
    has_statements = any(q.is_statement for each in pool.offers.values() for q in each)
    # The kept rules that would be missed least come last.
    harmful = {fact.id for fact in pool.pack.facts if fact.kind == "safety_rule"}
    kept = sorted(pool.kept, key=lambda fact_id: fact_id not in harmful)
    questions: Questions = []
    for fact_id in dict.fromkeys([*new[:_ASSURED], *kept, *new, *pool.offers]):
        is_wanted = fact_id in (*new, *kept) or shortfalls(questions, criticality)
        if is_wanted and len(_tested(questions)) < MOST_REQUIRED_FACTS:
            own, offered = pool.kept.get(fact_id, []), pool.offers.get(fact_id, [])
            if has_statements and own:
                own = _with_both_sides(own, offered)
            questions = _with(questions, own if fact_id in pool.kept else offered)
    for offered in pool.offers.values():
        if shortfalls(questions, criticality) and offered[0].fact_id in _tested(questions):
            questions = _with(questions, [q for q in offered if not q.is_statement])
    return questions


def _with_both_sides(own: Questions, offered: Questions) -> Questions:
    """Among statements, a rule is tested only if it has a right and a wrong one."""

    def sides(questions: Questions) -> int:
        return len({question.item.key for question in questions if question.is_statement})

    if sides(own) < 2:
        statements = [question for question in offered if question.is_statement]
        points = {q.item.question: q.point for q in own if q.is_statement}
        same = {q.point: points[q.item.question] for q in statements if q.item.question in points}
        own = _with(own, [q.but(point=same.get(q.point, q.point)) for q in statements])
    # The server composes the pre-test's last question.
    return [q.but(slot=None) if q.slot == "C" else q for q in own] if sides(own) == 2 else []


def _with(questions: Questions, more: Questions) -> Questions:
    """One that is there already is left out, and one whose slot is taken goes to the check."""
    found = list(questions)
    for question in more:
        is_taken = any(each.slot == question.slot for each in found)
        if all(each.item != question.item for each in found):
            found.append(question.but(slot=None) if is_taken else question)
    return found


def _tested(questions: Questions) -> set[str]:
    return {question.fact_id for question in questions}
