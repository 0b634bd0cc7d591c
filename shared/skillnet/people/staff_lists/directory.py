"""Finding the person whom a cell names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from uuid import UUID

from skillnet.base.text import words
from skillnet.people.person import Person

_FIGURE = re.compile(r"\d{1,30}|\d{1,3}([., ]\d{3}){1,9}")


class Directory:
    def __init__(self, people: Sequence[Person]) -> None:
        self._people = people
        self._by_username: dict[str, Person] = {}
        self._by_digits: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            for username in filter(None, (person.employee_number, person.email)):
                self._by_username.setdefault(username.lower(), person)
            if figure := figure_of(person.employee_number):
                self._by_digits[figure].append(person)

    def with_username(self, text: str) -> Person | None:
        return self._by_username.get(text.lower())

    def with_digits(self, number: str) -> list[Person]:
        return self._by_digits.get(figure_of(number), [])

    def meant_by(self, text: str) -> list[Person]:
        """By number or address, or else by name, where someone present is meant before a leaver."""
        if person := self.with_username(text):
            return [person]
        found = self.with_digits(text) or list(self._by_name.get(name_key(text), {}).values())
        return [person for person in found if person.active] or found

    @cached_property
    def _by_name(self) -> dict[str, dict[UUID, Person]]:
        named: dict[str, dict[UUID, Person]] = defaultdict(dict)
        for person in self._people:
            if key := name_key(person.full_name):
                named[key].setdefault(person.id, person)
        return named


def figure_of(number: str | None) -> str:
    """What a spreadsheet keeps of a number when it saves 007 as 7, or 1200 as 1,200. Or nothing."""
    return str(int(re.sub(r"\D", "", number))) if number and _FIGURE.fullmatch(number) else ""


def name_key(name: str) -> str:
    """The same for `José Muñoz` and `MUNOZ, Jose`."""
    surnames, _, given = name.partition(",")
    return " ".join(words(f"{given} {surnames}"))
