"""What typed text says about itself: list markers, section numbers, the ends of sentences."""

import re

from skillnet.documents.sections import Block

_BULLET = re.compile(r"(?:[•●○◦▪▫■❑❒◆◇♦❖►▶▸➢➤‣⁃∙\ue000-\uf8ff]\s*|[-–—*+·]\s+)(?=\S)")
# Unlike a bullet, a box, a tick or a cross says something about its item, and stays in the text.
_TICK = re.compile(r"([☐□☑☒✓✔✅✗✘❌])\ufe0f?\s*(?=\S)")
_STEP = re.compile(r"(?:\(?(\d{1,2})(?:\.-|\.?\)|\.)|(?i:step|paso) (\d{1,2})[.:)])\s+(?=\S)")
_LETTERED = re.compile(r"(\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})\)|(?:[a-z]|[ivx]{2,5})\.)\s+(?=\S)")
_NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)(?:\.-|[.)])?\s+[¿¡«“\"]?(\w)")
_DIVISION = re.compile(
    r"(?i:chapter|part|section|appendix|annex|module|unit"
    r"|cap[ií]tulo|parte|secci[oó]n|anexo|ap[eé]ndice|m[oó]dulo|unidad|tema|t[ií]tulo)"
    r" (?:\d+|[IVX]+|[A-Z])(?:$|\s*[.:–—-]|\s+[A-ZÁÉÍÓÚ¿(])"
)
_CAPTION = re.compile(r"(?i)(?:figure|fig\.|table|figura|tabla|cuadro|photo|foto)\s+[A-Z]?[\d.-]+")
_CALLOUT = re.compile(
    r"(?i)\W*(?:warning|caution|danger|note|notice|important|tip"
    r"|advertencia|atenci[oó]n|precauci[oó]n|peligro|nota|aviso|importante)\W*"
)
_CLOSED = re.compile(r"[.!?:;…][\"'”’»)\]]*$")
_VERDICTS = ("do", "sí", "no")
_MOST_HEADING_WORDS = 20


def is_bullet(text: str) -> bool:
    return bool(_BULLET.match(text) or _TICK.match(text))


def is_tick(sign: str) -> bool:
    return len(sign) == 1 and bool(_TICK.match(f"{sign} Text"))


def typed_indent(line: str) -> int:
    """In steps of two spaces: one stray space nests nothing."""
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4)) // 2


def is_item(text: str) -> bool:
    return is_bullet(text) or bool(_STEP.match(text) or _LETTERED.match(text))


def typed_block(text: str, page: int | None = None) -> Block:
    """A paragraph, or the list item that its marker makes it."""
    if bullet := _BULLET.match(text):
        return Block(kind="bullet", text=text[bullet.end() :], page=page)
    if tick := _TICK.match(text):
        return Block(kind="bullet", text=f"{tick[1]} {text[tick.end() :]}", page=page)
    if step := _STEP.match(text):
        return Block(
            kind="step", text=text[step.end() :], page=page, number=int(step[1] or step[2])
        )
    if lettered := _LETTERED.match(text):
        return Block(kind="bullet", text=text[lettered.end() :], page=page, label=lettered[1])
    return Block(kind="paragraph", text=text, page=page)


def section_depth(text: str) -> int:
    """3 for `2.1.4 Storage`, 0 for a line with no section number, such as `2.5 kg of flour`."""
    numbered = _NUMBERED.match(text)
    return numbered[1].count(".") + 1 if numbered and numbered[2].isupper() else 0


def is_division(text: str) -> bool:
    """Whether the text opens like `Chapter 3` or `Anexo II`."""
    return bool(_DIVISION.match(text))


def is_division_label(text: str) -> bool:
    """Whether it is `Chapter 3` or `Anexo A (informativo)`, with no title."""
    return is_division(text) and len(text.partition(" (")[0].split()) == 2


def is_caption(text: str) -> bool:
    return bool(_CAPTION.match(text))


def is_closed(text: str) -> bool:
    """Whether the text stops where a sentence or a clause may stop."""
    return bool(_CLOSED.search(text[-6:]))


def could_be_heading(text: str) -> bool:
    return (
        len(text.split()) <= _MOST_HEADING_WORDS
        and (sum(char.isalpha() for char in text) >= 3 or text.lower().rstrip(":") in _VERDICTS)
        and not text.endswith((",", ";"))
        and not (is_bullet(text) or is_caption(text) or _CALLOUT.fullmatch(text))
    )
