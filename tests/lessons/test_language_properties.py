from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from skillnet.learning.lessons.language import InvalidProgram, backend, tree
from skillnet.learning.lessons.language.gate import block_faults
from skillnet.learning.lessons.language.markup import escaped

OPENUI = backend("openui")
FIXTURES = Path(__file__).parents[2] / "fixtures" / "lessons"
QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=150)

AWKWARD = [*"\"'\\\n\r\t#`*_[]()<>!&|~-+=.:$ \x00\ud800", "1", "a", "```", "&lt;", "//", "</b>"]
TOKENS = [
    *("Stack(", "Card(", "Table(", "Chart(", "QuizItem(", "TextContent(", "Callout("),
    *("root", "a", "b", "\nb = ", "\nroot = ", ", ", '"x"', '"bar"', '["x"]', "[a]", "[b]", "{"),
    *("null", "true", "1e999", "-0", "NaN", "9" * 400, '"\\ud800"', '"\\u0000"'),
]
awkward = st.lists(st.sampled_from(AWKWARD), max_size=20).map("".join)
prose = (awkward | st.text(max_size=20)).map(lambda text: escaped(f"x{text}"))
hundredths = st.integers(-(10**9), 10**9).map(lambda number: number / 100)
leaves = st.one_of(
    st.builds(tree.TextContent, text=prose),
    st.builds(tree.CodeBlock, language=st.just("sh"), code=awkward.map("x{}".format)),
    st.builds(tree.Table, headers=st.tuples(prose), rows=st.tuples(st.tuples(prose))),
    st.builds(
        tree.Chart,
        kind=st.just("bar"),
        title=prose,
        labels=st.tuples(prose),
        values=st.tuples(hundredths),
    ),
)
cards = st.builds(tree.Card, title=prose, children=st.lists(leaves, min_size=1, max_size=2))
lessons = st.builds(tree.Stack, children=st.lists(leaves | cards, min_size=1, max_size=3))


@QUICK
@given(lessons)
def test_a_tree_survives_its_canonical_form(root):
    program = OPENUI.serialize(root)
    assert OPENUI.parse(program) == root
    assert not {"\t", "\r", "\x00"} & set(program)


@QUICK
@given(lessons, st.integers(0, 400), st.integers(0, 3), awkward)
def test_a_damaged_program_is_refused_with_a_cause_or_is_a_sound_lesson(root, at, lost, noise):
    whole = OPENUI.serialize(root)
    at %= len(whole)
    damaged = whole[:at] + noise + whole[at + lost :]
    for block in OPENUI.parse_partial(damaged).values():
        assert not any(block_faults(block))
    try:
        outcome = OPENUI.parse(damaged)
    except InvalidProgram as refusal:
        outcome = refusal
    if isinstance(outcome, InvalidProgram):
        assert outcome.problems
    else:
        assert OPENUI.parse(OPENUI.serialize(outcome)) == outcome


@pytest.mark.timeout(30)
@pytest.mark.parametrize("unit", ["[", "a(", '"', "\\", " ", "a", "a=\n", "![", "<a ", "](", "`"])
def test_the_largest_repetitive_input_ends_without_a_lesson(unit):
    line = unit * (3900 // len(unit))
    assert OPENUI.parse_partial("\n".join([line] * 4)) == {}
    with suppress(InvalidProgram):
        OPENUI.parse(f'root = Stack([TextContent("{line}")])')


@pytest.mark.parametrize("name", ["returns", "cold-chain"])
def test_a_stream_cut_anywhere_gives_only_blocks_of_the_whole_lesson(name):
    program = (FIXTURES / f"{name}.lesson").read_text("utf-8")
    whole, before = dict(enumerate(OPENUI.parse(program).children)), {}
    for cut in range(len(program) + 1):
        finished = OPENUI.parse_partial(program[:cut])
        assert finished == {index: whole[index] for index in finished}
        assert before.keys() <= finished.keys()
        before = finished
    assert before == whole


@settings(QUICK, max_examples=25)
@given(lessons)
def test_any_lesson_cut_at_any_byte_gives_only_its_own_blocks(root):
    whole, stream = dict(enumerate(root.children)), OPENUI.serialize(root).encode()
    for cut in range(len(stream) + 1):
        # A cut inside a character leaves a replacement character, which must not be shown.
        finished = OPENUI.parse_partial(stream[:cut].decode(errors="replace"))
        assert finished == {index: whole[index] for index in finished}
    assert finished == whole


@settings(QUICK, max_examples=400)
@given(st.lists(st.sampled_from([*TOKENS, *AWKWARD]) | st.text(max_size=3), max_size=40))
def test_any_run_of_tokens_gives_sound_blocks_or_a_refusal(tokens):
    program = "root = Stack([a, b])\na = " + "".join(tokens)
    for block in OPENUI.parse_partial(program).values():
        assert not any(block_faults(block))
    with suppress(InvalidProgram):
        assert OPENUI.parse(program).children


@settings(QUICK, max_examples=600)
@given(awkward)
def test_escaped_text_is_drawn_as_that_text(text):
    wanted = " ".join(tree.printable(text).split())
    tokens = MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(escaped(text))
    drawn = [child for token in tokens for child in token.children or []]
    assert {token.tag for token in tokens} <= {"p", ""}
    assert [(child.type, child.content) for child in drawn] == [("text", wanted)] * bool(wanted)
