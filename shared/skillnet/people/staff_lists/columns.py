"""What the columns of a staff list are called, in English and in Spanish."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Generic, Literal, TypeVar

from skillnet.base.catalogs import app_languages, say, translatable
from skillnet.base.text import fold, words
from skillnet.base.values import Language

Column = Literal[
    "employee_number",
    "email",
    "full_name",
    "name",
    "given_name",
    "middle_name",
    "surname",
    "second_surname",
    "job_title",
    "site",
    "department",
    "manager",
    "language",
    "hire_date",
    "leaving_date",
    "active",
]
Key = TypeVar("Key", bound=str)

# The headings of our own export and template.
HEADINGS: dict[Column, str] = {
    "employee_number": translatable("Employee number"),
    "email": translatable("Email"),
    "full_name": translatable("Full name"),
    "job_title": translatable("Job title"),
    "site": translatable("Site"),
    "manager": translatable("Manager"),
    "language": translatable("Language"),
    "hire_date": translatable("Hire date"),
    "active": translatable("Active"),
    "department": translatable("Department"),
    "leaving_date": translatable("Leaving date"),
}

# Where two headings could be one column, the one named earlier here is.
NAMES: dict[Column, str] = {
    "employee_number": """
        employee number, employee id, employee code, staff number, staff id, personnel number,
        payroll number, payroll id, worker id, emp number, emp id, número de empleado, id empleado,
        código de empleado, número de trabajador, código de trabajador, número de personal,
        número de nómina, associate id, pers number, person number, matrícula, legajo,
        employee reference, employee ref, employee reference number, staff reference, staff ref,
        staff code, payroll reference, payroll ref, personal reference, worker number, works number,
        clock number, colleague id, colleague number, id, number, código""",
    "email": """
        work email, email, email address, employee email, primary work email, email primary work,
        work email address, business email, mail, correo electrónico, correo, correo corporativo,
        dirección de correo, dirección de correo electrónico""",
    "full_name": """
        full name, employee name, nombre completo, nombre y apellidos, apellidos y nombre,
        nombre del empleado, nombre del trabajador, legal name, worker name, payroll name,
        last name first name, surname forename, apellidos nombre""",
    # The whole name, or the given name where there is a column of surnames.
    "name": "name, nombre, nombres, display name, employee, worker, empleado, trabajador",
    "given_name": """
        first name, legal first name, given name, given names, forename, forenames, nombre de pila,
        primer nombre""",
    "middle_name": "middle name, segundo nombre",
    "surname": """
        last name, legal last name, surname, surnames, family name, apellidos, apellido,
        primer apellido, apellido 1, apellido paterno""",
    "second_surname": "second surname, segundo apellido, apellido 2, apellido materno",
    "job_title": """
        job title, job title description, business title, position title, job, position, job role,
        post, puesto, puesto de trabajo, cargo, title, role, categoría, categoría profesional""",
    "site": """
        site, location, work location, workplace, store, shop, branch, plant, office, centro,
        centro de trabajo, sede, tienda, sucursal, ubicación, planta, local, sitio, oficina,
        location description, location name, site name""",
    "department": """
        department, department name, dept, home department, departamento, depto, dpto""",
    "manager": """
        manager employee number, manager number, manager id, manager email, manager, manager name,
        line manager, reports to, supervisor, número del responsable, id responsable,
        correo del responsable, email del responsable, responsable, nombre del responsable, jefe,
        jefe directo, jefe inmediato, superior, gerente, encargado, reports to name, reporting to,
        supervisor name""",
    "language": "language, preferred language, lang, locale, idioma, lengua",
    "hire_date": """
        hire date, date of hire, date hired, hired, hired on, start date, date joined, joining date,
        fecha de alta, fecha de contratación, fecha de ingreso, fecha de incorporación,
        fecha de inicio, f alta, alta, hire rehire date, entry date, original hire date,
        work start date, employment start date, date started, date of joining, join date""",
    "leaving_date": """
        leaving date, termination date, date of termination, date left, last day of work,
        fecha de baja, f baja, fecha de cese, fecha de salida, fecha de egreso,
        work end date, employment end date, date of leaving, leaver date, last working day,
        last day worked, last day, exit date, separation date, term date, left on, end date,
        fecha de fin, fecha de terminación""",
    "active": """
        active, activo, status, employee status, position status, employment status, estatus,
        worker status, staff status, active status, is active, situación laboral,
        estado del empleado, estado del trabajador, situación, estado""",
}
LONGEST_HEADING = 100
_FILLERS = {"de", "del", "of", "s"}
_NUMBER = re.compile(r"#|\b(?:n\.?\s?[º°]|no\b|nr\b|nro\b|n[uú]m\b|n[uú]mero\b)", re.IGNORECASE)
# `Email (home)` is another column than `Email (work)`.
_REMARK = re.compile(r"\((?!home|personal|private|particular).*\)", re.IGNORECASE)
_CODE = re.compile(r"\bc[oó]d\b", re.IGNORECASE)


class Vocabulary(Generic[Key]):
    """The columns of one kind of list. `names` gives each its headings, between commas.

    `chosen` overrules them: it gives a heading its column, or None to leave it unread. One of
    `keys` tells its rows apart.
    """

    def __init__(
        self,
        names: Mapping[Key, str],
        chosen: Mapping[str, Key | None] | None = None,
        keys: Sequence[str] = ("employee_number", "email"),
    ) -> None:
        self.keys = keys
        self._names = names
        self._chosen = {fold(heading): column for heading, column in (chosen or {}).items()}

    def candidates(self, headings: Sequence[str]) -> dict[Key, list[int]]:
        """The places of the headings that name each column best: one, unless it is repeated."""
        known = [(self._meaning(text), place) for place, text in enumerate(headings) if text]
        best: dict[Key, int] = {}
        places: dict[Key, list[int]] = {}
        for (rank, column), place in sorted((found, place) for found, place in known if found):
            if best.setdefault(column, rank) == rank:
                places.setdefault(column, []).append(place)
        return places

    def _meaning(self, heading: str) -> tuple[int, Key] | None:
        if (folded := fold(heading[:LONGEST_HEADING])) in self._chosen:
            column = self._chosen[folded]
            return (-1, column) if column else None
        return self._known.get(_key(heading))

    @cached_property
    def _known(self) -> dict[str, tuple[int, Key]]:
        return {
            _key(name): (rank, column)
            for column, names in self._names.items()
            # Backwards, so that a name which is given twice has its earlier rank.
            for rank, name in reversed(list(enumerate(names.split(","))))
        }


def yes_or_no(answer: bool, language: Language) -> str:
    return say(language, "yes") if answer else say(language, "no")


def with_own_headings(names: Mapping[Key, str], own: Mapping[Key, str]) -> dict[Key, str]:
    """So that a file which the app wrote is read again, in whichever language it wrote it."""
    return dict(names) | {
        column: ",".join([names[column], *(say(each, heading) for each in app_languages())])
        for column, heading in own.items()
        if column in names
    }


def name_parts(found: Sequence[Column]) -> list[Column]:
    """The columns that make up a person's name, in order."""
    given: Column = "given_name" if "given_name" in found else "name"
    if "full_name" in found:
        return ["full_name"]
    if given in found and "surname" in found:
        parts: list[Column] = [given, "middle_name", "surname", "second_surname"]
        return [part for part in parts if part in found]
    alone: list[Column] = ["name", "given_name"]
    return [part for part in alone if part in found][:1]


def _key(heading: str) -> str:
    """The same for `Nº de empleado` and `numero_empleado`, and for `E-mail (work)` and `email`."""
    plain = _NUMBER.sub(" number ", _REMARK.sub("", heading[:LONGEST_HEADING]).replace("_", " "))
    return "".join(word for word in words(_CODE.sub("código", plain)) if word not in _FILLERS)
