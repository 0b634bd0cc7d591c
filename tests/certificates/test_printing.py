"""The PDF, read back as text."""

import unicodedata
from datetime import UTC, date, datetime
from uuid import uuid4

import pypdfium2
import pytest

from skillnet.records.certificates.certificates import CertificateRead
from skillnet.records.certificates.coverage import Covered, CoveredTopic
from skillnet.records.certificates.printing.sheet import pdf_of
from tests.support.certified import certificates_of, pass_pre_test, pdf, printed_text, scanned
from tests.support.company import PASSWORD, Client

CODE = "7K2M-9XQ4-B0TD-51HW"
SAMPLE = CertificateRead.model_construct(
    id=uuid4(),
    code=CODE,
    holder_name="Sample Learner",
    employee_number="007",
    course_title="Working in the shop",
    organization_name="Sample Grocer",
    issued_at=datetime(2026, 3, 1, tzinfo=UTC),
    issued_on=date(2026, 3, 1),
    expires_on=date(2027, 3, 1),
    revoked_on=None,
    ran_out=False,
    waived=[],
    minutes_spent=25,
    language="en",
)


def sheet(language="en", covered=None, **changes):
    return pdf_of(SAMPLE.but(**changes), covered or Covered(), language, "https://sample.example")


@pytest.mark.parametrize(
    "name",
    [
        "José Muñoz Ibáñez",
        "Łukasz Żółć-Dvořák",
        "Nguyễn Thị Ánh",
        "Ștefan Çağrı O’Brien",
        "Фёдор Ильич Ґалаґан",
        "Αλέξανδρος Παπαϊωάννου",
    ],
)
def test_a_name_prints_as_it_is_written_however_its_accents_were_typed(name):
    assert f"This certifies that {name} Employee" in printed_text(sheet(holder_name=name))
    assert sheet(holder_name=unicodedata.normalize("NFD", name)) == sheet(holder_name=name)


def test_a_script_that_the_font_lacks_is_marked_and_explained():
    text = printed_text(
        sheet(holder_name="Sample \N{TIFINAGH LETTER YAZ}\N{SLIGHTLY SMILING FACE}")
    )
    assert "Sample \ufffd\ufffd" in text
    assert "cannot be printed here" in text
    assert "cannot be printed" not in printed_text(sheet(holder_name="Sample\u200e\tLearner"))


@pytest.mark.parametrize("long", [("Wolfeschlegelstein " * 11)[:200], "W" * 200])
def test_the_longest_names_and_titles_stay_whole_and_inside_the_frame(long):
    fields = ("holder_name", "course_title", "organization_name", "employee_number")
    content = sheet(**dict.fromkeys(fields, long), waived=[long] * 7)
    text = printed_text(content)
    assert text.replace(" ", "").count(long.replace(" ", "")) == 4 + 5
    assert "and 2 more" in text
    (page,) = pypdfium2.PdfDocument(content)
    letters = page.get_textpage()
    boxes = [letters.get_rect(each) for each in range(letters.count_rects())]
    assert min(box[0] for box in boxes) > 40
    assert max(box[2] for box in boxes) < page.get_width() - 40


def test_the_spanish_sheet_has_its_dates_its_code_and_a_link_to_the_public_page():
    content = sheet("es", waived=["Hornos"])
    text = printed_text(content)
    assert scanned(content) == [f"https://sample.example/verify/{CODE}"]
    for words in ("Certificado de formación", "1 de marzo de 2027", "evaluación): Hornos", CODE):
        assert words in text
    assert f"/URI (https://sample.example/verify/{CODE})".encode() in content


def test_case_21_markup_in_a_name_stays_text_on_paper_and_out_of_the_headers(bench, company):
    name, email = '<script>=SUM(A1)</script> & <img src="x"/>', f"{uuid4().hex}@sample.example"
    company.admin.post("/users", email=email, full_name=name, password=PASSWORD, language="es")
    course = company.live_course()
    learner = course.enroll(Client(bench.http()).sign_in(email))
    pass_pre_test(learner, course.node_ids[0])
    (certificate,) = certificates_of(learner)

    assert f"Se certifica que {name}" in printed_text(pdf(learner.client, certificate))
    assert f"certifies that {name}" in printed_text(
        pdf(learner.client, certificate, "?language=en")
    )
    headers = learner.client.send("GET", f"/certificates/{certificate['id']}/pdf").headers
    assert headers["content-disposition"].endswith(f'"certificate-{certificate["code"]}.pdf"')


def test_a_hundred_long_topics_are_all_listed():
    titles = [f"Topic {number} on {'guards and ' * 15}gloves" for number in range(100)]
    covered = Covered(topics=[CoveredTopic(title=title, shown="tested") for title in titles])
    text = printed_text(sheet(covered=covered))
    assert all(f"{title} (tested)" in text for title in titles)
