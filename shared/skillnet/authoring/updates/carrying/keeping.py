"""What a topic keeps when its manual is replaced."""

from collections.abc import Sequence

from skillnet.authoring import revising
from skillnet.authoring.quotes import find_quote
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.courses.content import Fact
from skillnet.courses.revisions import NodeText, Revision
from skillnet.documents.sections import Section


def cited_anew(revision: Revision, moved: NodeText, sections: Sequence[Section]) -> Revision:
    """A draft of the same topic, review included, for the same words in another file."""
    facts = tuple(
        # A table's row may be laid out so that its quote no longer stands in one piece.
        located(fact, sections) or fact.but(section=sections[0].key, page=sections[0].page)
        for fact in revision.pack.facts
    )
    return _sourced(revision, moved, sections).but(pack=revision.pack.but(facts=facts))


def pruned(
    revision: Revision, moved: NodeText, sections: Sequence[Section], traces: Traces
) -> Revision:
    """An unreviewed draft, with only the facts and questions that the change leaves true."""
    standing = (fact for fact in revision.pack.facts if not traces.outdates(fact))
    facts = tuple(filter(None, (located(fact, sections) for fact in standing)))
    pack = revision.pack.but(facts=facts)
    if len(facts) < len(revision.pack.facts):
        # Nothing says which fact each of these illustrates.
        pack = pack.but(cases=(), common_errors=())
    questions = [
        question
        for question in revision.questions
        if (fact := pack.fact(question.fact_id)) and not traces.taints(question.item, fact)
    ]
    draft = _sourced(revision, moved, sections).but(
        summary=_brought_up_to_date(revision.summary, traces),
        outcome=_brought_up_to_date(revision.outcome, traces),
        warnings=(),
    )
    return revising.with_material(draft, pack, questions)


def located(fact: Fact, sections: Sequence[Section]) -> Fact | None:
    """With its section and page in these sections. One of the same heading is tried first."""
    likeliest = sorted(sections, key=lambda section: not fact.section.endswith(section.heading))
    for section in likeliest:
        for block in section.blocks_opening(fact.quote):
            return fact.but(section=section.key, page=block.page)
    found = find_quote(fact.quote, likeliest)
    return fact.but(quote=found.text, section=found.section, page=found.page) if found else None


def _sourced(revision: Revision, moved: NodeText, sections: Sequence[Section]) -> Revision:
    return revision.draft().but(
        source_document_id=moved.source_document_id,
        source_headings=moved.source_headings,
        source_parts=moved.source_parts,
        source_hash=revising.source_hash(sections),
    )


def _brought_up_to_date(text: str, traces: Traces) -> str:
    """A summary that was written from the source alone is a sentence of the manual."""
    for edit in traces.edits:
        if edit.before.endswith(".") and len(edit.after) < 2 * len(edit.before):
            text = text.replace(edit.before, " ".join(edit.after.split())).strip() or text
    return text
