"""Reading a manual that a command was given, within the worker's limits."""

from pathlib import Path

from skillnet.documents.confined import read_confined
from skillnet.documents.formats import MOST_BYTES
from skillnet.documents.sections import Reading


def read_file(file: Path) -> Reading:
    with file.open("rb") as stream:
        # One byte past the limit is enough to be refused.
        return read_confined(file.name, stream.read(MOST_BYTES + 1))
