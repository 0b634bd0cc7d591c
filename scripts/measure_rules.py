"""Measures how many of a manual's duties a course made with no model teaches and tests.

    python scripts/measure_rules.py [--missed] MANUAL...

The duties are counted here, by a few words and a naive split, and never by the product's finder.
"""

import argparse
import re
import time
from collections.abc import Iterator
from pathlib import Path
from uuid import uuid4

from skillnet.authoring.from_source import material, outline
from skillnet.authoring.rules import facts_of, find_rules
from skillnet.documents.reading import read_manual
from skillnet.documents.sections import Reading
from skillnet.learning.lessons.brief import Brief, Subject
from skillnet.learning.lessons.writing import fallback_lesson

_DUTY = re.compile(
    r"(?i)\b(?:must|shall|never|prohibited|forbidden|mandatory|(?:is|are) required|may not"
    r"|not (?:allowed|permitted)|deben?|deberán?|(?:tienen?|tendrán?|hay) que|prohibid[oa]s?"
    r"|obligatori[oa]s?|nunca)\b|^(?:do not|don[’']t|always)\b"
)
_BREAK = re.compile(r"(?<=[.!?])\s+(?=[A-ZÁÉÍÓÚ¿(])|\n| \| ")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.replace("\\n", " ")).lower()


def _duties(reading: Reading) -> Iterator[tuple[str, str]]:
    """Each with its section's key. Covers and references count too."""
    for section in reading.sections:
        for block in section.blocks:
            for sentence in _BREAK.split(block.text):
                if _DUTY.search(sentence) and not sentence.endswith("?"):
                    yield section.key, sentence


def _measure(path: Path, show_missed: bool) -> None:
    start = time.process_time()
    reading = read_manual(path.name, path.read_bytes())
    read = time.process_time()
    sections, language = reading.sections, reading.language
    rules = find_rules(sections, language)
    cost = (time.process_time() - read) / (read - start)
    nodes = outline(sections, language, 3).nodes
    taught = dict.fromkeys((section.key for section in sections), "")
    tested, confirmed = dict(taught), 0
    for node in nodes:
        own = [it for it in rules if it.section in node.source_headings]
        facts = facts_of([rule for rule in own if rule.stands_in(node.source_parts)])
        topic = node.topic(language, sections).but(rules=facts)
        made = material(topic, sections)
        brief = Brief(revision_id=uuid4(), pack_hash="", language=language)
        lesson = fallback_lesson(brief, Subject(topic=topic, pack=made.pack), "no_model")
        for key in node.source_headings:
            taught[key] += _letters(lesson.program)
        confirmed += made.proof == "confirm"
        for fact in made.pack.required if made.proof == "check" else ():
            tested[fact.section] += _letters(fact.quote)
    duties = list(_duties(reading))
    untaught, untested = (
        [sentence for key, sentence in duties if _letters(sentence) not in texts[key]]
        for texts in (taught, tested)
    )
    print(
        f"| {path.name} | {len(nodes)} ({confirmed}) | {len(rules)} | {len(duties)} "
        f"| {len(duties) - len(untaught)} | {len(duties) - len(untested)} | {cost:.2f} |"
    )
    for sentence in untested if show_missed else ():
        print("   ", "not taught:" if sentence in untaught else "not tested:", sentence[:160])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manuals", nargs="+", type=Path)
    parser.add_argument("--missed", action="store_true", help="print each duty that is not tested")
    arguments = parser.parse_args()
    print("| Manual | Topics (confirmed) | Rules | Duties | Taught | Tested | Finding ÷ reading |")
    for path in arguments.manuals:
        _measure(path, arguments.missed)


if __name__ == "__main__":
    main()
