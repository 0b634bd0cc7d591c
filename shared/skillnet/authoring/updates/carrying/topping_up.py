"""Adding to what a topic kept: questions on the new text, and then only what its quotas lack."""

import re
from collections.abc import Iterator, Sequence
from uuid import uuid4

from skillnet.authoring import revising
from skillnet.authoring.drafts import Material
from skillnet.authoring.quotas import SLOTS, fits_slot, shortfalls
from skillnet.authoring.updates.carrying.keeping import located
from skillnet.authoring.updates.carrying.traces import Traces, answers_of
from skillnet.base.text import fold
from skillnet.base.values import Notice
from skillnet.courses.content import MOST_REQUIRED_FACTS, Fact, Pack, Slot
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.documents.sections import Section
from skillnet.documents.wording import overlap
from skillnet.exercises.faults import faults
from skillnet.exercises.items import BLANK, BlanksKey, Item

# So many new facts are asked about even where kept ones must give way to them.
_ASSURED = 3
_MOST_PER_FACT = 3
_LONGEST_STEM = 300
_NOT_ASKED = Notice(
    code="change_not_asked",
    message="No question asks about the manual's new wording. Add one if people must know it.",
)

Questions = list[StoredQuestion]


def topped_up(
    draft: Revision, written: Sequence[Material], sections: Sequence[Section], traces: Traces
) -> Revision:
    """The last of `written` is new material for the whole topic, most of which goes unused."""
    mended = _added_to(draft, written, sections, traces)
    whole = written[-1]
    if mended.preparation == "ready" or shortfalls(whole.questions, draft.criticality):
        return mended
    # In a thin topic what was kept can stand in the way of a full set of questions.
    questions = [StoredQuestion(id=uuid4(), **dict(question)) for question in whole.questions]
    return _added_to(
        revising.with_material(draft, whole.pack, questions), written, sections, traces
    )


def _added_to(
    draft: Revision, written: Sequence[Material], sections: Sequence[Section], traces: Traces
) -> Revision:
    pack, offers = _pooled(draft.pack, written, sections, traces)
    new = [fact.id for fact in pack.facts if traces.is_new(fact)]
    questions = list(draft.questions)
    for place, fact in enumerate(fact for fact in pack.facts if fact.id in new):
        on_it = _on_the_change(fact, offers, traces)
        if on_it and place < _ASSURED and not _has_room(questions, fact.id):
            questions = _without_a_fact(questions, pack, spared=new)
        for offer in on_it:
            asked = sum(question.fact_id == fact.id for question in questions)
            if asked < _MOST_PER_FACT and _fits(offer, questions):
                questions.append(offer.but(slot=None))
    # Other questions on a new fact come last, as they could let a retraining pass the change by.
    offers.sort(key=lambda offer: offer.fact_id in new)
    questions = _made_ready(questions, offers, draft.but(pack=pack), spared=new[:_ASSURED])
    wanted = {*(fact.id for fact in draft.pack.facts), *new, *(q.fact_id for q in questions)}
    pack = pack.but(facts=tuple(fact for fact in pack.facts if fact.id in wanted))
    untested = traces.new_passages and not any(q.fact_id in new for q in questions)
    ready = revising.with_material(draft, pack, questions)
    return ready.but(warnings=(_NOT_ASKED,) if untested else ())


def _pooled(
    pack: Pack, written: Sequence[Material], sections: Sequence[Section], traces: Traces
) -> tuple[Pack, Questions]:
    """The kept facts and all the others under one numbering, with the questions on offer."""
    facts = list(pack.facts)
    number = max((int(fact.id[1:]) for fact in facts), default=0)
    offers: Questions = []
    for material in written:
        for fresh in material.pack.facts:
            fact = next((known for known in facts if overlap(known.quote, fresh.quote)), None)
            if fact is None and (found := located(fresh, sections)):
                number += 1
                fact = found.but(id=f"f{number}")
                facts.append(fact)
            if fact and fold(fresh.quote) in fold(fact.quote):
                offers += _sound_questions(material, fresh, fact, traces)
    return pack.but(facts=tuple(facts)), offers


def _sound_questions(
    material: Material, fresh: Fact, fact: Fact, traces: Traces
) -> Iterator[StoredQuestion]:
    """The old figure may be a wrong option, since it is wrong now, but nothing more."""
    for question in material.questions:
        stated = "\n".join([question.item.question, *answers_of(question.item)[0]])
        if question.fact_id == fresh.id and not traces.shows_in(stated, fact.quote):
            yield StoredQuestion(id=uuid4(), item=question.item, fact_id=fact.id)


def _on_the_change(fact: Fact, offers: Questions, traces: Traces) -> Questions:
    """Where a figure changed, only questions that it answers: a plain blank, if none is offered."""
    on_it = [offer for offer in offers if offer.fact_id == fact.id]
    pointed = [q for q in on_it if traces.new_figures_in(" ".join(answers_of(q.item)[0]))]
    for figure in traces.new_figures_in(fact.quote):
        stem = re.sub(rf"(?<![\w.,-]){re.escape(figure)}(?![.,]?\d)", BLANK, fact.quote, count=1)
        if not any(q.item.constructed for q in pointed) and len(stem) <= _LONGEST_STEM:
            item = Item(item_type="fill_blank", question=stem, key=BlanksKey(blanks=((figure,),)))
            if "\n" not in stem and not faults(item):
                pointed.append(StoredQuestion(id=uuid4(), item=item, fact_id=fact.id))
    return pointed or on_it


def _has_room(questions: Questions, fact_id: str) -> bool:
    return len({fact_id, *(question.fact_id for question in questions)}) <= MOST_REQUIRED_FACTS


def _fits(offer: StoredQuestion, questions: Questions) -> bool:
    def point(question: StoredQuestion) -> tuple[str, str, frozenset[str]]:
        right = frozenset(map(fold, answers_of(question.item)[0]))
        return question.fact_id, question.item.item_type, right

    return _has_room(questions, offer.fact_id) and not any(
        point(other) == point(offer) for other in questions
    )


def _without_a_fact(questions: Questions, pack: Pack, spared: Sequence[str]) -> Questions:
    """The fact that is missed least stops being asked about."""

    def loss(fact: Fact) -> tuple[bool, bool, int]:
        on_it = [question for question in questions if question.fact_id == fact.id]
        return any(q.slot for q in on_it), fact.kind == "safety_rule", len(on_it)

    asked = {question.fact_id for question in questions}.difference(spared)
    least = min((fact for fact in reversed(pack.facts) if fact.id in asked), key=loss, default=None)
    return [question for question in questions if not least or question.fact_id != least.id]


def _made_ready(
    questions: Questions, offers: Questions, draft: Revision, spared: Sequence[str]
) -> Questions:
    """Where what is lacking rests on a fact too many, kept facts give way one by one."""
    fewer = questions
    for _ in range(MOST_REQUIRED_FACTS + 1):
        met = _with_quotas_met(fewer, offers, draft)
        if not shortfalls(met, draft.criticality):
            return met
        fewer = _without_a_fact(fewer, draft.pack, spared)
    return _with_quotas_met(questions, offers, draft)


def _with_quotas_met(questions: Questions, offers: Questions, draft: Revision) -> Questions:
    for slot in SLOTS:
        if all(question.slot != slot for question in questions):
            questions = _with_slot_filled(questions, offers, slot, draft)
    for offer in offers:
        more = [*questions, offer]
        helps = shortfalls(more, draft.criticality) != shortfalls(questions, draft.criticality)
        if helps and _fits(offer, questions):
            questions = more
    return questions


def _with_slot_filled(
    questions: Questions, offers: Questions, slot: Slot, draft: Revision
) -> Questions:
    """With a question that is on offer, or else with one of the check's."""
    in_pre_test = {question.fact_id for question in questions if question.slot}
    choices = [
        question
        for question in (
            *(offer for offer in offers if _fits(offer, questions)),
            *(question for question in questions if question.slot is None),
        )
        if fits_slot(question.item, slot, draft.criticality)
    ]
    chosen = min(choices, key=lambda question: question.fact_id in in_pre_test, default=None)
    if chosen is None:
        return questions
    rest = [question for question in questions if question is not chosen]
    # Retraining has no pre-test, so the check must not lose its last question on a fact.
    if not any(question.fact_id == chosen.fact_id and not question.slot for question in rest):
        rest = questions
    return [*rest, chosen.but(id=uuid4(), slot=slot)]
