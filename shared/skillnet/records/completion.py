"""When a round is complete, and what it earns. What is asked and what is held go in. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from uuid import UUID

from skillnet.base.values import Score, Value
from skillnet.records.certificates.validity import last_valid_day
from skillnet.records.requirements.kind import Asked, State


class Held(Value):
    """A requirement that still counts: of this round, or carried over from an earlier one."""

    id: UUID
    state: State
    score: Decimal | None = None
    round_number: int = 1
    since: date
    certified_on: date | None = None


class Round(Value):
    """An enrollment's latest. Its days are those of the person's time zone."""

    id: UUID
    enrollment_id: UUID
    user_id: UUID
    completed: bool = False
    by_lessons: bool = False
    # Completed by training done elsewhere.
    recorded: bool = False
    # A retraining requires these even if the course does not.
    retrain_ids: frozenset[UUID] = frozenset()
    # The topics that are not for this person's job.
    other_jobs_ids: frozenset[UUID] = frozenset()
    today: date
    valid_months: int | None = None
    # By subject.
    held: Mapping[UUID, Held]

    @property
    def by_topics(self) -> bool:
        return not (self.by_lessons or self.recorded)


class Citation(Value):
    requirement_id: UUID
    required: bool


class Award(Value):
    round_id: UUID
    score: Score | None
    issued_on: date
    expires_on: date | None
    rests_on: list[Citation]


def required(asked: Iterable[Asked], round_: Round) -> list[Asked]:
    own = (each for each in asked if each.subject_id not in round_.other_jobs_ids)
    return [each for each in own if each.required or each.subject_id in round_.retrain_ids]


def missing(asked: Iterable[Asked], round_: Round) -> list[Asked]:
    held = ((each, round_.held.get(each.subject_id)) for each in required(asked, round_))
    return [each for each, found in held if found is None or found.state == "open"]


def is_met(asked: Sequence[Asked], round_: Round) -> bool:
    """A course that requires nothing proves nothing, and so never completes."""
    return bool(required(asked, round_)) and not missing(asked, round_)


def outdated(asked: Iterable[Asked], round_: Round) -> list[UUID]:
    """The required subjects whose proof is older than a certificate may be."""
    return [
        each.subject_id
        for each, held in _held(required(asked, round_), round_)
        if (last_day := last_valid_day(held.since, round_.valid_months)) and last_day < round_.today
    ]


def award(asked: Sequence[Asked], round_: Round) -> Award:
    """Validity runs from the oldest certified proof, or retraining on one would renew them all."""
    needed = {each.subject_id for each in required(asked, round_)}
    cited = [
        (each, held)
        for each, held in _held(asked, round_)
        if each.subject_id in needed or each.always_cited
    ]
    oldest = min(held.certified_on or round_.today for _, held in cited)
    return Award(
        round_id=round_.id,
        score=_mean([held.score for each, held in cited if each.required]),
        issued_on=round_.today,
        expires_on=last_valid_day(oldest, round_.valid_months),
        rests_on=[
            Citation(requirement_id=held.id, required=each.subject_id in needed)
            for each, held in cited
        ],
    )


def skills_shown(asked: Iterable[Asked], round_: Round) -> dict[UUID, Decimal]:
    """Each at the mean of its scores. What was only read shows nothing."""
    scores = defaultdict(list)
    for each, held in _held(asked, round_):
        if each.skill_id:
            scores[each.skill_id].append(held.score)
    return {skill: mean for skill, some in scores.items() if (mean := _mean(some)) is not None}


def _held(asked: Iterable[Asked], round_: Round) -> list[tuple[Asked, Held]]:
    return [(each, held) for each in asked if (held := round_.held.get(each.subject_id))]


def _mean(scores: Iterable[Decimal | None]) -> Decimal | None:
    given = [score for score in scores if score is not None]
    if not given:
        return None
    return (sum(given, Decimal()) / len(given)).quantize(Decimal("0.0001"), ROUND_HALF_UP)
