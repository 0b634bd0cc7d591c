"""Retraining on a change: whoever still holds the old rule cannot pass a run."""

from random import Random

import pytest

from skillnet.courses.content import Fact
from skillnet.documents.edits import Edit, Span
from skillnet.learning.adaptive.asking_a_change import questions_on
from tests.support.statement_bank import QUOTES, blank, choice, revision_of, run_of, statements

RULE = Fact(id="f0", kind="constraint", topic="Fridge", text="", quote=QUOTES[0], section="")


def edit_of(old, new):
    start, _, end = RULE.quote.partition(new)
    pieces = (("same", start), ("removed", old), ("added", new), ("same", end))
    return Edit(heading="", spans=tuple(Span(fate=fate, text=text) for fate, text in pieces))


def said(text, right):
    form = statements(1)[0]
    return form | {"question": text, "key": {"correct": right}, "point": "changed"}


NEW, OLD = QUOTES[0], QUOTES[0].replace("5", "eight")
OTHERWISE_WRONG = [NEW.replace("5", "12"), NEW.replace("below", "above")]
ON_THE_RULE = [said(NEW, True), *(said(text, False) for text in (OLD, *OTHERWISE_WRONG))]
PRINTS_IT = choice(0) | {"question": "What must stay at or below 5 degrees?"}


def runs(forms, edit, criticality="critical"):
    revision = revision_of(forms, criticality)
    change = questions_on(edit, RULE, revision.questions, "en")
    return [run_of(revision, Random(seed), changes=[change]) for seed in range(40)]


def texts(deals):
    return [text for deal in deals for text in (deal.item.question, *deal.item.options)]


@pytest.mark.parametrize("criticality", ["critical", "recommended"])
def test_a_new_figure_is_typed_before_anything_prints_it(criticality):
    forms = [*statements(16), *ON_THE_RULE, PRINTS_IT, choice(1), choice(2), blank(0)]
    for run in runs(forms, edit_of("8", "5"), criticality):
        assert run[1].item.key.blanks == (("5",),)
        assert not any(" 5 " in text for text in texts(run[:2]))


def test_with_no_blank_a_sort_holds_the_old_figure_or_the_new_and_no_other():
    forms = [*statements(16), *ON_THE_RULE, PRINTS_IT]
    asked = [
        set(texts(run)) & {NEW, OLD, *OTHERWISE_WRONG} for run in runs(forms, edit_of("8", "5"))
    ]
    assert {frozenset(each) for each in asked} == {frozenset([NEW]), frozenset([OLD])}


def test_a_changed_word_is_asked_in_the_same_way():
    forms = [*statements(16), *ON_THE_RULE]
    for run in runs(forms, edit_of("above", "below")):
        assert set(texts(run)) & {NEW, NEW.replace("below", "above")}


def test_a_change_is_still_typed_where_another_rule_must_be_typed_too():
    forms = [*statements(14, rules=7), choice(1), blank(0), blank(7, "6")]
    for run in runs(forms, edit_of("8", "5")):
        assert {deal.item.key.blanks for deal in run[:2]} == {(("5",),), (("6",),)}
