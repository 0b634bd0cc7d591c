"""What a model is told. Examples are about ladders, so that a copied one stands out."""

import json
from collections.abc import Sequence

from skillnet.base.languages import (
    language_name,
)
from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Prompt
from skillnet.base.llm.json_answers import Refused
from skillnet.base.values import Language

_JSON_ONLY = "Answer with one JSON object and nothing else, shaped like this example on ladders:"

EXAMPLE_NODES = (
    {
        "title": "Checking a ladder",
        "summary": "What to look at on a ladder before each use, and what to do with a bad one.",
        "outcome": "Decide whether a ladder is safe to use.",
        "criticality": "critical",
        "sections": ["s1", "s2"],
        "requires": [],
        "format": "explanation",
    },
    {
        "title": "Working on a ladder",
        "summary": "Where to set a ladder, how to climb it, and the limits on load and time.",
        "outcome": "Set up and climb a ladder within its limits.",
        "criticality": "recommended",
        "sections": ["s3"],
        "requires": ["Checking a ladder"],
        "format": "exercise",
    },
)


def example(**fields: object) -> str:
    """The shape of an answer, with each entry of a list on a line of its own."""

    def shown(value: object) -> str:
        if isinstance(value, tuple):
            return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
        return json.dumps(value)

    body = ",\n".join(f'"{name}": {shown(value)}' for name, value in fields.items())
    return f"{_JSON_ONLY}\n{{{body}}}"


_OUTLINE = f"""\
You plan a workplace course from a company's manual. Divide it into nodes. A node is one thing \
that an employee must be able to do, and can learn in a few minutes.

For each node give:
- title: a few words that name the task. No two nodes share a title.
- summary: one or two sentences on what it covers.
- outcome: one sentence, starting with a verb, on what the employee can then do.
- criticality: "critical" if a mistake can hurt someone, break the law or lose money; \
"recommended" for everyday work; "contextual" for background.
- sections: the ids of the sections that teach it. Use only the ids in square brackets.
- requires: the exact titles of earlier nodes without which it cannot be understood. Usually none.
- format: "exercise" for a procedure, "chart" for figures to compare, else "explanation".

Follow the manual's order. Put each section in one node. Join short neighbours only if they are \
on the same task, even if that leaves more nodes than you were asked for. A long section is one \
node, which a program will split. Leave out only what teaches nothing, such as credits or an index.

{FENCE_RULE}

{example(nodes=EXAMPLE_NODES)}"""


def outline_prompt(
    *,
    title: str,
    listing: str,
    earlier_titles: Sequence[str],
    nodes: int,
    language: Language,
    labels: dict[str, str],
) -> Prompt:
    paragraphs = [fenced("course title", title), fenced("manual", listing)]
    if earlier_titles:
        paragraphs += [
            "This continues a manual. These nodes exist already: require them, never repeat them.",
            fenced("earlier nodes", "\n".join(earlier_titles)),
        ]
    paragraphs.append(
        f"Plan about {nodes} node{'s' if nodes > 1 else ''} for these sections. "
        f"Write titles, summaries and outcomes in {language_name(language)}."
    )
    return authoring_prompt("outline", _OUTLINE, paragraphs, labels, max_tokens=1000 + 250 * nodes)


def repair_prompt(first: Prompt, asks: Sequence[str]) -> Prompt:
    return first.but(use_case=f"{first.use_case}_repair", user="\n\n".join([first.user, *asks]))


def unreadable(reason: str) -> str:
    return f"Your last answer could not be used. {reason} Answer with the JSON object alone."


def refusals(entries: str, refused: Sequence[Refused]) -> str:
    listing = "\n".join(f"- {name}\n  Reason: {reason}" for name, reason in refused)
    return f"These {entries} of your last answer were refused:\n{fenced('refused', listing)}"


def authoring_prompt(
    use_case: str, system: str, paragraphs: Sequence[str], labels: dict[str, str], max_tokens: int
) -> Prompt:
    return Prompt(
        use_case=use_case,
        purpose="generation",
        system=system,
        user="\n\n".join(paragraphs),
        labels=labels,
        max_tokens=max_tokens,
    )
