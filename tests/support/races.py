"""Running calls at the same moment, each on a database connection of its own."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def at_once(*calls):
    gate = Barrier(len(calls))

    def go(call):
        gate.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(go, calls))


def in_line(bench, lock, *calls):
    """Holds a lock until each call in turn waits for one, so that they go on in that order."""
    waiting = """
        SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
    """
    with ThreadPoolExecutor(len(calls)) as threads:
        with lock:
            started = []
            for call in calls:
                started.append(threads.submit(call))
                while len(bench.sql(waiting)) < sum(not each.done() for each in started):
                    time.sleep(0.01)
        return [each.result() for each in started]
