"""The company's logo, and what a phone needs to install the app under its name."""

from uuid import UUID

from fastapi import Response
from fastapi.responses import JSONResponse

from skillnet.documents.logos import logos, manifest
from skillnet.documents.logos.shapes import Shape
from skillnet_functions.http.access import Admin
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.file_body import TAKES_A_FILE, FileBody
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("branding")


class _ManifestReply(JSONResponse):
    media_type = "application/manifest+json"


@router.put("/settings/logo", openapi_extra=TAKES_A_FILE)
def upload_logo(admin: Admin, data: FileBody) -> logos.Logo:
    """The body is the picture's file, of at most 4 MB."""
    return logos.upload(platform(), admin, data)


@router.delete("/settings/logo", status_code=204)
def remove_logo(admin: Admin) -> None:
    logos.remove(platform(), admin)


@router.get("/branding/{org_id}/manifest", response_class=_ManifestReply)
def read_manifest(org_id: UUID) -> manifest.Manifest:
    """Public, as a phone asks for it with no cookie. The organisation's id is the only key."""
    return manifest.of(platform(), org_id)


@router.get(
    "/branding/{org_id}/pictures/{shape}",
    response_class=Response,
    responses={200: {"content": {"image/png": {}}}},
)
def read_logo(org_id: UUID, shape: Shape) -> Response:
    """Public too. It is kept for a day, so add the logo's version to the address."""
    file = logos.require(platform(), org_id, shape)
    return Response(file, media_type="image/png", headers={"cache-control": "max-age=86400"})


handler = ApiHandler(router)
