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


def in_line(company, lock, *calls):
    """Runs the SQL `lock`, and holds it until each call in turn waits. They go on in that order."""
    bench = company.place
    waiting = """
        SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
    """
    with ThreadPoolExecutor(len(calls)) as threads:
        with bench.platform.db.tenant(company.org_id) as tx:
            tx.run(lock)
            started = []
            for call in calls:
                started.append(threads.submit(call))
                while len(bench.sql(waiting)) < sum(not each.done() for each in started):
                    time.sleep(0.01)
        return [each.result() for each in started]
