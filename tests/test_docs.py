"""What the docs point to exists: files, headings, tests and settings."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

from skillnet.base.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "fixtures/README.md", *sorted(ROOT.glob("docs/*.md"))]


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


def test_every_relative_link_leads_to_a_file_and_its_heading():
    links = [
        (page, address)
        for page in PAGES
        for token in inline(page)
        if (address := token.attrGet("href") or token.attrGet("src"))
    ]

    assert links
    assert [link for link in links if not leads_somewhere(*link)] == []


def test_every_test_that_a_page_cites_exists():
    cited = [span.split("::") for page in PAGES for span in code_spans(page) if ".py::" in span]

    assert cited
    for file, name in cited:
        sources = (path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob(file))
        assert any(f"def {name}(" in source for source in sources), f"{file}::{name} is gone."


def test_the_configuration_page_names_every_setting():
    named = set(code_spans(ROOT / "docs/configuration.md"))

    assert {name.upper() for name in Settings.model_fields} - named == set()
