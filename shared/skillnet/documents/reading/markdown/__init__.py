"""Reading Markdown, with the extensions that documentation sites and GitHub add to it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from html import escape

import yaml
from latex2mathml.converter import convert as mathml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from skillnet.documents.formats import check_length
from skillnet.documents.reading import markers
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft
from skillnet.documents.reading.html import read_html
from skillnet.documents.reading.markdown.callouts import callouts_as_prose, is_callout
from skillnet.documents.reading.markdown.leftovers import (
    DEEPEST,
    check_depth,
    keep_extra_cells,
    keep_uncited_notes,
)

_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n\s*(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)",
    re.DOTALL,
)
# Site generators fill these in; unfilled, they break the links that hold them.
_TEMPLATED_LINK = re.compile(r"\]\(\s*\{\{[^{}\n]*\}\}[^()\n]*\)")
_SITE_TAG = re.compile(r"\{%[^{}\n]*%\}|\{:[^{}\n]*\}|\{#[\w-]+\}")
_EMBEDDED_PICTURE = re.compile(r"data:image/[\w+]+;base64,[\w+/=]+")
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^\W\d])|^(#{1,6})\xa0", re.MULTILINE)
_CONTENT_TAB = re.compile(r'^=== (?="[^"\n]+"$)', re.MULTILINE)
_FORMATTING_TAG = re.compile(
    r"<!--|<input [^>]*type=.?checkbox"
    r"|</?(?:a|abbr|b|big|br|center|cite|code|del|div|em|font|i|img|ins|kbd|li|mark|ol|p|q|s"
    r"|small|span|strike|strong|sub|sup|table|td|th|tr|tt|u|ul|var|wbr"
    r"|math|m(?:i|n|o|row|frac|sqrt|root|sub|sup|subsup|text))[\s/>]",
    re.IGNORECASE,
)
# Only the plainest cases, as "~5 kg" and "2^8" are typed far more often.
_SMALL_MARKUP = (
    (re.compile(r"(?<=[^\W\d])~(\w{1,8})~"), r"<sub>\1</sub>"),
    (re.compile(r"(?<!\S)~(\w(?:[^~]{0,200}\w)?)~(?!\w)"), r"<s>\1</s>"),
    (re.compile(r"(?<=[\w)])\^([-−+]?\w{1,8})\^"), r"<sup>\1</sup>"),
)
# Text between two prices is no formula.
_FORMULA = re.compile(r"[\\^_]|^[A-Za-z](?:$| ?[=<>])|^\d+/\d+$")


def read_markdown(source: str, album: Album) -> Draft:
    title = ""
    if front := _FRONT_MATTER.match(source):
        title, source = _title(front[2]), source[front.end() :]
    # Megabytes of a picture are no text, to be measured or parsed.
    set_aside: dict[str, str] = {}

    def stand_in(picture: re.Match[str]) -> str:
        name = f"picture:{len(set_aside)}"
        set_aside[name] = picture[0]
        return name

    source = _SITE_TAG.sub("", _TEMPLATED_LINK.sub("]()", _EMBEDDED_PICTURE.sub(stand_in, source)))
    check_length(len(source))
    source = _CONTENT_TAB.sub("!!! tab ", _TIGHT_HEADING.sub(r"\1\2 ", source))
    html = _parser().render(source.replace("\0", ""))
    return replace(read_html(f"<body><div>{html}", album, set_aside), title=title)


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"tasklists": True, "maxNesting": DEEPEST})
    parser.enable(["table", "strikethrough"]).use(admon_plugin).use(deflist_plugin)
    parser.use(footnote_plugin, inline=False)
    parser.use(container_plugin, "callout", validate=lambda info, *_: is_callout(info))
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        allow_blank_lines=False,
        double_inline=True,
    )
    for rule in (check_depth, callouts_as_prose, keep_extra_cells, keep_uncited_notes):
        parser.core.ruler.before("inline", rule.__name__, rule)
    parser.add_render_rule("html_inline", _inline_tag)
    parser.add_render_rule("paragraph_open", _paragraph)
    parser.add_render_rule("text", _text)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(kind, _formula)
    return parser


def _paragraph(renderer: object, tokens: Sequence[Token], index: int, *context: object) -> str:
    """Lines with tabs between cells, or each with a letter or a box, are meant to stay lines."""
    lines = tokens[index + 1].content.split("\n")
    laid_out = sum("\t" in line.strip() or markers.is_item(line.strip()) for line in lines) > 1
    if laid_out:
        for child in tokens[index + 1].children or ():
            child.meta["laid_out"] = True
            child.type = "hardbreak" if child.type == "softbreak" else child.type
    return "" if tokens[index].hidden else "<p>"


def _text(renderer: object, tokens: Sequence[Token], index: int, *context: object) -> str:
    html = escape(tokens[index].content)
    for pattern, tagged in _SMALL_MARKUP if "~" in html or "^" in html else ():
        html = pattern.sub(tagged, html)
    laid_out = tokens[index].meta.get("laid_out")
    return f'<span style="white-space: pre">{html}</span>' if laid_out else html


def _formula(renderer: object, tokens: Sequence[Token], index: int, *context: object) -> str:
    token = tokens[index]
    html = escape(f"{token.markup}{token.content}{token.markup}")
    if token.markup == "$$" or _FORMULA.search(token.content):
        # The converter raises whatever it trips over, and the formula then stays as typed.
        with suppress(Exception):
            html = mathml(token.content)
    return f"<p>{html}</p>" if token.block else html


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
