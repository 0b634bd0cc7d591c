"""XP and coins: the first pass of an exercise pays once, in whatever round it comes."""

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.fixed.submissions import rewards_sql
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.learning.fixed.submissions.rewards_sql import Account, Earning
from skillnet.learning.fixed.submissions.views import Reward
from skillnet.people.actor import Actor

FOR_A_PASS = Reward(xp=20, coins=5)

_LISTED = 20


class RewardSettings(Value):
    enabled: bool


class Purse(Reward, RewardSettings):
    latest: list[Earning]


def reconcile(tx: Tx, place: ExerciseInRound, account: Account, newly_passed: bool) -> None:
    """After a grade, under the enrollment's lock. A pass that no longer stands is paid back."""
    last, won = account.last, account.first_pass
    if last and last.xp > 0:
        if not won:
            taken = Reward(xp=-last.xp, coins=-last.coins)
            rewards_sql.enter(tx, place, last.number + 1, last.submission_id, taken)
    elif newly_passed and account.enabled and won:
        rewards_sql.enter(tx, place, last.number + 1 if last else 1, won, FOR_A_PASS)


def earned(tx: Tx, place: ExerciseInRound) -> Reward | None:
    last = rewards_sql.last_entry(tx, place)
    return Reward(xp=last.xp, coins=last.coins) if last and last.xp > 0 else None


def purse_of(platform: Platform, learner: Actor) -> Purse:
    with platform.db.tenant(learner.org_id) as tx:
        return Purse(
            **dict(rewards_sql.balance(tx, learner.id)),
            enabled=rewards_sql.enabled(tx),
            latest=rewards_sql.latest(tx, learner.id, _LISTED),
        )


def switch(platform: Platform, admin: Actor, form: RewardSettings) -> RewardSettings:
    with platform.db.tenant(admin.org_id) as tx:
        tenants.change(tx, rewards_enabled=form.enabled)
    return form
