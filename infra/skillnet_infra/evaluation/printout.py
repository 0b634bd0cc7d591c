"""A report as a person reads it."""

from collections.abc import Iterator, Mapping

from skillnet.base.values import Value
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
    "middle": "Middling length",
    "copier": "Most like the lesson",
}
_CUES = {
    "length": "By length",
    "absolutes": "By “never” and “always”",
    "negation": "By “not”",
    "leniency": "By permissions",
    "copier": "By likeness to the lesson",
}
_MISTAKES = {
    "dropped_not": "A dropped “not”",
    "changed_figure": "A changed figure",
    "invented_rule": "An invented rule",
    "wrong_key": "A wrong key",
    "two_right": "Two right options",
}
_PURPOSES = {"generation": "Authoring", "runtime_fast": "Lessons", "runtime_heavy": "Heavy lessons"}


def printout(report: Report) -> str:
    parts = (
        (caveat.message for caveat in report.caveats),
        _scope(report),
        _rates(report),
        _guessers(report),
        _statements(report),
        (warning.message for warning in report.guessers.warnings),
        _second_reader(report),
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
        yield _line(_RATES[name], rate)
    for step, causes in report.failures.items():
        if causes:
            yield f"Unusable {step}: " + ", ".join(f"{n} {cause}" for cause, n in causes.items())


def _second_reader(report: Report) -> Iterator[str]:
    if reader := report.second_reader:
        yield "The second reader, on mistakes planted in items on the sample manuals"
        yield _line("Mistakes caught", reader.mistakes_caught)
        for mistake, rate in reader.caught_by_mistake.items():
            yield _line(f"  {_MISTAKES[mistake]}", rate)
        yield _line("Sound items refused", reader.sound_refused)
        yield _line("Items left unread", reader.unread)


def _line(label: str, rate: Rate) -> str:
    return f"{label:<28}{_percent(rate):>5}  {rate.count} of {rate.of}"


def _percent(rate: Rate) -> str:
    """Rounded down, so that only a perfect result reads 100%."""
    return f"{100 * rate.count // rate.of}%" if rate.of else "-"


def _guessers(report: Report) -> Iterator[str]:
    scores = report.guessers
    if not scores.questions:
        yield "There are no multiple-choice questions to guess at."
        return
    yield f"Guessing at {scores.questions} multiple-choice questions, where chance is 25%"
    yield from _shares(scores, _GUESSERS)


def _statements(report: Report) -> Iterator[str]:
    scores = report.guessers.statements
    if scores.count:
        yield f"Judging {scores.count} statements, where chance is 50%"
        yield from _shares(scores, _CUES)


def _shares(scores: Value, labels: Mapping[str, str]) -> Iterator[str]:
    for name, label in labels.items():
        if (share := getattr(scores, name)) is not None:
            yield f"{label:<28}{share:>5.0%}"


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
