"""Telling a model's answer from the reasoning that it writes first."""

import re

_TAGS = ("think", "thinking", "reasoning")
_ANY = "|".join(_TAGS)
_THOUGHTS = re.compile(rf"(?:\s*<({_ANY})>.*?</\1>)+", re.DOTALL)
# Some chat templates write the opening tag themselves, so that only the closing one arrives.
_BARE_END = re.compile(r"^</think>", re.MULTILINE)


def answer_in(text: str) -> str | None:
    """The answer so far, or None while the model is, or may be, still reasoning."""
    if found := _THOUGHTS.match(text) or _BARE_END.search(text):
        text = text[found.end() :]
    text = text.lstrip()
    openings = [f"<{tag}>" for tag in _TAGS]
    if text and any(text.startswith(tag) or tag.startswith(text) for tag in openings):
        return None
    return text
