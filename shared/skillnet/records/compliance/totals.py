"""The matrix's totals. They read everyone, and a page of the matrix need not wait for that."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from uuid import UUID

from skillnet.base.platform import Platform
from skillnet.people.actor import Actor
from skillnet.records.compliance import totals_sql
from skillnet.records.compliance.matrix import Dated, MatrixFilter, on_day, scope_of
from skillnet.records.compliance.totals_sql import Counts, Tally


class SiteCounts(Counts):
    # None for the people who have no site.
    site: str | None


class Totals(Dated):
    overall: Counts
    by_course: dict[UUID, Counts]
    by_site: list[SiteCounts]


def count(platform: Platform, boss: Actor, only: MatrixFilter, as_of: date | None) -> Totals:
    with platform.db.tenant(boss.org_id) as tx:
        scope, dated = on_day(tx, scope_of(platform, boss, only), as_of)
        tallies = totals_sql.tallies(tx, scope)
    by_course, by_site = defaultdict(list), defaultdict(list)
    for tally in tallies:
        by_course[tally.course_id].append(tally)
        by_site[tally.site_key or ""].append(tally)
    return Totals(
        **dict(dated),
        overall=Counts(**_summed(tallies)),
        by_course={course_id: Counts(**_summed(some)) for course_id, some in by_course.items()},
        by_site=[
            SiteCounts(site=by_site[key][0].site, **_summed(by_site[key]))
            for key in sorted(by_site)
        ],
    )


def _summed(tallies: Sequence[Tally]) -> dict[str, int]:
    return {status: sum(getattr(it, status) for it in tallies) for status in Counts.model_fields}
