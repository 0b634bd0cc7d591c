"""Prints seeded random lessons as JSON, for the web app's tests to read with OpenUI's parser."""

import json
import sys
from contextlib import suppress
from random import Random
from typing import get_args

from skillnet.exercises.items import ItemType
from skillnet.learning.lessons.language import InvalidProgram, backend, kit, tree

OPENUI = backend("openui")
# What means something to the language, to its preprocessor or to JSON, and what is merely foreign.
PIECES = [
    *"\"'\\\n\t#`*_[](){}<>!&|~-+=.,:;?$@/ 0ñ°😀\u00a0\u200f",
    *("```", "\n```\n", "```openui-lang\n", "//", "\n// ", "\n# ", "/*", "\\n", "\\u0041", "${x}"),
    *("root", "b1", "null", "true", "$state", "@Run(q)", 'Query("x")', '\nroot = Stack([], "sm")'),
    *("Keep it below 5 °C", "¿Qué haces?", "https://example.com/a#b"),
]
NUMBERS = [0, 1, -18, 0.1, -2.5, 1e-7, 1e21, 123456789.125]


class Writer(Random):
    def text(self):
        return "".join(self.choices(PIECES, k=self.randint(1, 7)))

    def texts(self, count):
        return [self.text() for _ in range(count)]

    def one_of(self, literal):
        return self.choice(get_args(literal))

    def container(self, depth):
        children = [self.block(depth + 1) for _ in range(self.randint(1, 4))]
        if self.random() < 0.5:
            return tree.Card(title=self.text(), children=children)
        return tree.Stack(children=children, gap=self.one_of(kit.Gap))

    def block(self, depth):
        if self.random() < 0.3 / depth:
            return self.container(depth)
        text, width = self.text(), self.randint(1, 3)
        labels = self.texts(width)
        return self.choice(
            [
                tree.TextContent(text=text, variant=self.one_of(kit.Variant)),
                tree.Callout(tone=self.one_of(kit.Tone), text=text),
                tree.StepSequence(title=text, steps=self.texts(width + 1)),
                tree.Table(headers=labels, rows=[self.texts(width), [""] * width]),
                tree.CodeBlock(language="sh", code=text),
                tree.Markdown(content=text),
                tree.Chart(
                    kind=self.one_of(kit.ChartKind),
                    title=text,
                    labels=labels,
                    values=self.choices(NUMBERS, k=width),
                ),
                tree.QuizItem(
                    item_id=f"q{self.randint(1, 99)}",
                    item_type=self.one_of(ItemType),
                    bloom_level=self.one_of(kit.BloomLevel),
                    question=text,
                    options=self.texts(width - 1),
                ),
            ]
        )


def lessons(seed, count):
    """Only those that the gate lets through, since no other reaches a browser."""
    writer, found = Writer(seed), []
    while len(found) < count:
        root = writer.container(depth=0)
        program = OPENUI.serialize(root)
        with suppress(InvalidProgram):
            assert OPENUI.parse(program, by_server=True) == root
            found.append({"program": program, "tree": root.model_dump(mode="json")})
    return found


if __name__ == "__main__":
    json.dump(lessons(*map(int, sys.argv[1:])), sys.stdout)
