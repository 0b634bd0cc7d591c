from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest

from skillnet.learning.adaptive import mastery
from skillnet.learning.adaptive.mastery import PassCriteria, Progress

NOW = datetime(2026, 3, 1, tzinfo=UTC)
CRITICAL = PassCriteria(critical=True, threshold=Decimal("0.9"))
RECOMMENDED = PassCriteria(critical=False, threshold=Decimal("0.8"))
PROBING = mastery.open_pre_test(None, diagnostic=False)
LEARNING = Progress(state="learning")


def outcomes(marks):
    return {slot: mark == "+" for slot, mark in zip("ABC", marks, strict=False)}


def checked(marks, bar=CRITICAL, progress=LEARNING):
    trail = []
    for mark in marks:
        progress = mastery.after_check_answer(progress, bar, None if mark == "+" else "detail", NOW)
        trail.append(progress)
    return trail


@pytest.mark.parametrize(
    ("bar", "marks", "verdict"),
    [
        (RECOMMENDED, "-", "B"),
        (RECOMMENDED, "--", "learning"),
        (RECOMMENDED, "-+", "learning"),
        (RECOMMENDED, "++", "mastered"),
        (RECOMMENDED, "+-", "C"),
        (RECOMMENDED, "+-+", "mastered"),
        (RECOMMENDED, "+--", "learning"),
        (CRITICAL, "++", "C"),
        (CRITICAL, "+++", "mastered"),
        (CRITICAL, "++-", "learning"),
        (CRITICAL, "+-+", "learning"),
        (CRITICAL.but(threshold=Decimal("0.85")), "+-+", "mastered"),
        (CRITICAL.but(threshold=Decimal("0.5")), "++-", "learning"),
        (RECOMMENDED.but(skippable=False), "++", "learning"),
    ],
)
def test_the_pre_test_verdict(bar, marks, verdict):
    assert mastery.verdict_on(PROBING, bar, outcomes(marks)) == verdict


def test_a_diagnostic_pre_test_always_leads_to_the_lesson():
    diagnostic = mastery.open_pre_test(None, diagnostic=True)
    assert mastery.verdict_on(diagnostic, RECOMMENDED, outcomes("++")) == "learning"


@pytest.mark.parametrize(
    ("skill", "marks", "state", "score", "bloom"),
    [
        (None, "+-+", "mastered", "0.85", "analyze"),
        (None, "--", "learning", "0", "understand"),
        ("low", "-+", "learning", "0.25", "understand"),
        ("medium", "--", "learning", "0.55", "apply"),
        ("high", "--", "learning", "0.85", "analyze"),
    ],
)
def test_a_pre_test_starts_from_the_prior_and_only_a_pass_raises_it(
    skill, marks, state, score, bloom
):
    opened = mastery.open_pre_test(skill, diagnostic=False)
    closed = mastery.after_pre_test_answer(opened, RECOMMENDED, outcomes(marks), "some", NOW)
    assert (closed.state, closed.mastery, closed.bloom) == (state, Decimal(score), bloom)


@pytest.mark.parametrize(
    ("experience", "bands"),
    [
        ("none", ("novice", "novice")),
        ("unknown", ("novice", "neutral")),
        ("some", ("novice", "neutral")),
        ("experienced", ("neutral", "advanced")),
    ],
)
def test_the_band_follows_from_experience_and_the_first_answer(experience, bands):
    assert (mastery.band_for(experience, False), mastery.band_for(experience, True)) == bands


def test_three_right_in_a_row_master_a_node_and_a_miss_starts_the_run_again():
    trail = [(p.state, str(p.mastery), p.consecutive_correct) for p in checked("++-+++")]
    assert trail == [
        ("learning", "0.4000", 1),
        ("learning", "0.6400", 2),
        ("learning", "0.3840", 0),
        ("learning", "0.6304", 1),
        ("learning", "0.7782", 2),
        ("mastered", "0.9", 3),
    ]


def test_the_sixth_miss_closes_a_critical_check_for_seven_days():
    *open_, closed = checked("-+-+-+-+--")
    assert {progress.state for progress in open_} == {"learning"}
    assert closed.state == "needs_review"
    assert mastery.reopens_at(closed, CRITICAL, NOW) == NOW + timedelta(days=7)
    assert mastery.reopens_at(closed, CRITICAL, NOW + timedelta(days=7)) is None
    resumed = mastery.resume(closed)
    assert (resumed.state, resumed.cycle, mastery.misses_left(resumed, CRITICAL)) == (
        "learning",
        2,
        6,
    )


def test_other_nodes_allow_any_number_of_misses():
    assert checked("-" * 20, RECOMMENDED)[-1].state == "learning"


def test_two_failures_in_a_row_offer_an_easier_lesson():
    offers = [mastery.needs_easier_lesson(progress) for progress in checked("-+--+")]
    assert offers == [False, False, False, True, False]


def test_a_lesson_question_is_evidence_once_and_never_part_of_the_run():
    running = LEARNING.but(consecutive_correct=2)
    first = mastery.after_lesson_answer(running, None, 1)
    assert (first.state, first.mastery, first.consecutive_correct) == (
        "learning",
        Decimal("0.4"),
        2,
    )
    assert mastery.after_lesson_answer(running, None, 2) == running
    assert mastery.after_lesson_answer(running, "conceptual", 3) == running
    assert mastery.after_lesson_answer(running, "conceptual", 4).state == "needs_review"


def test_mastered_is_final():
    waived = mastery.waive(LEARNING, CRITICAL, NOW)
    assert (waived.route, waived.mastery) == ("waiver", CRITICAL.threshold)
    assert mastery.after_lesson_answer(waived, "conceptual", 1) == waived
    assert mastery.resume(waived) == waived
