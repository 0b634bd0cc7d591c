"""Where the matter of a printed topic stands now, after it was split, merged or removed."""

from collections.abc import Sequence

from skillnet.courses.revisions import Revision


def successors(printed: Revision, live: Sequence[Revision]) -> list[Revision]:
    """The other topics that have rules or sections of the printed one, which it has lost since."""
    own = next((each for each in live if each.node_id == printed.node_id), None)
    lost_rules = _rules(printed) - (_rules(own) if own else set())
    # Of a section that was shared from the start, only the rules can say who took this part.
    lost_sections = _whole(printed) - (_whole(own) if own else set())
    return [
        each
        for each in live
        if each is not own
        and (lost_rules & _rules(each) or lost_sections & set(each.source_headings))
    ]


def _rules(revision: Revision) -> set[str]:
    return {fact.quote for fact in revision.pack.facts}


def _whole(revision: Revision) -> set[str]:
    return set(revision.source_headings) - {part.section for part in revision.source_parts}
