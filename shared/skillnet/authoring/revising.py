"""How a draft changes: what clears its review, and what makes it ready. Pure."""

import hashlib
from collections.abc import Sequence
from uuid import uuid4

from skillnet.authoring.quotas import shortfalls
from skillnet.base.values import Notice
from skillnet.courses.content import Fact, Pack
from skillnet.courses.revisions import NodeText, Revision, StoredQuestion
from skillnet.documents.sections import Section
from skillnet.documents.wording import wording

# They change neither what is taught nor what it takes to pass.
_NEED_NO_REVIEW = {"estimated_minutes", "default_ui_format", "job_titles"}


def source_hash(sections: Sequence[Section]) -> str:
    """Of the words alone, so that other page breaks are no change. Empty when there are none."""
    words = " ".join(" ".join(section.text for section in sections).split())
    return hashlib.sha256(words.encode()).hexdigest() if words else ""


def with_text(revision: Revision, text: NodeText) -> Revision:
    changed = {name for name, value in text if getattr(revision, name) != value}
    if not changed:
        return revision
    draft = revision.draft() if changed <= _NEED_NO_REVIEW else revision.unreviewed()
    draft = draft.but(**dict(text))
    return _counted(draft) if draft.preparation in ("ready", "review_required") else draft


def with_material(revision: Revision, pack: Pack, questions: Sequence[StoredQuestion]) -> Revision:
    """A fact is required exactly when a question that can be asked rests on it."""
    cited = {question.fact_id for question in questions if revision.proof == "check"}
    facts = tuple(fact.but(required=fact.id in cited) for fact in pack.facts)
    # The pre-test first, in its order; then the check, as written.
    ordered = tuple(sorted(questions, key=lambda question: question.slot or "Z"))
    draft = revision.unreviewed().but(pack=pack.but(facts=facts), questions=ordered)
    return _counted(draft.but(preparation_id=None))


def awaiting_preparation(revision: Revision) -> Revision:
    """What it had stays on show, as stale, until the new facts and questions replace it."""
    state = "stale" if revision.pack.facts else "pending"
    return revision.unreviewed().but(preparation=state, preparation_id=uuid4(), warnings=())


def kept(was: Revision | None, now: Revision) -> tuple[list[Fact], list[StoredQuestion]]:
    """The facts and the questions that both have."""
    if was is None:
        return [], []
    said = {(fact.text, wording(fact.quote)) for fact in was.pack.facts}
    asked = {(question.id, question.item) for question in was.questions}
    return (
        [fact for fact in now.pack.facts if (fact.text, wording(fact.quote)) in said],
        [question for question in now.questions if (question.id, question.item) in asked],
    )


def in_earlier_forms(revision: Revision) -> bool:
    """Whether it asks whole questions only, as topics did before they had statements."""
    asked = revision.questions if revision.proof == "check" and not revision.being_prepared else ()
    return bool(asked and revision.source_hash) and not any(each.is_statement for each in asked)


def shortfalls_of(draft: Revision) -> list[Notice]:
    return [] if draft.proof == "confirm" else shortfalls(draft.questions, draft.criticality)


def _counted(draft: Revision) -> Revision:
    return draft.but(preparation="review_required" if shortfalls_of(draft) else "ready")
