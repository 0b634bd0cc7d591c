"""The words of a reminder by e-mail.

Letters are plain text, and a subject is always one of ours: nothing that someone typed is a header.
"""

from collections.abc import Mapping, Sequence
from uuid import UUID

from skillnet.base.catalogs import day_in_words
from skillnet.base.values import Language, Value
from skillnet.records.compliance.mailing_sql import Correspondent, Unmailed
from skillnet.records.compliance.reminders_sql import Reminder

_MOST_LINES = 100

_WORDS: dict[Language, dict[str, str]] = {
    "en": {
        "subject.revoked": "One of your certificates has been revoked",
        "subject.expired": "One of your certificates has expired",
        "subject.overdue": "Your training is overdue",
        "subject.due_soon": "Your training is due soon",
        "subject.retraining": "One of your courses has changed",
        "subject.renewal": "You have been asked to renew a certificate",
        "subject.expiring": "One of your certificates expires soon",
        "subject.assigned": "You have training to do",
        "revoked": "the certificate was revoked on {date}.",
        "expired": "the certificate was valid until {date}, and must be renewed.",
        "overdue": "was due on {date}.",
        "due_soon": "due on {date}.",
        "retraining": "the course has changed, and what is new must be learned.",
        "renewal": "you have been asked to earn the certificate again.",
        "expiring": "the certificate is valid until {date}, and can be renewed now.",
        "assigned": "assigned, and not completed yet.",
        "deadline": "Due on {date}.",
        "nudged": "A reminder from {name}.",
        "hello": "Hello {name},",
        "own": "This training at {organization} needs your attention:",
        "open": "Open your courses: {link}",
        "subject.team": "Training to pass on to people without e-mail",
        "team": "These people at {organization} have no e-mail address. Please tell them:",
        "more": "And {count} more.",
        "open.team": "See everyone: {link}",
    },
    "es": {
        "subject.revoked": "Se ha revocado uno de tus certificados",
        "subject.expired": "Uno de tus certificados ha caducado",
        "subject.overdue": "Tienes formación atrasada",
        "subject.due_soon": "Se acerca la fecha límite de tu formación",
        "subject.retraining": "Uno de tus cursos ha cambiado",
        "subject.renewal": "Te han pedido renovar un certificado",
        "subject.expiring": "Uno de tus certificados caduca pronto",
        "subject.assigned": "Tienes formación pendiente",
        "revoked": "el certificado se revocó el {date}.",
        "expired": "el certificado era válido hasta el {date} y hay que renovarlo.",
        "overdue": "la fecha límite era el {date}.",
        "due_soon": "la fecha límite es el {date}.",
        "retraining": "el curso ha cambiado y hay que aprender lo nuevo.",
        "renewal": "te han pedido volver a obtener el certificado.",
        "expiring": "el certificado es válido hasta el {date} y ya se puede renovar.",
        "assigned": "asignado y aún sin completar.",
        "deadline": "La fecha límite es el {date}.",
        "nudged": "Un recordatorio de {name}.",
        "hello": "Hola, {name}:",
        "own": "Esta formación de {organization} necesita tu atención:",
        "open": "Abre tus cursos: {link}",
        "subject.team": "Formación que comunicar a personas sin correo",
        "team": "Estas personas de {organization} no tienen correo. Por favor, avísales:",
        "more": "Y {count} más.",
        "open.team": "Consulta todo el equipo: {link}",
    },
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
    words = _WORDS[language]
    return Letter(
        subject=words[f"subject.{ordered[0].kind}"],
        body=_body(
            [words["hello"].format(name=reader.full_name)],
            [words["own"].format(organization=head.organization)],
            [f"- {_line(reminder, language)}" for reminder in ordered],
            [words["open"].format(link=f"{head.origin}/")],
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
    words = _WORDS[language]
    lines = [f"- {people[it.user_id].full_name} · {_line(it, language)}" for it in ordered]
    if rest := lines[_MOST_LINES:]:
        lines[_MOST_LINES:] = [words["more"].format(count=len(rest))]
    return Letter(
        subject=words["subject.team"],
        body=_body(
            [words["hello"].format(name=reader.full_name)],
            [words["team"].format(organization=head.organization)],
            lines,
            [words["open.team"].format(link=f"{head.origin}/team")],
        ),
    )


def _language_for(reader: Correspondent, reminder: Reminder) -> Language:
    return reader.language or reminder.course_language or "en"


def _line(reminder: Reminder, language: Language) -> str:
    words, day = _WORDS[language], reminder.date and day_in_words(reminder.date, language)
    sentences = [f"{reminder.course_title}:", words[reminder.kind].format(date=day)]
    if day and reminder.kind in ("assigned", "retraining", "renewal"):
        sentences.append(words["deadline"].format(date=day))
    if reminder.nudged_by:
        sentences.append(words["nudged"].format(name=reminder.nudged_by))
    return " ".join(sentences)


def _body(*paragraphs: Sequence[str]) -> str:
    """A line break in a name or a title would let it pass for a line of ours."""
    return "\n\n".join("\n".join(" ".join(line.split()) for line in lines) for lines in paragraphs)
