"""Reminders by e-mail, each sent once.

A reminder is marked as mailed before its letter leaves, so two runs never both send it. If SES
refuses the letter the mark is taken back, and the next run tries again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people import oversight
from skillnet.records.compliance import letters, mail, mailing_sql
from skillnet.records.compliance.letters import Letter, Letterhead
from skillnet.records.compliance.mailing_sql import Correspondent, Unmailed

# Enough for the letter in hand, with every retry.
_RESERVE_SECONDS = 90


class Mailed(Value):
    sent: int = 0
    rejected: int = 0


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
    sender = platform.settings.mail_from
    if not sender:
        return Mailed()
    outcomes: Counter[str] = Counter()

    def post(org_id: UUID) -> None:
        letters_out = _post(platform, org_id, sender)
        while not (outcomes and seconds_left() < _RESERVE_SECONDS):
            if (outcome := next(letters_out, None)) is None:
                return
            outcomes[outcome] += 1

    org_ids = [org_id for org_id in tenants.ids(platform.db) if only in (None, org_id)]
    tenants.run_all(partial(post, org_id) for org_id in org_ids)
    return Mailed(**outcomes)


def _post(platform: Platform, org_id: UUID, sender: str) -> Iterator[str]:
    """Sends a letter at each step, and says how that went."""
    with platform.db.tenant(org_id) as tx:
        waiting = mailing_sql.people_to_mail(tx, platform.now())
        if not waiting:
            return
        people = {person.id: person for person in mailing_sql.correspondents(tx)}
        envelopes = list(_envelopes(tx, waiting, people))
        head = Letterhead(
            organization=mailing_sql.organization_name(tx), origin=platform.settings.origins[0]
        )
    for envelope in envelopes:
        with platform.db.tenant(org_id) as tx:
            claimed = mailing_sql.claim(tx, envelope.about, platform.now())
        if not claimed:
            continue
        try:
            mail.send(sender, envelope.address, _letter(head, envelope.reader, claimed, people))
        except Exception as error:
            with platform.db.tenant(org_id) as tx:
                mailing_sql.release(tx, claimed)
            if not isinstance(error, mail.Rejected):
                raise
            yield "rejected"
        else:
            yield "sent"


def _envelopes(
    tx: Tx, waiting: Sequence[UUID], people: Mapping[UUID, Correspondent]
) -> Iterator[_Envelope]:
    """Someone without an address is summed up for their nearest manager, or the first admin."""
    addresses = {
        person.id: address
        for person in people.values()
        if (address := mail.deliverable(person.email))
    }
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
