"""The pictures inside Word files, slides, web pages and Markdown."""

import io
import socket

import pytest
from docx.shared import Inches

from skillnet.documents.reading import read_manual
from tests.support.manual_files import saved, slides, texts, word
from tests.support.office_files import add_box, blank_slide, data_address, png

CAPTION, ALT, RULE = "Figure 2. A fixed guard", "A mesh over the belt", "Keep it shut."


def in_word(data):
    document = word(("Heading 1", "Guards"), RULE)
    document.add_picture(io.BytesIO(png()))._inline.docPr.set("descr", ALT)
    next(it for it in document.part.package.image_parts)._blob = data
    document.add_paragraph(CAPTION)
    return "a.docx", saved(document)


def on_a_slide(data):
    deck = slides()
    slide = blank_slide(deck, "Guards")
    picture = slide.shapes.add_picture(
        io.BytesIO(png()), Inches(5), Inches(2), Inches(4), Inches(3)
    )
    picture.element[0][0].set("descr", ALT)
    slide.part.related_part(picture.element.blip_rId)._blob = data
    add_box(slide.shapes, CAPTION, 5, 5.1)
    add_box(slide.shapes, RULE, 0.5, 2)
    return "a.pptx", saved(deck)


def in_html(data):
    figure = f"<figcaption>{CAPTION}</figcaption><img alt='{ALT}' src='{data_address(data)}'>"
    return "a.html", f"<h1>Guards</h1><p>{RULE}</p><figure>{figure}</figure>".encode()


def in_markdown(data):
    return "a.md", f"# Guards\n\n{RULE}\n\n![{ALT}]({data_address(data)})\n*{CAPTION}*".encode()


FORMATS = [in_word, on_a_slide, in_html, in_markdown]


def pictures(reading):
    return [block for section in reading.sections for block in section.pictures]


@pytest.mark.parametrize("make", FORMATS)
def test_a_picture_has_its_caption_description_section_and_page(make):
    reading = read_manual(*make(png()))

    (section,) = reading.sections
    (block,) = section.pictures
    assert (section.heading, texts(reading), reading.warnings) == ("Guards", [RULE, CAPTION], ())
    assert (block.text, block.picture.alt, block.picture.width) == (CAPTION, ALT, 200)
    assert block.page == (1 if make is on_a_slide else None)


@pytest.mark.parametrize("make", FORMATS)
def test_a_damaged_picture_leaves_its_caption_and_a_warning(make):
    reading = read_manual(*make(png()[:90]))

    assert (pictures(reading), texts(reading)) == ([], [RULE, CAPTION])
    assert [(it.code, it.params["places"]) for it in reading.warnings] == [
        ("pictures_unreadable", "p. 1" if make is on_a_slide else "“Guards”")
    ]


def linked_from_word(address):
    document = word(("Heading 1", "Guards"), RULE)
    blip = document.add_picture(io.BytesIO(png()))._inline.xpath(".//a:blip")[0]
    blip.embed, blip.link = None, document.part.relate_to(address, "image", is_external=True)
    return "a.docx", saved(document)


@pytest.mark.parametrize(
    "make",
    [
        linked_from_word,
        lambda address: ("a.html", f"<p>{RULE}<img src='{address}'>".encode()),
        lambda address: ("a.md", f"{RULE} ![]({address})".encode()),
    ],
)
def test_a_picture_on_another_site_is_warned_of_and_not_fetched(make):
    with socket.create_server(("127.0.0.1", 0)) as site:
        site.setblocking(False)
        reading = read_manual(*make(f"http://127.0.0.1:{site.getsockname()[1]}/guard.png"))
        with pytest.raises(BlockingIOError):
            site.accept()

    assert [it.code for it in reading.warnings] == ["pictures_linked"]


@pytest.mark.parametrize("above", [False, True])
def test_captions_between_pictures_go_to_the_side_that_the_manual_uses(above):
    document = word(RULE)
    for number in (1, 2):
        caption = document.add_paragraph(f"Guard {number}", "Caption")
        shown = caption.insert_paragraph_before() if not above else document.add_paragraph()
        shown.add_run().add_picture(io.BytesIO(png(number, (100 * number, 150))))

    found = pictures(read_manual("a.docx", saved(document)))

    assert [(it.text, it.picture.width) for it in found] == [("Guard 1", 100), ("Guard 2", 200)]


def test_what_was_cropped_off_a_picture_is_not_shown():
    deck = slides(("Guards", RULE))
    picture = deck.slides[0].shapes.add_picture(io.BytesIO(png()), 0, 0)
    picture.crop_left, picture.rotation = 0.25, 90
    picture.crop_bottom = 0.2

    (block,) = pictures(read_manual("a.pptx", saved(deck)))

    assert (block.picture.width, block.picture.height, block.picture.alt) == (120, 150, "")


def test_a_sign_in_a_table_is_named_for_its_row():
    rows = "".join(
        f"<tr><td><img src='{data_address(png(seed))}'><td>{name}<td>{rule}"
        for seed, (name, rule) in enumerate((("Toxic", "Mask"), ("Hot", "Gloves")))
    )

    reading = read_manual("a.html", f"<table><tr><th>Sign<th>Means<th>Wear{rows}</table>".encode())

    assert [it.text for it in pictures(reading)] == ["Toxic", "Hot"]


def test_a_heading_under_an_icon_stays_with_its_list():
    deck = slides()
    shapes = blank_slide(deck, "Fat fires").shapes
    for left, heading, item in ((0, "Do", "• Cover it"), (5, "Don't", "• Wet it")):
        shapes.add_picture(io.BytesIO(png(left)), Inches(left), Inches(2), Inches(4), Inches(1))
        add_box(shapes, heading, left, 3.1)
        add_box(shapes, item, left, 3.7)

    (section,) = read_manual("a.pptx", saved(deck)).sections

    assert [it.text for it in section.blocks] == ["", "Do", "Cover it", "", "Don't", "Wet it"]
    assert len(section.pictures) == 2
