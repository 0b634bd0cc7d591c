"""How a lesson's Markdown names a stored picture: `![alternative text](picture:HASH "Caption")`."""

import re

from skillnet.documents.sections import Block

_MARK = re.compile(
    r"!\[(?:[^\\\]\n]|\\.){0,1000}\]\(picture:(?P<hash>[0-9a-f]{64})"
    r'(?: "(?P<caption>(?:[^\\"\n]|\\.)*)")?\)'
)
_ADDRESS = re.compile(r"\]\(picture:([0-9a-f]{64})")
_SYNTAX = re.compile(r'["\\&]')


def mark_of(block: Block) -> str:
    """With no alternative text of its own, so that the page takes the picture's latest."""
    assert block.picture is not None
    caption = _SYNTAX.sub(r"\\\g<0>", " ".join(block.text.split()))
    title = f' "{caption}"' if caption else ""
    return f"![](picture:{block.picture.hash}{title})"


def hashes_in(text: str) -> set[str]:
    """In Markdown, or in a program that holds some."""
    return set(_ADDRESS.findall(text))


def as_captions(markdown: str) -> str:
    """For whatever reads a lesson's words, to which a hash would be figures and a link."""
    return _MARK.sub(lambda found: found["caption"] or "", markdown)


def without_pictures(markdown: str) -> str:
    return _MARK.sub("", markdown)
