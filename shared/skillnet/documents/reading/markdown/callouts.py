"""The boxes for warnings and notes, as MkDocs, GitHub, Docusaurus and Quarto write them."""

import re

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from skillnet.documents.reading import markers

_ALERT = re.compile(r"\[!(\w+)\][+-]?[ \t]*(.*)\n?")
_FENCED_CALLOUT = re.compile(r"[\s{.]*(?:callout-)?([\w-]*)[}\[\s]*(?:title=)?(.*?)[\]}\s]*")
_KINDS = re.compile(
    r"(?i)\b(?:note|tip|hint|info|important|attention|warning|caution|danger|error|failure|success"
    r"|example|question|abstract|summary|quote|details|tab|admonition|callout)\b"
)
_UNNAMED_CALLOUTS = ("tab", "details", "admonition", "")


def is_callout(name: str) -> bool:
    return bool(_KINDS.search(name[:200]))


def callouts_as_prose(state: StateCore) -> None:
    """Each opens with its kind and title: "Warning: Crush hazard. Never reach under the ram."."""
    tokens: list[Token] = []
    opening = ""
    for at, token in enumerate(state.tokens):
        before = [it.type for it in state.tokens[max(0, at - 2) : at]]
        if token.type == "container_callout_open":
            named = _FENCED_CALLOUT.fullmatch(token.info[:200])
            opening += _opening(named[1], named[2].strip('"')) if named else ""
        elif token.type == "inline" and before[-2:] == ["admonition_open", "admonition_title_open"]:
            box, is_empty = state.tokens[at - 2], state.tokens[at + 2].type == "admonition_close"
            # "!!! Never touch the blade !!!" is only loud.
            if is_empty and not is_callout(box.meta["tag"]):
                opening += f"\\{box.markup} {box.info.strip()}"
            else:
                opening += _opening(box.meta["tag"], token.content)
            token.content = ""
        elif token.type == "inline" and before[-1:] == ["paragraph_open"]:
            if before[0] == "blockquote_open" and (alert := _ALERT.match(token.content)):
                opening += _opening(alert[1], alert[2])
                token.content = token.content[alert.end() :]
            token.content, opening = opening + token.content, ""
        elif opening and not token.type.startswith(("admonition_title", "paragraph_open")):
            state.md.block.parse(opening, state.md, state.env, tokens)
            opening = ""
        tokens.append(token)
    state.tokens[:] = tokens


def _opening(kind: str, title: str) -> str:
    title = "" if title.lower() == kind.lower() else title.strip()
    if kind.lower() in _UNNAMED_CALLOUTS:
        return f"{title.rstrip(':')}: " if title else ""
    closed = f"{title} " if markers.is_closed(title) else f"{title}. "
    return f"{kind.capitalize()}: {closed if title else ''}"
