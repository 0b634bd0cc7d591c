"""What a pack's files are called and what they say."""

from typing import Literal

from skillnet.base.catalogs import say, translatable, translated
from skillnet.base.values import Language

Sheet = Literal[
    "roster",
    "leavers",
    "standings",
    "gaps",
    "evidence",
    "questions",
    "rules",
    "records",
    "observations",
]

# Every sheet about people begins with these.
_WHO = (
    translatable("Name"),
    translatable("Employee number"),
    translatable("E-mail"),
)
_PERSON = (
    translatable("Job title"),
    translatable("Site"),
    translatable("Manager"),
    translatable("Employed today"),
    translatable("Leaving date"),
)
_STANDING = (
    translatable("Job title"),
    translatable("Site"),
    translatable("Course"),
    translatable("Status"),
    translatable("Date"),
    translatable("Completed"),
    translatable("Score, %"),
    translatable("Certificate"),
    translatable("Certificate's file"),
    translatable("Revoked later, on"),
)
_HEADINGS: dict[Sheet, tuple[str, ...]] = {
    "roster": _PERSON,
    "leavers": _PERSON,
    "standings": _STANDING,
    "gaps": _STANDING,
    "evidence": (
        translatable("Course"),
        translatable("Certificate"),
        translatable("Requirement"),
        translatable("Proof"),
        translatable("State"),
        translatable("Since"),
        translatable("Waived by"),
        translatable("Reason"),
        translatable("Content approved by"),
        translatable("Approved"),
        translatable("Manual"),
        translatable("Version"),
        translatable("Manual's SHA-256"),
        translatable("Holder could see the answers"),
        translatable("Rules tested"),
        translatable("Revision"),
    ),
    "questions": (
        translatable("Course"),
        translatable("Certificate"),
        translatable("Topic"),
        translatable("Question"),
        translatable("Options"),
        translatable("Right"),
        translatable("Answered"),
        translatable("Translated into"),
        translatable("Translated question"),
        translatable("Translated options"),
    ),
    "rules": (
        translatable("Course"),
        translatable("Topic"),
        translatable("Revision"),
        translatable("Rule"),
        translatable("Section of the manual"),
        translatable("The manual's words"),
        translatable("Has questions"),
    ),
    "records": (
        translatable("Course"),
        translatable("Completed"),
        translatable("Valid until"),
        translatable("Provider"),
        translatable("Recorded by"),
        translatable("Recorded"),
        translatable("Voided"),
        translatable("Corrections, each with what it said before"),
        translatable("Attachment"),
    ),
    "observations": (
        translatable("Course"),
        translatable("Checklist"),
        translatable("Observer"),
        translatable("Signed by the observer"),
        translatable("Signed by the person"),
        translatable("Observation passed"),
        translatable("Step"),
        translatable("Done right"),
        translatable("Note"),
    ),
}
# The columns whose cells are codes of ours, by place. Nothing that people typed is translated.
CODED: dict[Sheet, tuple[int, ...]] = {
    "roster": (6,),
    "leavers": (6,),
    "evidence": (6, 7, 16),
    "questions": (8,),
    "rules": (6,),
    "records": (9,),
    "observations": (8, 10),
}

_WORDS = {
    "true": translatable("Yes"),
    "false": translatable("No"),
    "met": translatable("Met"),
    "waived": translatable("Waived"),
    "open": translatable("Not met"),
    "topic": translatable("Topic"),
    "probe": translatable("Pre-test"),
    "check": translatable("Check"),
    "confirmation": translatable("Read and confirmed"),
    "lesson": translatable("Lesson"),
    "exercise": translatable("Exercise"),
    "observation": translatable("Observation"),
    "title": translatable("Training audit pack"),
    "as_of": translatable("As it stood at the end of {day}"),
    "so_far": translatable("As it stood on {day}, when this pack was made"),
    "made": translatable("Made on {day} for {name}."),
    "own_people": translatable("It covers only the people whom this manager oversees."),
    "sites": translatable("Sites: {names}."),
    "all_sites": translatable("Every site."),
    "people": translatable("People employed on that day"),
    "left": translatable("People who have left since"),
    "gaps": translatable("People with training due, overdue or expired"),
    "idle": translatable("People with none of these courses assigned"),
    "reading": translatable("How to read the files"),
    "who": translatable(
        "Every file names a person alike. Match rows by employee number, or by e-mail"
        " for someone who has no number."
    ),
    "score": translatable(
        "“Score, %” is not the share of right answers: it is the average, over the "
        "required tested or waived topics, of an estimate of mastery in which recent "
        "answers count most and which a pass or waiver raises to at least the pass "
        "mark. In a course of exercises, it is the average share of the points in the"
        " required exercises passed."
    ),
    "by_course": translatable("By course"),
    "by_site": translatable("By site"),
    "no_site": translatable("No site"),
    "all": translatable("All"),
    "share": translatable("Share valid"),
    "valid": translatable("Valid"),
    "due": translatable("Due"),
    "overdue": translatable("Overdue"),
    "expired": translatable("Expired"),
    "contents": translatable("What is in this pack"),
    "roster.csv": translatable(
        "Everyone employed on that day, with their job, site and manager then."
    ),
    "leavers.csv": translatable("Those who had already left."),
    "standings.csv": translatable(
        "Each person on each of their courses. The date is the deadline, or the last valid day."
    ),
    "gaps.csv": translatable("The standings that were due, overdue or expired."),
    "certificates/": translatable(
        "The certificates that the standings rest on. Each names the page that verifies it."
    ),
    "evidence.csv": translatable(
        "How each requirement of those certificates was met, and on which manual."
    ),
    "questions.csv": translatable("The questions that counted, as they were asked."),
    "rules.csv": translatable(
        "The manual's words behind each topic, by the revision and rule that the evidence names."
    ),
    "observations.csv": translatable("Each step of each observation at work, passed or not."),
    "records.csv": translatable(
        "Training done elsewhere by that day, with when it was entered. SkillNet did not test it."
    ),
    "attachments/": translatable("The files that those records carry."),
}


def headings(sheet: Sheet, language: Language) -> list[str]:
    who = () if sheet == "rules" else _WHO
    return [say(language, heading) for heading in (*who, *_HEADINGS[sheet])]


def said(key: str, language: Language) -> str:
    """A code that has no words, such as a new kind of requirement, stands for itself."""
    return translated(language, _WORDS[key]) if key in _WORDS else key
