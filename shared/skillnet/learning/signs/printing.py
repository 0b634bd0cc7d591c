"""Signs as a PDF, a page of A6 for each. Import it lazily: only some functions have reportlab."""

from io import BytesIO

from reportlab.lib.colors import black
from reportlab.lib.pagesizes import A6
from reportlab.pdfgen.canvas import Canvas

from skillnet.base.catalogs import say
from skillnet.learning.signs.signs import CourseSigns
from skillnet.records.certificates.printing import logo, qr_code
from skillnet.records.certificates.printing.lettering import Box, isolated, write
from skillnet.records.certificates.printing.typefaces import DISPLAY, TEXT

_WIDTH, _MARGIN = A6[0], 20
_QR_SIDE = 216


def pdf_of(course: CourseSigns, company_logo: bytes | None, origin: str) -> bytes:
    file, language = BytesIO(), course.language
    canvas = Canvas(file, A6, invariant=True, lang=language)
    canvas.setTitle(course.course_title)
    for sign in course.signs:
        if company_logo:
            logo.draw(canvas, company_logo, _across(370, 32))
        else:
            write(
                canvas, isolated(course.organization), _across(370, 32), TEXT, 12, black, language
            )
        write(canvas, isolated(sign.title), _across(300, 64), DISPLAY, 24, black, language)
        link = f"{origin}/signs/{sign.revision_id}"
        qr_code.draw(canvas, link, (_WIDTH - _QR_SIDE) / 2, 82, _QR_SIDE)
        write(canvas, say(language, "Scan to read the rules"), _across(54, 26), DISPLAY, 15, black)
        write(canvas, isolated(course.course_title), _across(20, 30), TEXT, 10, black, language)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _across(bottom: float, height: float) -> Box:
    return Box(left=_MARGIN, bottom=bottom, width=_WIDTH - 2 * _MARGIN, height=height)
