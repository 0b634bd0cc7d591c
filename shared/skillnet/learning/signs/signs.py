"""Which signs a course has, and what someone who scans one is shown."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import courses, grants, topics
from skillnet.courses.course import Course
from skillnet.courses.revisions import Revision
from skillnet.courses.translations import rewording
from skillnet.courses.translations.translator import Translator, taught_in
from skillnet.documents.sections import Block
from skillnet.learning.adaptive import answers_sql, progress_sql
from skillnet.learning.adaptive.shown_rules import TopicRule, rules_of
from skillnet.learning.lessons.figures import unshown
from skillnet.learning.manuals import access_sql
from skillnet.learning.signs.successors import successors
from skillnet.people.actor import Actor
from skillnet.records import admission, languages

Withheld = Literal["pre_test", "check"]

_MOST_BLOCKS = 200


class Sign(Value):
    revision_id: UUID
    title: str
    language: Language


class CourseSigns(Value):
    organization: str
    course_title: str
    language: Language
    signs: list[Sign]


class TopicNow(Value):
    node_id: UUID
    published_at: datetime | None
    # The reader's own test of it that is under way, until which it shows nothing.
    withheld: Withheld | None = None
    rules: tuple[TopicRule, ...] = ()
    # Its pictures and tables; or its text, if no rules were found in that.
    blocks: tuple[Block, ...] = ()
    blocks_language: Language
    source_document_id: UUID | None
    source_headings: tuple[str, ...]


class ScannedSign(Value):
    course_id: UUID
    course_title: str
    course_title_language: Language
    title: str
    title_language: Language
    # The manual's. A rule also has its translation into the reader's, if there is one.
    language: Language
    enrolled: bool
    # None once the topic has left the course.
    topic: TopicNow | None
    # The topics that have taken over some of what it held when the sign was printed.
    moved_to: list[Sign]


def of_course(
    platform: Platform, author: Actor, course_id: UUID, node_id: UUID | None
) -> CourseSigns:
    """For each published topic, or for one."""
    with platform.db.tenant(author.org_id) as tx:
        course = courses.require(tx, course_id)
        courses.refuse_if_archived(course)
        live = [each for each in topics.live(tx, course_id) if node_id in (None, each.node_id)]
        if not live:
            raise Conflict("topic_unpublished", "Only a published topic has a QR code.")
        original = Translator(tx, _language_of(course), None)
        return CourseSigns(
            organization=tenants.name(tx) or "",
            course_title=course.title,
            language=original.language,
            signs=[_sign(each, original) for each in live],
        )


def scanned(platform: Platform, actor: Actor, revision_id: UUID) -> ScannedSign:
    """For those who may read the course's manual. It begins nothing, and counts for nothing."""
    with platform.db.tenant(actor.org_id) as tx:
        printed = topics.published(tx, revision_id)
        context = progress_sql.context(tx, printed.node_id, actor.id, False) if printed else None
        if not printed or not context:
            raise NotFound("sign", "unknown_sign")
        course_id, enrollment_id = context.course_id, context.enrollment_id
        course = courses.require(tx, course_id)
        reads = grants.holds(tx, actor, course_id) or course_id in access_sql.courses_of(tx, actor)
        admission.admit_to("dynamic", course, reads)
        live = topics.live(tx, course_id)
        now = next((each for each in live if each.node_id == printed.node_id), None)
        withheld = (
            _withheld(tx, actor.id, enrollment_id, printed.node_id) if enrollment_id else None
        )
        translator = languages.translator(tx, course_id, _language_of(course), actor.id)
        course_title, course_title_language = translator.title(course.title)
        sign = _sign(now or printed, translator)
        return ScannedSign(
            course_id=course_id,
            course_title=course_title,
            course_title_language=course_title_language,
            title=sign.title,
            title_language=sign.language,
            language=translator.original,
            enrolled=enrollment_id is not None,
            topic=_shown(tx, now, withheld, translator) if now else None,
            moved_to=[_sign(each, translator) for each in successors(printed, live)],
        )


def _language_of(course: Course) -> Language:
    assert course.language is not None, "publishing fixes a course's language"
    return course.language


def _sign(revision: Revision, translator: Translator) -> Sign:
    title, language = translator.title(revision.title)
    return Sign(revision_id=revision.id, title=title, language=language)


def _withheld(tx: Tx, user_id: UUID, enrollment_id: UUID, node_id: UUID) -> Withheld | None:
    progress = progress_sql.by_node(tx, enrollment_id).get(node_id)
    if progress and progress.state == "probing":
        return "pre_test"
    runs = answers_sql.topics_in_a_run(tx, user_id)
    return "check" if node_id in runs else None


def _shown(
    tx: Tx, revision: Revision, withheld: Withheld | None, translator: Translator
) -> TopicNow:
    if withheld:
        return TopicNow(**dict(revision), withheld=withheld, blocks_language=translator.original)
    taught, translation = (
        taught_in(tx, revision, translator.original),
        translator.of_topic(revision),
    )
    topic, pack = rewording.teaching(taught, translation.say) if translation else taught
    text = [block for section in topic.sections for block in section.blocks]
    return TopicNow(
        **dict(revision),
        rules=rules_of(revision.pack.facts, translator),
        blocks=tuple(unshown(topic.sections, "") if pack.facts else text[:_MOST_BLOCKS]),
        blocks_language=translator.language_of(translation),
    )
