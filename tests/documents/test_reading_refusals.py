import io
import subprocess
import sys
import zipfile

import pytest

from skillnet.base.errors import Refusal, TooLarge
from skillnet.documents.formats import MEGABYTE, MOST_BYTES, check_upload
from skillnet.documents.reading import read_manual
from tests.support.manual_files import Pdf, saved, slides, word

COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)


def pdf():
    return Pdf().paragraph("Lock the door.")


def long_headings(count):
    above = [f"{'#' * level} {'安' * 190}" for level in (1, 2, 3)]
    return "\n".join([*above, *(f"#### Shelf {n}\nWipe it." for n in range(count))]).encode()


def locked(password):
    document = pdf()
    document.set_encryption("owner", password)
    return document.data()


def pages(count):
    document = pdf()
    for _ in range(count - 1):
        document.turn()
    return document.data()


def zipped(name, megabytes):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package,
        package.open(name, "w") as member,
    ):
        for _ in range(megabytes):
            member.write(bytes(MEGABYTE))
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "code", "cause"),
    [
        ("a.pdf", lambda: Pdf().scan().turn().scan().data(), "scanned_pdf", "is a scan"),
        (
            "a.pdf",
            lambda: Pdf(running_header="Scanned by phone").scan().data(),
            "scanned_pdf",
            "OCR",
        ),
        ("a.pdf", lambda: locked("secret"), "password_protected", "password"),
        (
            "a.docx",
            lambda: COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"),
            "password_protected",
            "password",
        ),
        ("a.pdf", lambda: pdf().data()[:200], "damaged_file", "damaged"),
        ("a.docx", lambda: saved(word("Text."))[:-200], "damaged_file", "damaged"),
        ("a.docx", lambda: zipped("word/document.xml", 1), "damaged_file", "damaged"),
        ("a.pptx", lambda: zipped("ppt/presentation.xml", 1), "damaged_file", "damaged"),
        ("a.md", lambda: b"", "empty_file", "empty"),
        ("a.txt", lambda: b" \r\n\t\r\n", "no_text", "no text"),
        ("a.pdf", lambda: Pdf().data(), "no_text", "no text"),
        ("a.docx", lambda: saved(word()), "no_text", "no text"),
        ("a.pdf", lambda: saved(word("Text.")), "wrong_file_type", "it is a Word file"),
        ("a.docx", lambda: saved(slides(("A", "B"))), "wrong_file_type", "a PowerPoint file"),
        ("a.txt", lambda: pdf().data(), "wrong_file_type", "it is a PDF file"),
        ("a.pdf", lambda: b"<html>Sign in</html>", "wrong_file_type", "it is not one"),
        ("a.txt", lambda: bytes(range(256)) * 9, "wrong_file_type", "it is not one"),
        ("a.doc", lambda: COMPOUND_FILE, "old_office_format", "save it as .docx"),
        ("a.docx", lambda: COMPOUND_FILE, "old_office_format", "old Word file"),
        ("a.xlsx", lambda: b"PK", "unsupported_format", ".pdf, .docx"),
        ("a.txt", lambda: bytes(MOST_BYTES + 1), "file_too_large", "50 MB"),
        ("a.pdf", lambda: pages(1001), "too_many_pages", "1,001 pages"),
        ("a.md", lambda: b"Lock the door.\n" * 400_000, "too_many_pages", "1,000 pages"),
        ("a.md", lambda: f"# Crates\n\n{'安全' * 700_000}".encode(), "passage_too_large", "Crates"),
        ("a.md", lambda: long_headings(2500), "too_many_headings", "2,503 headings"),
        ("a.docx", lambda: zipped("word/document.xml", 301), "unzipped_too_large", "300 MB"),
    ],
)
def test_a_refusal_names_its_cause(name, make, code, cause):
    with pytest.raises(Refusal) as refused:
        read_manual(name, make())

    assert refused.value.code == code
    assert cause in refused.value.message
    assert isinstance(refused.value, TooLarge) == ("too_" in code)


@pytest.mark.parametrize("make", [lambda: locked(""), lambda: pages(1000)])
def test_a_pdf_that_only_forbids_editing_or_is_just_within_the_limit_is_read(make):
    assert read_manual("RULES.PDF", make()).sections[0].text == "Lock the door."


def test_an_upload_is_refused_from_one_byte_over_the_limit():
    check_upload("manual.pdf", MOST_BYTES)
    with pytest.raises(TooLarge):
        check_upload("manual.pdf", MOST_BYTES + 1)


def test_checking_an_upload_loads_no_parser():
    probe = "import sys, skillnet.documents.formats; print(*sys.modules)"

    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()

    assert not {"pypdfium2", "mammoth", "pptx", "lxml", "markdown_it"} & set(loaded)


def test_a_pdf_whose_fonts_map_to_no_letters_is_refused():
    document = Pdf().put(
        60, 100, *["\x03\x04\x05\x06\x07\x0e\x0f\x10\x11\x12 \x13\x14\x15\x16"] * 9
    )

    with pytest.raises(Refusal) as refused:
        read_manual("a.pdf", document.data())

    assert refused.value.code == "unreadable_text"
