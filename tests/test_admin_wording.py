"""What the server records under a code, the admin's screens say in words."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from skillnet.base.catalogs import app_languages
from skillnet.courses import audit

ROOT = Path(__file__).parents[1]
USE = r'(?:use_case=|_prompt\()"(\w+)"'


def texts(screen, language):
    return json.loads((ROOT / f"web/src/admin/{screen}/locales/{language}.json").read_bytes())


@pytest.mark.parametrize("language", app_languages())
def test_the_history_has_a_sentence_for_every_audited_action(language):
    worded = {re.sub("_(one|other)$", "", key) for key in texts("course", language)["audit"]}
    assert worded == set(get_args(audit.Action))


@pytest.mark.parametrize("language", app_languages())
def test_the_usage_table_has_a_name_for_every_use_of_a_model(language):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "shared").rglob("*.py"))
    uses = {use.removesuffix("_repair") for use in re.findall(USE, source)}
    assert {"lesson", "outline"} <= uses
    assert uses <= set(texts("settings", language)["work"])
