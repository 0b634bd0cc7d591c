"""Reading a cell as a language: by its code, by its name in the app's languages, or by its own."""

import re
from contextlib import suppress
from functools import cache

from skillnet.base.catalogs import app_language, app_languages
from skillnet.base.languages import locale_of, primary, ruled, same_language
from skillnet.base.text import words
from skillnet.base.values import Language, language_tag

# What staff lists call them, where Unicode's data has another name or none.
_ALSO: dict[Language, str] = {
    "es": "esp, sp, castellano",
    "ht": "creole, kreyol, haitian, haitian kreyol, criollo, creole haitien",
    "zh": "mandarin, mandarin chinese, chino mandarin",
    "fil": "tagalog, tagalo",
    "fa": "farsi",
    "kea": "cape verdean creole",
    "kar": "karen",
    "mam": "mam",
    "mix": "mixtec, mixteco",
    "kjb": "qanjobal, kanjobal",
}
# Each is the code of some language, and means none in a staff list.
_NO_LANGUAGE = {"yes", "tba", "tbc", "tbd", "nil", "non", "unk", "any", "all", "und", "mul", "zxx"}
# What follows the first language of several, or a remark such as "(UK)".
_REST = re.compile(r"[/,;&(]| - | (?:and|or|y|e|o) ")
_ANOTHER_LANGUAGE = {"creole", "criollo", "sign", "signos", "senas"}


def language_in(cell: str) -> Language | None:
    first = _REST.split(cell)[0].strip()
    tag = _by_code_or_name(cell) or _by_code_or_name(first) or _by_first_word(first)
    tag = tag or _own_names().get(_key(first))
    # es-MX is es, as the app has one Spanish, but pt-BR stays as it is.
    return app_language(tag) if tag and same_language(tag, app_language(tag)) else tag


def _by_code_or_name(text: str) -> Language | None:
    code, name = _by_code(text), _names(app_languages()).get(_key(text))
    return code or name if len(text) == 2 else name or code


def _by_first_word(text: str) -> Language | None:
    """For "English US" and "Español latino"."""
    said = words(text)
    tag = _names(app_languages()).get("".join(said[:1]))
    return tag if tag and ruled(tag) and _ANOTHER_LANGUAGE.isdisjoint(said) else None


def _by_code(text: str) -> Language | None:
    from babel.core import get_global

    with suppress(ValueError):
        tag = language_tag(text)
        code = primary(tag)
        # Three letters for two, as in "fra", or a withdrawn code.
        usual = str(get_global("language_aliases").get(code, code)).partition("_")[0]
        is_known = usual in locale_of("en").languages or usual in get_global("likely_subtags")
        if is_known and code not in _NO_LANGUAGE:
            return usual + tag.removeprefix(code)
    return None


@cache
def _names(spoken: tuple[Language, ...]) -> dict[str, Language]:
    named = {
        _key(name): code.replace("_", "-")
        for language in reversed(spoken)
        for code, name in locale_of(language).languages.items()
        if code not in _NO_LANGUAGE
    }
    return named | {_key(name): tag for tag, names in _ALSO.items() for name in names.split(",")}


@cache
def _own_names() -> dict[str, Language]:
    """Tried last, as it opens every language's data."""
    from babel.localedata import locale_identifiers

    codes = sorted(code for code in locale_identifiers() if "_" not in code and code != "root")
    named = ((locale_of(code).languages.get(code), code) for code in reversed(codes))
    return {_key(name): code for name, code in named if name}


def _key(name: str) -> str:
    return "".join(words(name))
