"""The web app manifest, from which a phone puts the company's app on its home screen."""

from typing import Literal
from uuid import UUID

from skillnet.base import tenants
from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.documents.logos import logos_sql
from skillnet.documents.logos.shapes import ICONS

# The light theme's page.
_PAGE = "#faf8f4"


class ManifestIcon(Value):
    src: str
    sizes: str
    type: Literal["image/png"] = "image/png"
    purpose: Literal["any", "maskable"]


class Manifest(Value):
    name: str
    short_name: str
    icons: list[ManifestIcon]
    id: str = "/"
    start_url: str = "/"
    scope: str = "/"
    display: Literal["standalone"] = "standalone"
    background_color: str = _PAGE
    theme_color: str = _PAGE


def of(platform: Platform, org_id: UUID) -> Manifest:
    with platform.db.tenant(org_id) as tx:
        name, version = tenants.name(tx), logos_sql.version(tx)
    if name is None:
        raise NotFound("organization")
    icons = [
        ManifestIcon(
            # Beside the manifest, or else SkillNet's own. A phone fetches an icon again only if its
            # address has changed.
            src=f"pictures/{shape}?v={version}" if version else f"/icons/{shape}.png",
            sizes=f"{icon.side}x{icon.side}",
            purpose="maskable" if shape.startswith("maskable") else "any",
        )
        for shape, icon in ICONS.items()
    ]
    return Manifest(name=name, short_name=name, icons=icons)
