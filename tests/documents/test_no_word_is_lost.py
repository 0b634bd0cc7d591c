"""Every word in a file is among the words read, wherever in the file it stands.

The files are put together at random from all that a format can hold, with words that occur once.
What they contain is found by a search of their bytes, which shares nothing with the readers.
"""

import io
import random
import re
import zipfile
from itertools import count

import pytest

from skillnet.documents.reading import read_manual
from tests.support import office_files as office
from tests.support.manual_files import saved, slides, word
from tests.support.office_files import add_box, cell, paragraph, run, table

WORD = re.compile(r"Word\d+x")


def word_file(dice, w):
    document = word()
    item = office.numbered(document, ("decimal", "%1."), ("lowerLetter", "%2)"))
    note = office.footnote(document, w())

    def inline():
        wrapper = dice.choice(["hyperlink", "smartTag", "fldSimple", "ins", "customXml", "bdo"])
        return dice.choice(
            [
                lambda: run(f"{w()} ", dice.choice(["", "<w:b/>", "<w:i/>", '<w:sz w:val="40"/>'])),
                lambda: f"<w:{wrapper}>{run(w())}</w:{wrapper}>",
                lambda: f"<w:sdt><w:sdtContent>{run(w())}</w:sdtContent></w:sdt>",
                lambda: f"<m:oMath>{office.fraction(w(), w())}</m:oMath>",
                lambda: f"<w:r><w:{dice.choice(['tab', 'br'])}/><w:t>{w()}</w:t></w:r>",
                lambda: office.checkbox(True) + run(w()),
                lambda: office.text_box(paragraph(w()), left=dice.randrange(6), top=dice.random()),
            ]
        )()

    def block(depth=0):
        merges = ["", "", '<w:gridSpan w:val="2"/>', '<w:vMerge w:val="restart"/>']

        def row():
            return [
                cell(block(depth + 1), block(depth + 1), properties=dice.choice(merges))
                for _ in range(dice.randint(1, 3))
            ]

        kinds = [
            lambda: paragraph(*(inline() for _ in range(dice.randint(1, 4)))),
            lambda: paragraph(inline(), properties='<w:pStyle w:val="Heading2"/>'),
            lambda: paragraph(w(), properties='<w:pStyle w:val="Caption"/>'),
            lambda: item(dice.randrange(2), inline()),
            lambda: f"<w:sdt><w:sdtContent>{paragraph(w())}</w:sdtContent></w:sdt>",
            lambda: table(*(row() for _ in range(dice.randint(1, 3)))),
        ]
        return dice.choice(kinds[: None if depth < 2 else -1])()

    chart = office.word_chart(document, w(), [w(), w()], **{w(): (1, 2)})
    art = office.word_smart_art(document, (w(), None), (w(), None))
    office.append(document, *(block() for _ in range(25)), paragraph(w(), note, chart, art))
    return saved(document)


def slides_file(dice, w):
    deck = slides()
    for layout in deck.slide_layouts:
        slide = deck.slides.add_slide(layout)
        for placeholder in slide.placeholders:
            placeholder.text = dice.choice(["\n", "\v", "\t"]).join((w(), w()))
        slide.notes_slide.notes_text_frame.text = w()
        for _ in range(dice.randrange(8)):
            shapes = dice.choice([slide.shapes, slide.shapes.add_group_shape().shapes])
            text = dice.choice([w(), f"• {w()}\n• {w()}", f"{w()}\t{w()}\n\t{w()}\t{w()}\t{w()}"])
            add_box(
                shapes, text, dice.choice([0, 5]), dice.randrange(6), size=dice.choice([18, 30])
            )
    grid = slide.shapes.add_table(3, 3, 0, 0, 900, 900).table
    grid.cell(0, 0).merge(grid.cell(dice.randrange(2), 1))
    for one in (it for it in grid.iter_cells() if not it.is_spanned):
        one.text = f"{w()}\n{w()}"
    office.add_chart(slide, w(), [w(), w()], **{w(): (1, 2)})
    office.add_smart_art(slide, (w(), None), (w(), None))
    return saved(deck)


def filled(dice, w, patterns, between):
    """A pattern's `@` is a word, and its `&` another pattern."""

    def one(depth):
        pattern = dice.choice(patterns) if depth < 3 else "@"
        return re.sub("[@&]", lambda it: w() if it[0] == "@" else one(depth + 1), pattern)

    return "".join(one(0) + dice.choice(between) for _ in range(40))


def html_file(dice, w):
    tags = "p div h2 b i a blockquote pre section aside span label center custom-tag textarea"
    patterns = [f"<{tag}>@ {'@' if tag == 'textarea' else '&'} @</{tag}>" for tag in tags.split()]
    patterns += [
        "<ul>@<li>& &</li>@<p>@</p><li>@</li></ul>",
        "<ol type=a><li>@<ul><li>&</li></ul>@</li></ol>",
        "<dl><dt>@</dt><dd>&</dd></dl>",
        "<details><summary>@</summary>&</details>",
        "<figure>&<figcaption>@</figcaption></figure>",
        "<table><caption>@</caption><tr><th>@<th>@<tr><td>&</td><td>&</td></table>",
        "<table>@<tr><td rowspan=2>&</td><td colspan=2>&</td><tr><td>@</td><p>@</p></table>",
        "<div class=row><div>@</div><div>@</div></div><div class=row>& &</div>",
        "<div role=table><div role=row><div role=cell>&</div><span role=cell>@</span></div></div>",
        "<math><mfrac><mi>@</mi><mi>@</mi></mfrac></math>",
        "<svg><text>@</text></svg>",
        "<input value=@> @<br>@",
    ]
    return filled(dice, w, patterns, [" "]).encode()


def markdown_file(dice, w):
    patterns = [
        *("## @", "**@**", "*@*", "@ [@](x) `@` <@>", "- @\n  - @\n- [x] @", "1. @\n\n   @"),
        *("> @", "> [!NOTE] @\n> @", '!!! note "@"\n\n    @', ":::tip @\n@\n:::", "@\n: @"),
        *("```\n@\n```", "    @", "@\t@\n@\t@\t@", "<div>@</div>", "a) @\nb) @", "$5 @ and @ 6$"),
        *("| @ | @ |\n|-|-|\n| @ | @<br>@ |", "| @ | @ |\n|-|-|\n| @ | @ | @ |", "@ ~5 @^2"),
    ]
    notes = f"{w()}[^a]\n\n[^a]: {w()}\n\n[^uncited]: {w()}\n"
    return (filled(dice, w, patterns, ["\n\n"]) + notes).encode()


def text_file(dice, w):
    patterns = [
        *("@ @.", "@\n=====", "1. @", "  a) @", "- @", "[x] @", "2.1 @", "@[1]", "[1] @"),
        *("@\t@\n\t@\t@\t@", "@    @    @\n     @    @", "| @ | @ |\n|---|\n| @ |", "@ | @"),
    ]
    return filled(dice, w, patterns, ["\n", "\n\n"]).encode()


def words_in(data):
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return set(WORD.findall(data.decode()))
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = (package.read(name) for name in package.namelist() if name.endswith(".xml"))
        return set(WORD.findall(b"".join(parts).decode()))


@pytest.mark.parametrize(
    ("kind", "make"),
    [
        ("docx", word_file),
        ("pptx", slides_file),
        ("html", html_file),
        ("md", markdown_file),
        ("txt", text_file),
    ],
)
def test_the_words_read_are_the_words_in_the_file(kind, make):
    for seed in range(8):
        data = make(random.Random(seed), map("Word{}x".format, count()).__next__)

        sections = read_manual(f"manual.{kind}", data).sections

        read = set(WORD.findall(" ".join(f"{it.heading} {it.text}" for it in sections)))
        assert len(read) > 40
        assert (seed, read) == (seed, words_in(data))
