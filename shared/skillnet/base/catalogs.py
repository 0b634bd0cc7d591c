"""The app's own words, in each language that has a gettext catalog in `locales/`.

A message is its English text, with `{named}` values. `make catalogs` finds the literal strings that
are passed to `say`, `translated` and `translatable`.
"""

from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from skillnet.base.languages import locale_of, primary, same_language
from skillnet.base.values import Language

FOLDER = Path(__file__).with_name("locales")
SOURCE_LANGUAGE = "en"
# English as most of the world writes it, with the day before the month.
WORLD_ENGLISH = "en-001"


def app_languages() -> tuple[Language, ...]:
    return _languages_in(FOLDER)


def app_language(language: Language | None) -> Language:
    """What the app speaks to someone of this language: the nearest catalog, or else English."""
    nearest = (language, primary(language)) if language else ()
    return next((each for each in nearest if each in app_languages()), SOURCE_LANGUAGE)


def translated(language: Language | None, message: str) -> str:
    """The message with its `{values}` still to be filled in."""
    return _catalog(FOLDER, app_language(language)).gettext(message)


def say(language: Language | None, message: str, /, **values: object) -> str:
    """The message for a reader of any language. Values are put in as they are."""
    return translated(language, message).format(**values)


def translatable(message: str) -> str:
    """Marks a message in a table, for `say` to translate once the reader is known."""
    return message


def form_of_address(language: Language) -> str | None:
    """How the app says "you" in the language, if it speaks it, for a model to do likewise."""
    return say(language, "you") if same_language(language, app_language(language)) else None


def day_in_words(day: date, language: Language | None) -> str:
    """For paper and letters: 03/04 is another day in another country."""
    from babel.dates import format_date

    spoken = app_language(language)
    locale = locale_of(WORLD_ENGLISH if spoken == SOURCE_LANGUAGE else spoken)
    return format_date(day, "long", locale)


@cache
def _languages_in(folder: Path) -> tuple[Language, ...]:
    return (SOURCE_LANGUAGE, *sorted(path.stem for path in folder.glob("*.po")))


@cache
def _catalog(folder: Path, language: Language) -> NullTranslations:
    """Compiled in memory at its first use, so that no build step can leave it stale."""
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with (folder / f"{language}.po").open("rb") as file:
        write_mo(compiled, read_po(file, abort_invalid=True))
    compiled.seek(0)
    return GNUTranslations(compiled)
