"""`skillnet grade`: the exercise validators, on a file."""

import json
from pathlib import Path
from typing import Annotated

import typer


def grade(
    file: Annotated[Path, typer.Argument(help="JSON Lines: type, solution, answer.")],
) -> None:
    """Grade answers to exercises. Prints a result, or an error, for each line."""
    from pydantic import ValidationError

    from skillnet.base.errors import Invalid, Refusal
    from skillnet.exercises import scoring
    from skillnet_functions.bad_input import refusal_for

    def graded(number: int, line: str) -> dict[str, object]:
        try:
            result = scoring.grade_alone(scoring.Submission.model_validate_json(line))
            return result.model_dump(include={"is_correct", "score", "feedback", "details"})
        except ValidationError as invalid:
            refusal: Refusal = refusal_for(invalid.errors())
            if refusal.code == "invalid_json":
                refusal = Invalid("invalid_json", "Each line must be one whole JSON object.")
        except Refusal as refused:
            refusal = refused
        return {"error": f"Line {number}: {refusal.message}", "code": refusal.code}

    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Invalid("not_utf8", f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    # Not splitlines, which also cuts at characters that JSON allows inside a string.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            typer.echo(json.dumps(graded(number, line), ensure_ascii=False).encode())
