import io
from random import Random

import pikepdf
import pytest
from PIL import Image

from skillnet.documents.reading import read_into, read_manual
from skillnet.documents.reading.album import Album
from tests.support.manual_files import LEFT, RIGHT, Pdf, blocks, texts
from tests.support.pdf_pages import written

RULE = "Keep the guard shut while the blade turns, and report any guard that is loose or missing."
RED, GREEN, BLUE = (220, 0, 0), (0, 160, 0), (0, 0, 220)


def photo(colour, size=(120, 80)):
    """One colour, but for a corner."""
    image = Image.new("RGB", size, colour)
    image.paste("black", (0, 0, 10, 10))
    return image


def show(pdf, image, x, y, width=180, height=120):
    pdf.image(image, x, y, width, height)
    return pdf


@pytest.fixture
def pictures(tmp_path):
    """Reads a manual into its pictures, each as its section, its block and its pixels."""

    def read(pdf):
        data = pdf if isinstance(pdf, bytes) else pdf.data()
        reading = read_into(Album(tmp_path), "guards.pdf", data)
        return [
            (section, block, Image.open(tmp_path / block.picture.hash).convert("RGB"))
            for section in reading.sections
            for block in section.pictures
        ]

    return read


def main_colour(image):
    middle = image.getpixel((image.width // 2, image.height // 2))
    return next(it for it in (RED, GREEN, BLUE) if middle == pytest.approx(it, abs=12))


def ink(image, colour):
    """The box around what is in this colour."""
    near = [
        band.point(lambda it, own=own: 255 * (abs(it - own) < 70))
        for band, own in zip(image.split(), colour, strict=True)
    ]
    return Image.merge("RGB", near).convert("L").point(lambda it: it // 255).getbbox()


@pytest.mark.parametrize(("first_picture", "first_caption"), [(150, 285), (165, 158)])
def test_stacked_pictures_get_their_own_captions_whether_over_or_under(
    pictures, first_picture, first_caption
):
    pdf = Pdf().heading("Saws").paragraph(RULE)
    for at, colour in enumerate((RED, GREEN, BLUE)):
        show(pdf, photo(colour), LEFT, first_picture + 143 * at)
        pdf.put(LEFT, first_caption + 143 * at, f"Figure {at + 1}. Guard", size=9)

    assert [(it.heading, b.page, b.text, main_colour(image)) for it, b, image in pictures(pdf)] == [
        ("Saws", 1, "Figure 1. Guard", RED),
        ("Saws", 1, "Figure 2. Guard", GREEN),
        ("Saws", 1, "Figure 3. Guard", BLUE),
    ]


def test_pictures_side_by_side_stay_apart_and_a_wrapped_caption_is_whole(pictures):
    pdf = show(show(Pdf().paragraph(RULE), photo(RED), LEFT, 150), photo(BLUE), 260, 150)
    pdf.put(LEFT, 284, "Figure 1. A guard that is", "shut", size=9)
    pdf.put(260, 284, "An open guard", size=9, style="I")

    assert [(block.text, main_colour(image)) for _, block, image in pictures(pdf)] == [
        ("Figure 1. A guard that is shut", RED),
        ("An open guard", BLUE),
    ]


def drawing():
    pdf = Pdf().heading("Saws").paragraph(RULE).put(LEFT, 300, "Figure 1. Saw", size=9)
    pdf.put(LEFT, 340, RULE).circle(150, 220, 50)
    pdf.polygon([(90, 160), (210, 160), (150, 200)])
    pdf.line(200, 220, 250, 220)
    pdf.set_text_color(*RED)
    return pdf.put(254, 223, "Blade", size=8).put(120, 240, "Gap of 6 mm", size=8)


def test_a_drawing_comes_whole_with_its_labels_and_a_label_with_a_figure_stays_text(pictures):
    [(section, block, image)] = pictures(drawing())

    assert [it.text for it in section.blocks] == [RULE, "Figure 1. Saw", "Gap of 6 mm", RULE]
    assert block.picture.alt == "Blade"
    assert 0.9 * image.width < ink(image, RED)[2] < image.width
    assert image.width / image.height == pytest.approx(188 / 114, abs=0.1)


def test_a_drawing_inside_a_form_is_found(pictures):
    source, document = pikepdf.open(io.BytesIO(drawing().data())), pikepdf.new()
    page = document.add_blank_page(page_size=(595, 842))
    page.add_overlay(source.pages[0], pikepdf.Rectangle(20, 20, 575, 800))

    [(_, block, image)] = pictures(written(document))

    assert (block.text, block.picture.alt) == ("Figure 1. Saw", "Blade")
    assert ink(image, RED)[2] < image.width


def test_a_bar_chart_with_no_caption_is_a_picture(pictures):
    pdf = Pdf().heading("Injuries").paragraph(RULE)
    pdf.set_fill_color(*BLUE)
    pdf.line(LEFT, 300, 260, 300)
    for at, name in enumerate(("Cuts", "Burns", "Falls")):
        pdf.rect(80 + 60 * at, 300 - 30 * (at + 1), 30, 30 * (at + 1), style="F")
        pdf.put(80 + 60 * at, 311, name, size=8)

    assert [block.picture.alt for _, block, _ in pictures(pdf)] == ["Cuts; Burns; Falls"]


def test_a_chart_with_gridlines_is_a_picture_and_no_table():
    pdf = Pdf().paragraph(RULE).put(70, 170, "Cuts", size=8).put(170, 170, "Burns", size=8)
    for at in range(3):
        pdf.line(LEFT, 150 + 50 * at, 260, 150 + 50 * at)
        pdf.line(LEFT + 100 * at, 150, LEFT + 100 * at, 250)
    pdf.polyline([(LEFT, 240), (120, 190), (200, 220), (260, 160)])

    found = blocks(read_manual("guards.pdf", pdf.data()))

    assert [(it.kind, it.picture.alt) for it in found[1:]] == [("picture", "Cuts; Burns")]


def test_a_cropped_picture_shows_only_what_the_page_shows(pictures):
    both = photo(RED, (200, 100))
    both.paste(BLUE, (100, 0, 200, 100))
    pdf = Pdf().paragraph(RULE)
    with pdf.rect_clip(LEFT, 150, 98, 100):
        show(pdf, both, LEFT, 150, 200, 100)

    [(_, _, image)] = pictures(pdf)

    assert (image.size, ink(image, BLUE)) == ((98, 100), None)


def test_a_picture_on_a_sideways_page_is_upright(pictures):
    pdf = Pdf()
    with pdf.rotation(90, 300, 400):
        show(pdf.put(LEFT, 300, RULE), photo(RED), LEFT, 330)

    [(_, _, image)] = pictures(pdf)

    assert image.size == (120, 80)
    assert max(image.getpixel((3, 3))) < 40


def test_a_picture_is_the_same_wherever_and_however_large_it_is_set(pictures):
    grain = Image.frombytes("RGB", (120, 80), Random(1).randbytes(120 * 80 * 3))
    places = ((LEFT, 150, 180, 120), (133.37, 411.11, 301.2, 200.8))

    hashes = [pictures(show(Pdf().paragraph(RULE), grain, *it))[0][1].picture.hash for it in places]

    assert hashes[0] == hashes[1]


def test_logos_backgrounds_frames_and_tables_are_no_pictures(pictures):
    pdf = Pdf()
    for page in range(4):
        show(pdf.turn() if page else pdf, photo((240, 240, 240)), 0, 0, pdf.w, pdf.h)
        show(pdf, photo(RED), 480, 20, 60, 40)
        pdf.circle(300, 800, 20)
        pdf.rect(LEFT - 5, 160, 480, 30, round_corners=True)
        pdf.set_y(165)
        pdf.paragraph(f"{'Then ' * page}{RULE}").ruled((("Guard", "Gap"), ("Fixed", f"{page} mm")))
    show(pdf, photo(GREEN), LEFT, 400)

    assert [main_colour(image) for _, _, image in pictures(pdf)] == [GREEN]


def test_a_picture_in_the_middle_of_a_sentence_does_not_cut_it():
    pdf = Pdf().put(LEFT, 100, RULE[:-1] + " to the")
    show(pdf, photo(RED), LEFT, 115).put(LEFT, 250, "Figure 1. Guard", size=9)

    reading = read_manual("guards.pdf", pdf.put(LEFT, 280, "fitter on duty.").data())

    assert texts(reading) == [f"{RULE[:-1]} to the fitter on duty.", "Figure 1. Guard"]


def test_a_caption_that_fell_onto_the_next_page_stays_with_its_picture(pictures):
    pdf = show(Pdf().paragraph(RULE), photo(RED), LEFT, 620).turn()

    found = pictures(pdf.paragraph("Figure 1. Guard", 9).paragraph(f"Figure 1 shows it. {RULE}"))

    assert [block.text for _, block, _ in found] == ["Figure 1. Guard"]


def test_a_figure_goes_to_the_section_that_mentions_it(pictures):
    pdf = Pdf().heading("Saws").paragraph("See Figures 1 through 3.").heading("Drills")
    show(pdf.paragraph(RULE), photo(RED), RIGHT, 400).put(RIGHT, 535, "Figure 2. Saw", size=9)

    assert [section.heading for section, _, _ in pictures(pdf)] == ["Saws"]


def test_a_page_that_is_one_captioned_photograph_is_not_a_scan():
    pdf = show(Pdf().paragraph(RULE).turn(), photo(RED), LEFT, 80, 480, 600)

    reading = read_manual("guards.pdf", pdf.put(LEFT, 695, "Figure 1. Press", size=9).data())

    assert (blocks(reading)[1].kind, reading.warnings) == ("picture", ())


def jpeg():
    file = io.BytesIO()
    Image.frombytes("RGB", (120, 80), Random(1).randbytes(120 * 80 * 3)).save(file, "JPEG")
    return file


def halved(stream):
    data = stream.read_raw_bytes()
    stream.write(data[: len(data) // 2], filter=stream.Filter)


def enlarged(stream):
    stream.Width = stream.Height = 30_000


@pytest.mark.parametrize(
    ("make", "spoil", "code"),
    [
        (jpeg, halved, "pictures_unreadable"),
        (lambda: photo(RED), halved, "pictures_unreadable"),
        (lambda: photo(RED), enlarged, "pictures_too_large"),
    ],
)
def test_a_damaged_or_huge_picture_is_skipped_with_a_warning_and_keeps_its_caption(
    make, spoil, code
):
    pdf = show(Pdf().paragraph(RULE).turn(), make(), LEFT, 200)
    document = pikepdf.open(io.BytesIO(pdf.put(LEFT, 335, "Figure 1. Guard", size=9).data()))
    [stream] = document.pages[1].Resources.XObject.values()
    spoil(stream)
    data = written(document, stream_decode_level=pikepdf.StreamDecodeLevel.none)

    reading = read_manual("guards.pdf", data)

    assert [(it.kind, it.text) for it in blocks(reading)][1:] == [("paragraph", "Figure 1. Guard")]
    assert [(it.code, it.params["places"]) for it in reading.warnings] == [(code, "p. 2")]


def test_when_time_runs_out_the_words_of_a_figure_are_still_read():
    reading = read_into(Album(seconds=-1), "guards.pdf", drawing().data())

    assert texts(reading) == [RULE, "Figure 1. Saw", "Blade", "Gap of 6 mm", RULE]
    assert [it.code for it in reading.warnings] == ["pictures_too_many"]
