"""A draft cut into the parts that people edit one at a time, each put into words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal
from uuid import UUID

from skillnet.authoring.updates.carrying.traces import answers_of
from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses import courses, fixed_lessons, manual_updates, rule_accounts, topics
from skillnet.courses.modules import Exercise, Lesson, Module
from skillnet.courses.revisions import Revision
from skillnet.documents import library
from skillnet.exercises.items import BlanksKey, OrderKey

# A `place` is where a topic stands in the outline. A `rewrite` is a request for new questions.
Kind = Literal[
    "course",
    "topic",
    "place",
    "rewrite",
    "question",
    "fact",
    "examples",
    "module",
    "lesson",
    "exercise",
]
LESSON_KINDS: tuple[Kind, ...] = ("module", "lesson", "exercise")

# Of a field's differing lines, so that a reply stays small.
_MOST_SHOWN = 1000


class Named(Value):
    kind: Kind
    id: str
    # The topic that it belongs to.
    node_id: UUID | None = None
    title: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.node_id}:{self.id}"


class Part(Named):
    fields: dict[str, str]


class FieldChange(Value):
    field: str
    before: str
    after: str


class Change(Named):
    fate: Literal["added", "edited", "removed"]
    fields: list[FieldChange]
    by_name: str | None = None


def of_topics(tx: Tx, course_id: UUID) -> list[Part]:
    course = courses.as_drafted(tx, courses.require(tx, course_id))
    update = manual_updates.open_for(tx, course_id)
    new_manual = update and library.require(tx, update.new_document_id).filename
    left_out = len(rule_accounts.left_out(tx, course_id))
    settings = _words(
        intent_density=course.intent_density, new_manual=new_manual, left_out=left_out
    )
    found = [Part(kind="course", id="", title=course.title, fields=settings)]
    nodes = topics.working(tx, course_id)
    titles = {each.node.id: each.revision.title for each in nodes}
    for each in nodes:
        node = each.node
        place = _words(
            position=node.position,
            prerequisites=[titles.get(need, need) for need in node.prerequisite_ids],
            removed=node.archived,
            skill_id=node.skill_id,
        )
        found += _of_revision(each.revision)
        found.append(
            Part(kind="place", id="", node_id=node.id, title=titles[node.id], fields=place)
        )
    return found


def of_topic(tx: Tx, course_id: UUID, node_id: UUID) -> list[Part]:
    nodes = topics.working(tx, course_id, node_id)
    return [part for each in nodes for part in _of_revision(each.revision)]


def of_lessons(tx: Tx, course_id: UUID) -> list[Part]:
    def placed(kind: Kind, some: Sequence[Module | Lesson | Exercise], within: str) -> list[Part]:
        return [
            Part(
                kind=kind,
                id=str(each.id),
                title=each.title,
                fields=_words(
                    position=f"{within} {place}".strip(),
                    **each.model_dump(exclude={"id", "lessons", "exercises"}),
                ),
            )
            for place, each in enumerate(some, 1)
        ]

    modules = fixed_lessons.draft(tx, course_id)
    found = placed("module", modules, "")
    for module in modules:
        found += placed("lesson", module.lessons, module.title)
        for lesson in module.lessons:
            found += placed("exercise", lesson.exercises, "")
    return found


def changes_between(before: Sequence[Part], after: Sequence[Part]) -> list[Change]:
    old, new = ({part.key: part for part in parts} for parts in (before, after))
    changes = []
    for key, part in (old | new).items():
        was, now = (side[key].fields if key in side else {} for side in (old, new))
        if was != now:
            fate = "edited" if was and now else "added" if now else "removed"
            fields = [] if part.kind == "rewrite" else list(_differences(was, now))
            changes.append(Change(**dict(part) | {"fields": fields, "fate": fate}))
    return changes


def _of_revision(revision: Revision) -> Iterator[Part]:
    def part(kind: Kind, part_id: object, title: str, fields: dict[str, str]) -> Part:
        return Part(
            kind=kind, id=str(part_id), node_id=revision.node_id, title=title, fields=fields
        )

    text = dict(revision.text()) | {"mastery_threshold": float(revision.mastery_threshold)}
    text["source_parts"] = [f"{it.section} ({it.start}–{it.end})" for it in revision.source_parts]
    yield part("topic", "", revision.title, _words(**text, proof=revision.proof))
    if revision.preparation_id:
        yield part("rewrite", "", revision.title, _words(job=revision.preparation_id))
    quotes = {fact.id: fact.quote for fact in revision.pack.facts}
    for fact in revision.pack.facts:
        words = _words(text=fact.text, quote=fact.quote, topic=fact.topic, kind=fact.kind)
        yield part("fact", fact.id, fact.topic, words)
    for name in ("cases", "common_errors"):
        yield part("examples", name, revision.title, _words(**{name: getattr(revision.pack, name)}))
    for each in revision.questions:
        right, wrong = answers_of(each.item)
        if isinstance(key := each.item.key, OrderKey):
            right = [each.item.options[step] for step in key.correct_order]
        elif isinstance(key, BlanksKey):
            right = [" / ".join(blank) for blank in key.blanks]
        elif each.is_statement:
            right = [_worded(key.correct)]
        words = _words(
            question=each.item.question,
            right=right,
            wrong=sorted(wrong),
            slot=each.slot,
            point=each.point,
            quote=quotes.get(each.fact_id),
        )
        yield part("question", each.id, each.item.question, words)


def _differences(was: Mapping[str, str], now: Mapping[str, str]) -> Iterator[FieldChange]:
    for field in {**was, **now}:
        before, after = was.get(field, ""), now.get(field, "")
        if before != after:
            yield FieldChange(field=field, before=_only(before, after), after=_only(after, before))


def _only(text: str, other: str) -> str:
    """Its lines that the other lacks; all of them where only their order differs."""
    lines, others = text.splitlines(), set(other.splitlines())
    shown = lines if set(lines) == others else [line for line in lines if line not in others]
    return "\n".join(shown)[:_MOST_SHOWN]


def _words(**fields: object) -> dict[str, str]:
    return {name: _worded(value) for name, value in fields.items()}


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "✓" if value else "✗"
    if isinstance(value, dict):
        return "\n".join(f"{name}: {_worded(inner)}" for name, inner in sorted(value.items()))
    if isinstance(value, list | tuple):
        return "\n".join(map(_worded, value))
    return "" if value is None else str(value)
