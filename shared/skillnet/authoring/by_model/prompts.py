"""What a model is told. Examples are about ladders, so that a copied one stands out."""

import json
from collections.abc import Sequence

from skillnet.authoring.quotas import aim
from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Prompt
from skillnet.base.llm.json_answers import Refused
from skillnet.base.values import LANGUAGE_NAMES, Language
from skillnet.courses.content import Fact, Topic
from skillnet.documents.sections import Section, passage
from skillnet.documents.wording import fingerprint, overlap

MOST_FACTS = 12
LONGEST_BLANK = 4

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
_EXAMPLE_FACTS = (
    {
        "quote": "Loads carried up a ladder must not exceed 10 kg, and need a shoulder bag.",
        "text": "Carry at most 10 kg up a ladder, in a shoulder bag.",
        "topic": "Carrying loads",
        "kind": "safety_rule",
    },
    {
        "quote": "Climb down. Tag the ladder. Lock it in the store. Tell the site manager.",
        "text": "With a damaged ladder: climb down, tag it, lock it away, tell the site manager.",
        "topic": "Damaged ladders",
        "kind": "procedure_step",
    },
)
EXAMPLE_QUESTIONS = (
    {
        "fact": "f1",
        "slot": "A",
        "type": "test",
        "question": "Ana needs a 14 kg toolbox at the top of her ladder. What should she do?",
        "right": "Split it into two bag loads",
        "wrong": [
            "Take it up in one bag load",
            "Carry it up in her free hand",
            "Have the ladder held and climb",
        ],
    },
    {
        "fact": "f1",
        "slot": "C",
        "type": "fill_blank",
        "question": "Up a ladder you may carry at most ____ kg, in a ____ bag.",
        "blanks": [["10"], ["shoulder"]],
    },
    {
        "fact": "f2",
        "type": "order_steps",
        "question": "You notice a cracked rung on your ladder. Put the steps in order.",
        "steps": ["Climb down", "Tag the ladder", "Lock it in the store", "Tell the site manager"],
    },
)


def _example(field: str, entries: Sequence[object], rest: str = "") -> str:
    lines = ",\n".join(json.dumps(entry) for entry in entries)
    return f'{_JSON_ONLY}\n{{"{field}": [\n{lines}\n]{rest}}}'


_PACK_EXTRAS = (
    ',\n"cases": ["A painter wants to take two full tins up at once."],'
    '\n"common_errors": ["Leaving a damaged ladder where others can take it."]'
)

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

Follow the manual's order. Put each section in one node. Join short neighbours, since a node needs \
several facts to ask about. Leave out only what teaches nothing, such as credits or an index.

{FENCE_RULE}

{_example("nodes", EXAMPLE_NODES)}"""

_PACK = f"""\
You pick from a company's manual the facts that an employee must know about one subject. \
People are certified on them, so use nothing but the manual.

Give up to {MOST_FACTS} facts, the most important first: hazards, duties, limits, figures, steps. \
For each fact give:
- quote: one or two whole sentences, or one table row, copied from the manual letter for letter. \
Never reword, translate, shorten with "..." or join distant sentences. A program looks for it.
- text: the fact as one plain sentence that stands alone. Each figure in it must be in the quote, \
written the same way.
- topic: two to four words on what it is about, which do not give the fact away.
- kind: "safety_rule", "constraint" (a limit or a ban), "procedure_step", "criterion" (how to \
decide) or "fact".

Make a short procedure one fact, and quote all its steps. Then give up to three "cases" \
(situations at work where the facts apply) and up to three "common_errors".

{FENCE_RULE}

{_example("facts", _EXAMPLE_FACTS, _PACK_EXTRAS)}"""

_QUESTIONS = f"""\
You write test questions on facts from a company's manual. Someone who knows the facts must get \
them right, and someone who does not must be unable to guess.

Each question names in "fact" the id of the one fact whose quote proves its answer. Use every \
fact. No two questions ask the same, and none holds its own answer. Never mention ids or quotes.

There are three types:
- "test": one "right" option and three "wrong" ones. The wrong ones are mistakes that a newcomer \
might believe, of the same kind and grammar as the right one. Make at least one wrong option \
longer than the right one, and at least one shorter. Let them use the question's words as much as \
the right one does. No "all of the above" or "none of the above".
- "fill_blank": a sentence with ____ in place of a figure or a key term. "blanks" has a list for \
each ____, holding its answer: at most {LONGEST_BLANK} words, copied from the fact's quote. \
Only one answer may fit. Keep units outside the blank.
- "order_steps": four to seven "steps" in their right order, without numbers. Use it only when the \
quote gives that many steps in order.

{FENCE_RULE}

{_example("questions", EXAMPLE_QUESTIONS)}"""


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
        f"Write titles, summaries and outcomes in {LANGUAGE_NAMES[language]}."
    )
    return _prompt("outline", _OUTLINE, paragraphs, labels, max_tokens=1000 + 250 * nodes)


def pack_prompt(
    topic: Topic, sections: Sequence[Section], part: int, new_passages: Sequence[str] = ()
) -> Prompt:
    paragraphs = [
        _subject(topic),
        fenced("manual", passage(sections)),
        f"Give the facts on this subject. Write in {LANGUAGE_NAMES[topic.language]}, "
        "but keep each quote exactly as the manual has it.",
    ]
    if new := [each for each in new_passages if overlap(each, passage(sections))]:
        paragraphs += [
            "These passages are new. Give their facts first.",
            fenced("new", "\n".join(new)),
        ]
    return _prompt("pack", _PACK, paragraphs, _labels(topic) | {"part": str(part)}, 3000)


def questions_prompt(topic: Topic, facts: Sequence[Fact]) -> Prompt:
    quota = aim(topic.criticality)
    task = (
        f"Write {3 + sum(quota)} questions in {LANGUAGE_NAMES[topic.language]}:\n"
        '- 1 "test" with "slot": "A": a short situation at work that turns on the main fact\n'
        '- 1 "test" with "slot": "B": on the meaning of, or the reason for, another fact\n'
        '- 1 "fill_blank" with "slot": "C" and two blanks\n'
        f'- {quota.four_option} more "test", with no slot\n'
        f'- {quota.constructed} more "fill_blank" or "order_steps", with no slot'
    )
    return _prompt("questions", _QUESTIONS, [*_about(topic, facts), task], _labels(topic), 4000)


def questions_repair_prompt(topic: Topic, facts: Sequence[Fact], asks: Sequence[str]) -> Prompt:
    """It asks only for what is lacking: a small model spoils good questions as it copies them."""
    language = LANGUAGE_NAMES[topic.language]
    task = f"Answer with only the new and the rewritten questions, in {language}."
    paragraphs = [*_about(topic, facts), *asks, task]
    return _prompt("questions_repair", _QUESTIONS, paragraphs, _labels(topic), 4000)


def repair_prompt(first: Prompt, asks: Sequence[str]) -> Prompt:
    return first.but(use_case=f"{first.use_case}_repair", user="\n\n".join([first.user, *asks]))


def unreadable(reason: str) -> str:
    return f"Your last answer could not be used. {reason} Answer with the JSON object alone."


def refusals(entries: str, refused: Sequence[Refused]) -> str:
    listing = "\n".join(f"- {name}\n  Reason: {reason}" for name, reason in refused)
    return f"These {entries} of your last answer were refused:\n{fenced('refused', listing)}"


def _about(topic: Topic, facts: Sequence[Fact]) -> list[str]:
    listing = "\n\n".join(f"{fact.id}: {fact.text}\nQuote: {fact.quote}" for fact in facts)
    return [_subject(topic), fenced("facts", listing)]


def _subject(topic: Topic) -> str:
    return fenced("subject", "\n".join(filter(None, (topic.title, topic.summary, topic.outcome))))


def _labels(topic: Topic) -> dict[str, str]:
    return {"node": topic.title, "language": topic.language, "source": fingerprint(topic.sections)}


def _prompt(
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
