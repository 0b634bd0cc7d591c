"""Translating by spreadsheet."""

import csv
import io

import pytest
from openpyxl import Workbook

from skillnet.base.spreadsheet import as_csv
from tests.support.static_course import StaticCourse, lesson, module
from tests.support.translating import Translating

WORDS = {
    "Bakery basics": "Panadería básica",
    "Food safety": "Seguridad alimentaria",
    "Cold storage": "Cámara; «frío», y más",
    "Keep cream below 5 °C.": "Guarda la nata a menos de 5 °C.",
    "=Sum it up": "=Súmalo",
    "The fridge": "La nevera",
    "Cream is kept below 5 °C.": "La nata se guarda a menos de 5 °C.",
}


@pytest.fixture
def spanish(company):
    text = "Keep cream below 5 °C.\n\n=Sum it up"
    course = StaticCourse.create(company, [module(lesson({}, markdown=text))], language="en")
    return Translating(course.publish())


def typed(spanish):
    return {it["texts"][0]["original"]: it["texts"][0]["translation"] for it in spanish.segments()}


def as_excel_in_spain(rows):
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows([["Para traducir"], [], *rows, ["", "", "", ""]])
    return file.getvalue().encode("cp1252")


def as_workbook(rows):
    book, file = Workbook(), io.BytesIO()
    below = rows[1:]
    for row in [["Id", "Parte", "Original", "Traducción"], *sorted(below)]:
        book.active.append(row[::-1])
    for cell in book.active["A"] + book.active["B"]:
        cell.data_type = "s"
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("saved", [as_csv, as_excel_in_spain, as_workbook])
def test_an_exported_sheet_comes_back_however_it_was_saved(spanish, saved):
    assert b'"\'=Sum it up"' in spanish.exported()

    reply = spanish.send(saved(spanish.filled(WORDS.get)))

    assert reply.json() == {"changed": 7, "outdated": 0, "outdated_rows": []}
    assert typed(spanish) == WORDS
    assert {it["state"] for it in spanish.segments()} == {"ready"}


def test_an_old_file_undoes_no_later_work(spanish):
    spanish.finish(WORDS.get)
    old = spanish.exported()
    spanish.type_in(spanish.holding("Food safety"), lambda text: "Higiene")
    spanish.approve()

    assert spanish.send(old).json()["changed"] == 0

    assert typed(spanish)["Food safety"] == "Higiene"
    assert spanish.exported("?unapproved=true").count(b"\n") == 1


def test_a_row_whose_original_has_changed_is_named_and_left_out(spanish):
    rows = spanish.filled(WORDS.get)
    modules = spanish.course.draft()["modules"]
    modules[0]["lessons"][0]["markdown"] = "Keep cream below 3 °C.\n\n=Sum it up"
    spanish.course.put(modules).publish()

    reply = spanish.send(as_csv(rows))

    assert reply.json() == {"changed": 6, "outdated": 1, "outdated_rows": [5]}
    assert typed(spanish)["Keep cream below 3 °C."] == ""


def test_a_file_that_cannot_be_used_says_why_and_changes_nothing(spanish):
    rows = spanish.filled(WORDS.get)
    french = Translating(spanish.course, "fr").filled(lambda text: "Oui")
    files = {
        "sheet_of_another": french,
        "sheet_without_columns": [row[:3] for row in rows],
        "sheet_row_twice": [*rows, [*rows[1][:3], "Otra cosa"]],
        "sheet_row_unfit": [*rows[:-1], [*rows[-1], " y el resto"]],
    }

    for code, file in files.items():
        assert spanish.send(as_csv(file)).json()["detail"]["code"] == code
    assert spanish.send(b"").json()["detail"]["code"] == "sheet_without_columns"
    assert spanish.send(b"x" * 4_300_000).status_code == 413
    assert set(typed(spanish).values()) == {""}
