"""File locks, which the system frees however their holder ends."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillnet.base.errors import Conflict


def try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    with (folder / "lock").open("a") as file:
        if not try_lock(file.fileno()):
            raise Conflict(
                "data_folder_in_use",
                f"Another SkillNet is using {folder}: stop it, or choose another with --data.",
            )
        yield


@contextmanager
def turn_at(lock: Path) -> Iterator[None]:
    """Wait until no other process holds this lock."""
    with lock.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
