from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from skillnet.courses.content import Fact, Pack, Topic
from skillnet.documents.sections import Block, Section
from skillnet.learning.lessons.brief import Brief, Subject
from skillnet.learning.lessons.language import backend, tree
from skillnet.learning.lessons.writing import fallback_lesson

RULE = "Never lift more than 25 kg alone."
STEPS = ["Test the weight", "Bend your knees", "Hold it close", "Stand slowly"]


def paragraph(text):
    return Block(kind="paragraph", text=text)


def steps(texts):
    return [Block(kind="step", text=text, number=at) for at, text in enumerate(texts, 1)]


def table(rows):
    return Block(kind="table", rows=rows, text="\n".join(" | ".join(row) for row in rows))


def filler(count):
    return [paragraph(f"Shelf {at} of the store room is kept tidy. " * 5) for at in range(count)]


def page(blocks, quotes=(RULE,), summary="How to move loads.", more=(), **brief):
    """The lesson, and its blocks once it has passed the gate."""
    facts = [
        Fact(
            id=f"f{at}",
            kind="safety_rule",
            topic="Loads",
            text=quote,
            quote=quote,
            section="Lifting",
            required=True,
        )
        for at, quote in enumerate(quotes, 1)
    ]
    section = Section(heading="Lifting", level=1, path=("Lifting",), blocks=blocks)
    topic = Topic(
        title="Lifting",
        summary=summary,
        criticality="critical",
        language=brief.get("language", "en"),
        sections=[section, *more],
    )
    lesson = fallback_lesson(
        Brief(revision_id=UUID(int=1), pack_hash="h", **{"language": "en", **brief}),
        Subject(topic=topic, pack=Pack(facts=facts)),
        "model_down",
    )
    root = backend("openui").parse(lesson.program, ui_format="explanation", by_server=True)
    return lesson, [block for block in tree.walk(root) if not isinstance(block, tree.Stack)]


def test_rules_steps_and_tables_get_their_own_blocks_and_nothing_is_said_twice():
    rows = (("Load", "People"), ("Crate", "2"))
    manual = [paragraph(f"Backs are fragile. {RULE}"), *steps(STEPS), table(rows)]
    assert page(manual, summary="Backs are fragile.")[1] == [
        tree.TextContent(text="What the manual says about “Lifting”.", variant="lead"),
        tree.Markdown(content="Backs are fragile."),
        tree.Callout(tone="warn", text=RULE),
        tree.StepSequence(title="Step by step", steps=STEPS),
        tree.Table(headers=rows[0], rows=rows[1:]),
    ]


def test_even_the_shortest_lesson_is_the_whole_section_in_its_order():
    manual = [*filler(200), paragraph(RULE), paragraph("The end.")]
    _, [_, *body] = page(manual, length="short")
    shown = [text for block in body for text in tree.texts(block)]
    assert " ".join(shown).split() == " ".join(block.text for block in manual).split()


def test_a_line_that_announces_a_list_is_on_the_same_screen_as_all_of_it():
    bullets = [Block(kind="bullet", text=f"lift {'a very heavy ' * 40}{it}") for it in "ABC"]
    _, [_, first, second] = page([*filler(4), paragraph("Never:"), *bullets, *filler(1)], quotes=[])
    assert (first.content.count("\n- lift"), "Never:" in first.content) == (3, True)
    assert second.content.startswith("Shelf 0")


def test_the_lead_does_not_repeat_a_sentence_of_the_page():
    _, [lead, *_] = page([*filler(1), paragraph(RULE)], summary=f"Covers loads. {RULE}")
    assert lead.text == "Covers loads."


@pytest.mark.parametrize("sequel", ["Instead, fetch a trolley.", "En su lugar, usa un carro."])
def test_no_callout_parts_a_rule_from_the_sentence_that_leans_on_it(sequel):
    _, [_, prose] = page([paragraph(f"{RULE} {sequel}")])
    assert prose.content == f"**{RULE}**\n\n{sequel}"


def test_a_first_section_named_like_the_node_keeps_its_heading_beside_a_sibling():
    sibling = Section(heading="Ladders", level=1, path=("Ladders",), blocks=filler(1))
    assert "### Lifting" in page([paragraph(RULE)], more=[sibling])[0].program
    assert "### Lifting" not in page([paragraph(RULE)])[0].program


def test_a_long_procedure_keeps_the_manuals_numbers():
    lesson, _ = page(steps([f"Turn valve {letter}" for letter in "ABCDEFGHI"]), quotes=[])
    assert "8. Turn valve H\\n\\n9. Turn valve I" in lesson.program


def test_a_fact_that_the_passage_lacks_is_stated_in_the_courses_language():
    lesson, _ = page(steps(STEPS), language="es", recap="El calzado.")
    assert all(
        said in lesson.program for said in ("Paso a paso", "El manual dice", "Recuerda", RULE)
    )


def test_markup_in_a_manual_stays_text():
    text = "# <script>alert(1)</script> [x](javascript:y) ![z](https://a.example) *b* =SUM(A1)"
    _, [_, block] = page([paragraph(text)], quotes=[])
    [_, inline, _] = MarkdownIt().parse(block.content)
    assert [(child.type, child.content) for child in inline.children] == [("text", text)]


@pytest.mark.parametrize(
    "unwieldy",
    [
        [paragraph("word " * 50_000)],
        [paragraph("漢*" * 9000)],
        [table([[f"cell {row} {column}" for column in range(300)] for row in range(9)])],
        [table([["Item", "Note"], *[["Crate", "Heavy"]] * 3000])],
        steps(["Turn the valve and wait. " * 200] * 7),
        [Block(kind="code", text="\n\nx\n" * 4000)],
    ],
    ids=["no full stop", "no space", "wide", "long", "steps", "code"],
)
def test_any_source_makes_a_lesson_that_teaches_the_rule(unwieldy):
    lesson, _ = page([*unwieldy, paragraph(RULE)], length="long")
    assert RULE in lesson.program


texts = st.lists(
    st.sampled_from([*'*\\"`:|\n\x00', "Word. ", "](x)", "<b>", "25 ", "long " * 150, "1. "]),
    max_size=6,
).map("".join)
blocks = st.one_of(
    st.builds(Block, kind=st.sampled_from(["paragraph", "bullet", "step", "code"]), text=texts),
    st.lists(st.lists(texts, max_size=3), max_size=3).map(table),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(blocks, max_size=20), texts)
def test_any_mix_of_blocks_makes_a_valid_lesson_with_its_fact(manual, summary):
    lesson, _ = page([*manual, paragraph(RULE)], summary=summary, length="long")
    assert RULE in lesson.program
