"""What measures share: a result, the real handlers on a database of their own, and fair timing."""

import multiprocessing
import os
import statistics
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pytest

import tests.conftest  # noqa: F401  It sets dummy AWS keys, and unsets the shell's model.
from skillnet_functions.logs import logger
from skillnet_infra.local.postgres import running_postgres
from tests.support.bench import Bench, workbench


@dataclass(frozen=True)
class Result:
    name: str
    value: float
    # Without one it is only a figure.
    target: float | None = None
    better: Literal["lower", "higher"] = "lower"

    @property
    def is_met(self):
        if self.target is None:
            return True
        return self.value <= self.target if self.better == "lower" else self.value >= self.target

    def __str__(self):
        if self.target is None:
            return f"{self.name} = {self.value:g}"
        bound = "at most" if self.better == "lower" else "at least"
        verdict = "met" if self.is_met else "MISSED"
        return f"{verdict}: {self.name} = {self.value:g} ({bound} {self.target:g})"


@contextmanager
def running_bench():
    """One for each process, since moto and the handlers keep their state there."""
    # The handlers still pay for each line that they log.
    logger.registered_handler.setStream(Path(os.devnull).open("w"))  # noqa: SIM115
    with (
        tempfile.TemporaryDirectory(prefix="skillnet-bench-") as folder,
        running_postgres(Path(folder)) as url,
        workbench(url) as wiring,
        pytest.MonkeyPatch.context() as patch,
        Bench(wiring, url, patch, Path(folder)) as bench,
    ):
        yield bench


@contextmanager
def on_own_server(prepare):
    """Yields `ask(task, …)`, which runs a task there on whatever `prepare(bench)` returned.

    For comparing two sizes: in a shared table, a scan of everyone would cost both the same.
    """
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_serve, args=(prepare, theirs))
    process.start()
    theirs.close()

    def ask(task, *arguments):
        ours.send((task, arguments))
        return ours.recv()

    try:
        yield ask
    finally:
        ours.close()
        process.join()


def _serve(prepare, pipe):
    with running_bench() as bench, suppress(EOFError):
        prepared = prepare(bench)
        bench.sql("ANALYZE")
        while True:
            task, arguments = pipe.recv()
            pipe.send(task(prepared, *arguments))


def interleaved(*timers, rounds, warm_up):
    """The median of each timer's seconds. Taking turns lets a busy machine slow all alike."""
    laps = [[timer() for timer in timers] for _ in range(warm_up + rounds)]
    return [statistics.median(seconds) for seconds in zip(*laps[warm_up:], strict=True)]
