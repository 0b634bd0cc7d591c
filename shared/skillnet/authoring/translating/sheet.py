"""A language's translations as a spreadsheet, for a translator who has no account."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from skillnet.authoring.translating import desk, review
from skillnet.authoring.translating.desk import Desk
from skillnet.authoring.translating.inventory import Placed
from skillnet.base.catalogs import app_languages, say
from skillnet.base.errors import Invalid, Refusal, TooLarge
from skillnet.base.platform import Platform
from skillnet.base.spreadsheet import as_csv
from skillnet.base.values import Language, Value
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.people.staff_lists import sheets
from skillnet.people.staff_lists.columns import Vocabulary

_MOST_ROWS_NAMED = 20


class Imported(Value):
    # Segments whose translation it changed. Each then waits for approval.
    changed: int
    # Rows whose original the course no longer has, and the numbers of the first of them.
    outdated: int
    outdated_rows: list[int]


def exported(
    platform: Platform, reviewer: Actor, course_id: UUID, language: Language, *, unapproved: bool
) -> bytes:
    with platform.db.tenant(reviewer.org_id) as tx:
        opened = desk.opened(platform, tx, course_id, language)
        reader = people.account(tx, reviewer.id).language
    rows = [
        (f"{name}-{_digest(pairs.get(text, ''))[:6]}", placed.part, text, pairs.get(text, ""))
        for name, placed, text in _rows(opened)
        if not (unapproved and opened.state(placed.id) == "approved")
        for pairs in [opened.pairs(placed.id)]
    ]
    file = as_csv([_headings(reader), *rows])
    if len(file) > sheets.MOST_MEGABYTES * 2**20 or len(rows) > sheets.MOST_PEOPLE:
        raise _too_large()
    return file


def imported(
    platform: Platform, reviewer: Actor, course_id: UUID, language: Language, data: bytes
) -> Imported:
    """A cell that is empty, or as it was exported, changes nothing: an old file undoes no work."""
    cells = _cells(data)
    with platform.db.tenant(reviewer.org_id) as tx:
        opened = desk.opened(platform, tx, course_id, language, lock=True)
        known = {name: (placed.id, text) for name, placed, text in _rows(opened)}
        given: dict[UUID, dict[str, str]] = defaultdict(dict)
        outdated = []
        for number, code, translation in cells:
            name, _, as_exported = code.lower().partition("-")
            if name not in known:
                outdated.append(number)
            elif translation and _digest(translation)[:6] != as_exported:
                segment_id, text = known[name]
                if given[segment_id].setdefault(text, translation) != translation:
                    message = f"Row {number} translates an earlier row's text in another way."
                    raise Invalid("sheet_row_twice", message, row=number)
        if len(outdated) == len(cells):
            message = "No row of this file was exported from this language of this course."
            raise Invalid("sheet_of_another", message)
        whole = {it: opened.pairs(it) | pairs for it, pairs in given.items()}
        changed = review.save_a_persons(platform, tx, reviewer, opened, whole)
    return Imported(
        changed=changed, outdated=len(outdated), outdated_rows=outdated[:_MOST_ROWS_NAMED]
    )


def _headings(reader: Language | None) -> tuple[str, str, str, str]:
    return "ID", say(reader, "Part"), say(reader, "Original"), say(reader, "Translation")


def _rows(opened: Desk) -> Iterator[tuple[str, Placed, str]]:
    """A name opens with a letter, or a spreadsheet might take it for a number."""
    for placed in opened.placed.values():
        for text in placed.segment.texts:
            yield f"t{_digest(f'{opened.into.language} {placed.id} {text}')[:12]}", placed, text


def _cells(data: bytes) -> list[tuple[int, str, str]]:
    """Each row's number, id and translation."""
    translation = ",".join(_headings(each)[-1] for each in app_languages())
    vocabulary = Vocabulary[str]({"id": "id", "translation": translation}, keys=("id",))
    try:
        table = sheets.read_table(data, vocabulary)
    except Refusal as refusal:
        if refusal.code in ("list_without_key", "list_empty"):
            raise _without_columns() from None
        if refusal.code == "too_many_people":
            raise _too_large() from None
        raise
    if "translation" not in table.places:
        raise _without_columns()
    places = table.places["id"], table.places["translation"]
    cells = []
    for number, row in table.rows:
        code, translation = (row[at] if at < len(row) else "" for at in places)
        if len(translation) > review.LONGEST_TEXT or any(row[len(table.headings) :]):
            message = f"Row {number} is too long, or has more cells than there are headings."
            raise Invalid("sheet_row_unfit", message, row=number)
        cells.append((number, code, translation))
    return cells


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _without_columns() -> Invalid:
    message = "The file needs the exported rows, under the headings ID and Translation."
    return Invalid("sheet_without_columns", message)


def _too_large() -> TooLarge:
    message = (
        f"A spreadsheet holds at most {sheets.MOST_PEOPLE:,} texts in {sheets.MOST_MEGABYTES} MB. "
        "Export only what is not approved, and import it in parts."
    )
    return TooLarge("sheet_too_large", message)
