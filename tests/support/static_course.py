"""Static courses, written, published and taken through the public API."""

from uuid import uuid4

from tests.support.company import Course

RIGHT, WRONG = {"answer": True}, {"answer": False}
# A statement allows one attempt, and this as many as its author likes.
GAP = {
    "type": "fill_blank",
    "content": {"text": "Cream is kept below ____ °C."},
    "solution": {"blanks": [["5"]]},
}
FIVE, NINE = {"answers": ["5"]}, {"answers": ["9"]}


def exercise(**fields):
    """By default a statement that is true. Other fields, such as a sample's answer, are ignored."""
    return {
        "id": str(uuid4()),
        "type": "true_false",
        "title": "The fridge",
        "content": {"statement": "Cream is kept below 5 °C."},
        "solution": {"correct": True},
    } | fields


def lesson(*exercises, title="Cold storage", markdown="Keep cream below 5 °C.", **fields):
    return {
        "id": str(uuid4()),
        "title": title,
        "markdown": markdown,
        "exercises": [exercise(**each) for each in exercises],
    } | fields


def module(*lessons, title="Food safety", **fields):
    return {"id": str(uuid4()), "title": title, "lessons": list(lessons)} | fields


def static_course(company, *exercises, language="en"):
    """Published, with one lesson that holds the exercises: each is some fields of `exercise`."""
    modules = [module(lesson(*(exercises or ({},))))]
    return StaticCourse.create(company, modules, language=language).publish()


class StaticCourse:
    def __init__(self, company, course_id):
        self.company = company
        self.admin = company.admin
        self.id = course_id
        self.path = f"/courses/{course_id}"
        # The same course, as one that can be proposed and validated.
        self.dynamic = Course(company, course_id)

    @classmethod
    def create(cls, company, modules, title="Bakery basics", **fields):
        created = company.admin.post("/courses", title=title, **fields)
        return cls(company, created["id"]).put(modules)

    def draft(self):
        return self.admin.get(f"{self.path}/modules")

    @property
    def lessons(self):
        return [each for module in self.draft()["modules"] for each in module["lessons"]]

    @property
    def lesson_ids(self):
        return [each["id"] for each in self.lessons]

    @property
    def exercise_ids(self):
        return [each["id"] for lesson in self.lessons for each in lesson["exercises"]]

    def put(self, modules):
        self.admin.call("PUT", f"{self.path}/modules", {"modules": modules})
        return self

    def publish(self):
        self.admin.post(f"{self.path}/publish")
        return self

    def revise(self, exercise_id, **fields):
        """Changes one exercise, and publishes."""
        modules = self.draft()["modules"]
        for each in (x for m in modules for lesson in m["lessons"] for x in lesson["exercises"]):
            if each["id"] == exercise_id:
                each.update(fields)
        return self.put(modules).publish()

    def enroll(self, person=None, **profile):
        person = person or self.company.hire(**profile)
        self.admin.post("/enrollments", course_id=self.id, user_ids=[person.id])
        return StaticLearner(self, person)


class StaticLearner:
    def __init__(self, course, client):
        self.course = course
        self.client = client
        self.id = client.id

    def path(self):
        return self.client.get(f"{self.course.path}/path")

    def enrollment(self):
        found = self.client.get(f"/enrollments?course_id={self.course.id}&user_id={self.id}")
        return found["items"][0]

    def submit(self, exercise_id, answer=RIGHT):
        path = f"/exercises/{exercise_id}/submit"
        return self.client.post(path, answer=answer, attempt_id=str(uuid4()))

    def complete(self, lesson_id):
        return self.client.post(f"/lessons/{lesson_id}/complete")

    def take(self, *lesson_ids):
        """Passes and completes lessons of default exercises: all, if none is named."""
        for lesson_id in lesson_ids or self.course.lesson_ids:
            for each in self.client.get(f"/lessons/{lesson_id}")["exercises"]:
                self.submit(each["id"])
            result = self.complete(lesson_id)
        return result
