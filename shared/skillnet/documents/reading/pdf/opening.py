"""Opening a PDF with pdfium, or saying why it cannot be opened."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from skillnet.documents.reading import refusals

# pdfium crashes if two threads are inside it at once.
_PDFIUM = threading.Lock()


@contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as document:
            # Without this, pdfium neither draws nor reports what was filled in on a form.
            document.init_forms()
            yield document
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise refusals.password_protected() from error
        raise refusals.damaged("PDF") from error
