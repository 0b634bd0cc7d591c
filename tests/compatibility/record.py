"""Records what a release promises: `python -m tests.compatibility.record`.

It writes the OpenAPI document, and a data set: a backup of the demo while people use it, with the
replies that they got. Both are named after the latest migration. A data set is never written again.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from skillnet_functions.http.openapi import document
from skillnet_infra.assets import FIXTURES
from skillnet_infra.commands.demo import FIXTURE_MODEL
from tests.compatibility.history import History
from tests.support.stage import SKILLNET, RunningStage

RELEASED = Path(__file__).parent / "released"
# Only the release of schema 0018 writes these, and its data sets fill them.
NO_LONGER_WRITTEN = {"proofs", "certified_lessons", "lesson_completions"}


def record(folder):
    backup = folder / "backup.zip"
    answers = shutil.copytree(FIXTURES / "answers", folder / "answers")
    (answers / "explain.txt").write_text("use_case: explain\n---\nA word of the trade.")
    model = FIXTURE_MODEL | {"LLM_FIXTURE_DIR": answers}
    with RunningStage(folder, ("demo", "--no-browser"), **model) as stage:
        history = History(stage)
        history.make()
        replies = history.replies()
        with history.tab_open():
            subprocess.run([SKILLNET, "backup", backup, "--data", stage.data], check=True)
    with ZipFile(backup, "a", ZIP_DEFLATED) as archive:
        archive.writestr("replies.json", json.dumps(replies))
        manifest = json.loads(archive.read("manifest.json"))
    empty = {table for table, rows in manifest["tables"].items() if not rows} - NO_LONGER_WRITTEN
    assert not empty, f"Have history.py fill {empty}."
    revision = manifest["revision"]
    with (RELEASED / f"data-{revision}.zip").open("xb") as kept:
        kept.write(backup.read_bytes())
    described = json.dumps(document(), separators=(",", ":"))
    (RELEASED / f"openapi-{revision}.json").write_text(described + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(scratch))
