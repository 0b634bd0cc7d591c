"""A model's translations and a person's, on their way to approval."""

import json

import pytest

from skillnet.base.llm.backend import Piece
from skillnet.base.llm.fixtures import Fixtures
from tests.support.company import MANUAL
from tests.support.lesson_answers import FIRST_RULE, lesson_text
from tests.support.manual_updates import ManualUpdate, reworded
from tests.support.second_reader import shown_items
from tests.support.translating import Translating, choose, marked, speaker_of

THAWED = "Thawed pastry must never be returned to the freezer."


class Reader:
    """Finds a "never" that a translation has dropped, and nothing else."""

    def __init__(self, monkeypatch):
        self.prompts, self.reply = [], None
        stream = Fixtures.stream

        def answering(fixtures, request):
            self.prompts.append(request.prompt)
            if request.prompt.use_case != "translation_reader":
                return stream(fixtures, request)
            items = [self.judged(item) for item in shown_items(request.prompt)]
            text = self.reply or json.dumps({"items": items})
            return (piece for piece in (Piece(text), Piece(ending="stop")))

        monkeypatch.setattr(Fixtures, "stream", answering)

    def judged(self, item):
        lost = any(
            "never" in it["original"] and "never" not in it["translation"] for it in item["texts"]
        )
        return {
            "n": item["n"],
            "why": "It lost its never.",
            "verdict": "differs" if lost else "same",
        }


@pytest.fixture
def reader(bench, spanish, monkeypatch):
    bench.model_answers("translation", spanish.model_answer())
    return Reader(monkeypatch)


def refuses_approval(spanish, segment):
    refusal = spanish.admin.refused("POST", f"{spanish.path}/approve", spanish.approval_of(segment))
    return refusal == (409, "translation_not_ready")


def test_a_model_translates_and_its_calls_are_counted(bench, company, course, spanish, reader):
    assert spanish.by_model()["status"] == "completed"

    assert {(it["state"], it["origin"]) for it in spanish.segments()} == {("ready", "model")}
    assert speaker_of(course, "es").overview()["title"] == "Bakery"
    uses = bench.sql(
        "SELECT DISTINCT use_case FROM model_usage WHERE org_id = %s AND use_case LIKE 'trans%%'",
        company.org_id,
    )
    assert len(uses) == 2
    spanish.approve()
    assert spanish.summary()["live_gaps"] == 0
    assert speaker_of(course, "es").overview()["title"] == "Bakery (es)"
    calls = len(reader.prompts)
    spanish.by_model()
    assert len(reader.prompts) == calls


def test_a_changed_figure_and_a_dropped_not_are_never_served(bench, course, spanish, reader):
    def badly(text):
        wrong = {FIRST_RULE: FIRST_RULE.replace("5", "8"), THAWED: THAWED.replace("never ", "")}
        return marked(wrong.get(text, text))

    bench.model_answers("translation", spanish.model_answer(badly))
    spanish.by_model()
    spanish.approve()

    figure, negation = spanish.holding(FIRST_RULE), spanish.holding(THAWED)
    assert (figure["state"], figure["faults"][0]["code"]) == ("faulty", "translation_figure_lost")
    assert (negation["state"], negation["objection"]) == ("doubted", "It lost its never.")
    assert refuses_approval(spanish, figure)
    assert refuses_approval(spanish, negation)
    assert spanish.type_in(negation, badly)["state"] == "doubted"
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    choose(learner, "es")
    bench.model_answers("lesson", lesson_text())
    assert learner.lesson(course.node)["language"] == "en"
    assert not any(
        badly(it) in reply for it in (FIRST_RULE, THAWED) for reply in learner.client.heard
    )

    bench.model_answers("translation", spanish.model_answer())
    spanish.by_model()
    again = [it.user for it in reader.prompts if it.use_case == "translation"][-1]
    assert "It lost its never." in again
    assert spanish.approve().summary()["live_gaps"] == 0


@pytest.mark.parametrize("reply", ["Looks good!", '{"items": [{"n": 1, "verdict": "follows"}]}'])
def test_a_reply_that_cannot_be_read_approves_nothing(bench, spanish, reader, reply):
    reader.reply = reply

    job = spanish.by_model()

    assert (job["status"], job["error_code"]) == ("failed", "translation_unfinished")
    assert spanish.segments("ready") == []
    unread, *_ = spanish.segments("unread")
    assert refuses_approval(spanish, unread)
    bench.configure(llm_model="")
    assert refuses_approval(spanish, unread)


def test_typed_words_are_read_too_where_there_is_a_model(bench, spanish, reader):
    typed = spanish.type_in(spanish.holding(THAWED), lambda text: "Vuelve a congelarla.")
    assert typed["state"] == "unread"
    assert refuses_approval(spanish, typed)

    bench.settle()

    assert spanish.holding(THAWED)["state"] == "doubted"
    assert {it.use_case for it in reader.prompts} == {"translation_reader"}
    spanish.by_model()
    assert spanish.holding(THAWED)["texts"][0]["translation"] == "Vuelve a congelarla."


def test_a_spent_budget_stops_the_job_and_says_so(bench, company, spanish, reader):
    bench.configure(llm_daily_tokens_per_organization=0)

    job = spanish.by_model()

    assert (job["status"], job["error_code"]) == ("failed", "budget_spent")
    assert spanish.summary()["job"]["error_code"] == "budget_spent"


def test_a_job_that_runs_short_of_time_hands_on_to_another(
    bench, company, spanish, reader, monkeypatch
):
    monkeypatch.setattr("skillnet.authoring.translating.jobs._SECONDS_FOR_A_PART", 10**6)

    spanish.by_model()

    assert {it["state"] for it in spanish.segments()} == {"ready"}
    started = "SELECT FROM jobs WHERE org_id = %s AND kind = 'translate_course'"
    assert len(bench.sql(started, company.org_id)) > 2


def test_with_no_model_the_button_says_what_to_do(spanish):
    refusal = spanish.admin.refused("POST", f"{spanish.path}/translate")
    assert refusal == (409, "no_model_to_translate")


def test_nobody_approves_or_overwrites_words_that_they_have_not_seen(spanish):
    seen = spanish.type_in(spanish.holding(FIRST_RULE))
    spanish.type_in(seen, lambda text: f"{text} (otra)")

    approving = spanish.admin.refused("POST", f"{spanish.path}/approve", spanish.approval_of(seen))
    body = {"translations": ["5 grados"], "wording": seen["wording"]}
    typing = spanish.admin.refused("PUT", f"{spanish.path}/segments/{seen['id']}", body)

    assert approving == typing == (409, "translation_changed")


def test_a_course_is_not_translated_into_its_own_language(course):
    refusal = course.admin.refused("PUT", f"/courses/{course.id}/languages/en")
    assert refusal == (422, "language_is_original")


def test_a_deleted_manual_takes_its_translations_with_it(bench, company):
    course = company.live_course({})
    old = company.admin.get(f"/courses/{course.id}")["source_document_id"]
    spanish = Translating(course).finish()
    update = ManualUpdate(course, reworded(MANUAL.read_text(), ("after 3 days", "after 4 days")))
    update.approve()
    update.publish()
    kept = (
        "SELECT FROM translations WHERE org_id = %s AND pairs::text LIKE '%%milk%%after 3 days%%'"
    )
    assert bench.sql(kept, company.org_id)

    company.admin.call("DELETE", f"/documents/{old}")

    assert not bench.sql(kept, company.org_id)
    assert spanish.holding(FIRST_RULE)["state"] == "approved"
