"""Reminders by e-mail. A letter may repeat, and is never lost.

A run claims a reminder before its letter leaves, so two runs never both send it, and marks it as
mailed only once SES has taken the letter. The claim of a run that died lapses.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from uuid import UUID, uuid4

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people import oversight
from skillnet.records.compliance import letters, mail, mail_feedback, mail_stops_sql, mailing_sql
from skillnet.records.compliance.letters import Letter, Letterhead
from skillnet.records.compliance.mailing_sql import Correspondent, Unmailed

# Enough for the letter in hand, with every retry.
_RESERVE_SECONDS = 90


class Mailed(Value):
    sent: int = 0
    rejected: int = 0
    # Their addresses are stopped, which the organisation's admins see.
    misaddressed: int = 0


@dataclass(frozen=True)
class _Envelope:
    reader: Correspondent
    address: str
    # The reader alone, or else people who have no address.
    about: Sequence[UUID]


def send_due(
    platform: Platform, seconds_left: Callable[[], float], only: UUID | None = None
) -> Mailed:
    """For every organisation, or `only` one. What there is no time for waits for the next run."""
    if not platform.settings.mail_from:
        return Mailed()
    outcomes: Counter[str] = Counter()

    def post(org_id: UUID) -> None:
        letters_out = _post(platform, org_id)
        while not (outcomes and seconds_left() < _RESERVE_SECONDS):
            if (outcome := next(letters_out, None)) is None:
                return
            outcomes[outcome] += 1

    org_ids = [org_id for org_id in tenants.ids(platform.db) if only in (None, org_id)]
    posts = (partial(post, org_id) for org_id in org_ids)
    tenants.run_all([partial(mail_feedback.read, platform, seconds_left), *posts])
    return Mailed(**outcomes)


def _post(platform: Platform, org_id: UUID) -> Iterator[str]:
    """Sends a letter at each step, and says how that went."""
    with platform.db.tenant(org_id) as tx:
        waiting = mailing_sql.people_to_mail(tx, platform.now())
        if not waiting:
            return
        people = {person.id: person for person in mailing_sql.correspondents(tx, platform.now())}
        addresses = _addresses(tx, people, platform.now())
        envelopes = list(_envelopes(tx, waiting, people, addresses))
        head = Letterhead(
            organization=mailing_sql.organization_name(tx), origin=platform.settings.origins[0]
        )
    for envelope in envelopes:
        reader = envelope.reader
        tags = mail.Tags(org_id=org_id, reader_id=reader.id, letter_id=uuid4())
        with platform.db.tenant(org_id) as tx:
            claimed = mailing_sql.claim(tx, envelope.about, tags.letter_id, platform.now())
        if claimed:
            yield _send(platform, envelope, _letter(head, reader, claimed, people), tags)


def _send(platform: Platform, envelope: _Envelope, letter: Letter, tags: mail.Tags) -> str:
    try:
        mail.send(platform.settings, envelope.address, letter, tags)
    except Exception as error:
        with platform.db.tenant(tags.org_id) as tx:
            mailing_sql.unmail(tx, tags.letter_id)
            if isinstance(error, mail.BadAddress):
                address = {tags.reader_id: envelope.reader.email or ""}
                mail_stops_sql.stop(tx, address, "undelivered", platform.now())
                return "misaddressed"
        if isinstance(error, mail.Rejected):
            return "rejected"
        raise
    with platform.db.tenant(tags.org_id) as tx:
        mailing_sql.mark_mailed(tx, tags.letter_id)
    return "sent"


def _addresses(tx: Tx, people: Mapping[UUID, Correspondent], now: datetime) -> dict[UUID, str]:
    """Of those who can be written to. A malformed one is stopped, so that an admin sees it."""
    typed = {person.id: person.email for person in people.values() if person.email}
    valid = {key: address for key, email in typed.items() if (address := mail.deliverable(email))}
    malformed = {key: email for key, email in typed.items() if key not in valid}
    mail_stops_sql.stop(tx, malformed, "malformed", now)
    return valid


def _envelopes(
    tx: Tx,
    waiting: Sequence[UUID],
    people: Mapping[UUID, Correspondent],
    addresses: Mapping[UUID, str],
) -> Iterator[_Envelope]:
    """Someone without an address is summed up for their nearest manager, or the first admin."""
    unreached = [
        user_id
        for user_id in waiting
        if user_id in people and not addresses.keys() & {user_id, people[user_id].manager_id}
    ]
    above = oversight.nearest(tx, list(addresses), unreached) if unreached else {}
    admin_ids = mailing_sql.admin_ids(tx)
    relayed = defaultdict(list)
    for person in (people[user_id] for user_id in waiting if user_id in people):
        readers = (person.id, person.manager_id, above.get(person.id), *admin_ids)
        reader_id = next((reader for reader in readers if reader and reader in addresses), None)
        if reader_id == person.id:
            yield _Envelope(person, addresses[person.id], [person.id])
        elif reader_id:
            relayed[reader_id].append(person.id)
    for reader_id, user_ids in relayed.items():
        yield _Envelope(people[reader_id], addresses[reader_id], user_ids)


def _letter(
    head: Letterhead,
    reader: Correspondent,
    reminders: Sequence[Unmailed],
    people: Mapping[UUID, Correspondent],
) -> Letter:
    if reminders[0].user_id == reader.id:
        return letters.to_learner(head, reader, reminders)
    return letters.to_manager(head, reader, reminders, people)
