"""What to know before publishing: how much of the manual is covered, and whether guessing pays."""

from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.authoring.accounting import listing
from skillnet.authoring.accounting.ledger import Ledger
from skillnet.authoring.accounting.listing import AccountRead
from skillnet.authoring.guessing import Bank, Guessability, guessability
from skillnet.authoring.strength import strength_of
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.courses.revisions import Revision
from skillnet.documents import library
from skillnet.documents.library import SectionSummary
from skillnet.people.actor import Actor


class Coverage(Value):
    document_id: UUID
    filename: str
    words: int
    covered_words: int
    # Sections with text that no topic draws on.
    uncovered: list[SectionSummary]


class CourseReport(Value):
    rules: AccountRead
    # The sections that topics draw on, which says nothing of whether their rules are taught.
    coverage: list[Coverage]
    guessability: Guessability
    # The critical topics that are too easy to guess, each with a clever guesser's chance.
    guess_chances: dict[UUID, float]


def of_course(platform: Platform, admin: Actor, course_id: UUID) -> CourseReport:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.as_drafted(tx, courses.require(tx, course_id))
        drafts = [each.revision for each in course_draft.active_nodes(tx, course_id)]
        used = [course.source_document_id, *(draft.source_document_id for draft in drafts)]
        critical = {draft.node_id: strength_of(draft) for draft in drafts if draft.critical}
        return CourseReport(
            rules=listing.summary_of(Ledger.of(tx, course_id)),
            coverage=[_coverage(tx, each, drafts) for each in dict.fromkeys(filter(None, used))],
            guessability=guessability(*map(Bank.of, drafts)),
            guess_chances={
                node_id: it.guess_chance
                for node_id, it in critical.items()
                if it and it.too_guessable
            },
        )


def _coverage(tx: Tx, document_id: UUID, drafts: list[Revision]) -> Coverage:
    covered = {
        key
        for draft in drafts
        if draft.source_document_id == document_id
        for key in draft.source_headings
    }
    sections = [SectionSummary.of(section) for section in library.sections(tx, document_id)]
    return Coverage(
        document_id=document_id,
        filename=library.require(tx, document_id).filename,
        words=sum(section.words for section in sections),
        covered_words=sum(section.words for section in sections if section.key in covered),
        uncovered=[each for each in sections if each.words and each.key not in covered],
    )
