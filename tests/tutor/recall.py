"""How often a search with no key shows the right passage among its first three.

    python -m tests.tutor.recall MANUAL QUESTIONS [MANUAL QUESTIONS …]

QUESTIONS is a JSON list of `question` and `quote`: words of the passage that answers it, or null if
the manual does not. It asks through the API of a local stage with no LLM_MODEL.
"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from skillnet.base.text import has_phrase
from skillnet.learning.tutor.replies import SILENT, UNSURE
from tests.support.asking import ask, reader_of, until_embedded
from tests.support.company import Company
from tests.support.stage import RunningStage


def outcomes(stage, manual, questions):
    """Each question with its outcome."""
    reader = reader_of(Company.found(stage), manual.name, manual.read_bytes())
    # So that the replies' own words are English, whatever the manual's language.
    reader.call("PATCH", "/users/me", {"language": "en"})
    until_embedded(stage)
    for asked in json.loads(questions.read_bytes()):
        stage.sql("DELETE FROM rate_counts")
        yield asked["question"], _outcome(ask(stage, reader, asked["question"]), asked["quote"])


def _outcome(reply, quote):
    if reply["note"].startswith(SILENT):
        told = ", told that it is not covered"
    else:
        told = ", with a warning" if reply["note"] == UNSURE else ""
    if quote is None:
        return f"unanswerable{told or ', not told'}"
    found = any(has_phrase(source["quote"], quote) for source in reply["citations"][:3])
    return f"answerable: {'found' if found else 'missed'}{told}"


def main(paths):
    with (
        tempfile.TemporaryDirectory(prefix="skillnet-recall-") as folder,
        RunningStage(folder, LLM_MODEL="") as stage,
    ):
        print(stage.http().get("/api/v1/health").json()["embeddings"]["model"])
        for manual, questions in zip(paths[::2], paths[1::2], strict=True):
            counts = Counter(outcome for _, outcome in outcomes(stage, manual, questions))
            print(questions.name, *(f"{n:4} {it}" for it, n in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
