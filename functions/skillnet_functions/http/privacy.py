"""A copy of a person's data and its erasure, and deleting a course or a manual."""

from uuid import UUID

from pydantic import NonNegativeInt

from skillnet.privacy import deletion, erasure, export
from skillnet_functions.http.access import Admin, Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("privacy")


@router.get("/users/me/export")
def export_own_data(person: Anyone, cursor: export.Cursor = "0-0") -> export.OwnData:
    """The person's rows by table, without hashes or answer keys.

    Past 4 MB it comes in parts: pass `next_cursor` as `cursor`.
    """
    return export.own_data(platform(), person, cursor)


@router.delete("/users/me/learner-profile", status_code=204)
def erase_learning_data(learner: Anyone) -> None:
    """The account and a minimal training record stay. No pre-test or check starts again."""
    erasure.erase_learning_data(platform(), learner)


@router.delete("/users/{user_id}", status_code=204)
def erase_person(admin: Admin, user_id: UUID) -> None:
    """With their account and their training record."""
    erasure.erase_person(platform(), admin, user_id)


@router.delete("/courses/{course_id}", status_code=204)
def delete_course(admin: Admin, course_id: UUID) -> None:
    """409 once anyone has begun it. Its manual stays.

    The refusal is `course_has_records`, and names the people.
    """
    deletion.delete_course(platform(), admin, course_id)


@router.delete("/documents/{document_id}", status_code=204)
def delete_document(
    admin: Admin, document_id: UUID, most_courses: NonNegativeInt | None = None
) -> None:
    """With the courses whose manual it is. 409 if a record rests on it, or past `most_courses`.

    The refusal is `manual_has_records`, or `manual_still_needed` if a course that has another
    manual also draws on this one. `on_delete`, in the list of manuals, says what it would do to
    each course.
    """
    deletion.delete_manual(platform(), admin, document_id, most_courses)


handler = ApiHandler(router)
