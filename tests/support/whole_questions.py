"""A topic as they were published before there were statements."""

from uuid import uuid4

from tests.support.statement_bank import QUOTES, choice, course_asking

SHELF = "Raw eggs go on the ____ shelf."


def course_without_statements(company, text=SHELF, answer="bottom"):
    """A critical topic at its least number of questions. Its check's four blanks are alike."""
    blank = {"item_type": "fill_blank", "key": {"blanks": [[answer]]}, "quote": QUOTES[4]}
    deciding = {"question": "Log it every ____ hours, and sell cakes within ____ days."}
    deciding |= {"key": {"blanks": [["4"], ["2"]]}, "slot": "C"}
    forms = [choice(0, "A"), choice(1, "B"), blank | deciding, *map(choice, (2, 3, 5))]
    return course_asking(company, forms + [blank | {"question": text}] * 4)


def type_into_a_blank(course, text):
    """A new learner, who answers rightly until the check deals a blank."""
    learner, path = course.enroll(), f"/nodes/{course.node}"
    learner.pre_test(course.node, False, False)
    while (dealt := learner.client.post(f"{path}/check"))["item_type"] != "fill_blank":
        learner.check(course.node, True)
    answer = {"answers": [text]}
    learner.client.post(
        f"{path}/answer", item_id=dealt["item_id"], answer=answer, attempt_id=str(uuid4())
    )
    return learner


def let_others_answer(course, people):
    """More learners, who type nothing."""
    for _ in range(people):
        course.enroll().pre_test(course.node, False, False)
