"""The jobs that translate a course and read its translations, a part at a time.

Each part is stored as it is done, so a job that stops has lost nothing.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from uuid import UUID

from skillnet.authoring.translating import by_model, desk, inventory
from skillnet.authoring.translating.desk import READ, TRANSLATE, Desk, Order
from skillnet.authoring.translating.inventory import Placed
from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import ModelFailed, NoModel
from skillnet.base.platform import Platform
from skillnet.base.work import Work
from skillnet.courses import courses
from skillnet.courses.translations import store

_CHARACTERS_A_CALL = 3000
_SECONDS_FOR_A_PART = 300
# A model that fails so often in a row is down, or out of budget.
_MOST_FAILURES = 3


class _Translating:
    def __init__(self, platform: Platform, run: Run) -> None:
        self._platform, self._run = platform, run
        self._order = Order.model_validate(run.job.payload)
        self._model = platform.model_for(run, about=self._order.course_id)
        self._tried: set[UUID] = set()
        self._read: set[tuple[UUID, str]] = set()
        self._failure: ModelFailed | None = None
        self._failures = 0
        self._progressed = False

    def perform(self) -> None:
        while True:
            with self._run.transaction() as tx:
                opened = self._opened(tx)
                # Under the lock, so that whatever is typed later starts a job of its own.
                if not (self._to_read(opened) or self._to_write(opened)):
                    return self._end(tx)
                if self._progressed and self._run.seconds_left() < _SECONDS_FOR_A_PART:
                    return self._hand_on(tx, opened)
            self._work_through(opened)

    def _work_through(self, opened: Desk) -> None:
        """Reading comes first, so that a topic's questions are written beside its passed text."""
        while self._failures < _MOST_FAILURES:
            if batch := self._to_read(opened):
                opened = self._judge(opened, batch)
            elif batch := self._to_write(opened):
                opened = self._write(opened, batch)
            else:
                return
            if self._run.seconds_left() < _SECONDS_FOR_A_PART:
                return
        assert self._failure is not None
        raise self._failure

    def _opened(self, tx: Tx) -> Desk:
        into = store.locked(tx, self._run.job.subject_id)
        if into is None:
            raise NotFound("language in this course any more")
        course = courses.require(tx, into.course_id)
        return desk.laid_out(self._platform, tx, course, into, inventory.of_course(tx, course))

    def _to_read(self, opened: Desk) -> list[Placed]:
        def unread(it: Placed) -> bool:
            row = opened.stored.get(it.id)
            if row is None or row.reading != "unread" or self._seen(opened, it) in self._read:
                return False
            return opened.state(it.id) == "unread"

        return _batch(filter(unread, opened.placed.values()))

    def _to_write(self, opened: Desk) -> list[Placed]:
        def wanted(it: Placed) -> bool:
            if it.id in self._tried:
                return False
            row = opened.stored.get(it.id)
            if row is None or not row.pairs:
                return True
            again = row.origin == "model" and not self._order.continued
            return again and opened.state(it.id) in ("faulty", "doubted")

        writes = self._run.job.kind == TRANSLATE.name
        return _batch(filter(wanted, opened.placed.values())) if writes else []

    def _seen(self, opened: Desk, placed: Placed) -> tuple[UUID, str]:
        return placed.id, opened.wording(placed.id)

    def _write(self, opened: Desk, batch: list[Placed]) -> Desk:
        self._tried |= {it.id for it in batch}
        try:
            written = by_model.translated(self._model, opened, batch)
        except NoModel:
            written = {}
        whole = len(written) == len(batch)
        self._note(written, None if whole else "The model left some texts untranslated.")
        with self._run.transaction() as tx:
            store.locked(tx, opened.into.id)
            now = store.stored(tx, opened.into.id, written)
            # Not over what a person has typed meanwhile. The same words again keep their doubt.
            new = {
                it: pairs
                for it, pairs in written.items()
                if now.get(it) == opened.stored.get(it) and pairs != opened.pairs(it)
            }
            store.save(tx, opened.into.id, new, "model")
            return self._with_stored(tx, opened, batch)

    def _judge(self, opened: Desk, batch: list[Placed]) -> Desk:
        self._read |= {self._seen(opened, it) for it in batch}
        judged, why_unread = by_model.read(self._model, opened, batch)
        self._note(judged, why_unread)
        with self._run.transaction() as tx:
            store.locked(tx, opened.into.id)
            for row in judged:
                store.note_reading(tx, opened.into.id, row)
            return self._with_stored(tx, opened, batch)

    def _with_stored(self, tx: Tx, opened: Desk, batch: list[Placed]) -> Desk:
        self._run.note(tx, about=batch[0].part)
        stored = store.stored(tx, opened.into.id, [it.id for it in batch])
        return replace(opened, stored={**opened.stored, **stored})

    def _note(self, done: Collection[object], shortfall: str | None) -> None:
        self._progressed |= bool(done)
        self._failures = 0 if done else self._failures + 1
        if shortfall:
            self._failure = ModelFailed("translation_unfinished", shortfall)

    def _end(self, tx: Tx) -> None:
        if self._failure:
            raise self._failure
        self._run.complete(tx)

    def _hand_on(self, tx: Tx, opened: Desk) -> None:
        job = self._run.job
        self._run.complete(tx)
        kind = TRANSLATE if job.kind == TRANSLATE.name else READ
        order = self._order.but(continued=True)
        self._platform.outbox.start(tx, kind, opened.into.id, order, job.created_by)


def _batch(waiting: Iterable[Placed]) -> list[Placed]:
    """The first of them: one part's text, or its questions."""
    batch: list[Placed] = []
    size = 0
    for placed in waiting:
        size += sum(map(len, placed.segment.texts))
        if batch and (size > _CHARACTERS_A_CALL or _sort_of(placed) != _sort_of(batch[0])):
            break
        batch.append(placed)
    return batch


def _sort_of(placed: Placed) -> tuple[str, bool]:
    return placed.part, placed.segment.kind in ("question", "statements")


def _perform(platform: Platform, run: Run) -> None:
    _Translating(platform, run).perform()


TRANSLATING = Work(TRANSLATE, _perform)
READING = Work(READ, _perform)
