"""Fixtures on disk: answers written for a use case and labels, and recordings of real ones."""

import hashlib
import re
from pathlib import Path
from typing import Literal
from uuid import uuid4

from pydantic import ConfigDict, Field, ValidationError

from skillnet.base.llm.failures import Cause
from skillnet.base.llm.interface import Prompt, Reply
from skillnet.base.text import fold
from skillnet.base.values import Value

_RULE = re.compile(r"^---[ \t]*(?:\n|\Z)", re.MULTILINE)


class BadFixture(Exception):
    """A file among the fixtures cannot be read as one."""


class Fixture(Value):
    model_config = ConfigDict(extra="forbid")

    use_case: str
    labels: dict[str, str] = Field(default_factory=dict)
    text: str
    # For tests: after so many characters, fall silent for some seconds, or fail.
    after: int = 0
    stall: float = 0
    fail: Cause | None = None
    # In place of a text: a second reader who reads nothing, and agrees with written fixtures.
    stand_in: Literal["agreeing_reader"] | None = None

    def answers(self, prompt: Prompt) -> bool:
        return self.use_case == prompt.use_case and all(
            name in prompt.labels and fold(prompt.labels[name]) == fold(value)
            for name, value in self.labels.items()
        )


class _Recording(Value):
    prompt: Prompt
    reply: Reply


def prompt_hash(prompt: Prompt) -> str:
    return hashlib.sha256(f"{prompt.system}\0{prompt.user}".encode()).hexdigest()[:16]


def find_fixture(folder: Path, prompt: Prompt) -> Fixture | None:
    """The recording of this very prompt, else the written answer with the most labels."""
    recorded = _recording_path(folder, prompt)
    if recorded.exists():
        recording = _Recording.model_validate_json(recorded.read_bytes())
        return Fixture(use_case=prompt.use_case, text=recording.reply.text)
    written = (read_fixture(path) for path in sorted(folder.rglob("*.txt")))
    fitting = [fixture for fixture in written if fixture.answers(prompt)]
    return max(fitting, key=lambda fixture: len(fixture.labels), default=None)


def read_fixture(path: Path) -> Fixture:
    """Lines of `name: value`, a line `---`, then the answer as the model would write it."""
    header, *body = _RULE.split(path.read_text(encoding="utf-8-sig"), maxsplit=1)
    lines = [line.partition(":") for line in header.splitlines() if line.strip()]
    if not body or not all(colon for _, colon, _ in lines):
        raise BadFixture(f"{path} must start with lines of `name: value`, then a line `---`.")
    fields: dict[str, object] = {"text": body[0]}
    labels = {}
    for name, value in ((name.strip(), value.strip()) for name, _, value in lines):
        if name == "use_case" or name.startswith("@"):
            fields[name.removeprefix("@")] = value
        else:
            labels[name] = value
    try:
        return Fixture.model_validate(fields | {"labels": labels})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise BadFixture(f"{path}, {error['loc'][0]}: {error['msg']}.") from invalid


def record(folder: Path, prompt: Prompt, reply: Reply) -> None:
    path = _recording_path(folder, prompt)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Several workers record at once, and none may read half a file.
    draft = path.with_suffix(f".{uuid4().hex}")
    draft.write_text(_Recording(prompt=prompt, reply=reply).model_dump_json(indent=2), "utf-8")
    draft.replace(path)


def _recording_path(folder: Path, prompt: Prompt) -> Path:
    return folder / "recorded" / f"{prompt_hash(prompt)}.json"
