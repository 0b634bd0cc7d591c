"""Aurora's storage grows by itself. A local stage's disk can fill."""

import shutil
from pathlib import Path

# Postgres stops when it cannot begin a new 16 MiB file of its log.
LEAST_FREE_BYTES = 48 * 2**20


def is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < LEAST_FREE_BYTES
