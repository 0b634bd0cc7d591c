"""However short the manual, each node's lesson comes from that node's sections."""

import re
from uuid import uuid4

import pytest

from tests.support.lesson_answers import read_lesson
from tests.support.manual_files import Pdf

# Each section is about a thing that no other mentions.
THINGS = ("ladder", "trolley", "freezer", "scanner", "forklift", "compactor")


def section_on(thing, n):
    return (
        f"The {thing} must be inspected every {n + 2} days and serviced every {n + 7} months. "
        f"A {thing} that is {n + 9} years old must be tested for {n + 40} seconds before use. "
        f"Nobody may use the {thing} for more than {n + 20} minutes at a time. "
        f"The {thing} must stand at least {n + 3} metres from the exit. "
        f"A fault in the {thing} must be reported within {n + 11} hours. "
        f"The {thing} must be replaced after {n + 5} years. "
        f"The {thing} must never carry more than {n + 25} kg. "
        f"A new user must train on the {thing} for {n + 13} weeks. "
        f"The log of the {thing} must be kept for {n + 30} months. "
        f"A repair to the {thing} that costs over {n + 60} dollars needs a manager's approval. "
        f"A wet {thing} must dry for {n + 45} minutes before anyone uses it."
    )


@pytest.fixture
def course(company):
    pdf = Pdf()
    for n, thing in enumerate(THINGS):
        if n in (2, 4):
            pdf.turn()
        pdf.heading(f"Using the {thing}").paragraph(section_on(thing, n))
    course = company.new_course(company.upload("equipment.pdf", pdf.data()))
    course.put(
        [
            {
                "id": str(uuid4()),
                "title": f"Equipment {n + 1}",
                "summary": "Its rules.",
                "criticality": "recommended" if n else "critical",
                "source_headings": [f"Using the {thing}"],
            }
            for n, thing in enumerate(THINGS)
        ]
    )
    return course.publish()


def lessons_of(course, **profile):
    learner = course.enroll(**profile)
    for node in course.node_ids:
        learner.pre_test(node, False, False)
        yield learner.lesson(node)


def things_in(text):
    return set(re.findall("|".join(THINGS), text.lower()))


def test_six_nodes_of_three_pages_give_six_lessons_from_the_source(course):
    lessons = list(lessons_of(course))
    assert [things_in(str(lesson)) for lesson in lessons] == [{thing} for thing in THINGS]
    pages = [{fact["page"] for fact in lesson["facts"]} for lesson in lessons]
    assert pages == [{1}, {1}, {2}, {2}, {3}, {3}]


def test_a_model_is_shown_only_the_nodes_own_sections(course, use_model):
    provider = use_model(*(step for thing in THINGS for step in read_lesson(f"About the {thing}.")))
    shown = [things_in(lesson["program"]) for lesson in lessons_of(course)]
    asked = [things_in(request["messages"][1]["content"]) for request in provider.requests]
    assert asked[::2] == asked[1::2] == shown == [{thing} for thing in THINGS]


def test_the_shortest_lesson_states_the_limit_that_a_question_rests_on(company):
    course = company.live_course({}, {})
    ovens = course.node_ids[1]
    assert any("25 kg" in item["quote"] for item in course.items(ovens))
    _, lesson = lessons_of(course, preset="fast")
    assert "25 kg" in lesson["program"]
    assert [fact["id"] for fact in lesson["facts"] if fact["missed"]] == []
