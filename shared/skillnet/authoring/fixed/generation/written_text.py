"""A fixed lesson as a model wrote it: held to the manual, and with the manual's words put in."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from skillnet.base.catalogs import say, translatable
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.figures import unshown
from skillnet.learning.lessons.grounding import Source
from skillnet.learning.lessons.language import markup
from skillnet.learning.lessons.language.tree import printable
from skillnet.learning.lessons.writing.references import LABEL, References
from skillnet.learning.lessons.writing.source_parts import figure_parts, joined
from skillnet.learning.lessons.writing.vetting import MOST_SCENE_CHARACTERS, as_example, as_scene

_FENCED = re.compile(r"\A```\w*\n(.*)\n```\Z", re.DOTALL)
_TITLE = re.compile(r"\A# .*\n+")
_LISTED = re.compile(r"\||[-*+] |\d+[.)] ")

# In the course's language: the model reads them, and so does the author if any is left.
_FAULTS = {
    "figure": translatable("It shows {text}, which is not in the manual."),
    "address": translatable("It shows {text}, which is not in the manual."),
    "rule": translatable("It states a rule in its own words: “{text}”"),
    "stray": translatable(
        "This is neither the scene, an example nor a line of listed labels: “{text}”"
    ),
    "markup": translatable("It holds HTML or an image, which the page does not show."),
    "empty": translatable("It has no scene."),
}


_Kind = Literal["scene", "heading", "labels", "example", "stray"]


class _Passage(NamedTuple):
    kind: _Kind
    text: str


class WrittenText:
    def __init__(self, answer: str, subject: Subject, references: References) -> None:
        # Without a code fence around it, or a title, which the page shows.
        self.answer = _TITLE.sub("", _FENCED.sub(r"\1", printable(answer).strip())).strip()
        self._subject = subject
        self._references = references
        self._passages = list(self._read())

    @property
    def own_words(self) -> list[str]:
        return [text for kind, text in self._passages if kind != "labels"]

    def faults(self) -> Iterator[str]:
        language = self._subject.topic.language
        source = Source(self._subject.text, language)
        for kind, text in self._passages:
            if kind != "labels":
                findings = source.findings(LABEL.sub("", text), in_example=kind == "example")
                yield from (
                    say(language, _FAULTS[found.kind], text=found.text[:160]) for found in findings
                )
            if kind == "stray" or (kind != "labels" and LABEL.search(text)):
                yield say(language, _FAULTS["stray"], text=text[:80])
        if markup.has_html(self.answer) or markup.has_image(self.answer):
            yield say(language, _FAULTS["markup"])
        if not any(kind == "scene" for kind, _ in self._passages):
            yield say(language, _FAULTS["empty"])

    def markdown(self) -> str:
        """The rules, pictures and tables that the model left out follow, for the author to move."""
        references, sections = self._references, self._subject.topic.sections
        placed = [it for _, text in self._passages for it in references.named_by(text)]
        shown = [self._shown(passage) for passage in self._passages]
        if added := references.left_out(placed):
            shown.append(references.as_markdown([rule.label for rule in added]))
        left = unshown(sections, "\n".join(shown))
        return joined([*shown, *(part.authored for it in left for part in figure_parts(it))])

    def _shown(self, passage: _Passage) -> str:
        language = self._subject.topic.language
        match passage.kind:
            case "labels":
                return self._references.as_markdown(self._references.named_by(passage.text))
            case "example":
                return as_example(passage.text, language, stress="*")
            case "heading":
                return f"## {passage.text}"
        return as_scene(passage.text, language)

    def _read(self) -> Iterator[_Passage]:
        lines = (line.strip() for line in self.answer.split("\n"))
        has_scene = False
        for kind, run in groupby(lines, self._kind):
            text = " ".join(line.lstrip("#> ") for line in run).strip()
            if kind == "scene" and text:
                is_scene = not has_scene and len(text) <= MOST_SCENE_CHARACTERS
                has_scene = True
                yield _Passage("scene" if is_scene else "stray", text)
            elif kind and text:
                yield _Passage(kind, text)

    def _kind(self, line: str) -> _Kind | None:
        if self._references.named_by(line):
            return "labels"
        if line.startswith(("#", ">")):
            return "heading" if line[0] == "#" else "example"
        return "stray" if _LISTED.match(line) else "scene" if line else None
