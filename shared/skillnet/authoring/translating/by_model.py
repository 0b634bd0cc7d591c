"""Asking a model to translate some segments, and the second reader to compare the two texts."""

import json
from collections.abc import Sequence
from uuid import UUID

from skillnet.authoring.translating import checks
from skillnet.authoring.translating.desk import Desk
from skillnet.authoring.translating.inventory import Placed
from skillnet.base.languages import language_name
from skillnet.base.llm import second_reader
from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Model, Prompt
from skillnet.base.llm.json_answers import Entry, Text, Texts, readable_entries
from skillnet.base.text import composed
from skillnet.courses.translations.store import Stored

_MOST_EXAMPLES = 30
_LONGEST_EXAMPLE = 200

_SYSTEM = f"""\
You translate a company's training course. Staff are certified on your words, so say exactly what \
the original says, in the plain words that a worker uses. {FENCE_RULE}

- Keep every "not", "never", "must", "may", "and", "or", condition and exception, and who does what.
- Keep each figure, in digits if it is in digits, with the decimal and thousands signs of your \
language. Convert nothing. Leave symbols such as kg, °C, % and $ as they are.
- Many statements and options are wrong on purpose. Translate them as they stand, and as well as \
the right ones. Texts that differ must still differ.
- Keep each ____, and their order. A text that fills one must fit it in your sentence.
- Keep Markdown marks, addresses and names. Use one word for one thing throughout.
- "refused" says what was wrong with your last try.

Each segment has an "id" and "texts". Give as many texts as it has, in the same order. Answer with \
one JSON object and nothing else:
{{"segments": [{{"id": "3fa85f64", "texts": ["…"]}}]}}"""


class _Answer(Entry):
    id: Text
    texts: Texts


def translated(model: Model, opened: Desk, batch: Sequence[Placed]) -> dict[UUID, dict[str, str]]:
    """Those that the answer gives whole."""
    reply = model.complete(_prompt(opened, batch))
    answers = {
        answer.id: answer.texts for answer in readable_entries(_Answer, reply.text, "segments")
    }
    return {
        it.id: dict(zip(_texts(it), map(composed, texts), strict=True))
        for it in batch
        if len(texts := answers.get(_name(it), [])) == len(it.segment.texts)
    }


def read(model: Model, opened: Desk, batch: Sequence[Placed]) -> tuple[list[Stored], str | None]:
    """Those that the reader judged, with its finding, and why any other stays unread."""
    brief = second_reader.Brief(
        use_case="translation_reader",
        purpose="generation",
        language=opened.course.language,
        labels={"language": opened.into.language, "about": batch[0].part},
    )
    items = [
        second_reader.Translated(
            into=opened.into.language,
            pairs=tuple(checks.to_compare(it.segment, opened.pairs(it.id))),
        )
        for it in batch
    ]
    judged, unread = [], None
    for placed, found in zip(batch, second_reader.second_reading(model, brief, items), strict=True):
        row = opened.stored[placed.id]
        if found is None:
            judged.append(row.but(reading="passed"))
        elif found.fault == "unread":
            unread = found.why
        else:
            judged.append(row.but(reading="doubted", objection=found.why))
    return judged, unread


def _prompt(opened: Desk, batch: Sequence[Placed]) -> Prompt:
    listing = [json.dumps(_shown(opened, it), ensure_ascii=False) for it in batch]
    was, into = language_name(opened.course.language), language_name(opened.into.language)
    paragraphs = [
        fenced("course and part", f"{opened.course.title}\n{batch[0].part}"),
        fenced("translated earlier", "\n".join(_examples(opened, batch[0].part))),
        fenced("segments", "\n".join(listing)),
        f"Translate the {len(batch)} segments from {was} into {into}.",
    ]
    return Prompt(
        use_case="translation",
        purpose="generation",
        system=_SYSTEM,
        user="\n\n".join(paragraphs),
        labels={"language": opened.into.language, "about": batch[0].part},
        # Some scripts take a token or more for each letter.
        max_tokens=500 + sum(map(len, listing)),
        temperature=0,
    )


def _shown(opened: Desk, placed: Placed) -> dict[str, object]:
    shown: dict[str, object] = {"id": _name(placed), "texts": _texts(placed)}
    if row := opened.stored.get(placed.id):
        faults = (it.message for it in opened.faults(placed.id))
        shown["refused"] = " ".join([*faults, row.objection]).strip()
    return shown


def _examples(opened: Desk, part: str) -> list[str]:
    """Of the same topic's own text, so that its questions use the words that it teaches."""
    rows = (
        opened.stored[it.id]
        for it in opened.placed.values()
        if it.part == part and it.segment.kind == "text" and it.id in opened.stored
    )
    sound = (row for row in rows if row.approved_at or row.reading == "passed")
    pairs = (pair for row in sound for pair in row.pairs.items())
    return [f"{was} = {now}" for was, now in pairs if len(was) <= _LONGEST_EXAMPLE][:_MOST_EXAMPLES]


def _texts(placed: Placed) -> list[str]:
    """In an order that says nothing of a key, and that no shuffle changes."""
    first, *rest = texts = placed.segment.texts
    if placed.segment.kind == "statements":
        return sorted(texts)
    return [first, *sorted(rest)] if placed.segment.kind == "question" else list(texts)


def _name(placed: Placed) -> str:
    return placed.id.hex[:8]
