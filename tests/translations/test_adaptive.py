"""Taking an adaptive course in another language."""

from uuid import uuid4

from tests.support.audit_packs import pack
from tests.support.certified import certificates_of, evidence
from tests.support.company import MANUAL
from tests.support.lesson_answers import FIRST_RULE, lesson_text
from tests.support.manual_updates import ManualUpdate, reworded
from tests.support.statement_bank import QUOTES, course_asking, full_bank
from tests.support.translating import Translating, arabic, choose, marked, speaker_of


def deal(learner):
    return learner.client.post(f"/nodes/{learner.course.node}/check")


def answer(learner, served, given):
    path = f"/nodes/{learner.course.node}/answer"
    return learner.client.post(
        path, item_id=served["item_id"], answer=given, attempt_id=str(uuid4())
    )


def fail_pre_test(learner):
    path = f"/nodes/{learner.course.node}/probe"
    while (probe := learner.client.post(path))["items"]:
        asked = {"probe_id": probe["probe_id"], "item_id": probe["items"][0]["item_id"]}
        learner.client.post(f"{path}/answer", answer={"dont_know": True}, **asked)


def pass_check(learner, translating):
    for _ in range(3):
        served = deal(learner)
        result = answer(learner, served, translating.answer_to(served, learner.course.node))
        assert result["passed"]
    return result


def test_a_spanish_speaker_is_taught_asked_and_certified_in_spanish(
    bench, company, course, spanish
):
    spanish.finish()
    learner = speaker_of(course, "es-MX")

    overview = learner.overview()
    assert (overview["title"], overview["language"]) == ("Bakery (es)", "es")
    assert overview["languages"] == {"original": "en", "chosen": "es", "offered": ["en", "es"]}
    assert overview["nodes"][0]["title"] == "Cold storage (es)"
    assert learner.enrollment()["course_title"] == "Bakery (es)"
    fail_pre_test(learner)
    lesson = learner.lesson(course.node)
    assert lesson["language"] == "es"
    assert marked(FIRST_RULE) in lesson["program"]
    rule = lesson["facts"][0]
    assert (rule["quote"], rule["translation"]["text"]) == (FIRST_RULE, marked(FIRST_RULE))
    assert pass_check(learner, spanish)["course_completed"]

    (certificate,) = certificates_of(learner)
    (topic,) = evidence(company.admin, certificate)["topics"]
    assert topic["languages"] == ["es"]
    assert [it["language"] for it in topic["lessons"]] == ["es"]
    assert [it["by_name"] for it in topic["translation_approved"]] == ["Sample Admin"]
    assert len(topic["questions"]) == 5
    for question in topic["questions"]:
        assert question["language"] == "es"
        assert question["translated"]["question"] == marked(question["item"]["question"])
        assert question["translated"]["options"] == list(map(marked, question["item"]["options"]))
    (own,) = evidence(learner.client, certificate)["topics"]
    assert {it["translated"] for it in own["questions"]} == {None}
    both = {"quote": FIRST_RULE, "language": "es", "text": marked(FIRST_RULE)}
    assert own["translated_rules"][0] == both
    asked, *_ = pack(bench, company.admin).rows("questions")
    assert (asked["Translated into"], asked["Translated question"]) == (
        "es",
        marked(asked["Question"]),
    )
    matrix = company.admin.get("/compliance/matrix")
    assert [it["title"] for it in matrix["courses"]] == ["Bakery"]

    company.admin.call("DELETE", spanish.path)
    assert evidence(company.admin, certificate)["topics"] == [topic]


def test_changing_language_in_a_run_keeps_the_run_the_question_and_the_misses(course, spanish):
    spanish.finish()
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    learner.check(course.node, False, True)
    english = deal(learner)

    choose(learner, "es")
    translated = deal(learner)

    assert (english["language"], translated["language"]) == ("en", "es")
    assert translated["options"] == list(map(marked, english["options"]))
    for kept in ("item_id", "consecutive_correct", "misses_left"):
        assert translated[kept] == english[kept]
    assert (english["consecutive_correct"], english["misses_left"]) == (1, 5)
    assert learner.client.post(f"/nodes/{course.node}/probe")["items"] == []
    assert answer(learner, translated, spanish.answer_to(translated, course.node))["passed"]
    choose(learner, "en")
    assert learner.check(course.node, True)["course_completed"]
    (topic,) = evidence(course.admin, *certificates_of(learner))["topics"]
    assert [it["language"] for it in topic["questions"]] == ["en", "en", "en", "en", "es", "en"]


def test_a_missed_rule_is_shown_in_both_languages(course, spanish):
    spanish.finish()
    learner = speaker_of(course, "es")
    fail_pre_test(learner)

    rule, *_ = answer(learner, deal(learner), {"dont_know": True})["missed_rules"]

    assert rule["translation"] == {"language": "es", "text": marked(rule["quote"])}


def test_a_typed_figure_is_read_in_the_language_that_it_was_asked_in(company):
    gap = {
        "item_type": "fill_blank",
        "question": "The display fridge holds ____ rolls.",
        "key": {"blanks": [["1,500"]]},
        "quote": QUOTES[0],
    }
    course = course_asking(company, [*full_bank(), gap])
    spanish, in_arabic = Translating(course).finish(), Translating(course, "ar").finish(arabic)

    def is_right(translating, typed):
        learner = speaker_of(course, translating.language)
        fail_pre_test(learner)
        while (served := deal(learner))["item_type"] != "fill_blank":
            answer(learner, served, translating.answer_to(served, course.node))
        return answer(learner, served, {"answers": [typed]})["passed"]

    assert is_right(spanish, "1.500")
    assert is_right(spanish, "mil quinientos")
    assert not is_right(spanish, "1,500")
    assert is_right(in_arabic, "١٥٠٠")


def test_nothing_is_served_before_it_is_approved(course, spanish):
    for segment in spanish.segments()[:3]:
        spanish.type_in(segment)
    learner = speaker_of(course, "es")

    assert learner.overview()["languages"]["offered"] == ["en"]
    refusal = learner.client.refused("PUT", f"/courses/{course.id}/my-language", {"language": "es"})
    assert refusal == (422, "language_not_offered")
    assert not any("(es)" in reply for reply in learner.client.heard)


def test_a_lesson_with_one_unapproved_sentence_is_whole_in_the_original(course, spanish):
    spanish.finish()
    learner = speaker_of(course, "es")
    fail_pre_test(learner)
    translated = learner.lesson(course.node)

    course.admin.call(
        "DELETE", f"{spanish.path}/segments/{spanish.holding(FIRST_RULE)['id']}/approval"
    )

    assert "program" not in learner.client.get(f"/nodes/{course.node}/render")
    lesson = learner.lesson(course.node)
    assert (lesson["language"], "(es)" in lesson["program"]) == ("en", False)
    earlier = f"/nodes/{course.node}/renders/{translated['render_id']}"
    assert learner.client.refused("GET", earlier)[0] == 404
    assert deal(learner)["language"] == "es"


def test_a_corrected_translation_replaces_the_lesson_and_the_question_in_hand(course, spanish):
    spanish.finish()
    learner = speaker_of(course, "es")
    fail_pre_test(learner)
    learner.lesson(course.node)
    asked = deal(learner)["question"].removesuffix(" (es)")

    for words in (FIRST_RULE, asked):
        segment = next(it for it in spanish.segments() if it["texts"][0]["original"] == words)
        spanish.type_in(segment, lambda text: f"{text} (mejor)")
    assert deal(learner)["question"] == asked
    spanish.approve()

    assert deal(learner)["question"] == f"{asked} (mejor)"
    assert f"{FIRST_RULE} (mejor)" in learner.lesson(course.node)["program"]


def test_a_miss_on_a_faulty_translation_is_reported_as_such_and_given_back(course, spanish):
    spanish.finish()
    learner, in_english = speaker_of(course, "es"), course.enroll()
    for each in (learner, in_english):
        fail_pre_test(each)
        missed = deal(each)
        answer(each, missed, {"dont_know": True})
        report = {"item_id": missed["item_id"], "reason": "unclear"}
        each.client.post(f"/nodes/{course.node}/report", **report)
    reports = course.admin.get(f"/courses/{course.id}/question-reports")["items"]
    assert {it["translated_into"] for each in reports for it in each["remarks"]} == {"es", None}

    spanish.type_in(spanish.holding(FIRST_RULE), lambda text: f"{text} (mejor)")
    assert deal(learner)["misses_left"] == 5
    for segment in spanish.segments():
        if segment["kind"] == "question" and "To begin" not in segment["texts"][0]["original"]:
            spanish.type_in(segment, lambda text: f"{text} (mejor)")

    assert (deal(learner)["misses_left"], deal(in_english)["misses_left"]) == (6, 5)


def test_when_a_rule_changes_only_its_translations_go_back(company):
    course = company.live_course({}, {})
    spanish = Translating(course).finish()
    cold, ovens = course.node_ids
    learner = speaker_of(course, "es")
    manual = reworded(MANUAL.read_text(), ("heavier than 25 kg", "heavier than 15 kg"))
    update = ManualUpdate(course, manual)

    update.read()
    waiting = spanish.segments("missing")
    assert {it["kind"] for it in waiting} >= {"text", "statements"}
    assert all("flour sack" in it["texts"][0]["original"] for it in waiting)
    assert (spanish.summary()["live_gaps"], {it["live"] for it in waiting}) == (0, {False})

    update.approve()
    update.publish()
    assert spanish.summary()["live_gaps"] == len(waiting)
    lessons = {}
    for course.node in (cold, ovens):
        fail_pre_test(learner)
        lessons[course.node] = learner.lesson(course.node)
    assert (lessons[cold]["language"], lessons[ovens]["language"]) == ("es", "en")
    assert "25 kg" not in lessons[ovens]["program"]

    spanish.finish()
    assert learner.lesson(ovens)["language"] == "es"
    assert "heavier than 15 kg" in learner.lesson(ovens)["program"]


def test_a_model_writes_the_lesson_around_the_approved_rules(bench, course, spanish):
    spanish.finish()
    bench.model_answers("lesson", lesson_text("Llega la nata."), language="es")
    learner = speaker_of(course, "es")
    fail_pre_test(learner)

    lesson = learner.lesson(course.node)

    assert lesson["origin"] == "model"
    assert "*Imagina esto.* Llega la nata." in lesson["program"]
    assert marked(FIRST_RULE) in lesson["program"]


def test_a_word_is_explained_in_the_language_of_the_course_not_of_the_app(bench, course):
    Translating(course, "ar").finish(arabic)
    learner = speaker_of(course, "ar")
    fail_pre_test(learner)
    learner.lesson(course.node)
    bench.model_answers("explain", "خزانة باردة.", language="ar")
    asked = {"term": arabic("fridge"), "context": arabic(FIRST_RULE), "language": "en"}

    learner.client.post("/explain", node_id=course.node, **asked)
    bench.settle()

    assert (
        learner.client.post("/explain", node_id=course.node, **asked)["explanation"]
        == "خزانة باردة."
    )


def test_the_author_sees_who_lacks_a_language_that_they_speak(company, course, spanish):
    people = {it: speaker_of(course, it) for it in ("en-GB", "es", "ht")}
    course.enroll()

    def unserved():
        overview = company.admin.get(f"/courses/{course.id}/languages")
        assert overview["language_unknown"] == 1
        listed = company.admin.get(f"/courses/{course.id}/unserved")["items"]
        assert {it["id"] for it in listed} == {
            people[it["language"]].id for it in overview["unserved"]
        }
        return [(it["language"], it["people"], it["partly"]) for it in overview["unserved"]]

    assert unserved() == [("es", 1, True), ("ht", 1, False)]
    spanish.finish()
    assert unserved() == [("ht", 1, False)]


def test_a_learners_export_holds_no_translated_key_and_no_approver(company, course, spanish):
    spanish.finish()
    learner = speaker_of(course, "es")
    fail_pre_test(learner)
    learner.lesson(course.node)
    pass_check(learner, spanish)

    exported = learner.client.send("GET", "/users/me/export")

    assert "(es)" in exported.text
    assert '"pairs"' not in exported.text
    assert '"by"' not in exported.text
