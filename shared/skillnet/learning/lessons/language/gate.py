"""The rules that a lesson's tree must keep, whatever dialect it was written in."""

from collections import Counter
from collections.abc import Iterator

from skillnet.courses.content import UiFormat
from skillnet.documents.pictures.marks import without_pictures
from skillnet.learning.lessons.language import kit, markup
from skillnet.learning.lessons.language.problems import Problem
from skillnet.learning.lessons.language.tree import (
    Block,
    Callout,
    Chart,
    CodeBlock,
    Container,
    Markdown,
    StepSequence,
    Table,
    TextContent,
    quizzes,
    texts,
    walk,
)

# A code and a message.
Fault = tuple[str, str]


def size_problems(program: str) -> list[Problem]:
    if _bytes(program) > kit.MOST_PROGRAM_BYTES:
        message = f"The program is over {kit.MOST_PROGRAM_BYTES // 1024} KB. Make it shorter."
        return [Problem(code="program_too_large", message=message)]
    message = f"The line is over {kit.MOST_LINE_BYTES // 1024} KB. Split it into several blocks."
    return [
        Problem(code="line_too_long", message=message, line=number)
        for number, line in enumerate(program.split("\n"), 1)
        if _bytes(line) > kit.MOST_LINE_BYTES
    ]


def lesson_faults(root: Container, ui_format: UiFormat | None) -> Iterator[Fault]:
    if (count := len(list(walk(root)))) > kit.MOST_BLOCKS:
        most = f"the most is {kit.MOST_BLOCKS}, counting root"
        yield "too_many_blocks", f"The lesson has {count} blocks; {most}."
    if (count := len(root.children)) > kit.MOST_ROOT_CHILDREN:
        most = f"the most is {kit.MOST_ROOT_CHILDREN}. Put some of them inside a Card"
        yield "too_many_root_children", f"root has {count} children; {most}."
    if ui_format in ("explanation", "mixed") and not _opens(root.children[0]):
        opening = 'a TextContent with the variant "lead", or a Callout'
        yield "no_lead", f"In the {ui_format} format, the first child of root must be {opening}."
    for item_id, count in Counter(quiz.item_id for quiz in quizzes(root)).items():
        if count > 1:
            yield "item_id_repeated", f'{count} questions have the item_id "{item_id}".'


def block_faults(block: Block) -> Iterator[Fault]:
    """Of the block itself, without its children."""
    yield from _shape_faults(block)
    if isinstance(block, CodeBlock):
        return
    for text in texts(block):
        # Only the server writes Markdown blocks, and only they may show a stored picture.
        text = without_pictures(text) if isinstance(block, Markdown) else text
        if markup.has_image(text):
            yield "image", "A lesson cannot show images."
        if markup.has_html(text):
            yield "html", "Text cannot hold HTML. To quote a tag, put it between backticks."
        for link in markup.links(text):
            if not link.lower().startswith(("https://", "mailto:")):
                yield "link_scheme", f'The link "{link[:80]}" must start with https:// or mailto:.'


def _shape_faults(block: Block) -> Iterator[Fault]:
    match block:
        case StepSequence(steps=steps) if not kit.LEAST_STEPS <= len(steps) <= kit.MOST_STEPS:
            allowed = f"{kit.LEAST_STEPS} to {kit.MOST_STEPS}"
            yield "steps_count", f"A StepSequence has {allowed} steps, not {len(steps)}."
        case Table(headers=headers, rows=rows):
            if not headers or not rows:
                yield "empty", "A Table needs headers and at least one row."
            for number, row in enumerate(rows, 1):
                if len(row) != len(headers):
                    widths = f"{len(row)} cells, but there are {len(headers)} headers"
                    yield "row_width", f"Row {number} of the Table has {widths}."
        case Chart(labels=labels, values=values) if not labels or len(labels) != len(values):
            counts = f"{len(labels)} labels and {len(values)} values"
            yield "chart_values", f"A Chart needs one value for each label; it has {counts}."
    if isinstance(block, Container) and not block.children:
        yield "empty", f"A {block.type} needs at least one child."
    # A cell may be empty, as the corner of a table often is.
    if not isinstance(block, Table) and not all(text.strip() for text in texts(block)):
        yield "empty", f"A {block.type} cannot have empty text."


def _opens(block: Block) -> bool:
    return isinstance(block, Callout) or (
        isinstance(block, TextContent) and block.variant == "lead"
    )


def _bytes(text: str) -> int:
    return len(text.encode(errors="replace"))
