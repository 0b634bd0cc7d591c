"""A topic's reviewed statements, and the composing of a sort from them. Pure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from uuid import uuid4

from skillnet.base.catalogs import say
from skillnet.base.values import Language
from skillnet.courses.content import Slot
from skillnet.courses.revisions import StoredQuestion
from skillnet.exercises.sorting import QUESTION, Sort, SortKey
from skillnet.learning.adaptive.deals import Deal, History, Part


@dataclass(frozen=True)
class Bank:
    questions: Sequence[StoredQuestion]
    language: Language = "en"

    @cached_property
    def statements(self) -> list[StoredQuestion]:
        return [question for question in self.questions if question.is_statement]

    @cached_property
    def whole(self) -> list[StoredQuestion]:
        """The check's questions that are asked as they were written."""
        return [each for each in self.questions if each.slot is None and not each.is_statement]

    @cached_property
    def rules_without_statements(self) -> set[str]:
        return {each.fact_id for each in self.questions} - {s.fact_id for s in self.statements}

    def in_slot(self, slot: Slot) -> StoredQuestion | None:
        return next((question for question in self.questions if question.slot == slot), None)

    def free_points(self, taken: Sequence[Part] = ()) -> dict[str | None, str]:
        """Each with its rule. A run asks a point once, as its statements give each other away."""
        used = {part.point for part in taken}
        return {each.point: each.fact_id for each in self.statements if each.point not in used}

    def sort(self, size: int, history: History, chance: Random, *, sparing: bool = False) -> Deal:
        """With `sparing`, every rule keeps a point for a later question."""
        # An edit in mid-run can leave no point free, and a repeated one is better than no question.
        taken = history.in_run if self.free_points(history.in_run) else []
        picked: list[StoredQuestion] = []
        for _ in range(max(size, 1)):
            parts = [Part(**dict(each)) for each in picked]
            free = self.free_points([*taken, *parts])
            if sparing:
                spare = Counter(free.values())
                free = {point: rule for point, rule in free.items() if spare[rule] > 1} or free
            if candidates := [each for each in self.statements if each.point in free]:
                picked.append(_best(candidates, parts, history, chance))
        chance.shuffle(picked)
        return Deal(
            question_id=uuid4(),
            fact_id=picked[0].fact_id,
            statements=tuple(Part(**dict(each)) for each in picked),
            item=Sort(
                question=say(self.language, QUESTION),
                options=tuple(each.item.question for each in picked),
                key=SortKey(right=tuple(at for at, each in enumerate(picked) if each.is_right)),
            ),
        )


def _best(
    candidates: Sequence[StoredQuestion], picked: Sequence[Part], history: History, chance: Random
) -> StoredQuestion:
    # The side comes before what is unseen. A point often has several wrong statements and one right
    # one, so the unseen are mostly wrong, and marking everything wrong would come to pass.
    right = chance.random() < 0.5
    so_far = [*history.in_run, *picked]
    times = Counter(part.fact_id for part in so_far)
    asked_whole = {part.fact_id for part in so_far if part.point is None}
    changes = history.changes_to_ask(picked)
    missed = {part.id for part in history.missed}
    owed = {part.fact_id for part in history.missed} - {p.fact_id for p in so_far if p.point}
    seen = history.last_seen

    def rank(statement: StoredQuestion) -> tuple[float, ...]:
        return (
            statement.id not in changes,
            times[statement.fact_id] > 0,
            statement.point not in history.left,
            statement.fact_id not in owed,
            statement.id in missed,
            statement.is_right != right,
            # After the side too, or it would be known to be the opposite of the one misjudged.
            history.misjudged_points.get(statement.point, statement.id) == statement.id,
            statement.id in seen,
            statement.fact_id in asked_whole,
            statement.point in seen,
            times[statement.fact_id],
            seen.get(statement.id, 0),
            chance.random(),
        )

    return min(candidates, key=rank)
