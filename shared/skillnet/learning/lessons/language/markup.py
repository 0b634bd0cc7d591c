"""The Markdown inside a block's text: finding its links, and keeping plain text plain."""

import re

from skillnet.learning.lessons.language.tree import printable

_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_ESCAPED_SYNTAX = re.compile(r"\\[\\\[\]<`]")
_CODE_SPAN = re.compile(r"`[^`]*`")
_LINK = re.compile(
    r"\]\(\s*<?([^\s)>]*)"  # [text](address)
    r"|<([a-z][a-z0-9+.-]{1,31}:[^\s<>]*)>"  # <address>
    r"|^ {0,3}\[[^\]\n]+\]:\s*<?([a-z][a-z0-9+.-]*:[^\s>]+|//[^\s>]+)",  # [label]: address
    re.IGNORECASE | re.MULTILINE,
)
_BARE_ADDRESS = re.compile(r"\b(?:https?://|www\.)[^\s<>\"()\[\]*`]+", re.IGNORECASE)
_IMAGE = re.compile(r"!\[[^\[\]]*\][(\[]")
_HTML = re.compile(
    r"</[a-z][a-z0-9]*>|<[a-z][a-z0-9]*\s+[a-z-]+=|<(?:script|style|iframe|svg|br|hr|p|li)\s*/?>",
    re.IGNORECASE,
)
_INLINE_SYNTAX = re.compile(r"[\\`*\[\]<~|]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_LINE_SYNTAX = re.compile(r"^(?:(\d+)(?=[.)](?: |$))|(?=[#>=]|[-+](?![\w.])))")


def links(text: str) -> list[str]:
    """Where the text's links lead."""
    return ["".join(found) for found in _LINK.findall(_ESCAPED_SYNTAX.sub(" ", text))]


def addresses(text: str) -> list[str]:
    """The links, and the web addresses that are only written out."""
    written = [found.rstrip(".,;:!?'") for found in _BARE_ADDRESS.findall(unescaped(text))]
    return list(dict.fromkeys(links(text) + written))


def has_image(text: str) -> bool:
    return bool(_IMAGE.search(_ESCAPED_SYNTAX.sub(" ", text)))


def has_html(text: str) -> bool:
    return bool(_HTML.search(_CODE_SPAN.sub(" ", _ESCAPED_SYNTAX.sub(" ", text))))


def escaped(text: str) -> str:
    """One line of Markdown that shows exactly this text."""
    inline = _INLINE_SYNTAX.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return _LINE_SYNTAX.sub(lambda found: f"{found[1] or ''}\\", inline)


def unescaped(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)
