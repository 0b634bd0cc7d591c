"""Words for people are in the catalogs. Only the rules for reading Spanish may name it."""

import ast

from scripts.catalogs import ROOT

READING_SPANISH = {
    "authoring/from_source/clauses.py",
    "authoring/from_source/figures.py",
    "authoring/outlining/titles.py",
    "authoring/outlining/wording.py",
    "authoring/rules/sentences.py",
    "base/languages.py",
    "base/text/changes.py",
    "base/text/numbers.py",
    "documents/chunks_sql.py",
    "exercises/typed/reading.py",
    "exercises/typed/spelling.py",
    "exercises/typed/units.py",
    "people/staff_lists/languages.py",
}


def names_spanish(source):
    return any(
        (isinstance(node, ast.keyword) and node.arg == "es")
        or (isinstance(node, ast.Constant) and (node.value == "es" or "'es'" in str(node.value)))
        for node in ast.walk(ast.parse(source))
    )


def test_no_module_names_spanish_but_those_that_read_it():
    naming = {
        path.relative_to(package).as_posix()
        for package in (ROOT / "shared/skillnet", ROOT / "functions/skillnet_functions")
        for path in package.rglob("*.py")
        if names_spanish(path.read_text("utf-8"))
    }

    assert naming - READING_SPANISH == set(), "Use say(), of base/catalogs.py."
    assert "authoring/rules/sentences.py" in naming


def test_each_way_of_branching_is_seen():
    ways = ['x == "es"', '{"es": "Hola"}', 'dict(es="Hola")', """run("WHERE language = 'es'")"""]

    assert all(map(names_spanish, ways))
    assert not names_spanish('say(language, "Yes")')
