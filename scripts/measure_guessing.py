"""Measures what simple tricks score on the courses that these manuals make with no model.

python scripts/measure_guessing.py MANUAL...
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from skillnet.authoring.from_source import material, outline
from skillnet.authoring.guessing import Bank, guessability
from skillnet.authoring.tricks import ON_OPTIONS, ON_STATEMENTS
from skillnet.documents.reading import read_manual


def _banks(path: Path) -> Iterator[Bank]:
    reading = read_manual(path.name, path.read_bytes())
    for node in outline(reading.sections, reading.language, 3).nodes:
        topic = node.topic(reading.language, reading.sections)
        yield Bank(material(topic, reading.sections).questions, recall=True)


def _line(name: str, banks: list[Bank]) -> str:
    scores = guessability(*banks)
    picks = ", ".join(f"{trick} {getattr(scores, trick):.0%}" for trick in ON_OPTIONS)
    cues = ", ".join(f"{cue} {getattr(scores.statements, cue):.0%}" for cue in ON_STATEMENTS)
    return (
        f"{name}\n  {scores.questions} four-option questions: {picks}"
        f"\n  {scores.statements.count} statements: {cues}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manuals", nargs="+", type=Path)
    courses = {path.name: list(_banks(path)) for path in parser.parse_args().manuals}
    courses["All"] = [bank for banks in courses.values() for bank in banks]
    for name, banks in courses.items():
        print(_line(name, banks))


if __name__ == "__main__":
    main()
