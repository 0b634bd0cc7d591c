"""The manual's pictures and tables in a lesson.

A model names one by a label, and code puts the manual's own in its place. Whatever a lesson leaves
out is shown after it.
"""

import re
from collections.abc import Collection, Iterator, Sequence

from skillnet.base.llm.fencing import fenced
from skillnet.base.text import words
from skillnet.documents.pictures import marks
from skillnet.documents.sections import Block, Section
from skillnet.learning.lessons.language import Problem, tree
from skillnet.learning.lessons.writing.source_parts import Part, figure_parts

_LABEL = re.compile(r"\[(?:Picture|Table) \d+\]")
_LABEL_LINE = re.compile(rf"^[ \t*]*({_LABEL.pattern})[ \t*.]*$", re.MULTILINE)
_MOST_OFFERED = 20
_MOST_DESCRIBED = 200
# So that they fit a program beside all that a model writes.
_MOST_PLACED_CHARACTERS = 6000
# After a lesson, in a reply that must stay small. The manual's page has the rest.
_MOST_UNSHOWN = 40
_MOST_UNSHOWN_CHARACTERS = 100_000


def figures_in(sections: Sequence[Section]) -> Iterator[tuple[Section, Block]]:
    for section in sections:
        yield from ((section, it) for it in section.blocks if it.picture or len(it.rows) > 1)


class Figures:
    """Those that a model may place, each by its label."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self._parts: dict[str, Part] = {}
        self._described: list[str] = []
        room, counts = _MOST_PLACED_CHARACTERS, {"Picture": 0, "Table": 0}
        for section, block in figures_in(sections):
            part, *rest = figure_parts(block)
            size = len(part.authored)
            if rest or size > room or len(self._parts) == _MOST_OFFERED:
                continue
            room -= size
            kind = "Picture" if block.picture else "Table"
            counts[kind] += 1
            label = f"[{kind} {counts[kind]}]"
            about = block.text.partition("\n")[0] or (block.picture.alt if block.picture else "")
            self._parts[label] = part
            self._described.append(f"{label} {about[:_MOST_DESCRIBED]} (in: {section.heading})")

    def offered(self, how: str) -> Iterator[str]:
        """For a prompt. `how` says how a label is written in the lesson."""
        if self._parts:
            yield fenced("pictures and tables", "\n".join(self._described))
            yield (
                "The page can show these pictures and tables of the manual. Put each one where it "
                f"helps, {how} Do not copy out a table that you place, and say of a picture only "
                "what the manual says."
            )

    def problems(self, block: tree.Block) -> Iterator[Problem]:
        for found in tree.walk(block):
            if self._part_for(found) is None:
                for label in _LABEL.findall("\n".join(tree.texts(found))):
                    message = (
                        f"{label} must be the whole text of a TextContent, and one of the listed "
                        "pictures and tables."
                    )
                    yield Problem(code="figure_misplaced", message=message)

    def placed(self, block: tree.Block) -> tree.Block:
        if isinstance(block, tree.Container):
            return block.but(children=tuple(map(self.placed, block.children)))
        part = self._part_for(block)
        return (part.block or tree.Markdown(content=part.markdown)) if part else block

    def placed_in_markdown(self, markdown: str) -> str:
        def shown(found: re.Match[str]) -> str:
            part = self._parts.get(found[1])
            return f"\n{part.authored}\n" if part else ""

        placed = _LABEL_LINE.sub(shown, markdown)
        return _LABEL.sub("", placed) if self._parts else placed

    def _part_for(self, block: tree.Block) -> Part | None:
        # The lead is a sentence, whatever it says.
        is_label = isinstance(block, tree.TextContent) and block.variant != "lead"
        return self._parts.get(tree.texts(block)[0].strip()) if is_label else None


def unshown(sections: Sequence[Section], lesson: str, looks: Collection[str] = ()) -> list[Block]:
    """The pictures and tables that the lesson's text does not hold whole.

    `looks` are those of the pictures in it, which may be an earlier manual's copies of these.
    """
    seen = {*marks.hashes_in(lesson), *looks}
    said = set(words(lesson))
    left, room = [], _MOST_UNSHOWN_CHARACTERS
    for _, block in figures_in(sections):
        names = {block.picture.hash, block.picture.identity} if block.picture else set()
        cells = " ".join(cell for row in block.headed_rows for cell in row)
        shown = names & seen if block.picture else said.issuperset(words(cells))
        if not shown and len(block.text) <= room:
            seen |= names
            room -= len(block.text)
            left.append(block)
    return left[:_MOST_UNSHOWN]
