"""Certificates, their evidence, and verification."""

from uuid import UUID

from fastapi import Response
from pydantic import NonNegativeInt

from skillnet.base.db.pages import Page
from skillnet.base.values import Language
from skillnet.courses import course_validity
from skillnet.courses.course_validity import CourseValidity
from skillnet.documents.logos import logos
from skillnet.learning import renewal
from skillnet.records.certificates import certificates, coverage, evidence
from skillnet.records.certificates.certificates import CertificateFilter, CertificateRead
from skillnet_functions.http.access import Admin, Anyone, Boss, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("certificates")


@router.get("/certificates")
def list_certificates(
    actor: Anyone, window: Paged, course_id: UUID | None = None, user_id: UUID | None = None
) -> Page[CertificateRead]:
    """Newest first: one's own, a manager's people's, and everyone's for an admin."""
    only = CertificateFilter(course_id=course_id, user_id=user_id)
    return certificates.listed(platform(), actor, only, window)


@router.get("/certificates/{certificate_id}")
def read_certificate(actor: Anyone, certificate_id: UUID) -> CertificateRead:
    return certificates.read(platform(), actor, certificate_id)


@router.get(
    "/certificates/{certificate_id}/pdf",
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
def print_certificate(
    actor: Anyone, certificate_id: UUID, language: Language | None = None
) -> Response:
    """In the holder's language, unless another is asked for."""
    # The other routes should not wait for reportlab at a cold start.
    from skillnet.records.certificates.printing.sheet import pdf_of

    found, covered = coverage.read(platform(), actor, certificate_id)
    origin, logo = platform().settings.origins[0], logos.find(platform(), actor.org_id)
    return Response(
        pdf_of(found, covered, language or found.language, origin, logo),
        media_type="application/pdf",
        headers={"content-disposition": f'attachment; filename="certificate-{found.code}.pdf"'},
    )


@router.get("/certificates/{certificate_id}/evidence")
def read_evidence(
    actor: Anyone, certificate_id: UUID, cursor: NonNegativeInt = 0
) -> evidence.Evidence:
    """What the certificate rests on, as it was served. It holds no typed answer and no key.

    Only admins get the questions and lessons, since a renewal asks the same ones. Past 4 MB it
    comes in parts: pass `next_cursor` as `cursor`.
    """
    return evidence.of_certificate(platform(), actor, certificate_id, cursor)


@router.post("/certificates/{certificate_id}/renew")
def renew_certificate(actor: Anyone, certificate_id: UUID) -> CertificateRead:
    """Opens a round in which earlier answers and waivers do not count.

    The holder may from 60 days before it ends, and their manager at any time. 409
    `renewal_not_open`, `never_expires`, `certificate_superseded`, `course_archived` or
    `person_left`.
    """
    return renewal.renew(platform(), actor, certificate_id)


@router.post("/certificates/{certificate_id}/revoke")
def revoke_certificate(
    boss: Boss, certificate_id: UUID, form: renewal.Revocation
) -> CertificateRead:
    """For good. The holder can earn a new one.

    409 `already_revoked` or `certificate_superseded`, and 403 `not_for_yourself`.
    """
    return renewal.revoke(platform(), boss, certificate_id, form)


@router.get("/verify/{code}")
def verify_certificate(code: str) -> certificates.Verification:
    """Public: the code is the only key.

    Case, spaces and dashes do not matter. 404 `unknown_certificate`.
    """
    return certificates.verify(platform(), code)


@router.get("/courses/{course_id}/validity")
def read_validity(admin: Admin, course_id: UUID) -> CourseValidity:
    return course_validity.read(platform(), admin, course_id)


@router.put("/courses/{course_id}/validity")
def change_validity(admin: Admin, course_id: UUID, form: CourseValidity) -> CourseValidity:
    return course_validity.change(platform(), admin, course_id, form)


handler = ApiHandler(router)
