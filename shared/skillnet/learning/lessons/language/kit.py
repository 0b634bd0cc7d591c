"""The blocks that a lesson is made of, and its caps. The browser registers the same catalog."""

import hashlib
import json
from typing import Literal, get_args

from pydantic import computed_field

from skillnet.base.values import Value
from skillnet.exercises.items import ItemType

CATALOG_VERSION = "skillnet-ui/1"
# The release of @openuidev/lang-core whose parser the canonical form is written for.
LIBRARY_VERSION = "0.2.10"

MOST_PROGRAM_BYTES = 16 * 1024
MOST_LINE_BYTES = 4 * 1024
MOST_DEPTH = 16
MOST_BLOCKS = 12
MOST_ROOT_CHILDREN = 5
LEAST_STEPS, MOST_STEPS = 2, 7

Gap = Literal["sm", "md", "lg"]
Variant = Literal["body", "lead", "caption"]
Tone = Literal["info", "warn", "success"]
ChartKind = Literal["bar", "line"]
BloomLevel = Literal["remember", "understand", "apply", "analyze", "evaluate", "create"]
ArgumentType = Literal["string", "enum", "string[]", "string[][]", "number[]", "ref[]"]


class Argument(Value):
    name: str
    type: ArgumentType
    choices: tuple[str, ...] = ()

    @property
    def signature(self) -> str:
        return f"{self.name}: {' | '.join(map(json.dumps, self.choices)) or self.type}"


class Component(Value):
    name: str
    arguments: tuple[Argument, ...]
    purpose: str
    server_only: bool = False

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(argument.signature for argument in self.arguments)})"


class RenderKit(Value):
    components: tuple[Component, ...]
    catalog_version: str = CATALOG_VERSION
    library_version: str = LIBRARY_VERSION

    @computed_field  # type: ignore[prop-decorator]
    @property
    def digest(self) -> str:  # type: ignore[override]
        """Of the signatures alone: rewording a purpose changes nothing for a browser."""
        signatures = "\n".join(component.signature for component in self.components)
        return hashlib.sha256(signatures.encode()).hexdigest()

    def component(self, name: str) -> Component | None:
        return next((found for found in self.components if found.name == name), None)


def _component(name: str, purpose: str, /, **arguments: object) -> Component:
    return Component(
        name=name,
        purpose=purpose,
        arguments=tuple(
            Argument.model_validate(
                {"name": key, "type": "enum" if get_args(kind) else kind, "choices": get_args(kind)}
            )
            for key, kind in arguments.items()
        ),
    )


_KIT = RenderKit(
    components=(
        _component("Stack", "Blocks, one under another.", children="ref[]", gap=Gap),
        _component("TextContent", "One short paragraph.", text="string", variant=Variant),
        _component(
            "Card",
            "Blocks that belong together under a title, such as an example.",
            title="string",
            children="ref[]",
        ),
        _component(
            "Callout",
            "One rule, limit or exception that must not be missed.",
            tone=Tone,
            text="string",
        ),
        _component(
            "StepSequence",
            f"A procedure of {LEAST_STEPS} to {MOST_STEPS} steps, which the page numbers.",
            title="string",
            steps="string[]",
        ),
        _component(
            "Table",
            "A comparison. It has no title, and each row is as wide as the headers.",
            headers="string[]",
            rows="string[][]",
        ),
        _component(
            "CodeBlock",
            "A command, a formula or a form of words to use exactly.",
            language="string",
            code="string",
        ),
        _component(
            "Chart",
            "Figures in one unit, with one value for each label.",
            kind=ChartKind,
            title="string",
            labels="string[]",
            values="number[]",
        ),
        _component(
            "QuizItem",
            "A practice question, without its answer.",
            item_id="string",
            item_type=ItemType,
            bloom_level=BloomLevel,
            question="string",
            options="string[]",
        ),
        _component("Markdown", "The manual's own passages.", content="string").but(
            server_only=True
        ),
    )
)


def render_kit() -> RenderKit:
    return _KIT
