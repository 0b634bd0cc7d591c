"""Names and titles in other scripts than Latin, down to the glyphs and their order."""

import re
from io import BytesIO

import pikepdf
import pypdfium2
import pytest

from skillnet.records.certificates.printing.lettering import isolated, lines_of
from skillnet.records.certificates.printing.typefaces import DISPLAY, TEXT
from tests.certificates.test_printing import sheet
from tests.support.audit_packs import pack
from tests.support.certified import certificates_of, pass_pre_test, pdf, printed_text, scanned

NAMES = ["محمد عبد الله", "שָׂרָה כהן", "प्रिया द्विवेदी", "王芳", "山田 さくら", "김민준", "สมชาย ใจดี"]
ZWNJ = "\N{ZERO WIDTH NON-JOINER}"


def glyphs(text, language=None):
    """From the left."""
    (line,) = lines_of(text, TEXT, 10, 10_000, language)
    return line.glyphs


def spelt(text):
    """From the left, the character that each glyph stands for alone. Joined forms have none."""

    def char(glyph):
        nominal = glyph.typeface.font.get_nominal_glyph
        return next((it for it in text if nominal(ord(it)) == glyph.number), "~")

    return "".join(map(char, glyphs(text)))


def shaped_lines(content):
    """The words under each line that is drawn as outlines."""
    with pikepdf.open(BytesIO(content)) as document:
        streams = b"".join(page.Contents.read_bytes() for page in document.pages)
    found = re.findall(rb"/ActualText <(\w+)>", streams)
    return [bytes.fromhex(each.decode()).decode("utf-16") for each in found]


def ink(content, box):
    """The box round what is drawn within a box of the first page, in points from its top left."""
    picture = pypdfium2.PdfDocument(content)[0].render().to_pil().convert("L").crop(box)
    return picture.point(lambda level: 255 * (level < 160)).getbbox()


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_drawn_in_the_middle_of_its_place_and_can_be_copied(name):
    content = sheet(holder_name=name)
    assert shaped_lines(content) == [name]
    assert "cannot be printed" not in printed_text(content)
    assert "Employee number 007 has completed the course" in printed_text(content)
    assert all(glyph.number for glyph in glyphs(name))
    (line,) = lines_of(name, DISPLAY, 38, 10_000)
    left, _, right, _ = ink(content, (41, 216, 801, 278))
    assert right - left == pytest.approx(line.width, abs=10)
    assert (left + right) / 2 == pytest.approx(380, abs=4)
    assert content == sheet(holder_name=name)


def test_arabic_letters_join_unless_they_are_told_not_to():
    assert spelt("م ح م د") == "د م ح م"
    assert spelt("محمد") == "~~~~"
    numbers = [[glyph.number for glyph in glyphs(it)] for it in (f"علی{ZWNJ}رضا", "رضا", "علی")]
    assert numbers[0] == numbers[1] + numbers[2]


def test_hindi_forms_its_conjuncts_and_puts_a_short_i_before_its_consonant():
    assert len(glyphs("क्ष")) == 1
    assert spelt("कि")[-1] == "क"


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("אבג דה", "הד גבא"),
        ("אב X3 גד 25", "25 דג X3 בא"),
        ("אב (גד)", "(דג) בא"),
        (isolated("PPE אבג דה"), "הד גבא PPE"),
        (f"1. {isolated('אב 2')}, {isolated('גד')} (tested)", "1. 2 בא, דג (tested)"),
        ("Ana \N{RIGHT-TO-LEFT OVERRIDE}abc א", "Ana abc א"),
    ],
)
def test_right_to_left_text_is_ordered_with_the_latin_and_the_figures_in_it(typed, from_the_left):
    assert spelt(typed) == from_the_left


def test_a_character_takes_the_form_of_the_names_own_language():
    (chinese,), (japanese,) = glyphs("直"), glyphs("直", "ja")
    assert chinese.number != japanese.number
    assert glyphs("直み", "en")[0].number == japanese.number
    assert glyphs("直", "en")[0].number == chinese.number


@pytest.mark.parametrize(
    "words", ["السلامة في العمل ", "食品安全、衛生管理。", "कार्यस्थल", "בטיחות "]
)
def test_the_longest_title_wraps_in_reading_order_and_stays_inside_the_frame(words):
    title = words * (200 // len(words))
    content = sheet(course_title=title)
    lines = shaped_lines(content)
    assert len(lines) > 1
    assert "".join(lines).replace(" ", "") == title.replace(" ", "")
    assert not any(line[0] in "、。्ा" for line in lines)
    left, _, right, _ = ink(content, (36, 320, 806, 380))
    assert left > 36
    assert right < 770 - 36


def test_a_holders_certificate_and_the_audit_pack_print_their_script_and_scan(bench, company):
    course, person = company.live_course(), company.hire()
    changes = {"full_name": "محمد عبد الله", "site": "北京工厂"}
    company.admin.call("PATCH", f"/users/{person.id}", changes)
    learner = course.enroll(person)
    pass_pre_test(learner, course.node_ids[0])
    (certificate,) = certificates_of(learner)
    found = pack(bench, company.admin)

    link = f"{bench.platform.settings.origins[0]}/verify/{certificate['code']}"
    for content in (pdf(person, certificate), found.read("certificates/0001.pdf")):
        assert shaped_lines(content)[0] == "محمد عبد الله"
        assert scanned(content) == [link]
    assert "北京工厂 1 0 0 0 100%" in printed_text(found.read("summary.pdf"))
