import pytest

from tests.support.integrations import Receiver


@pytest.fixture
def receiver(bench, company):
    bench.configure(allow_loopback_addresses=True)
    with Receiver() as running:
        yield running.subscribe(company.admin)


@pytest.fixture
def news(bench, receiver):
    """`news()` sweeps, and gives the events that have arrived since it was last called."""
    seen = set()

    def arrived():
        bench.sweep()
        bench.settle()
        new = [event for key, event in receiver.accepted().items() if key not in seen]
        seen.update(receiver.accepted())
        return new

    return arrived
