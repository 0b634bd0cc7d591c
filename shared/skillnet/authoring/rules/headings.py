"""What a heading says once its numbering is gone."""

import re

from skillnet.authoring.rules.signs import pattern
from skillnet.base.text import fold
from skillnet.documents.sections import Section

_NUMBERING = re.compile(
    r"""^(?:(?i:chapter|section|part|module|unit|appendix|annex|capítulo|sección|parte|tema|anexo)
        \s+(?:\d+|[IVX]+|[A-Z])\b(?:\s*[.:–—-]\s*|\s+(?=[A-ZÁÉÍÓÚ])|$)
        |\d+(?:\.\d+)+\.?(?:\s+|$)|\d{1,2}(?:[.)]\s*|\s+(?=[A-ZÁÉÍÓÚ¿]))
        |(?:[IVX]+|[ivx]+|[A-Za-z])[.)]\s+)""",
    re.VERBOSE,
)
_REPEAT = pattern(r"\s*\((?:\d+|cont\w*\.?|continuación)\)$|,? cont(?:inued|[’']d|\.)$", re.I)
_GENERIC = pattern(r"""^(?:introduc\w+|overview|summary|conclusi\w+|background|general|purpose|scope
    |faqs?|notes?|examples?|other|objectives?|objetivos?|resumen|ambito|alcance|generalidades
    |ejemplos?|notas?|otros|requisitos|requirements|(?:case|caso|example|ejemplo|figure
    |figura)\b.*\d
    |)$""")
_ADDRESS = pattern(r"https?://|www\.|\S@\S|\d{3}[-.) ]+\d{3}[-. ]\d{4}|©|all rights reserved", re.I)
_LONGEST = 120


def plain(heading: str) -> str:
    """The heading with no number, no "(continued)" and no shouting."""
    text = _REPEAT.sub("", _NUMBERING.sub("", " ".join(heading.split()))).strip(" .:*–—-")
    if text.isupper() and (" " in text or len(text) > 5):
        text = text.capitalize()
    if len(text) > _LONGEST:
        text = text[:_LONGEST].rsplit(" ", 1)[0] + "…"
    return capitalised(text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_generic(heading: str) -> bool:
    """Whether it could head a section of any manual."""
    return bool(_GENERIC.match(fold(plain(heading))))


def subject(section: Section) -> str:
    """The nearest heading that says what the section is about."""
    telling = [heading for heading in section.path if not is_generic(heading)]
    return plain(telling[-1] if telling else section.heading)


def has_address(text: str) -> bool:
    return bool(_ADDRESS.search(text))
