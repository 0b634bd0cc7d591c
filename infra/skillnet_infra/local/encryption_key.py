"""The key to a local stage's secrets: a file in its data folder, and one beside each backup."""

import secrets
from pathlib import Path

_NAME = "encryption.key"


def of_stage(data: Path) -> str:
    """Made at the first start."""
    if not (data / _NAME).exists():
        _write(data / _NAME, secrets.token_urlsafe(48))
    return (data / _NAME).read_text().strip()


def beside(backup: Path) -> Path:
    """Not inside it, so that a copy of the backup alone gives no secret away."""
    return backup.with_name(f"{backup.name}.key")


def back_up(data: Path, backup: Path) -> None:
    _write(beside(backup), of_stage(data))


def restore(backup: Path, data: Path) -> None:
    if beside(backup).exists():
        _write(data / _NAME, beside(backup).read_text())


def _write(path: Path, key: str) -> None:
    draft = path.with_name(f".{path.name}.unfinished")
    draft.touch(mode=0o600)
    draft.write_text(key)
    draft.replace(path)
