"""The figures of an evaluation. `Report` is the shape of `skillnet eval --json`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from statistics import median
from typing import get_args

from skillnet.authoring.guessing import Bank, Guessability, guessability
from skillnet.base.llm.fixtures import is_fixture
from skillnet.base.llm.interface import Call, Purpose
from skillnet.base.values import Notice, Score, Value
from skillnet.learning.lessons.brief import Origin
from skillnet_infra.evaluation.planting import Mistake, Verdict
from skillnet_infra.evaluation.trial import LessonOutcome, ManualOutcome


class Rate(Value):
    count: int
    of: int
    # None when there was nothing to count.
    share: float | None


class Rates(Value):
    outlines_usable: Rate
    quotes_found: Rate
    nodes_ready: Rate
    lessons_first_try: Rate
    lessons_repaired: Rate
    lessons_fallback: Rate
    lessons_from_source: Rate
    required_facts_taught: Rate


class SecondReader(Value):
    mistakes_caught: Rate
    caught_by_mistake: dict[Mistake, Rate]
    sound_refused: Rate
    unread: Rate


class Usage(Value):
    calls: int
    failed_calls: int
    tokens_in: int
    tokens_out: int
    cost_usd: Score
    unpriced_tokens: int
    seconds: float


class ManualSummary(Value):
    name: str
    nodes_proposed: int
    nodes_measured: int


class Report(Value):
    # By purpose; None is the source alone.
    models: dict[Purpose, str | None]
    # What a reader must know before trusting the figures.
    caveats: tuple[Notice, ...]
    manuals: tuple[ManualSummary, ...]
    rates: Rates
    guessers: Guessability
    # None with no model.
    second_reader: SecondReader | None
    # By step, how often each cause made the model's work unusable.
    failures: dict[str, dict[str, int]]
    usage: Usage
    usage_by_use_case: dict[str, Usage]
    median_lesson_seconds: float | None
    seconds: float


def report_on(
    manuals: Sequence[ManualOutcome],
    verdicts: Sequence[Verdict],
    models: Mapping[Purpose, str | None],
    calls: Sequence[Call],
    seconds: float,
) -> Report:
    nodes = [node for manual in manuals for node in manual.nodes]
    lessons = [lesson for node in nodes for lesson in node.lessons]

    def of_origin(origin: Origin) -> Rate:
        return _share_true(each.lesson.origin == origin for each in lessons)

    return Report(
        models=dict(models),
        caveats=tuple(_caveats(manuals, models, calls)),
        manuals=tuple(ManualSummary(nodes_measured=len(m.nodes), **dict(m)) for m in manuals),
        rates=Rates(
            outlines_usable=_share_true(not manual.outline_failure for manual in manuals),
            quotes_found=_share_true(found for node in nodes for found in node.quotes_found),
            nodes_ready=_share_true(node.ready for node in nodes),
            lessons_first_try=of_origin("model"),
            lessons_repaired=of_origin("repaired"),
            lessons_fallback=of_origin("fallback"),
            lessons_from_source=of_origin("source"),
            required_facts_taught=_taught(lessons),
        ),
        guessers=guessability(
            *(Bank(node.questions, node.rules, node.from_source) for node in nodes)
        ),
        second_reader=_second_reader(verdicts) if verdicts else None,
        failures={
            "outlines": _tally(manual.outline_failure for manual in manuals),
            "nodes": _tally(node.failure for node in nodes),
            "lessons": _tally(each.lesson.fallback_cause for each in lessons),
        },
        usage=_usage(calls),
        usage_by_use_case={
            use_case: _usage([call for call in calls if call.use_case == use_case])
            for use_case in dict.fromkeys(call.use_case for call in calls)
        },
        median_lesson_seconds=round(median(e.seconds for e in lessons), 2) if lessons else None,
        seconds=round(seconds, 2),
    )


def _second_reader(verdicts: Sequence[Verdict]) -> SecondReader:
    return SecondReader(
        mistakes_caught=_share_true(each.is_refused for each in verdicts if each.mistake),
        caught_by_mistake={
            mistake: _share_true(each.is_refused for each in verdicts if each.mistake == mistake)
            for mistake in get_args(Mistake)
        },
        sound_refused=_share_true(each.is_refused for each in verdicts if not each.mistake),
        unread=_share_true(each.is_unread for each in verdicts),
    )


def _rate(count: int, of: int) -> Rate:
    return Rate(count=count, of=of, share=count / of if of else None)


def _share_true(verdicts: Iterable[bool]) -> Rate:
    tally = Counter(verdicts)
    return _rate(tally[True], tally.total())


def _taught(lessons: Sequence[LessonOutcome]) -> Rate:
    """A fallback states every fact, so counting it would reward a model for failing."""
    written = [each for each in lessons if each.lesson.origin != "fallback"]
    required = sum(each.required_facts for each in written)
    return _rate(required - sum(len(each.lesson.added_fact_ids) for each in written), required)


def _tally(causes: Iterable[str | None]) -> dict[str, int]:
    return dict(Counter(filter(None, causes)).most_common())


def _usage(calls: Sequence[Call]) -> Usage:
    return Usage(
        calls=len(calls),
        failed_calls=sum(call.error_code is not None for call in calls),
        tokens_in=sum(call.tokens_in for call in calls),
        tokens_out=sum(call.tokens_out for call in calls),
        cost_usd=sum((call.cost_usd or 0 for call in calls), Decimal(0)),
        unpriced_tokens=sum(call.unpriced_tokens for call in calls),
        seconds=sum(call.duration_ms for call in calls) / 1000,
    )


def _caveats(
    manuals: Sequence[ManualOutcome], models: Mapping[Purpose, str | None], calls: Sequence[Call]
) -> Iterator[Notice]:
    names = dict.fromkeys(filter(None, models.values()))
    if not names:
        yield Notice(
            code="source_alone",
            message="No model is set: these figures come from the source alone.",
        )
    elif not models["generation"]:
        yield Notice(
            code="authoring_from_source",
            message="LLM_MODEL is not set: facts and questions come from the source alone.",
        )
    for name in names:
        answered = [call for call in calls if call.model == name and not call.error_code]
        if is_fixture(name):
            yield Notice(
                code="fixtures",
                message=f"The figures for {name} come from fixtures: stored answers, not a live "
                "model. They test SkillNet's checks, and say nothing of a model's speed or cost.",
            )
        elif _usage(answered).unpriced_tokens:
            yield Notice(
                code="no_price", message=f"No price is listed for {name}. Set one in LLM_PRICES."
            )
    if any(m.outline_failure or any(node.failure for node in m.nodes) for m in manuals):
        yield Notice(
            code="source_stood_in",
            message="Where the model's outline or facts were unusable, the next step worked on "
            "the source's. Those are not credited to the model.",
        )
