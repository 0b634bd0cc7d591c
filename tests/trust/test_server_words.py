"""Whatever the server tells a person, the app can say in Spanish."""

import ast
import json
import re
from pathlib import Path
from typing import get_args

from skillnet.base import errors
from skillnet.base.llm.failures import Cause

ROOT = Path(__file__).parents[2]
REFUSALS = {"ModelFailed", *(name for name, it in vars(errors).items() if isinstance(it, type))}
# Only the `skillnet` command, or a script that has a token or bypasses the schema, can meet these.
NOT_IN_THE_APP = {
    "not_an_admin",
    "unknown_action",
    "name_needed",
    "organization_exists",
    "density_out_of_range",
    "too_many_absent",
    *("token_unknown", "token_ended", "outside_scopes"),
}


def told():
    """Each code that is written out in the source, with its details where those are too."""
    for path in (*ROOT.glob("shared/**/*.py"), *ROOT.glob("functions/**/*.py")):
        for call in ast.walk(ast.parse(path.read_text())):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
            if name == "Notice":
                given = {keyword.arg: keyword.value for keyword in call.keywords}
                code, params = given.get("code"), given.get("params", ast.Dict([], []))
                names = [getattr(key, "value", None) for key in getattr(params, "keys", [None])]
            elif name in REFUSALS - {"NotFound"} and call.args:
                code, names = call.args[0], [keyword.arg for keyword in call.keywords]
            else:
                continue
            if isinstance(code, ast.Constant) and code.value not in NOT_IN_THE_APP:
                yield code.value, None if None in names else set(names), path.name
    yield from ((cause, set(), "failures.py") for cause in get_args(Cause))


def test_every_code_has_a_translation_that_its_details_can_fill():
    spanish = {}
    for path in ROOT.glob("web/src/**/locales/es.json"):
        for key, text in json.loads(path.read_text()).get("codes", {}).items():
            wanted = set(re.findall(r"{{(\w+)", text))
            spanish.setdefault(re.sub("_(one|other)$", "", key), set()).update(wanted)
    found = list(told())

    assert len(found) > 150
    assert [(code, file) for code, _, file in found if code not in spanish] == []
    unfilled = [
        (code, spanish[code] - details, file)
        for code, details, file in found
        if details is not None and spanish[code] - details
    ]
    assert unfilled == []
