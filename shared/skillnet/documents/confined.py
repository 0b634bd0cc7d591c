"""Opening a PDF in a process of its own, within a limit of memory and of time.

Nothing short of opening a PDF tells what its streams unpack to, and pdfium can neither be
interrupted nor survive a lack of memory. In the worker itself, that would end no job.
"""

import json
import logging
import math
import os
import resource
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import TracebackType

from skillnet.base.errors import Invalid, Refusal, TooLarge
from skillnet.base.values import Notice, Value
from skillnet.documents.formats import MEGABYTE, MOST_UNZIPPED_BYTES, format_of
from skillnet.documents.identifying import with_language
from skillnet.documents.sections import Reading

# About four times what the longest manual allowed takes, and a third of the worker's.
MOST_MEMORY_BYTES = 1024 * MEGABYTE
# What the worker has for a manual: its function's 300, less the time to store what it read.
MOST_SECONDS = 270
# Pictures are skipped after this share of the time, so that the text is still read to its end.
_PICTURES_SHARE = 0.7

_REFUSED = 3
# How pdfium ends when it is given no more memory, depending on the processor.
_OUT_OF_MEMORY = (-signal.SIGABRT, -signal.SIGTRAP, -signal.SIGILL)
_STUCK_OR_CRASHED = (-signal.SIGALRM, -signal.SIGSEGV)


def read_confined(
    filename: str, data: bytes, seconds: float = MOST_SECONDS, pictures: Path | None = None
) -> Reading:
    """What `read_manual` gives or refuses, with the pictures left in the folder `pictures`."""
    folder = str(pictures) if pictures else None
    if format_of(filename) != "pdf":
        # The other formats, and the pictures in them, are measured before they are parsed.
        return with_language(_read(data, filename, seconds * _PICTURES_SHARE, folder))
    wishes = {"filename": filename, "picture_seconds": seconds * _PICTURES_SHARE, "folder": folder}
    read = run_confined(_read, data, seconds, **wishes)
    # Out here, so that the model is loaded once and takes none of the reader's memory.
    return with_language(Reading.model_validate_json(read))


def run_confined(
    task: Callable[..., Value], data: bytes, seconds: float, /, **arguments: object
) -> bytes:
    """The JSON of `task(data, **arguments)`. The arguments travel as JSON too."""
    call = json.dumps([task.__module__, task.__name__, arguments])
    numbers = (os.getpid(), MOST_MEMORY_BYTES, max(1, math.ceil(seconds)))
    child = subprocess.run(
        [sys.executable, "-P", "-m", __name__, call, *map(str, numbers)],
        input=data,
        stdout=subprocess.PIPE,
        # Lambda adds the function's and the layers' folders only after Python has started.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        check=False,
    )
    if child.returncode == _REFUSED:
        cause = Notice.model_validate_json(child.stdout)
        refusal = Refusal(cause.code, cause.message)
        refusal.status = int(cause.params["status"])
        raise refusal
    if child.returncode in _OUT_OF_MEMORY:
        raise TooLarge(
            "unzipped_too_large",
            f"Unpacked, the file is over the limit of {MOST_UNZIPPED_BYTES // MEGABYTE} MB. "
            "Split it, or save it with simpler drawings.",
        )
    if child.returncode in _STUCK_OR_CRASHED:
        raise Invalid(
            "damaged_file",
            "The file could not be read to its end: it is damaged, or too intricate. "
            "Save it again, or split it.",
        )
    child.check_returncode()
    return child.stdout


def _read(data: bytes, filename: str, picture_seconds: float, folder: str | None) -> Reading:
    # The sweeper imports this module too, and has no parsers.
    from skillnet.documents.reading import read_into
    from skillnet.documents.reading.album import Album

    return read_into(Album(Path(folder) if folder else None, picture_seconds), filename, data)


def _run_on_standard_input(call: str, worker: int, memory_bytes: int, seconds: int) -> int:
    # Standard error is the worker's log, and a message may quote the manual.
    sys.excepthook = _log_kind_and_place
    logging.disable()
    threading.Thread(target=_end_with, args=(worker,), daemon=True).start()
    signal.alarm(seconds)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # macOS refuses such a limit.
    if sys.platform == "linux":
        _, allowed = resource.getrlimit(resource.RLIMIT_DATA)
        most = memory_bytes if allowed == resource.RLIM_INFINITY else min(memory_bytes, allowed)
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    module, name, arguments = json.loads(call)
    outcome: Value
    try:
        outcome = getattr(import_module(module), name)(sys.stdin.buffer.read(), **arguments)
    except Refusal as refusal:
        outcome = Notice(
            code=refusal.code, message=refusal.message, params={"status": refusal.status}
        )
    except MemoryError:
        os.abort()
    sys.stdout.buffer.write(outcome.model_dump_json().encode())
    return _REFUSED if isinstance(outcome, Notice) else 0


def _end_with(worker: int) -> None:
    while os.getppid() == worker:
        time.sleep(0.5)
    os._exit(1)


def _log_kind_and_place(kind: type[BaseException], _: object, trace: TracebackType | None) -> None:
    stack = [f"{it.filename}:{it.lineno} {it.name}" for it in traceback.extract_tb(trace)[-12:]]
    error = {"type": kind.__qualname__, "stack": stack}
    line = {"level": "ERROR", "message": "The reader of a PDF failed", "errors": [error]}
    sys.stderr.write(json.dumps(line) + "\n")


if __name__ == "__main__":
    sys.exit(_run_on_standard_input(sys.argv[1], *map(int, sys.argv[2:])))
