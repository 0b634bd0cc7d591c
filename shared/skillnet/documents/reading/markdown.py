"""Reading Markdown, with its tables, front matter and inline HTML."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from html import escape

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from skillnet.documents.formats import check_length
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft
from skillnet.documents.reading.html import read_html

_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n\s*(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)",
    re.DOTALL,
)
# Site generators fill these in; unfilled, they break the links that hold them.
_TEMPLATED_LINK = re.compile(r"\]\(\s*\{\{[^{}\n]*\}\}[^()\n]*\)")
_SITE_TAG = re.compile(r"\{%[^{}\n]*%\}|\{:[^{}\n]*\}|\{#[\w-]+\}")
_EMBEDDED_PICTURE = re.compile(r"data:image/[\w+]+;base64,[\w+/=]+")
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^\W\d])|^(#{1,6})\xa0", re.MULTILINE)
_FORMATTING_TAG = re.compile(
    r"<!--|</?(?:a|abbr|b|big|br|center|cite|code|del|div|em|font|i|img|ins|kbd|li|mark|ol|p|q|s"
    r"|small|span|strike|strong|sub|sup|table|td|th|tr|tt|u|ul|var|wbr)[\s/>]",
    re.IGNORECASE,
)
_TASK_BOX = re.compile(r"^([ \t]*[-*+] )\[[ xX]\] ", re.MULTILINE)


def read_markdown(source: str, album: Album) -> Draft:
    title = ""
    if front := _FRONT_MATTER.match(source):
        title, source = _title(front[2]), source[front.end() :]
    source = _SITE_TAG.sub("", _TEMPLATED_LINK.sub("]()", _EMBEDDED_PICTURE.sub("data:", source)))
    check_length(len(source))
    source = _TASK_BOX.sub(r"\1", _TIGHT_HEADING.sub(r"\1\2 ", source))
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.add_render_rule("html_inline", _inline_tag)
    html = parser.render(source.replace("\0", ""))
    return replace(read_html(f"<body><div>{html}", album), title=title)


def _inline_tag(renderer: object, tokens: Sequence[Token], index: int, *context: object) -> str:
    """In a sentence, `<Enter>` or `<script>` is something that the author is talking about."""
    tag = tokens[index].content
    return tag if _FORMATTING_TAG.match(tag) else escape(tag)


def _title(front_matter: str) -> str:
    with suppress(yaml.YAMLError, RecursionError):
        fields = yaml.load(front_matter, yaml.BaseLoader)
        if isinstance(fields, dict) and isinstance(title := fields.get("title"), str):
            return title
    return ""
