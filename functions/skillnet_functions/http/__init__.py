"""The API: a function, and a module, per area."""

import gc

_THRESHOLD = gc.get_threshold()[0]
# What an area makes while it loads is there to stay, so looking for garbage would only cost time.
gc.set_threshold(1_000_000)


def finish_loading() -> None:
    """The collector works as before, but leaves out all that there is by now."""
    gc.freeze()
    gc.set_threshold(_THRESHOLD)
