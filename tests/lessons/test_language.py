import json
from pathlib import Path
from typing import get_args

import pytest

from skillnet.learning.lessons.language import InvalidProgram, backend, render_kit, tree

OPENUI = backend("openui")
FIXTURES = Path(__file__).parents[2] / "fixtures" / "lessons"
CLEAN = 'root = Stack([b1], "md")\nb1 = TextContent("Hello.", "body")'


def holding(call):
    return f'root = Stack([a], "md")\na = {call}'


def problems(program, **options):
    with pytest.raises(InvalidProgram) as refused:
        OPENUI.parse(program, **options)
    return [(problem.code, problem.line) for problem in refused.value.problems]


@pytest.mark.parametrize("name", ["returns", "cold-chain", "awkward-text"])
def test_a_golden_program_is_canonical_and_gives_its_tree(name):
    program = (FIXTURES / f"{name}.lesson").read_text("utf-8").rstrip("\n")
    root = OPENUI.parse(program, by_server=True)
    assert root.model_dump(mode="json") == json.loads((FIXTURES / f"{name}.json").read_bytes())
    assert OPENUI.serialize(root) == program


def test_the_published_catalog_is_the_kit():
    assert json.loads((FIXTURES / "kit.json").read_bytes()) == render_kit().model_dump(mode="json")


def test_the_tree_has_the_kits_arguments_in_the_kits_order():
    kinds = get_args(tree.Container | tree.Leaf)
    assert {kind.__name__: list(kind.model_fields)[1:] for kind in kinds} == {
        component.name: [argument.name for argument in component.arguments]
        for component in render_kit().components
    }


@pytest.mark.parametrize(
    "slip",
    [
        f"Sure! Here it is.\n```openui\n{CLEAN}\n```\nI hope it helps.",
        f"Here is the lesson:\n\n{CLEAN}\n```",
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        'root = Stack(\n  [a,],\n  "md"\n);\n// the text\na = TextContent(\n"Hello.", "Body")',
        'introducción = TextContent("Hello.")\nroot = Stack([introduccio\u0301n])',
        'page = Stack([true], "md")\ntrue = TextContent(\'Hello.\', "body")',
        'root = Stack([TextContent(“Hello.”, "body")], "md")',
    ],
)
def test_a_harmless_slip_gives_the_clean_program(slip):
    assert OPENUI.serialize(OPENUI.parse(slip)) == CLEAN


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ('TextContent("Say "no" now", "body")', "syntax"),
        ('TextContent("a" + "b", "body")', "syntax"),
        ('TextContent("Cut', "unclosed_text"),
        ('TextContent("Cut", ', "unfinished"),
        ('TextContent($name, "body")', "reactive"),
        ('Mutation("delete")', "unknown_component"),
        ('Markdown("Only the server writes this")', "unknown_component"),
        ('Callout("danger", "x")', "argument_type"),
        ('Callout("warn", TextContent("x"))', "argument_type"),
        ('Chart("bar", "t", ["a"], ["3 kg"])', "argument_type"),
        ('Table("Title", ["A"], [["1"]])', "argument_count"),
        ('QuizItem("q", "test", "apply", "Why?", ["a", "b"], 1)', "argument_count"),
        ('Table(["A", "B"], [["1"]])', "row_width"),
        ('Chart("bar", "t", ["a", "b"], [1])', "chart_values"),
        ('StepSequence("t", ["only"])', "steps_count"),
        (f'StepSequence("t", {json.dumps(list("abcdefgh"))})', "steps_count"),
        ('TextContent(" ")', "empty"),
        ('TextContent("[x](javascript:alert(1))")', "link_scheme"),
        ('TextContent("<http://example.com>")', "link_scheme"),
        ('TextContent("![x](https://example.com/x.png)")', "image"),
        ('TextContent("<script>alert(1)</script>")', "html"),
        ('Card("t", [missing])', "undefined"),
        ('Card("t", [root])', "not_a_tree"),
        ('Card("t", ' + "[" * 2000, "too_deep"),
        (f'TextContent("{"é" * 2100}")', "line_too_long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_line(call, code):
    assert problems(holding(call)) == [(code, 2)]


def test_a_stray_line_is_quoted_rather_than_the_one_after_it():
    with pytest.raises(InvalidProgram, match=r"line 2: .* found: Oops$"):
        OPENUI.parse(CLEAN.replace("\n", "\nOops\n"))


def test_all_mistakes_are_reported_at_once():
    program = 'root = Stack([a, b])\na = Callout("x", "y")\nb = Video("z")\nc = TextContent("Lost")'
    assert problems(program) == [("argument_type", 2), ("unknown_component", 3), ("unused", 4)]


def test_a_block_has_one_parent_and_one_definition():
    assert problems('root = Stack([a, a])\na = TextContent("x")') == [("not_a_tree", 1)]
    assert problems(f'{CLEAN}\nb1 = TextContent("Again")') == [("defined_twice", 3)]


def test_the_caps_count_nested_calls_and_allow_their_limit():
    def lesson(children, inside):
        text = 'TextContent("x"),'
        return f'root = Stack([{text * (children - 1)} Card("t", [{text * inside}])])'

    assert len(list(tree.walk(OPENUI.parse(lesson(5, 6))))) == 12
    assert problems(lesson(5, 7)) == [("too_many_blocks", 1)]
    assert problems(lesson(6, 1)) == [("too_many_root_children", 1)]
    assert problems(CLEAN + "\n" * 17000) == [("program_too_large", None)]


def test_a_call_over_several_lines_must_fit_one_line():
    steps = ",\n".join([json.dumps("x" * 1500)] * 3)
    assert problems(holding(f'StepSequence("t", [{steps}])')) == [("line_too_long", None)]


def test_only_explanations_and_mixed_lessons_need_a_lead():
    assert problems(CLEAN, ui_format="explanation") == [("no_lead", 1)]
    assert problems(CLEAN, ui_format="mixed") == [("no_lead", 1)]
    assert OPENUI.parse(CLEAN, ui_format="exercise") == OPENUI.parse(CLEAN)


def test_a_block_written_inside_an_unfinished_root_is_already_finished():
    finished = OPENUI.parse_partial('root = Stack([TextContent("One"), TextContent("Tw')
    assert finished == {0: tree.TextContent(text="One")}


def test_an_unknown_backend_is_refused_by_name():
    with pytest.raises(ValueError, match='no render backend "html"'):
        backend("html")
