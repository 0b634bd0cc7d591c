import io
import re
import zlib

import pikepdf
import pytest

from skillnet.base.errors import Invalid
from skillnet.documents.reading import read_manual
from tests.support.manual_files import LEFT, texts
from tests.support.pdf_pages import pages, run, written

FIRST, LAST = "Lock the door at night.", "Hand in the key."
MIDDLE = "".join(run(LEFT, 200 + 30 * at, f"Count crate {at}.") for at in range(12))
PACKED = zlib.compress(MIDDLE.encode())


def manual():
    return pages(run(LEFT, 300, FIRST), MIDDLE, run(LEFT, 400, LAST))


def as_stored(document):
    return written(
        document, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none
    )


def with_content(content, packing):
    document = manual()
    document.pages[1].Contents.write(content, filter=packing)
    return as_stored(document)


def with_damaged_form():
    document = manual()
    form = document.make_stream(PACKED[:40], Filter=pikepdf.Name.FlateDecode)
    form.Subtype, form.BBox = pikepdf.Name.Form, [0, 0, 595, 842]
    document.pages[1].Resources.XObject = pikepdf.Dictionary(Body=form)
    document.pages[1].Contents.write(b"/Body Do")
    return as_stored(document)


def without_object(pick):
    data = as_stored(manual())
    with pikepdf.open(io.BytesIO(data)) as document:
        number = pick(document.pages[1]).objgen[0]
    return re.sub(rb"(?s)\n%d 0 obj.*?endobj" % number, lambda it: b"\0" * len(it[0]), data)


FLATE = pikepdf.Name.FlateDecode
DAMAGE = {
    "cut short": lambda: with_content(PACKED[: len(PACKED) // 2], FLATE),
    "overwritten": lambda: with_content(PACKED[:90] + bytes(20) + PACKED[110:], FLATE),
    "not compressed as it says": lambda: with_content(b"\xfe" * 200, FLATE),
    "noise, compressed": lambda: with_content(zlib.compress(b"\xfe\x01 zq" * 50), FLATE),
    "noise in plain text": lambda: with_content(MIDDLE.encode()[:300] + b"\xfe\x01 zq " * 9, None),
    "in a form": with_damaged_form,
    "its content gone": lambda: without_object(lambda page: page.Contents),
    "the page gone": lambda: without_object(lambda page: page.obj),
    "fonts with no letters": lambda: with_content(run(LEFT, 99, "\x03\x04\x05" * 3).encode(), None),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_corrupt_page_is_named_in_a_warning_and_the_others_are_read(damage):
    reading = read_manual("manual.pdf", DAMAGE[damage]())

    [warning] = [it for it in reading.warnings if it.code == "damaged_pages"]
    assert (warning.params["places"], "page 2" in warning.message) == ("p. 2", True)
    assert texts(reading)[0] == FIRST
    assert texts(reading)[-1].endswith(LAST)


@pytest.mark.parametrize("save", [written, as_stored])
def test_a_page_that_was_left_blank_is_not_damaged(save):
    document = pages(run(LEFT, 300, FIRST), "", "q 1 0 0 1 0 0 cm Q")
    del document.add_blank_page().Contents

    assert read_manual("manual.pdf", save(document)).warnings == ()


def test_a_manual_whose_only_page_is_corrupt_is_refused_as_damaged():
    document = pages(MIDDLE)
    document.pages[0].Contents.write(b"\xfe" * 200, filter=FLATE)

    with pytest.raises(Invalid) as refused:
        read_manual("manual.pdf", as_stored(document))

    assert refused.value.code == "damaged_file"
