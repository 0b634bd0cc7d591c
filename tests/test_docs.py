"""The docs agree with the project: links, paths, labels, settings, commands and examples."""

import json
import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from typer.main import get_command

from skillnet.base.settings import Settings
from skillnet_infra.cli import app

ROOT = Path(__file__).parents[1]
DOCS = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "fixtures/README.md", *DOCS]
CONFIGURATION = ROOT / "docs/reference/configuration.md"
FOLDERS = ["shared", "functions", "infra/skillnet_infra", "scripts", "tests", "fixtures", "web/src"]


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def inline(page):
    return [child for token in tokens(page) for child in token.children or ()]


def code_spans(page):
    return [token.content for token in inline(page) if token.type == "code_inline"]


def anchors(page):
    """As GitHub makes them from the headings."""
    return {
        re.sub(r"[^\w -]", "", title.content.lower()).replace(" ", "-")
        for opening, title in pairwise(tokens(page))
        if opening.type == "heading_open"
    }


def leads_somewhere(page, address):
    url = urlsplit(address)
    if url.scheme:
        return True
    target = page.parent / unquote(url.path) if url.path else page
    return target.exists() and (not url.fragment or unquote(url.fragment) in anchors(target))


def links(page):
    return [it for token in inline(page) if (it := token.attrGet("href") or token.attrGet("src"))]


@cache
def project_files():
    found = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))
    return [path for path in found if "__pycache__" not in path.parts]


def commands(group, prefix):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}"


def texts(catalog):
    for entry in catalog.values():
        yield from texts(entry) if isinstance(entry, dict) else [entry]


def test_every_relative_link_leads_to_a_file_and_its_heading():
    found = [(page, address) for page in PAGES for address in links(page)]

    assert found
    assert [link for link in found if not leads_somewhere(*link)] == []


def test_the_readme_leads_to_every_page():
    linked = {ROOT / urlsplit(address).path for address in links(ROOT / "README.md")}

    assert set(DOCS) - linked == set()


def test_every_page_that_the_code_points_to_exists():
    sources = [path for path in project_files() if path.suffix in {".py", ".sql", ".ts", ".tsx"}]
    pointers = [
        (source, pointer)
        for source in [*sources, ROOT / ".env.example", ROOT / "Makefile"]
        for pointer in re.findall(
            r"(?<![\w/])docs/[\w/-]+\.md(?:#[\w-]+)?", source.read_text(encoding="utf-8")
        )
    ]

    assert pointers
    assert [it for it in pointers if not leads_somewhere(ROOT / "README.md", it[1])] == []


def test_every_source_file_that_a_page_names_exists():
    paths = [path.as_posix() for path in project_files()]
    named = {
        name
        for page in PAGES
        for span in code_spans(page)
        for name in re.findall(r"[\w/]+\.(?:py|sql|tsx?|po)\b", span)
    }

    assert named
    assert {name for name in named if not any(it.endswith(f"/{name}") for it in paths)} == set()


def test_every_label_in_bold_is_one_of_the_apps():
    catalogs = (ROOT / "web/src").rglob("locales/en.json")
    labels = {text for path in catalogs for text in texts(json.loads(path.read_bytes()))}
    bold = {
        (page.name, text.content)
        for page in ROOT.glob("docs/*.md")
        for opening, text in pairwise(inline(page))
        # A whole sentence in bold is a warning.
        if opening.type == "strong_open" and not text.content.endswith(".")
    }

    assert bold
    assert {(page, text) for page, text in bold if text not in labels} == set()


def test_the_configuration_page_names_every_setting():
    named = set(code_spans(CONFIGURATION))

    assert {name.upper() for name in Settings.model_fields} - named == set()


def test_the_configuration_page_names_every_command():
    spans = code_spans(CONFIGURATION)
    names = list(commands(get_command(app), "skillnet"))

    assert "skillnet org create" in names
    assert [name for name in names if not any(it.startswith(name) for it in spans)] == []


def test_the_python_example_makes_questions_from_a_manual(monkeypatch):
    page = ROOT / "docs/reference/api.md"
    (example,) = [token.content for token in tokens(page) if token.info == "python"]
    monkeypatch.chdir(ROOT)
    names = {}

    exec(example, names)

    assert names["made"].questions
