"""Cuts Babel's 30 MB of locale data down to what the product reads."""

import pickle
from pathlib import Path

from skillnet.base.catalogs import WORLD_ENGLISH, app_languages
from skillnet.base.languages import primary

_OF_EVERY_LANGUAGE = ("character_order", "default_numbering_system", "number_symbols")
_OF_THE_APPS_LANGUAGES = (
    *_OF_EVERY_LANGUAGE,
    *("date_formats", "datetime_formats", "day_periods", "days", "eras", "languages"),
    *("list_patterns", "months", "plural_form", "time_formats", "decimal_formats"),
)


def slim(folder: Path) -> None:
    """Any other language keeps its own name, its direction and its signs for numbers."""
    spoken = {primary(each) for each in (*app_languages(), WORLD_ENGLISH)}
    for path in folder.glob("*.dat"):
        if path.stem == "root":
            continue
        language = path.stem.partition("_")[0]
        data = pickle.loads(path.read_bytes())
        wanted = _OF_THE_APPS_LANGUAGES if language in spoken else _OF_EVERY_LANGUAGE
        own_name = {code: name for code, name in data["languages"].items() if code == language}
        kept = {"languages": own_name} | {key: data[key] for key in wanted if key in data}
        path.write_bytes(pickle.dumps(kept, protocol=4))
