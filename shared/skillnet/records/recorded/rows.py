"""Reading a spreadsheet of training: a row for each completion, or a column for each course."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple
from uuid import UUID

from skillnet.base.catalogs import say, translatable
from skillnet.base.errors import Invalid
from skillnet.base.spreadsheet import as_csv
from skillnet.base.text import words
from skillnet.base.values import Language, Notice
from skillnet.people.staff_lists import dates, entries, sheets
from skillnet.people.staff_lists.columns import (
    HEADINGS,
    NAMES,
    Column,
    Vocabulary,
    with_own_headings,
)
from skillnet.people.staff_lists.dates import DateOrder
from skillnet.people.staff_lists.entries import Entry
from skillnet.people.staff_lists.sheets import Row, Table
from skillnet.records.recorded.records_sql import Subject

MOST_RECORDS = 20_000
_YEARS_OF_A_LICENCE = 50
_NEVER = {"never", "none", "no expiry", "does not expire", "lifetime", "nunca", "no caduca"}

_OF_THE_PERSON: tuple[Column, ...] = (
    "employee_number",
    "email",
    "full_name",
    "name",
    "given_name",
    "surname",
)
_OF_THE_TRAINING = {
    "course": """
        course, course title, course name, training, training course, training name, training title,
        qualification, licence, license, certification, module, curso, nombre del curso, formación,
        acción formativa, capacitación""",
    "completed_on": """
        completed on, date completed, completion date, completed, date of training, training date,
        date trained, date passed, date achieved, date attended, issue date, issued on, issued,
        fecha de realización, fecha de finalización, realizado el, fecha de formación,
        fecha del curso, fecha de emisión, date, fecha""",
    "expires_on": """
        expires on, expiry date, expiration date, expires, expiry, valid until, valid to,
        renewal date, renewal due, refresher due, fecha de caducidad, caducidad, caduca,
        válido hasta, fecha de vencimiento, vencimiento""",
    "provider": """
        provider, training provider, trainer, instructor, issued by, awarding body, delivered by,
        entidad formadora, proveedor, formador, entidad, impartido por""",
    "result": "result, outcome, training status, completion status, status, resultado, estado",
}
_TEMPLATE = {
    "course": translatable("Course"),
    "completed_on": translatable("Completed on"),
    "expires_on": translatable("Expires on"),
    "provider": translatable("Provider"),
}


class Claim(NamedTuple):
    """One completion, as the file words it."""

    person: Entry
    course: str
    # Those that the text may mean.
    course_ids: Sequence[UUID]
    completed_on: str
    expires_on: str
    provider: str
    result: str


class Claims(NamedTuple):
    claims: list[Claim]
    # What each date's text means, if anything.
    days: Mapping[str, date | None]
    notes: list[Notice]


class _Places(NamedTuple):
    """Where a row tells of one course."""

    course: int | Subject | None
    completed_on: int
    expires_on: int | None


def _vocabulary() -> Vocabulary[str]:
    person = with_own_headings({it: NAMES[it] for it in _OF_THE_PERSON}, HEADINGS)
    training = with_own_headings(_OF_THE_TRAINING, _TEMPLATE)
    return Vocabulary[str](dict([*person.items(), *training.items()]))


def template(language: Language) -> bytes:
    people: list[Column] = ["employee_number", "full_name"]
    headings = [*(HEADINGS[it] for it in people), *_TEMPLATE.values()]
    return as_csv([[say(language, heading) for heading in headings]])


def read(
    data: bytes,
    courses: Sequence[Subject],
    chosen: Subject | None,
    order: DateOrder | None,
    today: date,
) -> Claims:
    table = sheets.read_table(data, _vocabulary())
    titled: dict[str, list[Subject]] = defaultdict(list)
    for course in courses:
        titled[_key(course.title)].append(course)
    layout = _layout(table, titled, chosen)
    claims = []
    for claim in _claims(table, layout, titled, today):
        claims.append(claim)
        if len(claims) > MOST_RECORDS:
            message = f"A file holds at most {MOST_RECORDS:,} records. Take one site at a time."
            raise Invalid("too_many_records", message, limit=MOST_RECORDS)
    written = [(it.person.row, text) for it in claims for text in (it.completed_on, it.expires_on)]
    days = dates.read_days([it for it in written if it[1]], order, today, _YEARS_OF_A_LICENCE)
    places = {*table.places.values(), *(it for each in layout for it in each[1:] if it is not None)}
    return Claims(claims, days, sheets.notes(table, places))


def _layout(
    table: Table[str], titled: Mapping[str, list[Subject]], chosen: Subject | None
) -> list[_Places]:
    places = table.places
    if "completed_on" in places and ("course" in places or chosen):
        course = places.get("course", chosen)
        return [_Places(course, places["completed_on"], places.get("expires_on"))]
    keys = [_key(heading) for heading in table.headings]
    by_course = [
        _Places(None, place, _expiry_column(keys, key))
        for place, key in enumerate(keys)
        if key and key in titled
    ]
    if by_course:
        return by_course
    if "completed_on" in places:
        raise Invalid("records_without_course", "No column is headed Course. Choose the course.")
    raise Invalid(
        "records_without_date",
        "No column is headed Completed on, or with the title of one of your courses.",
    )


def _expiry_column(keys: Sequence[str], course: str) -> int | None:
    """Headed with the course's title and a word for its end: `Forklift (expires)`."""
    rests = [key.removeprefix(course) if key.startswith(f"{course} ") else "" for key in keys]
    return next(iter(_vocabulary().candidates(rests).get("expires_on", [])), None)


def _claims(
    table: Table[str], layout: Sequence[_Places], titled: Mapping[str, list[Subject]], today: date
) -> Iterator[Claim]:
    who = {it: table.places[it] for it in _OF_THE_PERSON if it in table.places}
    people = entries.read_entries(Table(table.headings, who, table.rows, []), None, today)
    for row, person in zip(table.rows, people, strict=True):
        for course, completed_at, expires_at in layout:
            completed, expires = _day(row, completed_at), _day(row, expires_at)
            if course is None and not (completed or expires):
                continue
            if isinstance(course, Subject):
                title, meant = course.title, [course]
            else:
                title = table.headings[completed_at] if course is None else _cell(row, course)
                meant = titled.get(_key(title), [])
            yield Claim(
                person,
                title,
                [each.id for each in meant],
                completed,
                "" if _key(expires) in _NEVER else expires,
                _cell(row, table.places.get("provider")),
                # Beside a column for each course, a status is the person's.
                "" if course is None else _cell(row, table.places.get("result")),
            )


def _cell(row: Row, place: int | None) -> str:
    text = "" if place is None else "".join(row.cells[place : place + 1])
    return "" if entries.says_nothing(text, is_date=False) else text


def _day(row: Row, place: int | None) -> str:
    return "" if entries.says_nothing(text := _cell(row, place), is_date=True) else text


def _key(title: str) -> str:
    return " ".join(words(title))
