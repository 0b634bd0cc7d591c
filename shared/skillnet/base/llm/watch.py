"""Reading a stream that may fall silent, without falling silent ourselves."""

from collections.abc import Generator
from contextlib import closing
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import TypeVar

T = TypeVar("T")


def watched(source: Generator[T, None, None], heartbeat: float) -> Generator[T | None, None, None]:
    """The source's items, and None for each heartbeat that passes without one.

    A socket's timeout is fixed when the request starts, and any byte resets it, so it can hold
    neither a deadline nor a lease. The thread only reads: once it is abandoned, it closes the
    source at the next item or at that timeout.
    """
    arrivals: SimpleQueue[tuple[T] | BaseException | None] = SimpleQueue()
    abandoned = Event()

    def read() -> None:
        try:
            with closing(source):
                for item in source:
                    if abandoned.is_set():
                        return
                    arrivals.put((item,))
        except BaseException as error:
            arrivals.put(error)
        else:
            arrivals.put(None)

    Thread(target=read, name="model-stream", daemon=True).start()
    try:
        while True:
            try:
                arrival = arrivals.get(timeout=heartbeat)
            except Empty:
                yield None
                continue
            if arrival is None:
                return
            if isinstance(arrival, BaseException):
                raise arrival
            yield arrival[0]
    finally:
        abandoned.set()
