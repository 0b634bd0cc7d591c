"""A sample staff list over three shops, and a rule that enrolls their cashiers."""

from skillnet.base.spreadsheet import as_csv
from skillnet_infra.demo.api import Api, Site
from skillnet_infra.demo.company import COURSES

_SHOPS = ("North", "South", "Harbour")
_JOBS = ("Shop manager", *["Cashier"] * 6, *["Shelf stacker"] * 3, *["Baker"] * 2)


def import_staff(site: Site, admin: Api) -> None:
    rows = [
        [
            f"{shop[0]}{place:03}",
            f"Sample {job} {shop} {place}",
            job,
            f"{shop} shop",
            f"{shop[0]}001" if place > 1 else "",
            f"{2013 + place}-{place:02}-15",
        ]
        for shop in _SHOPS
        for place, job in enumerate(_JOBS, 1)
    ]
    headings = ["Employee number", "Name", "Job title", "Site", "Manager", "Hire date"]
    admin.post_file("/people/import", as_csv([headings, *rows]))
    course = admin.find("/courses", title=COURSES["en"].title)
    rules = f"/courses/{course['id']}/assignment-rules"
    if not admin.get(rules)["items"]:
        admin.post(rules, job_titles=["Cashier"], due_days=30)
