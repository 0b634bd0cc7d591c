"""The English course in Spanish too: translated by the sample answers, and approved."""

from skillnet_infra.demo.api import Api, Site
from skillnet_infra.demo.company import COURSES, SPANISH_CASHIER


def translate_course(site: Site, admin: Api) -> None:
    course = admin.find("/courses", title=COURSES["en"].title, open=True)
    # In a folder that was seeded earlier, people may have changed it.
    if course is None:
        return
    path = f"/courses/{course['id']}/languages/es"
    admin.put(path)
    # It fails on a text that people have rewritten since, which the samples do not translate.
    admin.finished(admin.post(f"{path}/translate")["job_id"])
    while ready := admin.get(f"{path}/segments?state=ready&limit=500")["items"]:
        seen = [{"id": it["id"], "wording": it["wording"]} for it in ready]
        admin.post(f"{path}/approve", segments=seen)
    if speaker := admin.find("/users", email=SPANISH_CASHIER.email):
        admin.post("/enrollments", course_id=course["id"], user_ids=[speaker["id"]])
