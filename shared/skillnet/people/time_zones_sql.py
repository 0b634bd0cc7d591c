"""SQL on time zones."""

from skillnet.base.db.database import Tx
from skillnet.base.values import Value


class SiteZone(Value):
    site: str
    time_zone: str


def region_names(tx: Tx) -> list[str]:
    """And UTC. An offset or an abbreviation, such as Etc/GMT+5 or EST, ignores summer time."""
    return tx.values(
        """
        SELECT name FROM pg_timezone_names
        WHERE name IN ('UTC', 'Etc/UTC') OR (name ~ '/' AND name !~ '^(Etc|posix|right|SystemV)/')
        """
    )


def of_organization(tx: Tx) -> str | None:
    zone: str | None = tx.value("SELECT time_zone FROM organizations")
    return zone


def of_sites(tx: Tx) -> list[SiteZone]:
    return tx.all(SiteZone, "SELECT * FROM site_time_zones ORDER BY site_key")


def set_site(tx: Tx, site: str, zone: str) -> None:
    tx.run(
        """
        INSERT INTO site_time_zones (site, time_zone) VALUES (%(site)s, %(zone)s)
        ON CONFLICT ON CONSTRAINT one_time_zone_per_site DO UPDATE SET time_zone = %(zone)s
        """,
        site=site,
        zone=zone,
    )


def clear_site(tx: Tx, site: str) -> None:
    tx.run("DELETE FROM site_time_zones WHERE site_key = folded(%(site)s)", site=site)
