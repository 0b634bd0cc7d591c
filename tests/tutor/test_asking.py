"""Ask the manual, with hashed words for vectors. The real model has a browser test."""

import re
from datetime import timedelta

import pytest

from skillnet.learning.tutor import finding, replies
from tests.support.asking import ask, fixed_course_on, reader_of
from tests.support.company import MANUAL
from tests.support.lesson_answers import lesson_text, model_calls
from tests.support.manual_updates import ManualUpdate

BURN = "A burn must be cooled under running water for 10 minutes."
IN_SPANISH = "¿Cuánto tiempo hay que enfriar una quemadura?"
VAN = b"""# Van

## Loading

Load the van in this order:

1. Put the ramp down.
2. Strap each cage.

## Fuel

The fuel card is kept in the glovebox, and its tank is filled on Fridays.
"""


def quotes(reply):
    return [source["quote"] for source in reply["citations"]]


def long_manual():
    """The bakery's, grown past what a model is given whole."""
    filler = "".join(f"\n\n## Annex {n}\n\n{f'Form {n} is filed weekly. ' * 40}" for n in range(20))
    assert len(filler) > finding.SMALL_MANUAL
    return MANUAL.read_bytes() + filler.encode()


def reading_of_ovens(bench, company, data):
    course = company.new_course(company.upload("bakery.md", data))
    topic = {"title": "Ovens", "summary": "On ovens.", "criticality": "critical"}
    course.put([topic | {"source_headings": ["Ovens"]}])
    learner, (node,) = course.publish().enroll(), course.node_ids
    learner.pre_test(node, False, False)
    return learner.client, node


def test_with_no_model_it_shows_three_whole_passages_and_says_that_it_is_a_search(bench, company):
    course = company.live_course()
    reply = ask(bench, course.enroll().client, "How long do I cool a burn under water?")
    assert reply["note"] == replies.SEARCHED
    assert reply["text"].startswith(replies.SEARCHED)
    assert [source["number"] for source in reply["citations"]] == [1, 2, 3]
    best = reply["citations"][0]
    page = company.admin.get(f"/documents/{best['document_id']}/text")["sections"]
    (section,) = [each for each in page if " > ".join(each["path"]) == best["section"]]
    assert section["blocks"][best["block"]]["text"] == best["quote"]
    assert BURN in best["quote"]


def test_it_covers_adaptive_and_fixed_courses_also_once_finished_and_no_other_manual(
    bench, company
):
    course = company.live_course()
    learner = course.enroll()
    learner.learn(course.node_ids[0])
    assert learner.enrollment()["status"] == "completed"
    question = "Where is the fuel card kept?"
    van = fixed_course_on(company, company.upload("van.md", VAN))
    assert "glovebox" not in ask(bench, learner.client, question)["text"]
    van.enroll(learner.client)
    best = ask(bench, learner.client, question)["citations"][0]
    assert (best["filename"], "glovebox" in best["quote"]) == ("van.md", True)
    assert learner.client.get(f"/documents/{best['document_id']}/text")["sections"]
    assert BURN in quotes(ask(bench, learner.client, "burn running water"))[0]


def test_a_list_comes_with_the_line_that_opens_it(bench, company):
    reply = ask(bench, reader_of(company, "van.md", VAN), "In what order do I load the van?")
    assert quotes(reply)[0] == (
        "Load the van in this order:\n1. Put the ramp down.\n2. Strap each cage."
    )


def test_of_two_versions_in_ones_courses_only_the_later_answers(bench, company):
    old = company.upload("van.md", VAN)
    updated, lagging = fixed_course_on(company, old), fixed_course_on(company, old)
    reader = lagging.enroll(updated.enroll().client).client
    update = ManualUpdate(updated.dynamic, VAN.replace(b"glovebox", b"office"), "van-2.md")
    new = update.document
    assert "office" not in ask(bench, reader, "Where is the fuel card kept?")["text"]
    company.admin.post(f"{update.path}/publish")
    reply = ask(bench, reader, "Where is the fuel card kept?")
    assert {source["document_id"] for source in reply["citations"]} == {new["id"]}
    assert "office" in quotes(reply)[0]
    assert reader.get(f"/documents/{new['id']}/text")["sections"]


def test_with_no_embedding_model_it_goes_by_stems_with_or_without_accents(bench, company):
    bench.configure(embedding_model="none")
    manual = """# Limpieza

    No mezcles nunca la lejía con otros productos, porque los vapores son tóxicos para la gente.

    Los trapos sucios se lavan todas las noches y se guardan en el armario de la entrada.
    """.replace("    ", "")
    reader = reader_of(company, "limpieza.md", manual.encode())
    for question, word in (
        ("¿La lejía?", "lejía"),
        ("lejia", "lejía"),
        ("lavar un trapo", "trapos"),
    ):
        (quote,) = quotes(ask(bench, reader, question))
        assert word in quote
    assert not bench.sql("SELECT FROM model_usage WHERE org_id = %s", company.org_id)


@pytest.mark.parametrize("cause", ["provider_down", "bad_key", "timeout"])
def test_when_the_model_is_down_it_says_so_and_never_that_the_manuals_are_silent(
    bench, company, cause
):
    reader = company.live_course().enroll().client
    bench.model_answers("chat", "", fail=cause)
    found = ask(bench, reader, "How long do I cool a burn?")
    assert (found["note"], BURN in quotes(found)[0]) == (replies.UNAVAILABLE, True)
    nothing = ask(bench, reader, "Pension plan?")
    assert nothing["text"] == replies.UNAVAILABLE_AND_NOTHING_FOUND
    assert reader.get("/chat")["items"][-1]["unanswered_by"] is None


def test_a_model_gets_a_small_manual_whole_and_of_a_large_one_the_open_topic(
    bench, company, prompts
):
    small, large = (
        reading_of_ovens(bench, company, data) for data in (MANUAL.read_bytes(), long_manual())
    )
    bench.model_answers("chat", "See the manual.")
    paragraphs = [" ".join(text.split()) for text in MANUAL.read_text().split("\n\n")]
    paragraphs = [text for text in paragraphs if not text.startswith("#")]
    ask(bench, small[0], "Which form is filed weekly?")
    assert [text for text in paragraphs if text not in " ".join(prompts[-1].user.split())] == []
    ask(bench, large[0], "Which form is filed weekly?")
    assert BURN not in prompts[-1].user
    ask(bench, large[0], "Which form is filed weekly?", node_id=large[1])
    assert BURN in prompts[-1].user


def test_a_far_passage_of_a_whole_manual_is_cited_only_by_a_claim_about_it(bench, company, prompts):
    reader, question = company.live_course().enroll().client, "How cold is the display fridge?"
    bench.model_answers("chat", "See the manual.")
    ask(bench, reader, question)
    far = re.findall(r"passage (\d+)", prompts[-1].user.partition("gift voucher")[0])[-1]
    sound = f"That is about vouchers [{far}]. It is simple [{far}]."
    bench.model_answers("chat", f"Trust me [{far}]. {sound}")
    assert ask(bench, reader, question)["text"] == sound


def test_a_model_puts_a_question_into_the_manuals_language_only_if_it_is_in_another(bench, company):
    reader, _ = reading_of_ovens(bench, company, long_manual())
    bench.model_answers("chat_translation", "How long must a burn be cooled?", language="en")
    bench.model_answers("chat", f"El manual dice: “{BURN}” [1]")
    reply = ask(bench, reader, IN_SPANISH)
    assert (reply["origin"], BURN in quotes(reply)[0]) == ("model", True)
    ask(bench, reader, "How long do I cool a burn?")
    assert model_calls(bench, company).count("chat_translation") == 1


def test_with_no_model_a_question_in_another_language_gets_the_open_topic(bench, company):
    reader, node = reading_of_ovens(bench, company, long_manual())
    reader.call("PATCH", "/users/me", {"language": "es"})
    reply = ask(bench, reader, IN_SPANISH, node_id=node)
    assert BURN in reply["text"]
    assert "idioma del manual: inglés" in reply["note"]
    assert "idioma del manual: inglés" in ask(bench, reader, IN_SPANISH)["text"]


def test_a_check_withholds_its_own_topic_everywhere_until_it_is_left(bench, company, prompts):
    course = company.live_course({}, {})
    learner, (fridges, ovens) = course.enroll(), course.node_ids
    for node in (fridges, ovens):
        learner.pre_test(node, False, False)
    bench.model_answers("chat", "See the manual.")
    bench.model_answers("lesson", lesson_text())
    client, question = learner.client, "How long do I cool a burn under water?"
    assert BURN in ask(bench, client, question)["text"]

    learner.check(ovens, True)
    bench.wait(timedelta(hours=2))
    client.heard.clear()
    prompts.clear()
    (earlier,) = client.get("/chat")["items"]
    assert "middle of the check" in earlier["reply"]["text"]
    other = ask(bench, client, "Where do raw eggs go?", session_id=earlier["session_id"])
    assert "bottom shelf" in other["text"]
    for about in ({}, {"node_id": fridges}):
        assert "middle of the check" in ask(bench, client, question, **about)["text"]
    assert len(prompts) == 1
    assert BURN not in "".join([*client.heard, prompts[0].user])

    client.post(f"/nodes/{ovens}/check/leave")
    assert BURN in ask(bench, client, question)["text"]
