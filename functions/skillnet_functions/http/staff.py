"""Staff lists, assignment rules and paths."""

from uuid import UUID

from fastapi import Response

from skillnet.base.db.pages import Page
from skillnet.base.values import Language
from skillnet.people.staff_lists import exporting
from skillnet.records.assignment import importing, paths, rules
from skillnet.records.assignment.path import NewPath, OwnPath, TrainingPath
from skillnet.records.assignment.rule import Audience, NewRule, Reach, Rule
from skillnet_functions.http.access import Admin, Anyone
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.downloads import CsvFile
from skillnet_functions.http.file_body import TAKES_A_FILE, FileBody
from skillnet_functions.http.list_choices import Chosen
from skillnet_functions.http.people_filter import Filtered
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("staff")

_RULES = "/courses/{course_id}/assignment-rules"


@router.post(
    "/people/import",
    openapi_extra=TAKES_A_FILE,
    responses={202: {"model": importing.ImportReport}},
)
def import_people(
    admin: Admin,
    response: Response,
    data: FileBody,
    choices: Chosen,
) -> importing.ImportReport:
    """The body is a CSV or XLSX file. `dry_run=true` previews, and `false` imports the good rows.

    With neither, a file that has bad rows is only previewed. 202 means that the people are saved,
    and that the job `job_id` enrolls them.

    `applied` says whether it was imported. `people` and `errors` are cut to fit the reply, and the
    counts never are. Dates such as 01/02/2024 are 422 `date_order_needed` unless the file or
    `date_order` settles them. A known number with another name waits for `same_person` or
    `new_person` with its row, or for `all_same`. `absent` marks those whom the file lacks as
    leavers; with `absent_seen`, only if there are that many. Without it, more than five people and
    a tenth of the staff is 409 `too_many_absent`. A token's row may end an admin's access, but one
    that would give, prolong or redirect it is skipped as `row_needs_an_admin`.
    """
    report = importing.import_list(platform(), admin, data, choices)
    response.status_code = 202 if report.job_id else 200
    return report


@router.get("/people/export", response_class=CsvFile)
def export_people(admin: Admin, only: Filtered, language: Language = "en") -> CsvFile:
    return CsvFile(exporting.export(platform(), admin, only, language), "people.csv")


@router.get("/people/template", response_class=CsvFile)
def read_people_template(admin: Admin, language: Language = "en") -> CsvFile:
    return CsvFile(exporting.template(language), "people-template.csv")


@router.get(_RULES)
def list_assignment_rules(admin: Admin, course_id: UUID) -> Page[Rule]:
    return rules.listed(platform(), admin, course_id)


@router.post(f"{_RULES}/preview")
def preview_assignment_rule(admin: Admin, course_id: UUID, audience: Audience) -> Reach:
    return rules.preview(platform(), admin, course_id, audience)


@router.post(_RULES, status_code=201)
def add_assignment_rule(admin: Admin, course_id: UUID, form: NewRule) -> rules.RuleAdded:
    """Enrolls everyone who matches now, and whoever comes to match later."""
    return rules.add(platform(), admin, course_id, form)


@router.put(f"{_RULES}/{{rule_id}}")
def edit_assignment_rule(
    admin: Admin, course_id: UUID, rule_id: UUID, form: NewRule, withdraw: bool = False
) -> rules.RuleAdded:
    """Those whom it enrolled get its new date. `withdraw` is for those that it matches no more."""
    return rules.edit(platform(), admin, course_id, rule_id, form, withdraw)


@router.delete(f"{_RULES}/{{rule_id}}", status_code=204)
def remove_assignment_rule(
    admin: Admin, course_id: UUID, rule_id: UUID, withdraw: bool = False
) -> None:
    """Its enrollments stay, but with `withdraw` not those that nobody has begun."""
    rules.remove(platform(), admin, course_id, rule_id, withdraw)


@router.get("/paths")
def list_paths(admin: Admin) -> Page[TrainingPath]:
    return paths.listed(platform(), admin)


@router.get("/users/me/paths")
def list_own_paths(actor: Anyone) -> Page[OwnPath]:
    return paths.own(platform(), actor)


@router.post("/paths/preview")
def preview_path(admin: Admin, audience: Audience) -> Reach:
    return paths.preview(platform(), admin, audience)


@router.post("/paths", status_code=201)
def add_path(admin: Admin, form: NewPath) -> paths.PathSaved:
    """Enrolls everyone who matches, now and later. With a `job_id`, a job is enrolling them."""
    return paths.save(platform(), admin, None, form)


@router.put("/paths/{path_id}")
def edit_path(
    admin: Admin, path_id: UUID, form: NewPath, withdraw: bool = False
) -> paths.PathSaved:
    """`withdraw` takes back what it asks for no more, from those who have not begun."""
    return paths.save(platform(), admin, path_id, form, withdraw)


@router.delete("/paths/{path_id}", status_code=204)
def remove_path(admin: Admin, path_id: UUID, withdraw: bool = False) -> None:
    """Its enrollments stay, but with `withdraw` not those that nobody has begun."""
    paths.remove(platform(), admin, path_id, withdraw)


handler = ApiHandler(router)
