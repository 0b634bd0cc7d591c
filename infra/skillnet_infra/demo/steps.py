"""Setting the company up as its admin would. Each step can pick up after an interruption."""

from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import httpx

from skillnet.base.values import Language
from skillnet_infra.assets import FIXTURES
from skillnet_infra.demo.api import Api, SeedingFailed, Site
from skillnet_infra.demo.company import COURSES, MANAGER, PASSWORD, STAFF, SampleAccount
from skillnet_infra.demo.graduate import earn_certificate
from skillnet_infra.demo.logo import upload_logo
from skillnet_infra.demo.staff_list import import_staff
from skillnet_infra.demo.static_course import publish_static_course
from skillnet_infra.demo.translation import translate_course


class Step(NamedTuple):
    # Kept in data folders once the step is done, so it never changes.
    key: str
    doing: str
    take: Callable[[Site, Api], None]


def _add_people(site: Site, admin: Api) -> None:
    manager = _person(admin, MANAGER)
    for account in STAFF:
        _person(admin, account, manager["id"])
        with closing(Api(site, account)) as learner:
            learner.post(
                "/onboarding",
                role_title=account.job_title,
                experience_level=account.experience,
            )


def _person(admin: Api, account: SampleAccount, manager_id: str | None = None) -> Any:
    return admin.find("/users", email=account.email) or admin.post(
        "/users",
        email=account.email,
        full_name=account.name,
        password=PASSWORD,
        role=account.role,
        language=account.language,
        manager_id=manager_id,
    )


def _publish_course(language: Language, site: Site, admin: Api) -> None:
    sample = COURSES[language]
    course = admin.find("/courses", title=sample.title) or admin.post(
        "/courses", title=sample.title, source_document_id=_read_manual(admin, sample.manual)
    )
    if course["schema_status"] == "validated":
        return
    path = f"/courses/{course['id']}/schema"
    if course["schema_status"] == "draft":
        admin.run_job(f"{path}/propose", require_rules=True)
    schema = admin.get_when(
        path, lambda schema: all(node["preparation"] != "pending" for node in schema["nodes"])
    )
    for node in schema["nodes"]:
        admin.post(f"{path}/nodes/{node['id']}/review")
    admin.post(f"{path}/validate")


def _read_manual(admin: Api, manual: Path) -> str:
    # One that is still pending may never have got its bytes, and its form cannot be had again.
    document = (
        admin.find("/documents", filename=manual.name, status="processing")
        or admin.find("/documents", filename=manual.name, status="ready")
        or _upload(admin, manual)
    )
    admin.run_job(f"/documents/{document['id']}/process")
    return str(document["id"])


def _add_second_version(site: Site, admin: Api) -> None:
    """For a visitor to pick on the English course's Manual tab."""
    _read_manual(admin, FIXTURES / "manuals/shop-handbook-v2.md")


def _upload(admin: Api, manual: Path) -> Any:
    content = manual.read_bytes()
    document = admin.post("/documents", filename=manual.name, size_bytes=len(content))
    form, files = document["upload"], {"file": (manual.name, content)}
    reply = httpx.post(form["url"], data=form["fields"], files=files, timeout=60, trust_env=False)
    if reply.is_error:
        raise SeedingFailed(f"The upload of {manual.name} answered {reply.status_code}.")
    return document


def _enroll_staff(site: Site, admin: Api) -> None:
    today = datetime.now(UTC).date()
    for account in STAFF:
        admin.post(
            "/enrollments",
            course_id=admin.find("/courses", title=COURSES[account.language].title)["id"],
            user_ids=[admin.find("/users", email=account.email)["id"]],
            deadline=str(today + timedelta(days=account.due_in_days)),
        )


STEPS = (
    Step("people", "Adding the sample accounts", _add_people),
    Step("course-en", "Making a course from the English manual", partial(_publish_course, "en")),
    Step("course-es", "Making a course from the Spanish manual", partial(_publish_course, "es")),
    Step("enrollments", "Enrolling the staff", _enroll_staff),
    Step("handbook-v2", "Reading the English manual's second version", _add_second_version),
    Step("certificate", "Letting a sample learner earn a certificate", earn_certificate),
    Step("course-static", "Writing a fixed course with every exercise type", publish_static_course),
    Step("staff-list", "Importing a sample staff list", import_staff),
    Step("translation", "Translating the English course into Spanish", translate_course),
    Step("logo", "Uploading a sample logo", upload_logo),
)
