"""The one guard that every learner route passes, and what it finds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.values import Language
from skillnet.courses import topics
from skillnet.courses.audiences import for_other_jobs
from skillnet.courses.revisions import Revision
from skillnet.courses.translations.translation import Translation, wording_of
from skillnet.courses.translations.translator import Translator
from skillnet.learning.adaptive import answers_sql, mastery, pretest_dealing, progress_sql
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.deals import QuestionRead, StoredDeal
from skillnet.learning.adaptive.mastery import PassCriteria, Progress
from skillnet.learning.adaptive.progress_sql import StoredProgress, TopicContext
from skillnet.learning.lessons.brief import Brief
from skillnet.learning.profile import profiles_sql
from skillnet.records import admission, languages, skills


@dataclass(frozen=True)
class TopicVisit:
    """One learner at one node."""

    user_id: UUID
    enrollment_id: UUID
    context: TopicContext
    revision: Revision
    stored: StoredProgress | None
    translator: Translator

    @property
    def node_id(self) -> UUID:
        return self.revision.node_id

    @property
    def language(self) -> Language:
        """The course's own. The learner's is their translator's."""
        return self.translator.original

    def spoken(self, wished: Language | None) -> Language:
        """For the tutor: the translation that they are taking comes before any other wish."""
        return wished if wished and not self.translator.translates else self.translator.language

    @cached_property
    def criteria(self) -> PassCriteria:
        return pretest_dealing.criteria_of(self.revision)

    @cached_property
    def bank(self) -> Bank:
        return Bank(self.revision.questions, self.language)

    @cached_property
    def translation(self) -> Translation | None:
        """Of all that its lesson is written from."""
        return self.translator.of_topic(self.revision)

    def is_worded_as(self, brief: Brief) -> bool:
        """Not after a change of language, nor once a translation is corrected or taken back."""
        return wording_of(brief.translation) == wording_of(self.translation)

    def was_dealt(self, tx: Tx, item_id: UUID) -> StoredDeal | None:
        """The last time that this learner was served the question."""
        dealt = answers_sql.deals_in_all_rounds(tx, self.enrollment_id, self.node_id)
        return next((deal for deal in reversed(dealt) if deal.question_id == item_id), None)

    def shown(self, tx: Tx, deal: StoredDeal) -> QuestionRead:
        """In the learner's language as it is now. Their answer is read in the one last shown."""
        dealt_from = self.revision
        if deal.revision_id != dealt_from.id:
            dealt_from = topics.revision(tx, deal.revision_id)
        translation = self.translator.of_question(deal.item, dealt_from.questions)
        if translation != deal.translation:
            deal = deal.but(translation=translation)
            answers_sql.set_translation(tx, deal)
        return deal.served(self.language)

    def past_pre_test(self) -> StoredProgress:
        """The lesson would answer the pre-test, so everything else waits for it."""
        if self.stored is None or self.stored.state == "probing":
            raise Conflict("probe_open", "Answer the pre-test of this node first.")
        return self.stored


@now_or_later
def admit(
    tx: Tx, user_id: UUID, node_id: UUID, *, lock: bool = True, even_if_locked: bool = False
) -> Later[TopicVisit]:
    """What is asked for between `admit.later` and its result is read behind the same lock."""
    found = progress_sql.context.later(tx, node_id, user_id, lock)
    progress = progress_sql.up_to(tx, node_id, user_id)
    offered = languages.offered_at_topic(tx, node_id, user_id)

    def visit() -> TopicVisit:
        there = _visit(
            tx, user_id, node_id, found.get(), progress.get(), offered.get(), even_if_locked
        )
        # Looking ahead, and a manager's visit, begin nothing.
        arrives = (
            lock and not even_if_locked and (not there.stored or there.stored.state == "probing")
        )
        if arrives and not pretest_dealing.plan_for(there.revision).offered:
            return replace(there, stored=without_pre_test(tx, there))
        return there

    return Later(visit)


def _visit(
    tx: Tx,
    user_id: UUID,
    node_id: UUID,
    context: TopicContext | None,
    by_node: Mapping[UUID, StoredProgress],
    offered: Sequence[languages.OfferedLanguage],
    even_if_locked: bool,
) -> TopicVisit:
    if context is None:
        raise NotFound("node")
    admission.admit_to("dynamic", context.course, context.enrollment_id is not None)
    if context.node_archived or context.enrollment_id is None:
        raise NotFound("node")
    if context.revision_id is None or context.revision_version is None:
        raise Conflict("node_not_reviewed", "Nobody has reviewed this node yet.")
    locks = [] if even_if_locked else locks_on(node_id, context.prerequisite_ids, by_node)
    if locks:
        spared = for_other_jobs(topics.audiences(tx, context.course_id), context.job_title)
        locks = [each for each in locks if each not in spared]
    if locks:
        raise Conflict("node_locked", "Master the nodes before this one first.", locked_by=locks)
    revision = topics.at_version(tx, context.revision_id, context.revision_version)
    assert context.language is not None, "validation fixes a course's language"
    translator, _ = languages.chosen_among(tx, context.language, offered)
    stored = by_node.get(node_id)
    return TopicVisit(user_id, context.enrollment_id, context, revision, stored, translator)


def opening_progress(tx: Tx, visit: TopicVisit) -> Progress:
    profile = profiles_sql.of(tx, visit.user_id)
    return mastery.open_pre_test(
        skill=skills.level_held(tx, visit.user_id, visit.context.skill_id),
        diagnostic=profile.experience_level == "none" and profile.nodes_completed == 0,
    )


def begun(tx: Tx, visit: TopicVisit) -> StoredProgress:
    if visit.stored:
        return visit.stored
    return progress_sql.begin(tx, visit.enrollment_id, visit.node_id, opening_progress(tx, visit))


def without_pre_test(tx: Tx, visit: TopicVisit) -> StoredProgress:
    stored = begun(tx, visit)
    experience = profiles_sql.of(tx, visit.user_id).experience_level
    progress = mastery.without_pre_test(stored, visit.criteria, experience)
    progress_sql.save(tx, stored.id, progress, visit.revision.id)
    return stored.but(**dict(progress))


def locks_on(
    node_id: UUID, prerequisite_ids: Iterable[UUID], by_node: Mapping[UUID, StoredProgress]
) -> list[UUID]:
    """A mastered node stays open, whatever is put before it later."""

    def mastered(node: UUID) -> bool:
        return node in by_node and by_node[node].state == "mastered"

    return [] if mastered(node_id) else [node for node in prerequisite_ids if not mastered(node)]
