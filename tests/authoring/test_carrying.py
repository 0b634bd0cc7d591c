"""Which facts and questions outlive a change of the manual, and what is written in their place."""

import re
from uuid import uuid4

import pytest

from skillnet.authoring import revising, writers
from skillnet.authoring.updates.carrying.keeping import pruned
from skillnet.authoring.updates.carrying.topping_up import topped_up
from skillnet.authoring.updates.carrying.traces import Traces, answers_of
from skillnet.courses.content import Fact, Pack
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.documents.reading import read_manual
from skillnet.documents.sections import Excerpt
from skillnet.exercises.items import ChoiceKey, Item
from tests.support.manual_updates import BAKERY, reworded

NODE = Revision(
    id=uuid4(),
    node_id=uuid4(),
    title="Sample",
    summary="A sample.",
    outcome="",
    criticality="critical",
    mastery_threshold="0.9",
    skippable=True,
    estimated_minutes=5,
    default_ui_format="explanation",
    source_document_id=None,
    source_headings=(),
)


def read(text, heading):
    manual = read_manual("manual.md", text.encode()).sections
    own = tuple(section for section in manual if section.heading == heading)
    return manual, Excerpt(filename="manual.md", sections=own)


def written(text, heading):
    manual, source = read(text, heading)
    material, _ = writers.material(None, NODE.topic("en", source.sections), manual)
    questions = [StoredQuestion(id=uuid4(), **dict(question)) for question in material.questions]
    return revising.with_material(NODE.but(proof=material.proof), material.pack, questions)


def carried(revision, old, new, heading):
    manual, source = read(new, heading)
    traces = Traces(read(old, heading)[1], source, "en")
    kept = pruned(revision, revision.text(), source.sections, traces)
    topic = kept.topic("en", source.sections)
    material, _ = writers.material_for_change(None, topic, manual, traces.new_passages)
    return kept, topped_up(kept, material, source.sections, traces)


@pytest.mark.parametrize("heading", ["Cold storage", "Ovens", "Returns"])
def test_whichever_figure_changes_the_node_is_ready_asks_for_it_and_keeps_most(heading):
    revision = written(BAKERY, heading)
    start = BAKERY.index(f"## {heading}")
    for found in re.finditer(r"(?<= )\d+(?=\s)", BAKERY[start : BAKERY.index("1. ", start)]):
        new = f"{BAKERY[: start + found.start()]}77{BAKERY[start + found.end() :]}"
        _, draft = carried(revision, BAKERY, new, heading)
        assert (draft.preparation, draft.warnings) == ("ready", ()), found
        assert any(q.slot is None and "77" in str(answers_of(q.item)[0]) for q in draft.questions)
        assert all(
            fact.quote in read(new, heading)[1].sections[0].text
            for fact in draft.pack.facts
            if "\n" not in fact.quote
        )
        assert len(revising.kept(revision, draft)[1]) >= len(revision.questions) / 2, found


def test_a_step_that_is_added_takes_every_question_on_its_list_with_it():
    revision = written(BAKERY, "Returns")
    on_steps = {fact.id for fact in revision.pack.required if fact.kind == "procedure_step"}
    assert on_steps
    new = BAKERY.rstrip() + "\n6. Thank the customer for their patience.\n"
    kept, _ = carried(revision, BAKERY, new, "Returns")
    assert on_steps.isdisjoint(fact.id for fact in kept.pack.facts)


@pytest.mark.parametrize(
    ("question", "wrong", "stays"),
    [
        ("What proves a sale?", "A loyalty card", True),
        ("What proves a sale?", "Anything under 30 days old", False),
        ("It was bought 20 days ago. What do you need to take it back?", "Nothing", False),
        ("It was bought three weeks ago. What do you need?", "Nothing", False),
        ("It was bought a month ago. What do you need?", "Nothing", False),
        ("Three loaves come back on a busy day. What do you need?", "Nothing", True),
        ("What proves a sale?", "A bank statement", False),
    ],
)
def test_a_question_on_an_unchanged_fact_goes_if_it_leans_on_the_old_text(question, wrong, stays):
    quote = "The cashier must always ask for the receipt before opening the till."
    fact = Fact(id="f1", kind="fact", topic="Proof", text=quote, quote=quote, section="Returns")
    options = ("The receipt", wrong, "A friend", "A bag")
    item = Item(item_type="test", question=question, options=options, key=ChoiceKey(correct=0))
    asked = StoredQuestion(id=uuid4(), item=item, fact_id="f1")
    revision = NODE.but(pack=Pack(facts=(fact,)), questions=(asked,))
    new = reworded(
        BAKERY,
        ("within 30 days", "within 21 days"),
        ("A gift voucher", "A bank statement will also do. A gift voucher"),
    )
    kept, _ = carried(revision, BAKERY, new, "Returns")
    assert (len(kept.pack.facts), bool(kept.questions)) == (1, stays)


def test_a_quote_that_still_stands_is_outdated_by_a_word_beside_it_and_so_is_a_summary():
    sentence = "A gift voucher stays valid for 12 months."
    quote = "stays valid for 12 months"
    fact = Fact(id="f1", kind="fact", topic="Vouchers", text=quote, quote=quote, section="Returns")
    revision = NODE.but(summary=sentence, pack=Pack(facts=(fact,)))
    new = reworded(BAKERY, ("A gift voucher", "No gift voucher"))
    kept, _ = carried(revision, BAKERY, new, "Returns")
    assert (kept.pack.facts, kept.summary) == ((), "No gift voucher stays valid for 12 months.")


@pytest.mark.parametrize(
    ("old", "new", "kept_quotes"),
    [("°C", "°F", []), ("limits", "targets", []), ("| 5 |", "| 4 |", ["Soup | 63"])],
)
def test_a_row_is_outdated_by_its_header_or_its_lead_but_not_by_another_row(old, new, kept_quotes):
    text = "# Limits\n\nKeep to these limits:\n\n| Food | °C |\n|-|-|\n| Milk | 5 |\n| Soup | 63 |"
    facts = tuple(
        Fact(id=f"f{n}", kind="fact", topic="Limits", text=row, quote=row, section="Limits")
        for n, row in enumerate(("Milk | 5", "Soup | 63"), 1)
    )
    kept, _ = carried(NODE.but(pack=Pack(facts=facts)), text, text.replace(old, new), "Limits")
    assert [fact.quote for fact in kept.pack.facts] == kept_quotes


def test_a_thin_node_is_written_afresh_where_what_it_kept_cannot_be_made_ready():
    sentence = "Hot racks\nmust stand at least 2 metres from the customer counter."
    _, draft = carried(written(BAKERY, "Ovens"), BAKERY, reworded(BAKERY, (sentence, "")), "Ovens")
    assert draft.preparation == "ready"


def statements_on(draft, words):
    found = [it for it in draft.questions if it.is_statement and words in it.item.question]
    return {it.item.question: it.is_right for it in found}


@pytest.mark.parametrize(
    ("sentence", "old", "new"),
    [
        ("A chilled delivery must be put away within {} minutes of arrival.", "20", "35"),
        ("A chilled delivery must be put away within {} minutes of arrival.", "20", "10"),
        ("Raw eggs must always be stored on the {} shelf.", "bottom", "top"),
        ("Thawed pastry must {} be returned to the freezer.", "never", "always"),
        ("When a fridge is too warm, hang the {} warning tag on the handle.", "red", "yellow"),
    ],
)
def test_the_old_wording_of_a_changed_rule_becomes_its_wrong_statement(sentence, old, new):
    before = sentence.partition("{}")[0].split()[-1]
    changed = BAKERY.replace(f"{before} {old}", f"{before} {new}", 1)
    _, draft = carried(written(BAKERY, "Cold storage"), BAKERY, changed, "Cold storage")
    asked = statements_on(draft, "")
    assert (asked[sentence.format(new)], asked[sentence.format(old)]) == (True, False)
    assert draft.preparation == "ready"


def test_a_rule_that_was_only_reworded_is_not_called_wrong_in_its_old_words():
    changed = reworded(BAKERY, ("Opened milk must be discarded", "Opened milk must be binned"))
    _, draft = carried(written(BAKERY, "Cold storage"), BAKERY, changed, "Cold storage")
    assert statements_on(draft, "binned")["Opened milk must be binned after 3 days."]
    assert statements_on(draft, "discarded") == {}


def test_after_a_change_the_pack_holds_every_rule_in_the_manuals_order():
    changed = reworded(BAKERY, ("Raw eggs", "Fish must be iced within 5 minutes. Raw eggs"))
    _, draft = carried(written(BAKERY, "Cold storage"), BAKERY, changed, "Cold storage")
    afresh = written(changed, "Cold storage")
    assert [it.quote for it in draft.pack.facts] == [it.quote for it in afresh.pack.facts]
    assert statements_on(draft, "Fish")
    assert len(draft.pack.required) == 8


def test_a_topic_from_before_statements_that_falls_short_gains_them_and_keeps_its_questions():
    now = written(BAKERY, "Returns")
    own = [question for question in now.questions if not question.is_statement]
    earlier = revising.with_material(NODE, now.pack, own)
    changed = reworded(BAKERY, ("within 30 days", "within 21 days"))
    kept, draft = carried(earlier, BAKERY, changed, "Returns")
    assert draft.preparation == "ready"
    assert kept.questions
    assert {it.id for it in kept.questions} <= {it.id for it in draft.questions}


@pytest.mark.parametrize(("old", "new", "proof"), [(1, 4, "check"), (4, 1, "confirm")])
def test_a_topic_that_grows_or_shrinks_changes_its_way_of_proof(old, new, proof):
    rules = [f"Tray {name} must be washed before use." for name in "ABCD"]
    was, now = (f"# Trays\n\n{' '.join(rules[:count])}" for count in (old, new))
    _, draft = carried(written(was, "Trays"), was, now, "Trays")
    assert (draft.proof, draft.preparation) == (proof, "ready")
