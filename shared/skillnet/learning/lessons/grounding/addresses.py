"""Where a text sends its reader: web, mail and street addresses, and phone numbers."""

import re
from collections.abc import Iterator

from skillnet.base.text import composed, fold, plain_typography, words
from skillnet.learning.lessons.language import markup

_MAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*")
_DOMAIN = re.compile(
    r"(?<![\w@./-])(?:[\w-]{1,63}\.){1,6}"
    r"(?:[a-z]{2,}/[\w/.#?=&%-]*\w|(?:com|org|net|gov|edu|info|biz|app|example|test|[a-z]{2})\b)"
)
_PHONE = re.compile(r"(?<![\w.,])\+?\(?\d(?:[ .()-]{0,2}\d){6,14}|\b1-8\d\d-[A-Z\d-]{7,}")
_STREET = re.compile(
    r"\b(?:\d+ )?(?:[A-Z][a-z]+ |\d+(?:st|nd|rd|th) )"
    r"(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Drive|Square|Highway)\b"
    r"|(?:\b(?i:calle|avenida|avda\.|plaza|paseo|carretera) |\b[Cc]/ ?)"
    r"(?:de(?:l| la| los| las)? )?[A-ZÁÉÍÓÚÑ]\w+(?:,? \d+)?"
    r"|\b(?i:p\.? ?o\.? box|apartado de correos) \d+"
)


class Addresses:
    """Those that a text gives."""

    def __init__(self, text: str) -> None:
        online = [_plain(found) for found in _online(text)]
        self._online = {*online, *(found.partition("/")[0] for found in online)}
        self._phones = [_dialled(found) for found in _PHONE.findall(plain_typography(text))]
        self._words = f" {' '.join(words(text))} "

    def lacks(self, text: str) -> list[str]:
        """The addresses and phone numbers of another text that this one does not give."""
        text = plain_typography(composed(text))
        lacking = [
            *(it for it in _online(text) if _plain(it) not in self._online),
            *(it for it in _PHONE.findall(text) if not self._has_phone(_dialled(it))),
            *(it for it in _STREET.findall(text) if f" {' '.join(words(it))} " not in self._words),
        ]
        return list(dict.fromkeys(lacking))

    def _has_phone(self, dialled: str) -> bool:
        """With or without the code of its country."""
        return any(dialled in known for known in self._phones)


def _online(text: str) -> Iterator[str]:
    yield from markup.addresses(text)
    yield from _MAIL.findall(text)
    yield from _DOMAIN.findall(text)


def _plain(address: str) -> str:
    return re.sub(r"^(?:mailto:|https?://)?(?:www\.)?", "", fold(address)).rstrip("/")


def _dialled(phone: str) -> str:
    return "".join(words(phone))
