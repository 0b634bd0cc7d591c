"""QR codes to stick on machines, and the topics that they open."""

from uuid import UUID

from fastapi import Response

from skillnet.documents.logos import logos
from skillnet.learning.signs import signs
from skillnet_functions.http.access import Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.grantees import CourseAuthor
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("signs")


@router.get(
    "/courses/{course_id}/signs",
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
def print_signs(author: CourseAuthor, course_id: UUID, node_id: UUID | None = None) -> Response:
    """A page for each published topic, or for one, with a QR code that opens its rules.

    409 `topic_unpublished` for a topic that is only in the draft.
    """
    # A scan should not wait for reportlab at a cold start.
    from skillnet.learning.signs.printing import pdf_of

    found = signs.of_course(platform(), author, course_id, node_id)
    return Response(
        pdf_of(found, logos.find(platform(), author.org_id), platform().settings.origins[0]),
        media_type="application/pdf",
        headers={"content-disposition": 'attachment; filename="qr-codes.pdf"'},
    )


@router.get("/signs/{revision_id}")
def read_sign(actor: Anyone, revision_id: UUID) -> signs.ScannedSign:
    """The topic as it is published now, whichever revision the code was printed from."""
    return signs.scanned(platform(), actor, revision_id)


handler = ApiHandler(router)
