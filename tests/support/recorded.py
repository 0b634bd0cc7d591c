"""Recording training that was done elsewhere."""

from tests.support.company import Course

SCAN = b"%PDF-1.4 a sample licence"


def licence(company, title="Forklift licence", months=None):
    course = Course(company, company.admin.post("/courses", title=title, recorded_only=True)["id"])
    company.admin.call("PUT", f"/courses/{course.id}/validity", {"valid_months": months})
    return course


def record(course, user_id, completed_on, by=None, **more):
    return (by or course.admin).post(
        "/records", user_id=user_id, course_id=course.id, completed_on=completed_on, **more
    )


def attach(client, content=SCAN, filename="licence.pdf"):
    params = {"filename": filename}
    reply = client.send("POST", "/records/attachments", content=content, params=params)
    return reply.raise_for_status().json()["id"]


def cell(course, user_id, query=""):
    """Status, what is owed and the date; or None if the matrix has no such cell."""
    path = f"/compliance/matrix?user_id={user_id}&course_id={course.id}&{query}"
    cells = [each for row in course.admin.get(path)["items"] for each in row["cells"]]
    return next(((it["status"], it["owed"], it["date"]) for it in cells), None)
