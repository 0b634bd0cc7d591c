import pytest

from skillnet.authoring.guessing import Bank, Guessability, flagged, flags, guessability
from skillnet.base.values import Notice
from skillnet.courses.content import Question
from skillnet.exercises.items import ChoiceKey, Item


def choice(options, correct, question="Which?"):
    key = ChoiceKey(correct=correct)
    return Question(
        item=Item(item_type="test", question=question, options=options, key=key), fact_id="f1"
    )


def statement(text, right, point):
    item = Item(item_type="true_false", question=text, key=ChoiceKey(correct=right))
    return Question(item=item, fact_id="f1", point=point)


def pairs(right, wrong, count=6, first=0):
    return [
        statement(text.format(n), side, f"p{n}")
        for n in range(first, first + count)
        for text, side in ((right, True), (wrong, False))
    ]


def even(count):
    return [choice(("aa", "bb", "cc", "dd"), index % 4) for index in range(count)]


def codes(items):
    return [warning.code for warning in guessability(Bank(items)).warnings]


def test_options_that_tie_leave_every_guesser_at_chance():
    tricks = [
        "longest",
        "shortest",
        "middle",
        "shared_words",
        "absolutes",
        "negation",
        "fixed_position",
    ]
    assert guessability(Bank(even(8))) == Guessability(questions=8, **dict.fromkeys(tricks, 0.25))


def test_each_guesser_is_scored_with_ties_split_evenly():
    scores = guessability(
        Bank(
            [
                choice(("long one", "long two", "x", "y"), 0),
                choice(("aaa", "the red door", "bbb", "c"), 1, "Which door is red?"),
                choice(("a", "bb", "cc", "dd"), 0),
                choice(("gate", "a gate", "wall", "a long wall"), 0, "Name the gate"),
            ]
        )
    )
    assert (scores.longest, scores.strictly_longest) == (1.5 / 4, 0.25)
    assert (scores.shortest, scores.strictly_shortest) == (1.5 / 4, 0.25)
    assert (scores.fixed_position, scores.shared_words) == (0.75, 2 / 4)


@pytest.mark.parametrize(("right", "tell"), [("long", "longest"), ("x", "shortest")])
def test_a_length_tell_is_reported_past_thirty_in_a_hundred(right, tell):
    telling = choice(("aa", "bb", "cc", right), 3)
    assert f"right_option_often_{tell}" not in codes([telling] * 3 + even(7))
    assert f"guessable_by_{tell}" in codes([telling] * 3 + even(7))
    assert f"right_option_often_{tell}" in codes([telling] * 4 + even(9))


def test_an_echo_of_the_question_is_reported_but_not_a_position_that_shuffling_hides():
    echo = choice(("aa", "bb", "cc", "dd"), 1, "Near bb or so?")
    assert codes([echo] * 4) == ["guessable_by_shared_words"]


@pytest.mark.parametrize(
    ("trick", "options"),
    [
        ("middle", ("bb", "a", "ccc", "ddd")),
        ("absolutes", ("At dusk ok", "Never then", "Always now", "Solo ahora")),
        ("negation", ("Lock it up", "Do not go.", "Don’t ask.", "No lo uses")),
    ],
)
def test_other_tricks_on_four_options_are_reported_and_flag_their_questions(trick, options):
    questions = [choice(options, 0)] * 2 + even(2)
    assert codes(questions) == [f"guessable_by_{trick}"]
    found = [[flag.code for flag in each] for each in flags(Bank(questions))]
    assert found == [[f"guessed_by_{trick}"]] * 2 + [[]] * 2


def test_one_lucky_guess_flags_nothing():
    assert not any(flags(Bank([choice(("aa", "bb", "cc", "long"), 3), *even(2)])))


@pytest.mark.parametrize(
    ("cue", "one", "other"),
    [
        ("negation", "You must now lock till {}.", "You must not lock till {}."),
        ("absolutes", "Lock till {} daily at 9.", "Lock till {} only at 10."),
        ("leniency", "You must lock till {} if idle.", "Lock till {}, unless you rush."),
        ("length", "Lock till {}.", "Lock till {} and the safe."),
    ],
)
def test_a_cue_in_statements_is_reported_whichever_side_it_marks(cue, one, other):
    for lopsided in (pairs(one, other), pairs(other, one)):
        assert getattr(guessability(Bank(lopsided)).statements, cue) == 1
        assert codes(lopsided) == [f"judged_by_{cue}"]
    balanced = pairs(one, other) + pairs(other, one, first=10)
    assert getattr(guessability(Bank(balanced)).statements, cue) == 0.5
    assert not any(flags(Bank(balanced)))


def test_many_wrong_forms_of_one_point_do_not_hide_a_cue_in_the_others():
    plain = [statement(f"You must now lock till {n}.", False, "p9") for n in range(30)]
    bank = [*pairs("You must now lock till {}.", "You must not lock till {}.", 3), *plain]
    assert guessability(Bank(bank)).statements.negation == (1 + 3 / 4) / 2


def test_only_the_statements_that_tip_the_balance_are_flagged_and_other_flags_stay():
    must, must_not = "You must now lock till {}.", "You must not lock till {}."
    bank = pairs(must, must_not, 5) + pairs(must_not, must, 2, first=5)
    doubt = Notice(code="doubt", message="A doubt.")
    bank[9] = bank[9].but(flags=(doubt,))
    twice = flagged(Bank(flagged(Bank(bank))))
    found = {at: [flag.code for flag in q.flags] for at, q in enumerate(twice) if q.flags}
    cue = "given_away_by_negation"
    assert found == {5: [cue], 7: [cue], 9: ["doubt", cue]}


def test_the_copier_wins_on_the_lessons_own_words_unless_the_topic_is_known_to_test_recall():
    lesson = " ".join(f"Lock till {n} before lunch." for n in range(6))
    copied = [
        *pairs("Lock till {} before lunch.", "Lock till {} during lunch."),
        choice(("during", "before", "beside", "unless"), 1, "Lock till 2 ____ lunch."),
    ]
    scores = guessability(Bank(copied, lesson))
    assert (scores.copier, scores.statements.copier) == (1, 1)
    assert [each.code for each in scores.warnings] == ["guessable_by_copier", "judged_by_copier"]
    recall = guessability(Bank(copied, lesson, recall=True))
    assert (recall.copier, recall.recall_topics, recall.warnings) == (None, 1, ())


def test_the_copier_loses_on_other_words():
    bank = pairs("Drawer {} is shut by noon.", "Drawer {} is shut by dusk.")
    assert guessability(Bank(bank, "Lock each till before lunch.")).statements.copier == 0.5
