"""What a pre-test or a check under way keeps from the tutor, wherever it is asked."""

from dataclasses import dataclass
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language
from skillnet.documents.search import Passage
from skillnet.learning.adaptive import check
from skillnet.learning.tutor import replies, tutor_sql
from skillnet.learning.tutor.replies import Source, Test
from skillnet.learning.tutor.tutor_sql import TestedSection, Turn


@dataclass(frozen=True)
class Withheld:
    sections: list[TestedSection]

    @classmethod
    def from_learner(cls, tx: Tx, user_id: UUID) -> "Withheld":
        return cls(tutor_sql.tested_sections(tx, user_id, check.topics_in_a_run(tx, user_id)))

    def by(self, passage: Passage | Source) -> Test | None:
        """The test that the passage would answer."""
        tests = (
            each.test
            for each in self.sections
            if each.section == passage.section and passage.document_id in (None, each.document_id)
        )
        return next(tests, None)

    def shown(self, turn: Turn, language: Language) -> Turn:
        """An earlier answer is hidden for as long as it would answer a test."""
        test = next(filter(None, map(self.by, turn.reply.citations if turn.reply else ())), None)
        return turn.but(reply=replies.held_back(test, language)) if test else turn
