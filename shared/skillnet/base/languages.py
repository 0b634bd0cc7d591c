"""What is known of any language: its name, its signs, and whether we have rules to read it."""

from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from skillnet.base.values import Language

if TYPE_CHECKING:
    from babel import Locale

# Code can find a manual's rules and write questions in these. The app's own words are another
# matter: see `catalogs`.
RuledLanguage = Literal["en", "es"]
RULED: tuple[RuledLanguage, ...] = get_args(RuledLanguage)


class NumberSigns(NamedTuple):
    decimal: str
    group: str


def primary(language: Language) -> Language:
    """Without its script and region: `pt` for `pt-BR`."""
    return language.partition("-")[0]


def same_language(one: Language, other: Language) -> bool:
    return primary(one) == primary(other)


def ruled(language: Language) -> RuledLanguage | None:
    """Whose rules of reading apply to text in this language, if any do."""
    return next((each for each in RULED if each == primary(language)), None)


def language_name(language: Language, said_in: Language = "en") -> str:
    """Its name in one of the app's languages, such as "Portuguese (pt-BR)", or else its tag."""
    name = locale_of(said_in).languages.get(primary(language))
    if not name:
        return language
    return str(name) if language == primary(language) else f"{name} ({language})"


@lru_cache(maxsize=100)
def number_signs(language: Language) -> NumberSigns:
    signs = locale_of(language).number_symbols["latn"]
    return NumberSigns(signs["decimal"], signs["group"])


@lru_cache(maxsize=100)
def locale_of(language: Language) -> "Locale":
    """Babel's nearest locale. On Lambda only the app's languages have all their data."""
    # Imported here, so that a cold start does not pay for it.
    from babel import Locale, UnknownLocaleError

    for tag in (language, primary(language)):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(tag, sep="-")
    return Locale("root")
