"""The rule that completes a round, without a database."""

from datetime import date
from decimal import Decimal
from uuid import uuid4

from skillnet.records import completion
from skillnet.records.completion import Held, Round
from skillnet.records.requirements.kind import Asked

TODAY = date(2027, 3, 1)


def course_and_round(*parts, **round_):
    """Each part holds fields of what is asked and, if it has a state, of what is held."""
    asked = [
        Asked(**{"kind": "exercise", "subject_id": uuid4(), "title": "Q", "required": True} | part)
        for part in parts
    ]
    held = {
        each.subject_id: Held(**{"id": uuid4(), "since": TODAY} | part)
        for each, part in zip(asked, parts, strict=True)
        if "state" in part
    }
    ids = dict.fromkeys(("id", "enrollment_id", "user_id"), uuid4())
    return asked, Round(**ids, today=TODAY, held=held, **round_)


def test_a_round_is_met_when_all_that_is_required_is_met_or_waived():
    done = ({"state": "met"}, {"state": "waived"}, {"required": False})
    assert completion.is_met(*course_and_round(*done))
    assert not completion.is_met(*course_and_round(*done, {}))
    assert not completion.is_met(*course_and_round(*done, {"state": "open"}))


def test_a_course_that_requires_nothing_never_completes():
    assert not completion.is_met(*course_and_round())
    assert not completion.is_met(*course_and_round({"required": False, "state": "met"}))


def test_a_retraining_requires_an_optional_subject():
    asked, round_ = course_and_round({"state": "met"}, {"required": False})
    retraining = round_.but(retrain_ids={asked[1].subject_id})
    assert completion.missing(asked, retraining) == [asked[1]]


def test_the_score_and_each_skill_are_the_mean_of_their_required_scores():
    first, second, only_waived = uuid4(), uuid4(), uuid4()
    taken = course_and_round(
        {"state": "met", "score": "0.7", "skill_id": first},
        {"state": "met", "score": "0.8", "skill_id": first},
        {"state": "met", "score": "1", "skill_id": second},
        {"state": "met", "score": "0.1", "required": False, "always_cited": True},
        {"state": "waived", "skill_id": only_waived},
    )
    award = completion.award(*taken)
    assert award.score == Decimal("0.8333")
    assert [it.required for it in award.rests_on] == [True, True, True, False, True]
    assert completion.skills_shown(*taken) == {first: Decimal("0.75"), second: 1}


def test_validity_runs_from_the_oldest_proof_that_an_earlier_certificate_rested_on():
    carried = {"state": "met", "since": date(2026, 5, 1), "certified_on": date(2026, 6, 1)}
    taken = course_and_round(carried, {"state": "met"}, valid_months=12)
    assert completion.award(*taken).expires_on == date(2027, 6, 1)
    assert completion.outdated(*taken) == []
    asked, round_ = taken
    assert completion.outdated(asked, round_.but(valid_months=9)) == [asked[0].subject_id]
