"""The second reader: a separate call that checks a writer's work against the source.

It is shown neither the writer's prompt nor any key. It gives its own answers, and code compares
them with the keys. Whatever it does not plainly answer counts as unread, never as approved.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Literal

from pydantic import Field

from skillnet.base.languages import (
    language_name,
)
from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Model, ModelFailed, NoModel, Prompt, Purpose
from skillnet.base.llm.json_answers import Entry, Text, Texts, readable_entries
from skillnet.base.values import Language, Value

ITEMS_PER_CALL = 40
_TOKENS_PER_ITEM = 80
_LONGEST_REASON = 300

_SYSTEM = f"""\
You check training material against a company's manual before staff are certified on it. Some \
items are sound and some are not. Judge each item alone, by its "quote" and the source, and never \
by what you know or think sensible. Other words for the same thing are fine.

There are three kinds of item:
- A "statement". Give a "verdict":
  "follows" if the source bears out all that it says about what must, may or must not be done;
  "contradicts" if the source says otherwise, or it shows conduct as right that breaks a rule. \
Look for a lost or added "not", "may" for "must", "or" for "and", a changed figure, another \
person responsible, and a lost condition or exception;
  "unsupported" if it adds a rule, fee, limit, duty or contact that the source does not give, or \
the source does not settle it.
  The names and circumstances of a made-up scene need no support, and a scene that states no rule \
"follows". What a scene presents as the rule, or as the right thing to do, does need it.
- A "question" with "options". Give in "defensible" the letter of every option that a careful \
employee could defend from the source. That may be one, several or none.
- A "question" with "steps". Give in "order" their letters as the source orders them, or [] if it \
gives no such order or lacks one of the steps.

{FENCE_RULE}

Answer every item, with one JSON object and nothing else. Write "why" first, in at most 20 words:
{{"items": [
{{"n": 1, "why": "The source allows 10 kg, not 15.", "verdict": "contradicts"}},
{{"n": 2, "why": "Both keep the load under the limit.", "defensible": ["A", "D"]}},
{{"n": 3, "why": "The source lists these steps.", "order": ["C", "A", "D", "B"]}}
]}}"""

_TRANSLATION_SYSTEM = f"""\
You check translations of a company's training course before staff are certified on it. Some are \
sound and some are not. An item has "texts", each an "original" with its "translation". Many \
originals are wrong on purpose, as options of a question: judge only whether each translation says \
what its own original says.

Give each item a "verdict":
  "same" if every translation is in the item's "language" and means what its original means. \
Other words for the same thing are fine;
  "differs" if any does not. Look for a lost or added "not", "may" for "must", "or" for "and", a \
changed figure or unit, "more" for "less", another person responsible, a lost condition or \
exception, and two translations that have changed places or have come to mean the same.

{FENCE_RULE}

Answer every item, with one JSON object and nothing else. Write "why" first, in at most 20 words:
{{"items": [
{{"n": 1, "why": "The original forbids it, and the translation allows it.", "verdict": "differs"}}
]}}"""


class Claim(Value):
    """Something said to follow from the source or, if it does not hold, to contradict it."""

    text: str
    # With none, it is judged by the brief's source alone.
    quote: str = ""
    holds: bool = True


class Choice(Value):
    question: str
    options: tuple[str, ...]
    right: int
    quote: str = ""


class Ordering(Value):
    question: str
    # In their right order.
    steps: tuple[str, ...]
    quote: str = ""


class Translated(Value):
    """Texts that belong together, each with its translation. A reading has these, or none."""

    into: Language
    pairs: tuple[tuple[str, str], ...]


Readable = Claim | Choice | Ordering
_Item = Readable | Translated


class Brief(Value):
    """What a reading is for, and the source that it goes by."""

    use_case: str
    purpose: Purpose
    language: Language
    source: str = ""
    labels: dict[str, str] = Field(default_factory=dict)


Fault = Literal["unread", "contradicted", "unsupported", "other_answer", "several_answers"]


class Objection(Value):
    fault: Fault
    # The reader's own words, or ours for what is unread. For a repair or a reviewer only.
    why: str


class _Answer(Entry):
    n: int
    why: Text = ""
    verdict: Text = ""
    defensible: Texts | None = None
    order: Texts | None = None


_UNANSWERED = Objection(fault="unread", why="The second reader gave no usable answer.")


def second_reading(model: Model, brief: Brief, items: Sequence[_Item]) -> list[Objection | None]:
    """For each item in turn, what stands against it. Only None is an approval."""
    # A writer's order gives keys away, as when each right statement comes before its wrong twin.
    mixed = sorted(range(len(items)), key=lambda index: _rank(json.dumps(_shown(items[index]))))
    found: dict[int, Objection | None] = {}
    unread = _UNANSWERED
    for part, start in enumerate(range(0, len(mixed), ITEMS_PER_CALL), 1):
        batch = mixed[start : start + ITEMS_PER_CALL]
        try:
            reply = model.complete(_prompt(brief, [items[index] for index in batch], part))
        except ModelFailed as failure:
            unread = Objection(fault="unread", why=failure.message)
            break
        except NoModel:
            break
        answers = _answers(reply.text)
        for number, index in enumerate(batch, 1):
            given = answers.get(number, [])
            found[index] = _objection(items[index], given[0]) if len(given) == 1 else _UNANSWERED
    return [found.get(index, unread) for index in range(len(items))]


def _prompt(brief: Brief, items: Sequence[_Item], part: int) -> Prompt:
    numbered = list(enumerate(items, 1))
    listing = (json.dumps({"n": n, **_shown(item)}, ensure_ascii=False) for n, item in numbered)
    paragraphs = [
        *([fenced("source", brief.source)] if brief.source else []),
        fenced("items", "\n".join(listing)),
        f'Answer items 1 to {len(items)}. Write "why" in {language_name(brief.language)}.',
    ]
    return Prompt(
        use_case=brief.use_case,
        purpose=brief.purpose,
        system=_TRANSLATION_SYSTEM if isinstance(items[0], Translated) else _SYSTEM,
        user="\n\n".join(paragraphs),
        labels=brief.labels | {"part": str(part)},
        max_tokens=200 + _TOKENS_PER_ITEM * len(items),
        temperature=0,
        agreement=json.dumps({"items": [{"n": n, **_key(item)} for n, item in numbered]}),
    )


def _shown(item: _Item) -> dict[str, object]:
    if isinstance(item, Translated):
        both = [{"original": was, "translation": now} for was, now in item.pairs]
        return {"language": language_name(item.into), "texts": both}
    shown: dict[str, object] = {"quote": item.quote} if item.quote else {}
    if isinstance(item, Claim):
        return shown | {"statement": item.text}
    name, texts = ("options", item.options) if isinstance(item, Choice) else ("steps", item.steps)
    lettered = dict(sorted(zip(_letters(texts), texts, strict=True)))
    return shown | {"question": item.question, name: lettered}


def _key(item: _Item) -> Mapping[str, object]:
    if isinstance(item, Translated):
        return {"verdict": "same"}
    if isinstance(item, Claim):
        return {"verdict": "follows" if item.holds else "contradicts"}
    if isinstance(item, Choice):
        return {"defensible": [_letters(item.options)[item.right]]}
    return {"order": _letters(item.steps)}


def _letters(texts: Sequence[str]) -> list[str]:
    """Each text's letter, which depends on its words and not on its place."""
    ranked = sorted(range(len(texts)), key=lambda index: _rank(texts[index]))
    return [ascii_uppercase[ranked.index(index)] for index in range(len(texts))]


def _rank(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()


def _answers(reply: str) -> dict[int, list[_Answer]]:
    answers = defaultdict(list)
    for answer in readable_entries(_Answer, reply, "items"):
        answers[answer.n].append(answer)
    return answers


def _objection(item: _Item, answer: _Answer) -> Objection | None:
    fault = _fault(item, answer)
    if fault == "unread":
        return _UNANSWERED
    return Objection(fault=fault, why=answer.why[:_LONGEST_REASON]) if fault else None


def _fault(item: _Item, answer: _Answer) -> Fault | None:
    if isinstance(item, Translated):
        verdicts: dict[str, Fault | None] = {"same": None, "differs": "contradicted"}
        return verdicts.get(answer.verdict.lower(), "unread")
    if isinstance(item, Claim):
        faults: dict[str, Fault | None] = {
            "follows": None if item.holds else "other_answer",
            "contradicts": "contradicted" if item.holds else None,
            "unsupported": "unsupported",
        }
        return faults.get(answer.verdict.lower(), "unread")
    letters = _letters(item.options if isinstance(item, Choice) else item.steps)
    named = answer.defensible if isinstance(item, Choice) else answer.order
    given = [letter.upper() for letter in named or ()]
    if named is None or not set(given) <= set(letters):
        return "unread"
    if not given:
        return "unsupported"
    if isinstance(item, Ordering):
        return None if given == letters else "other_answer"
    if letters[item.right] not in given:
        return "other_answer"
    return "several_answers" if len(set(given)) > 1 else None
