from datetime import timedelta

import pytest

from skillnet.learning.tutor.replies import SILENT
from skillnet_functions import catalog
from tests.support.asking import ask
from tests.support.bench import invoke

PENSION = "Is there a pension plan?"


@pytest.fixture
def course(company):
    return company.live_course()


def listed(course):
    reply = course.admin.get(f"/courses/{course.id}/unanswered-questions")
    return [(question["text"], question["people"]) for question in reply["questions"]]


def crowd(bench, course, count, question=PENSION):
    people = [course.enroll().client for _ in range(count)]
    for person in people:
        assert ask(bench, person, question)["text"] == SILENT
    return people


def test_the_owner_sees_them_from_five_people_up_and_nothing_of_who_asked(bench, company, course):
    people = crowd(bench, course, 4)
    for question in ("Parking?", "Holidays?", "is there a PENSION plan"):
        ask(bench, people[0], question)
    course.enroll(company.admin)
    ask(bench, company.admin, "Wages?")
    fifth = course.enroll().client
    assert ask(bench, fifth, "How long do I cool a burn?")["citations"]
    assert listed(course) == []
    ask(bench, fifth, "Holidays?")
    assert listed(course) == [(PENSION, 4), ("Holidays?", 2), ("Parking?", 1), ("Wages?", 1)]
    assert not any(person.id in company.admin.heard[-1] for person in people)
    other = company.live_course()
    assert listed(other) == []


def test_colleagues_names_addresses_and_long_numbers_are_taken_out(bench, company, course):
    company.admin.post("/users", full_name="María Water", employee_number="77")
    *_, asker = crowd(bench, course, 5)
    bench.model_answers("chat", "NOT COVERED")
    typed = "Can maria or Ms Water (77, mw@sample.example, 555 010-0199) get 2 days or water?"
    assert ask(bench, asker, typed)["text"] == SILENT
    assert listed(course)[1] == ("Can … or Ms … (…, … …) get 2 days or water?", 1)


def test_a_learner_passes_on_a_question_that_the_passages_shown_do_not_answer(bench, course):
    classmate, *_ = crowd(bench, course, 4)
    asker, question = course.enroll().client, "Who pays for a burn?"
    assert ask(bench, asker, question)["citations"]
    path = f"/chat/{asker.get('/chat')['items'][0]['id']}/unanswered"
    assert classmate.refused("POST", path) == (404, "not_found")
    assert listed(course) == []
    asker.post(path)
    asker.post(path)
    assert listed(course) == [(PENSION, 4), (question, 1)]


def test_they_are_exported_erased_and_lapse_with_the_chat(own_database, bench, company, course):
    *_, asker = crowd(bench, course, 6)
    ask(bench, asker, "Holidays?")
    exported = asker.send("GET", "/users/me/export").text
    assert ("Holidays?" in exported, "unanswered_by" in exported) == (True, True)
    assert listed(course) == [(PENSION, 6), ("Holidays?", 1)]
    asker.call("DELETE", "/users/me/learner-profile")
    assert listed(course) == [(PENSION, 5)]
    bench.sql("UPDATE chat_turns SET created_at = created_at - %s", timedelta(days=91))
    invoke(catalog.RETENTION, {})
    assert listed(course) == []
