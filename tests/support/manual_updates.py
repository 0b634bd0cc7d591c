"""Taking a course to a new version of its manual, through the API."""

from tests.support.company import MANUAL
from tests.support.static_course import StaticCourse, lesson, module

BAKERY = MANUAL.read_text()
SHORTER_RETURNS = BAKERY.replace("within 30 days", "within 21 days")
WITHOUT_OVENS = BAKERY[: BAKERY.index("## Ovens")] + BAKERY[BAKERY.index("## Returns") :]
ALLERGENS = """
## Allergens

Every loaf must carry a label that lists its allergens. Nut cakes must always be kept on the top
shelf of the counter. The allergen folder must be checked every 3 months by the shift supervisor.
Tongs must be washed every 2 hours. A gluten-free order must be packed within 15 minutes of baking.
Sesame must never be stored beside the flour. An allergic reaction must be reported within 1 hour.
Labels must be kept for 9 months.
"""


def reworded(text, *replacements):
    for old, new in replacements:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


class ManualUpdate:
    def __init__(self, course, content, filename="bakery-2.md", **form):
        self.course, self.admin = course, course.admin
        data = content.encode() if isinstance(content, str) else content
        self.document = course.company.upload(filename, data)
        self.manual = f"/courses/{course.id}/manual-versions"
        self.started = self.admin.post(
            f"{self.manual}/updates", document_id=self.document["id"], **form
        )
        self.id = self.started["id"]
        self.path = f"{self.manual}/updates/{self.id}"

    def read(self):
        self.course.prepared()
        return self.admin.get(self.manual)["update"]

    def fates(self):
        return {node["title"]: node["fate"] for node in self.read()["nodes"]}

    def decide(self, node_id, **decision):
        return self.admin.call("PATCH", f"{self.path}/nodes/{node_id}", decision)

    def approve(self):
        self.course.prepared()
        self.course.leave_out_the_rest()
        for node in self.read()["nodes"]:
            if node["fate"] in ("changed", "new"):
                self.admin.post(f"{self.course.path}/nodes/{node['id']}/review")

    def publish(self, **choice):
        self.approve()
        return self.admin.post(f"{self.path}/publish", **choice)


def bakery_lessons(company):
    """A published static course, with a lesson on each of two sections of the bakery's manual."""
    document = company.upload()
    sections = company.admin.get(f"/documents/{document['id']}/sections")["items"]
    keys = {section["heading"]: [section["key"]] for section in sections}
    window = {"title": "The return window", "content": {"statement": "Returns take 30 days."}}
    lessons = (
        lesson({}, title="Ovens", source_headings=keys["Ovens"]),
        lesson(
            window,
            title="Returns",
            markdown="Take returns within 30 days.",
            source_headings=keys["Returns"],
        ),
    )
    modules = [module(*lessons)]
    return StaticCourse.create(company, modules, source_document_id=document["id"]).publish()
