"""The page itself: A4, lying down. The same certificate, stamp and logo give the same bytes."""

from collections.abc import Sequence
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.pagesizes import A4, landscape
from reportlab.pdfgen.canvas import Canvas

from skillnet.base.values import Language
from skillnet.records.certificates.certificates import CertificateRead
from skillnet.records.certificates.coverage import Covered
from skillnet.records.certificates.printing import lettering, logo, qr_code, schedule
from skillnet.records.certificates.printing.lettering import UNPRINTABLE, Box, isolated, write
from skillnet.records.certificates.printing.typefaces import DISPLAY, TEXT
from skillnet.records.certificates.printing.words import Words, words_in

# Streams stay binary. Spelling them in ASCII is slow, and makes the file a quarter larger.
rl_config.useA85 = 0

_WIDTH, _HEIGHT = landscape(A4)
_MARGIN = 76
_QR_SIDE = 100
_WAIVERS_NAMED = 5
_INK, _MUTED = HexColor("#1b2624"), HexColor("#56625f")
_BRAND, _GOLD, _DANGER = HexColor("#0c6b5d"), HexColor("#d9a531"), HexColor("#b0291f")


def pdf_of(
    certificate: CertificateRead,
    covered: Covered,
    language: Language,
    origin: str,
    company_logo: bytes | None = None,
) -> bytes:
    words, file = words_in(language), BytesIO()
    canvas = Canvas(file, (_WIDTH, _HEIGHT), invariant=True, lang=language)
    canvas.setTitle(f"{words.heading} {certificate.code}")
    canvas.setAuthor(certificate.organization_name)
    _prepare_frame(canvas, company_logo)
    _draw(canvas, certificate, covered, words, origin)
    canvas.save()
    return file.getvalue()


def bundle_of(
    certificates: Sequence[tuple[CertificateRead, Covered]],
    language: Language,
    origin: str,
    company_logo: bytes | None = None,
) -> bytes:
    """Many in one file, with bookmarks."""
    words, file = words_in(language), BytesIO()
    canvas = Canvas(file, (_WIDTH, _HEIGHT), invariant=True, lang=language)
    _prepare_frame(canvas, company_logo)
    for each, covered in certificates:
        canvas.bookmarkPage(each.code)
        canvas.addOutlineEntry(f"{each.holder_name}: {each.course_title}", each.code)
        _draw(canvas, each, covered, words, origin)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(
    canvas: Canvas, certificate: CertificateRead, covered: Covered, words: Words, origin: str
) -> None:
    canvas.doForm("frame")
    _statement(canvas, certificate, words)
    write(canvas, _notes(certificate, covered, words), _across(172, 40), TEXT, 10, _INK)
    _particulars(canvas, certificate, words)
    _verification(canvas, words, f"{origin}/verify")
    link = f"{origin}/verify/{certificate.code}"
    qr_code.draw(canvas, link, _WIDTH - _MARGIN - _QR_SIDE, 54, _QR_SIDE)
    if stamp := _stamp(certificate, words):
        canvas.setFillColor(_DANGER)
        canvas.rect(0, 492, _WIDTH, 56, stroke=0, fill=1)
        write(canvas, stamp, _across(494, 56), DISPLAY, 24, white)
    back = _across(48, _HEIGHT - 96).but(centred=False)
    title = words.topics.format(
        code=certificate.code,
        holder_name=isolated(certificate.holder_name),
        course_title=isolated(certificate.course_title),
    )
    schedule.draw(canvas, covered, title, words, back, _INK)


def _stamp(certificate: CertificateRead, words: Words) -> str | None:
    """Paper that no longer counts says so."""
    if certificate.revoked_on:
        return words.revoked.format(day=words.day(certificate.revoked_on))
    if certificate.ran_out and certificate.expires_on:
        return words.expired.format(day=words.day(certificate.expires_on))
    return None


def _across(bottom: float, height: float) -> Box:
    return Box(left=_MARGIN, bottom=bottom, width=_WIDTH - 2 * _MARGIN, height=height)


def _prepare_frame(canvas: Canvas, company_logo: bytes | None) -> None:
    canvas.beginForm("frame")
    for inset, weight, colour in ((24, 4, _BRAND), (32, 0.8, _GOLD)):
        canvas.setLineWidth(weight)
        canvas.setStrokeColor(colour)
        canvas.rect(inset, inset, _WIDTH - 2 * inset, _HEIGHT - 2 * inset)
    canvas.line(_MARGIN, 164, _WIDTH - _MARGIN, 164)
    if company_logo:
        logo.draw(
            canvas, company_logo, Box(left=_WIDTH / 2 - 110, bottom=494, width=220, height=56)
        )
    else:
        _seal(canvas)
    canvas.endForm()


def _seal(canvas: Canvas) -> None:
    """With a tick in it."""
    x, y = _WIDTH / 2, 520
    canvas.circle(x, y, 25)
    canvas.setFillColor(_BRAND)
    canvas.circle(x, y, 21, stroke=0, fill=1)
    canvas.setStrokeColor(white)
    canvas.setLineWidth(3.5)
    canvas.setLineCap(1)
    canvas.lines([(x - 9, y, x - 3, y - 7), (x - 3, y - 7, x + 10, y + 8)])


def _statement(canvas: Canvas, certificate: CertificateRead, words: Words) -> None:
    def typed(text: str, box: Box, font: str, size: float, colour: Color) -> None:
        write(canvas, isolated(text), box, font, size, colour, certificate.language)

    write(canvas, words.heading, _across(450, 38), DISPLAY, 27, _BRAND)
    typed(certificate.organization_name, _across(424, 24), TEXT, 15, _INK)
    write(canvas, words.certifies, _across(380, 18), TEXT, 12, _MUTED)
    typed(certificate.holder_name, _across(320, 62), DISPLAY, 38, _INK)
    if certificate.employee_number:
        number = words.employee_number.format(number=isolated(certificate.employee_number))
        write(canvas, number, _across(302, 14), TEXT, 10, _MUTED)
    write(canvas, words.completed, _across(272, 18), TEXT, 12, _MUTED)
    typed(certificate.course_title, _across(218, 54), DISPLAY, 23, _BRAND)


def _notes(certificate: CertificateRead, covered: Covered, words: Words) -> str:
    notes, named = [], [isolated(title) for title in certificate.waived[:_WAIVERS_NAMED]]
    if counted := schedule.tally(covered, words):
        notes.append(counted)
    if certificate.minutes_spent:
        notes.append(words.time_spent.format(minutes=certificate.minutes_spent))
    if named:
        rest = len(certificate.waived) - len(named)
        titles = "; ".join([*named, words.more.format(count=rest)] if rest else named)
        notes.append(f"{words.waived.format(titles=titles)}.")
    if certificate.could_see_answers:
        notes.append(words.could_see_answers)
    typed = [certificate.holder_name, certificate.course_title, certificate.organization_name]
    if UNPRINTABLE in lettering.printable(
        "".join([*typed, *named, *(it.title for it in covered.topics)])
    ):
        notes.append(words.unprintable.format(mark=UNPRINTABLE))
    return " ".join(notes)


def _particulars(canvas: Canvas, certificate: CertificateRead, words: Words) -> None:
    until = words.day(certificate.expires_on) if certificate.expires_on else words.never
    for left, label, value in (
        (_MARGIN, words.issued, words.day(certificate.issued_on)),
        (_MARGIN + 185, words.expires, until),
        (_MARGIN + 370, words.code, certificate.code),
    ):
        box = Box(left=left, bottom=126, width=200, height=14, centred=False)
        write(canvas, label, box, TEXT, 9.5, _MUTED)
        write(canvas, value, box.but(bottom=106, height=18), DISPLAY, 13, _INK)


def _verification(canvas: Canvas, words: Words, address: str) -> None:
    box = _across(60, 26).but(width=_WIDTH - 2 * _MARGIN - _QR_SIDE - 12, centred=False)
    write(canvas, words.verify.format(address=address), box, TEXT, 9.5, _MUTED)
