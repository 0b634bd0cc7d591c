"""A report as a person reads it."""

from collections.abc import Iterator

from skillnet_infra.evaluation.report import Rate, Report, Usage

_RATES = {
    "outlines_usable": "Outlines usable",
    "quotes_found": "Quotes found",
    "nodes_ready": "Nodes ready",
    "lessons_first_try": "Lessons, first try",
    "lessons_repaired": "Lessons, repaired",
    "lessons_fallback": "Lessons, fallback",
    "lessons_from_source": "Lessons from the source",
    "required_facts_taught": "Required facts taught",
}
_GUESSERS = {
    "longest": "Longest option",
    "shortest": "Shortest option",
    "fixed_position": "Best fixed position",
    "shared_words": "Most words of the question",
}
_PURPOSES = {"generation": "Authoring", "runtime_fast": "Lessons", "runtime_heavy": "Heavy lessons"}


def printout(report: Report) -> str:
    parts = (
        (caveat.message for caveat in report.caveats),
        _scope(report),
        _rates(report),
        _guessers(report),
        _usage(report),
    )
    return "\n\n".join(filter(None, map("\n".join, parts)))


def _scope(report: Report) -> Iterator[str]:
    for purpose, model in report.models.items():
        yield f"{_PURPOSES[purpose]}: {model or 'the source alone'}"
    for manual in report.manuals:
        yield f"{manual.name}: {manual.nodes_measured} of {manual.nodes_proposed} nodes"


def _rates(report: Report) -> Iterator[str]:
    for name, rate in report.rates:
        yield f"{_RATES[name]:<28}{_percent(rate):>5}  {rate.count} of {rate.of}"
    for step, causes in report.failures.items():
        if causes:
            yield f"Unusable {step}: " + ", ".join(f"{n} {cause}" for cause, n in causes.items())


def _percent(rate: Rate) -> str:
    """Rounded down, so that only a perfect result reads 100%."""
    return f"{100 * rate.count // rate.of}%" if rate.of else "-"


def _guessers(report: Report) -> Iterator[str]:
    scores = report.guessers
    if not scores.questions:
        yield "There are no multiple-choice questions to guess at."
        return
    yield f"Guessing at {scores.questions} multiple-choice questions, where chance is 25%"
    for name, label in _GUESSERS.items():
        yield f"{label:<28}{getattr(scores, name):>5.0%}"
    yield from (warning.message for warning in scores.warnings)


def _usage(report: Report) -> Iterator[str]:
    if report.usage.calls:
        yield _row("Model use", "Calls", "Failed", "Tokens in", "Tokens out", "Seconds", "Cost")
        for name, usage in (*report.usage_by_use_case.items(), ("total", report.usage)):
            yield _row(name, *_cells(usage))
    yield f"Time: {report.seconds:.1f} s in all"
    if report.median_lesson_seconds is not None:
        yield f"Median lesson: {report.median_lesson_seconds:.1f} s"


def _cells(usage: Usage) -> Iterator[str]:
    counts = (usage.calls, usage.failed_calls, usage.tokens_in, usage.tokens_out)
    yield from (f"{count:,}" for count in counts)
    yield f"{usage.seconds:.1f}"
    yield "unknown" if usage.unpriced_tokens else f"${usage.cost_usd:.4f}"


def _row(name: str, *cells: str) -> str:
    return f"{name:<17}" + "".join(f"{cell:>11}" for cell in cells)
