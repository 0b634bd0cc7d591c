"""What a model is told about one topic. Examples are about ladders, so that a copy stands out."""

from collections.abc import Sequence

from skillnet.authoring.by_model.parts import PART_SIZE, abridged
from skillnet.authoring.by_model.prompts import authoring_prompt, example
from skillnet.base.languages import (
    language_name,
)
from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Prompt
from skillnet.courses.content import Fact, Topic
from skillnet.documents.sections import Section, passage
from skillnet.documents.wording import fingerprint, overlap

LONGEST_BLANK = 4
MOST_EXAMPLES = 3
# Two for the pre-test, and three for the check.
FOUR_OPTION_QUESTIONS = 5
# With fourteen, a guesser's chance of mastering a critical topic is well under 1%.
_CRITICAL_PAIRS = 14
_PAIRS = 8

EXAMPLE_PAIRS = (
    {
        "rule": "f1",
        "situation": "Tom's toolbox weighs 12 kg.",
        "right": "He empties it and makes two climbs.",
        "wrong": "He carries it up in a shoulder bag.",
    },
    {
        "rule": "f1",
        "situation": "A tin of paint has to go up.",
        "right": "It travels in a bag on your shoulder.",
        "wrong": "It needs no bag, as it is so light.",
    },
    {
        "rule": "f2",
        "right": "A cracked ladder is not to be left standing about.",
        "wrong": "Once tagged, a cracked ladder can stay where it is.",
    },
)
EXAMPLE_QUESTIONS = (
    {
        "rule": "f1",
        "type": "test",
        "question": "Ana needs 14 kg of tiles at the top of her ladder. What should she do?",
        "right": "Split them between two trips",
        "wrong": [
            "Carry them up in a shoulder bag",
            "Hold them in her free hand",
            "Climb while the ladder is held",
        ],
    },
    {
        "rule": "f1",
        "type": "fill_blank",
        "question": "The most that may go up with you on one climb is ____ kg.",
        "blanks": [["10"]],
    },
    {
        "rule": "f2",
        "type": "order_steps",
        "question": "You notice a cracked rung under your foot. Put the steps in order.",
        "steps": ["Get back to the ground", "Label it as unsafe", "Shut it away", "Report it"],
    },
)
_EXAMPLE_PACK = example(
    missed=["Ladders are stored flat, away from heaters."],
    proof="check",
    cases=["A painter wants to take all his tins up at once."],
    common_errors=["Leaving a damaged ladder where others can take it."],
)

_PACK = f"""\
You prepare one subject of a company's manual for training. People are certified on it, so use \
nothing but the manual. A program has listed the rules that it found. Give:
- missed: each rule of the manual that the list lacks, if any. A rule obliges, forbids, permits, \
warns or sets a figure. Copy its whole sentence or table row letter for letter, with the next \
sentence if that is its condition or exception. A program looks for it. Reasons and background \
are no rules.
- proof: "check" if people should answer questions on the rules. "confirm" only if there is \
nothing that an employee could do wrong, as in a welcome or a statement of values: they then read \
it and confirm that they have.
- cases: up to {MOST_EXAMPLES} situations at work where the rules apply, a sentence each.
- common_errors: up to {MOST_EXAMPLES} ways in which people break these rules, a sentence each.
Cases and errors hold no figure, fee, duty or contact that the manual lacks.

{FENCE_RULE}

{_EXAMPLE_PACK}"""

_QUESTIONS = f"""\
You write a test on rules from a company's manual. Someone who understands the rules must get it \
all right. Someone who guesses, or who only searches the manual for matching words, must fail. So \
ask what people do at work, in plain everyday words that are not the manual's.

Each entry names in "rule" the id of the one rule that settles it. That rule, read in its place in \
the manual, must settle it beyond argument: add no rule of your own, and keep its conditions, and \
its "must", "should" or "may". Never mention ids or the manual.

"statements" holds pairs: a "right" sentence and a "wrong" one on the same point, after an \
optional "situation" of one short sentence. A learner sees the situation with only one of the two, \
among statements on other rules, and says whether it is right. So each must stand alone, and stay \
under 30 words with its situation.
- The wrong one is a mistake that people really make, and sounds as sensible and as sure as the \
right one. The rule must forbid or contradict it, and not merely leave it out.
- A rule may have several pairs: on its parts, on each side of its limit, or in other situations.
- Let nothing but meaning tell them apart. In half of the pairs the right one is closer to the \
manual's words, and in the other half the wrong one. The same goes for which is longer. "Not", \
"never", "only", "always", "can" and "no need" are as common in right ones as in wrong ones. Where \
a rule sets a limit, let some right ones allow what is within it.
- Add no "still", "even if" or "though" to a right one, and no excuse to a wrong one: learners \
spot these. Put what tempts people in the situation.
- A made-up figure goes in the situation. A right sentence or option holds only figures from its \
rule or its situation.

"questions" holds three types:
- "test": a situation at work, with one "right" option and three "wrong" ones. The wrong ones are \
mistakes that the rule excludes, of the same kind and grammar as the right one. Let wrong ones \
echo the manual and the question at least as much as the right one does. The right one is the \
longest in one question only, and the shortest in one only. No "all of the above" or "none of the \
above".
- "order_steps": only for a rule that is a procedure of four steps or more. Give four to seven \
"steps" in their right order, in your own words, with no numbers or words like "first".
- "fill_blank": only for a figure that people must know by heart, with its unit printed outside \
the ____, or for a term that the rule defines. Never an ordinary word. "blanks" has a list for \
each ____: the rule's own answer, of at most {LONGEST_BLANK} words, and then any synonyms.

{FENCE_RULE}

{example(statements=EXAMPLE_PAIRS, questions=EXAMPLE_QUESTIONS)}"""


def pack_prompt(
    topic: Topic, sections: Sequence[Section], part: int, found: Sequence[Fact]
) -> Prompt:
    text = passage(sections)
    rules = "\n\n".join(fact.text for fact in found if overlap(fact.quote, text))
    paragraphs = [
        _subject(topic),
        fenced("manual", text),
        fenced("rules found", rules or "None."),
        f"Write cases and errors in {language_name(topic.language)}.",
    ]
    return authoring_prompt("pack", _PACK, paragraphs, labels(topic) | {"part": str(part)}, 2000)


def questions_prompt(topic: Topic, tested: Sequence[Fact], new_passages: Sequence[str]) -> Prompt:
    pairs = _CRITICAL_PAIRS if topic.criticality == "critical" else _PAIRS
    task = (
        f"Write in {language_name(topic.language)}:\n"
        f"- {pairs} pairs of statements, with at least one pair on every rule\n"
        f'- {FOUR_OPTION_QUESTIONS} "test" questions, on different rules where you can, and on '
        "other situations than the pairs\n"
        '- an "order_steps" for each procedure, and at most two "fill_blank", if any rule fits'
    )
    paragraphs = _about(topic, tested)
    if new_passages:
        paragraphs += [
            "These passages have just changed. Write at least two pairs on what is new in them.",
            fenced("new", "\n".join(new_passages)),
        ]
    return authoring_prompt("questions", _QUESTIONS, [*paragraphs, task], labels(topic), 4000)


def questions_repair_prompt(topic: Topic, tested: Sequence[Fact], asks: Sequence[str]) -> Prompt:
    """It asks only for what is lacking: a small model spoils good entries as it copies them."""
    task = f"Answer with only new and rewritten entries, in {language_name(topic.language)}."
    paragraphs = [*_about(topic, tested), *asks, task]
    return authoring_prompt("questions_repair", _QUESTIONS, paragraphs, labels(topic), 4000)


def source_text(topic: Topic) -> str:
    """As much of the topic's sections as one call can take. Its rules are given whole beside it."""
    return passage(abridged(topic.sections, PART_SIZE))


def labels(topic: Topic) -> dict[str, str]:
    return {"node": topic.title, "language": topic.language, "source": fingerprint(topic.sections)}


def _about(topic: Topic, tested: Sequence[Fact]) -> list[str]:
    rules = "\n\n".join(f"{fact.id}: {fact.text}" for fact in tested)
    return [_subject(topic), fenced("manual", source_text(topic)), fenced("rules", rules)]


def _subject(topic: Topic) -> str:
    return fenced("subject", "\n".join(filter(None, (topic.title, topic.summary, topic.outcome))))
