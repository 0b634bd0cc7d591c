"""The words of a reminder by e-mail.

Letters are plain text, and a subject is always one of ours: nothing that someone typed is a header.
"""

from collections.abc import Mapping, Sequence
from uuid import UUID

from skillnet.base.catalogs import (
    app_language,
    day_in_words,
    say,
    translatable,
)
from skillnet.base.values import Language, Value
from skillnet.records.compliance.mailing_sql import Correspondent, Unmailed
from skillnet.records.compliance.reminders_sql import Reminder

_MOST_LINES = 100

_WORDS = {
    "subject.revoked": translatable("One of your certificates has been revoked"),
    "subject.expired": translatable("One of your certificates has expired"),
    "subject.overdue": translatable("Your training is overdue"),
    "subject.due_soon": translatable("Your training is due soon"),
    "subject.retraining": translatable("One of your courses has changed"),
    "subject.renewal": translatable("You have been asked to renew a certificate"),
    "subject.expiring": translatable("One of your certificates expires soon"),
    "subject.assigned": translatable("You have training to do"),
    "revoked": translatable("the certificate was revoked on {date}."),
    "expired": translatable("the certificate was valid until {date}, and must be renewed."),
    "overdue": translatable("was due on {date}."),
    "due_soon": translatable("due on {date}."),
    "retraining": translatable("the course has changed, and what is new must be learned."),
    "renewal": translatable("you have been asked to earn the certificate again."),
    "expiring": translatable("the certificate is valid until {date}, and can be renewed now."),
    "assigned": translatable("assigned, and not completed yet."),
    "deadline": translatable("Due on {date}."),
    "nudged": translatable("A reminder from {name}."),
    "hello": translatable("Hello {name},"),
    "own": translatable("This training at {organization} needs your attention:"),
    "open": translatable("Open your courses: {link}"),
    "subject.team": translatable("Training to pass on to people without e-mail"),
    "team": translatable(
        "These people at {organization} cannot be reached by e-mail. Please tell them:"
    ),
    "more": translatable("And {count} more."),
    "open.team": translatable("See everyone: {link}"),
}


class Letter(Value):
    subject: str
    body: str


class Letterhead(Value):
    organization: str
    # The web app's address.
    origin: str


def to_learner(head: Letterhead, reader: Correspondent, reminders: Sequence[Reminder]) -> Letter:
    ordered = sorted(reminders, key=Reminder.urgency)
    language = _language_for(reader, ordered[0])
    return Letter(
        subject=say(language, _WORDS[f"subject.{ordered[0].kind}"]),
        body=_body(
            [say(language, _WORDS["hello"], name=reader.full_name)],
            [say(language, _WORDS["own"], organization=head.organization)],
            [f"- {_line(reminder, language)}" for reminder in ordered],
            [say(language, _WORDS["open"], link=f"{head.origin}/")],
        ),
    )


def to_manager(
    head: Letterhead,
    reader: Correspondent,
    reminders: Sequence[Unmailed],
    people: Mapping[UUID, Correspondent],
) -> Letter:
    ordered = sorted(reminders, key=lambda it: (it.urgency(), people[it.user_id].full_name))
    language = _language_for(reader, ordered[0])
    lines = [f"- {people[it.user_id].full_name} · {_line(it, language)}" for it in ordered]
    if rest := lines[_MOST_LINES:]:
        lines[_MOST_LINES:] = [say(language, _WORDS["more"], count=len(rest))]
    return Letter(
        subject=say(language, _WORDS["subject.team"]),
        body=_body(
            [say(language, _WORDS["hello"], name=reader.full_name)],
            [say(language, _WORDS["team"], organization=head.organization)],
            lines,
            [say(language, _WORDS["open.team"], link=f"{head.origin}/team")],
        ),
    )


def _language_for(reader: Correspondent, reminder: Reminder) -> Language:
    return app_language(reader.language or reminder.course_language)


def _line(reminder: Reminder, language: Language) -> str:
    day = reminder.date and day_in_words(reminder.date, language)
    sentences = [f"{reminder.course_title}:", say(language, _WORDS[reminder.kind], date=day)]
    if day and reminder.kind in ("assigned", "retraining", "renewal"):
        sentences.append(say(language, _WORDS["deadline"], date=day))
    if reminder.nudged_by:
        sentences.append(say(language, _WORDS["nudged"], name=reminder.nudged_by))
    return " ".join(sentences)


def _body(*paragraphs: Sequence[str]) -> str:
    """A line break in a name or a title would let it pass for a line of ours."""
    return "\n\n".join("\n".join(" ".join(line.split()) for line in lines) for lines in paragraphs)
