"""The staff as a CSV file that imports again unchanged, and an empty one to fill in."""

from collections.abc import Iterable

from skillnet.base.catalogs import say
from skillnet.base.platform import Platform
from skillnet.base.spreadsheet import as_csv
from skillnet.base.values import Language
from skillnet.people import people_sql
from skillnet.people.actor import Actor
from skillnet.people.person import PeopleFilter
from skillnet.people.staff_lists import sheets
from skillnet.people.staff_lists.columns import HEADINGS, yes_or_no


def template(language: Language) -> bytes:
    return _file([], language)


def export(platform: Platform, admin: Actor, only: PeopleFilter, language: Language) -> bytes:
    with platform.db.tenant(admin.org_id) as tx:
        found = people_sql.by_name(tx, admin, only, None, sheets.MOST_PEOPLE + 1)
        bosses = people_sql.with_ids(tx, list({it.manager_id for it in found if it.manager_id}))
    usernames: dict[object, str] = {boss.id: boss.username for boss in bosses}
    data = _file(
        (
            dict(person)
            | {"manager": usernames.get(person.manager_id)}
            | {"active": yes_or_no(person.active, language)}
            for person in found
            if person.role != "auditor"
        ),
        language,
    )
    if len(found) > sheets.MOST_PEOPLE or len(data) > sheets.MOST_MEGABYTES * 2**20:
        raise sheets.too_many_people()
    return data


def _file(people: Iterable[dict[str, object]], language: Language) -> bytes:
    headings = [say(language, heading) for heading in HEADINGS.values()]
    return as_csv([headings, *([person[column] for column in HEADINGS] for person in people)])
