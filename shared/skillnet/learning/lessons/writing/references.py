"""What a model places by a label such as [Rule 2], and the server writes in from the manual."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from skillnet.base.catalogs import say
from skillnet.courses.content import Fact
from skillnet.documents.sections import Block, Section
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.figures import figures_in
from skillnet.learning.lessons.language import tree
from skillnet.learning.lessons.writing.rule_wording import wording
from skillnet.learning.lessons.writing.source_parts import Part, figure_parts, joined, rule_parts

LABEL = re.compile(r"\[(?:Rule|Picture|Table) \d+\]")
_LABELS_ALONE = re.compile(rf"(?:[\s*.,;]*{LABEL.pattern})+[\s*.]*")
_MOST_FIGURES = 20
_MOST_DESCRIBED = 200


@dataclass(frozen=True)
class Rule:
    label: str
    fact: Fact
    blocks: tuple[Block, ...]

    @property
    def text(self) -> str:
        return Section(heading="", level=1, path=(), blocks=self.blocks).text.replace("\n\n", "\n")


class References:
    def __init__(self, subject: Subject) -> None:
        sections, self._language = subject.topic.sections, subject.topic.language
        self.rules = [
            Rule(f"[Rule {number}]", fact, wording(fact, sections))
            for number, fact in enumerate(subject.pack.facts, 1)
        ]
        self._parts = {
            rule.label: tuple(rule_parts(rule.blocks, rule.fact, self._language))
            for rule in self.rules
        }
        # A line for each picture and table, for a prompt.
        self.figures: list[str] = []
        counts = {"Picture": 0, "Table": 0}
        for section, block in list(figures_in(sections))[:_MOST_FIGURES]:
            kind = "Picture" if block.picture else "Table"
            counts[kind] += 1
            label = f"[{kind} {counts[kind]}]"
            about = block.text.partition("\n")[0] or (block.picture.alt if block.picture else "")
            self._parts[label] = tuple(figure_parts(block))
            self.figures.append(f"{label} {about[:_MOST_DESCRIBED]} (in: {section.heading})")

    def named_by(self, text: str) -> list[str]:
        """The labels of a text that holds nothing else, if the manual has them all."""
        labels = LABEL.findall(text) if _LABELS_ALONE.fullmatch(text) else []
        return labels if all(label in self._parts for label in labels) else []

    def left_out(self, placed: Iterable[str]) -> list[Rule]:
        """A row that its whole table shows is not."""
        shown = {line for label in placed for line in _lines(self._parts[label])}
        return [rule for rule in self.rules if not shown >= _lines(self._parts[rule.label])]

    def as_block(self, labels: Sequence[str]) -> tree.Block:
        blocks = [part.block or tree.Markdown(content=part.markdown) for part in self._of(labels)]
        caption = tree.TextContent(text=say(self._language, "The manual says"), variant="caption")
        return tree.Stack(children=(caption, *blocks), gap="sm")

    def as_markdown(self, labels: Sequence[str]) -> str:
        said = joined(part.authored for part in self._of(labels))
        is_rule = any(label.startswith("[Rule") for label in labels)
        return f"**{say(self._language, 'The manual says')}:**\n\n{said}" if is_rule else said

    def _of(self, labels: Sequence[str]) -> list[Part]:
        """Each once, and the rows of one table under one header."""
        parts: list[Part] = []
        for part in dict.fromkeys(part for label in labels for part in self._parts[label]):
            match parts[-1].block if parts else None, part.block:
                case tree.Table() as above, tree.Table() as table if above.headers == table.headers:
                    rows = tuple(dict.fromkeys((*above.rows, *table.rows)))
                    parts[-1] = Part("", table.but(rows=rows))
                case _:
                    parts.append(part)
        return parts


def _lines(parts: Iterable[Part]) -> set[str]:
    return {line for part in parts for line in part.authored.split("\n")}
