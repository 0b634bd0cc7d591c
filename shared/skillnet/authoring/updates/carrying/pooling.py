"""What a topic kept and what was written for its new text, under one numbering."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from uuid import uuid4

from skillnet.authoring.accounting.packs import in_order
from skillnet.authoring.drafts import Material
from skillnet.authoring.from_source.statements import statement
from skillnet.authoring.from_source.superseded import Superseded, superseded
from skillnet.authoring.updates.carrying.keeping import located
from skillnet.authoring.updates.carrying.traces import Traces, answers_of
from skillnet.base.text import fold, sentences
from skillnet.courses.content import Fact, Pack, Question
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.documents.sections import Section
from skillnet.documents.wording import overlap
from skillnet.exercises.faults import faults
from skillnet.exercises.items import BLANK, BlanksKey, Item

_LONGEST_STEM = 300

Questions = list[StoredQuestion]


class Pool(NamedTuple):
    # Every rule of the topic, in the manual's order.
    pack: Pack
    # The ids of those that changed.
    new: list[str]
    # By the id of their fact.
    kept: dict[str, Questions]
    offers: dict[str, Questions]

    def without_statements(self) -> "Pool":
        plain = {
            name: [q for q in each if not q.is_statement] for name, each in self.offers.items()
        }
        return self._replace(offers={name: each for name, each in plain.items() if each})


def pooled(draft: Revision, written: Material, sections: Sequence[Section], traces: Traces) -> Pool:
    facts, kept_ids, fresh_ids = _merged(draft.pack.facts, written.pack.facts, sections)
    kept: dict[str, Questions] = {}
    for stored in draft.questions:
        fact_id = kept_ids[stored.fact_id]
        kept.setdefault(fact_id, []).append(stored.but(fact_id=fact_id))
    offers: dict[str, list[Question]] = {}
    # Points are named anew, so that none is taken for one that was kept.
    prefix = uuid4().hex[:4]
    for question in written.questions:
        fact = facts.get(fresh_ids.get(question.fact_id, ""))
        if fact and _is_sound(question, fact, traces):
            point = question.point and f"{prefix}.{question.point}"
            offers.setdefault(fact.id, []).append(question.but(fact_id=fact.id, point=point))
    new = [fact for fact in facts.values() if traces.is_new(fact)]
    if any(question.is_statement for question in written.questions):
        for change in superseded(traces.old_sections, sections, traces.language):
            if fact := next((it for it in new if overlap(it.quote, change.quote)), None):
                offers[fact.id] = _with_old_wording(offers.get(fact.id, []), fact, change)
    for fact in new:
        if fact.id in offers:
            # Retraining has no pre-test.
            asked = [question.but(slot=None) for question in offers[fact.id]]
            offers[fact.id] = [*asked, *_on_new_figures(asked, fact, traces)]
    return Pool(
        draft.pack.but(facts=tuple(facts.values())),
        [fact.id for fact in new],
        kept,
        {
            fact_id: [StoredQuestion(id=uuid4(), **dict(question)) for question in each]
            for fact_id, each in offers.items()
        },
    )


def _merged(
    kept: Sequence[Fact], fresh: Sequence[Fact], sections: Sequence[Section]
) -> tuple[dict[str, Fact], dict[str, str], dict[str, str]]:
    """The facts by id, and the id that each kept one and each fresh one now has."""
    facts = {fact.id: fact for fact in kept}
    kept_ids = {fact.id: fact.id for fact in kept}
    fresh_ids: dict[str, str] = {}
    number = max((int(fact.id[1:]) for fact in kept), default=0)
    for each in filter(None, (located(fact, sections) for fact in fresh)):
        near = [it for it in kept if it.id in facts and it.section == each.section]
        whole = next((it for it in near if fold(each.quote) in fold(it.quote)), None)
        # A topic that was written earlier may hold a list as a fact for each item.
        pieces = [it for it in near if fold(it.quote) in fold(each.quote)]
        pieces = [it for it in pieces if it.id not in fresh_ids.values()]
        if whole is None:
            number += not pieces
            whole = each.but(id=pieces[0].id if pieces else f"f{number}")
            for piece in pieces:
                del facts[piece.id]
                kept_ids[piece.id] = whole.id
            facts[whole.id] = whole
        fresh_ids[each.id] = whole.id
    ordered = in_order(Pack(facts=tuple(facts.values())), sections)
    return {fact.id: fact for fact in ordered.facts}, kept_ids, fresh_ids


def _is_sound(question: Question, fact: Fact, traces: Traces) -> bool:
    """The old figure may be a wrong option or a wrong statement, but nothing more."""
    stated = "\n".join([question.item.question, *answers_of(question.item)[0]])
    return question.is_statement or not traces.shows_in(stated, fact.quote)


def _with_old_wording(offered: list[Question], fact: Fact, change: Superseded) -> list[Question]:
    """It becomes the only wrong form of its point: it is the mistake that people will now make."""
    _, now, was = change
    point = next((q.point for q in offered if q.item.question == now), None) or uuid4().hex[:8]
    others = [question for question in offered if question.point != point]
    return [*others, statement(now, True, fact.id, point), statement(was, False, fact.id, point)]


def _on_new_figures(asked: Sequence[Question], fact: Fact, traces: Traces) -> Iterator[Question]:
    """A plain blank for each changed figure that no question has for its answer."""
    answers = " ".join(answer for question in asked for answer in answers_of(question.item)[0])
    for figure in sorted({*traces.new_figures_in(fact.quote)} - {*traces.new_figures_in(answers)}):
        alone = re.compile(rf"(?<![\w.,-]){re.escape(figure)}(?![.,]?\d)")
        stem = next(filter(alone.search, sentences(fact.text)), "")
        if 0 < len(stem) <= _LONGEST_STEM:
            key = BlanksKey(blanks=((figure,),))
            item = Item(item_type="fill_blank", question=alone.sub(BLANK, stem, count=1), key=key)
            if not faults(item):
                yield Question(item=item, fact_id=fact.id)
