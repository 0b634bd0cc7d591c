"""The app's own words, and the tags that name languages."""

from datetime import date
from string import Formatter

import pytest
from pydantic import TypeAdapter, ValidationError

from scripts import catalogs as script
from skillnet.base import catalogs
from skillnet.base.catalogs import app_language, day_in_words, say
from skillnet.base.languages import language_name
from skillnet.base.values import Language


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(path, wanted):
    held = {each.id: each.string for each in script.read(path) if not each.fuzzy}
    held.pop("", None)
    found = [f"unused: {message}" for message in held.keys() - wanted]
    for message in wanted:
        if not held.get(message):
            found.append(f"missing: {message}")
        elif placeholders(held[message]) != placeholders(message):
            found.append(f"other values: {message}")
    return sorted(found)


def test_every_catalog_translates_every_message_with_its_values():
    paths, wanted = list(catalogs.FOLDER.glob("*.po")), script.messages()

    assert paths
    for path in paths:
        assert faults(path, wanted) == [], f"Run make catalogs, and fill in {path.name}."


def test_a_missing_unused_or_altered_translation_is_found(tmp_path):
    path = tmp_path / "fr.po"
    path.write_text('msgid "Old"\nmsgstr "Vieux"\n\nmsgid "Hi {name}"\nmsgstr "Salut {nom}"\n')

    assert faults(path, {"Hi {name}", "New"}) == [
        "missing: New",
        "other values: Hi {name}",
        "unused: Old",
    ]


def test_messages_are_found_in_calls_and_a_computed_one_is_refused():
    source = """
from skillnet.base.catalogs import say
say(f(x), "A {b}", b=say(x, "B")), say(x, TABLE["key"]), translatable("C")
"""
    assert set(script.messages_in(source)) == {"A {b}", "B", "C"}
    with pytest.raises(ValueError, match="computed"):
        list(script.messages_in(source + 'say(x, f"Hi {name}")'))


def test_a_new_catalog_brings_its_words_and_dates(tmp_path, monkeypatch):
    path = tmp_path / "pl.po"
    assert set(script.update(path, {"Hi {name}"})) == {"Hi {name}"}
    text = path.read_text().replace('name}"\nmsgstr ""', 'name}"\nmsgstr "Cześć {name}"')
    path.write_text(text)
    assert script.update(path, {"Hi {name}"}) == []
    monkeypatch.setattr(catalogs, "FOLDER", tmp_path)

    assert say("pl-PL", "Hi {name}", name="{Ola}") == "Cześć {Ola}"
    assert day_in_words(date(2027, 4, 3), "pl") == "3 kwietnia 2027"


@pytest.mark.parametrize(
    ("language", "spoken", "day"),
    [
        ("es", "es", "3 de abril de 2027"),
        ("es-MX", "es", "3 de abril de 2027"),
        ("en-US", "en", "3 April 2027"),
        ("ht", "en", "3 April 2027"),
        ("est", "en", "3 April 2027"),
        (None, "en", "3 April 2027"),
    ],
)
def test_the_app_speaks_the_nearest_language_that_it_has(language, spoken, day):
    assert app_language(language) == spoken
    assert day_in_words(date(2027, 4, 3), language) == day


@pytest.mark.parametrize(
    ("typed", "tag"),
    [("FR", "fr"), ("pt_br", "pt-BR"), ("zh-hant-tw", "zh-Hant-TW"), ("es-419",) * 2, ("mam",) * 2],
)
def test_a_tag_is_kept_in_one_spelling(typed, tag):
    assert TypeAdapter(Language).validate_python(typed) == tag


@pytest.mark.parametrize("typed", ["", "French", "f", "../es", "es\n", "fr-", "en-US; drop"])
def test_what_is_no_tag_is_refused(typed):
    with pytest.raises(ValidationError, match="language"):
        TypeAdapter(Language).validate_python(typed)


def test_a_language_is_named_or_else_shown_by_its_tag():
    names = [language_name(each) for each in ("ht", "pt-BR", "qaa")]

    assert names == ["Haitian Creole", "Portuguese (pt-BR)", "qaa"]
    assert language_name("vi", "es") == "vietnamita"
