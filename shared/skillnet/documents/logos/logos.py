"""Choosing the logo, and showing it."""

import hashlib
from uuid import UUID

from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.documents.logos import logos_sql
from skillnet.documents.logos.logos_sql import version
from skillnet.documents.logos.shapes import Shape
from skillnet.documents.pictures.stored import refuse_large_upload
from skillnet.people import audit_log
from skillnet.people.actor import Actor

__all__ = ["Logo", "find", "remove", "require", "upload", "version"]


class Logo(Value):
    # It changes with the picture.
    version: str


def upload(platform: Platform, admin: Actor, file: bytes) -> Logo:
    from skillnet.documents.logos.drawing import shapes_of

    refuse_large_upload(file)
    shapes = shapes_of(file)
    logo = Logo(version=hashlib.sha256(shapes["logo"]).hexdigest()[:16])
    with platform.db.tenant(admin.org_id) as tx:
        logos_sql.save(tx, logo.version, shapes)
        audit_log.record(tx, admin.id, "logo_changed", dict(logo), subject="organization")
    return logo


def remove(platform: Platform, admin: Actor) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        if logos_sql.delete(tx):
            audit_log.record(tx, admin.id, "logo_removed", {}, subject="organization")


def find(platform: Platform, org_id: UUID, shape: Shape = "logo") -> bytes | None:
    with platform.db.tenant(org_id) as tx:
        return logos_sql.png(tx, shape)


def require(platform: Platform, org_id: UUID, shape: Shape) -> bytes:
    if file := find(platform, org_id, shape):
        return file
    raise NotFound("logo")
