"""Telling a learner what to look at again, without telling them the answer."""

import textwrap
from collections.abc import Mapping

from skillnet.base.catalogs import say, translatable
from skillnet.exercises.exercise import Marking
from skillnet.exercises.validators.base import Advice, Finding
from skillnet.exercises.validators.settings import Rules

_LONGEST_NAME = 70
_MOST_NAMED = 6

_ADVICE: dict[Advice, str] = {
    "choice": translatable("Read the question again, and look for what the lesson says about it."),
    "order": translatable("Think about what has to be done before each step."),
    "gaps": translatable("Every gap has to be right."),
    "stray_words": translatable("Take out the words that answer no clue."),
    "more_links": translatable("There are more links to find."),
    "explain_links": translatable("Say more exactly how the two are linked."),
    "sentences": translatable(
        "Give each a different sentence of the length asked for, using the lesson's terms."
    ),
    "length": translatable("Write more; repeated passages do not count."),
    "keywords": translatable("Bring in more of the lesson's main ideas."),
    "meaning": translatable(
        "Say more exactly what you mean and why, using what the lesson teaches."
    ),
    "reasons": translatable("Give your reasons, with a word such as “because”."),
    "both_sides": translatable("Make a real case for each side."),
    "contrast": translatable("Set the sides against each other, with a word such as “however”."),
    "recording": translatable("Add your recording."),
    "format": translatable("Use one of the file formats asked for."),
    "duration": translatable("Keep the recording to the length asked for."),
    "size": translatable("Send a smaller file."),
    "description": translatable("Give it a title and a description."),
}


def feedback(
    finding: Finding, score: int, rules: Rules, names: Mapping[str, str], marking: Marking
) -> str:
    language = rules.language
    if finding.share == 1:
        if marking == "code":
            return say(language, "All correct.")
        return say(language, "It has everything that was asked for.")
    told = [say(language, "{score} of {most} points.", score=score, most=rules.settings.max_points)]
    if finding.to_review:
        listed = ", ".join(
            say(language, "“{text}”", text=_short(names[part])) if part in names else _short(part)
            for part in finding.to_review[:_MOST_NAMED]
        )
        if (others := len(finding.to_review) - _MOST_NAMED) > 0:
            listed = say(language, "{listed} and {count} more", listed=listed, count=others)
        told.append(say(language, "Look again at: {listed}.", listed=listed))
    return " ".join([*told, *(say(language, _ADVICE[advice]) for advice in finding.advice)])


def _short(name: str) -> str:
    return textwrap.shorten(name.rstrip("."), _LONGEST_NAME, placeholder="…")
