"""What a page shows that was not read, and the warnings that say where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from skillnet.base.values import Notice

SkipCause = Literal["too_large", "unreadable", "linked", "too_many"]
Cause = (
    Literal["struck_text", "unknown_symbols", "unread_objects", "damaged_pages", "formulas"]
    | SkipCause
)

_MOST_PLACES = 12


@dataclass(frozen=True, slots=True)
class Omission:
    """Stands among a draft's parts, where something was left out."""

    cause: Cause
    page: int | None = None


def warnings_of(omissions: Iterable[tuple[Omission, str]]) -> tuple[Notice, ...]:
    """One for each cause. An omission comes with its section's heading, for lack of a page."""
    places: dict[Cause, dict[int | str, None]] = {}
    for omission, heading in omissions:
        places.setdefault(omission.cause, {})[omission.page or heading] = None
    return tuple(_warning(cause, list(found)) for cause, found in places.items())


def _warning(cause: Cause, places: list[int | str]) -> Notice:
    paged = isinstance(places[0], int)
    shown = places if paged else places[:_MOST_PLACES]
    names = ", ".join(str(place) if paged else f"“{place}”" for place in shown)
    names += f" (+{len(places) - len(shown)})" if len(shown) < len(places) else ""
    where = f"{'on page' if paged else 'in section'}{'s' * (len(places) > 1)} {names}"
    params: dict[str, str | int] = {"places": f"p. {names}" if paged else names}
    match cause:
        case "struck_text":
            message = f"Struck-out text {where} was left out."
            return Notice(code="struck_text", message=message, params=params)
        case "unknown_symbols":
            message = f"A symbol {where} could not be read, and shows as \ufffd. Check it."
            return Notice(code="unknown_symbols", message=message, params=params)
        case "unread_objects":
            message = f"A drawing, recording or embedded object {where} could not be read."
            return Notice(code="unread_objects", message=message, params=params)
        case "damaged_pages":
            message = f"The text {where} is damaged, and some or all of it could not be read."
            return Notice(code="damaged_pages", message=message, params=params)
        case "formulas":
            message = f"A formula {where} may have lost its layout, and so its meaning. Check it."
            return Notice(code="formulas", message=message, params=params)
        case "too_large":
            message = f"A picture {where} is too large, and was left out."
            return Notice(code="pictures_too_large", message=message, params=params)
        case "unreadable":
            message = f"A picture {where} is damaged or of an unknown kind, and was left out."
            return Notice(code="pictures_unreadable", message=message, params=params)
        case "linked":
            message = f"A picture {where} is not inside the file, and was left out."
            return Notice(code="pictures_linked", message=message, params=params)
        case "too_many":
            message = f"The manual has too many pictures, so those {where} were left out."
            return Notice(code="pictures_too_many", message=message, params=params)
