"""From the nodes that a model sketched, part by part, to one outline that can be stored."""

from collections.abc import Mapping, Sequence

from skillnet.authoring.drafts import MOST_NODES, ProposedNode
from skillnet.base.text import words
from skillnet.base.values import Notice, Value
from skillnet.courses.content import Criticality, UiFormat, graver

_CHARACTERS_PER_MINUTE = 900
_MINUTES_OF_QUESTIONS = 4
_MOST_MINUTES = 30


class Sketch(Value):
    """A node that still names its prerequisites by title."""

    title: str
    summary: str
    outcome: str
    criticality: Criticality
    sections: tuple[str, ...]
    requires: tuple[str, ...]
    ui_format: UiFormat
    # The titles of the nodes that were joined into it.
    absorbed: tuple[str, ...] = ()


def assembled(
    sketches: Sequence[Sketch], lengths: Mapping[str, int], warnings: list[Notice]
) -> tuple[ProposedNode, ...]:
    """`lengths` holds the length of each section's text, by key, in the manual's order."""
    by_title: dict[str, Sketch] = {}
    for sketch in sketches:
        name = _name(sketch.title)
        by_title[name] = _joined(by_title[name], sketch) if name in by_title else sketch
    nodes = _within_limit(list(by_title.values()), lengths, warnings)
    nodes = _with_a_critical_node(nodes, lengths, warnings)
    needs = _prerequisites(nodes, warnings)
    order = _prerequisites_first(needs)
    return tuple(
        ProposedNode(
            title=nodes[index].title,
            summary=nodes[index].summary,
            outcome=nodes[index].outcome,
            criticality=nodes[index].criticality,
            source_headings=tuple(key for key in lengths if key in nodes[index].sections),
            prerequisites=tuple(sorted(order.index(needed) for needed in needs[index])),
            estimated_minutes=_minutes(_length(nodes[index], lengths)),
            default_ui_format=nodes[index].ui_format,
        )
        for index in order
    )


def _name(title: str) -> str:
    return " ".join(words(title))


def _length(node: Sketch, lengths: Mapping[str, int]) -> int:
    return sum(lengths[key] for key in node.sections)


def _minutes(length: int) -> int:
    return min(_MOST_MINUTES, _MINUTES_OF_QUESTIONS + round(length / _CHARACTERS_PER_MINUTE))


def _joined(first: Sketch, second: Sketch) -> Sketch:
    return first.but(
        summary=" ".join(dict.fromkeys((first.summary, second.summary)))[:2000],
        criticality=graver(first.criticality, second.criticality),
        sections=tuple(dict.fromkeys(first.sections + second.sections)),
        requires=first.requires + second.requires,
        absorbed=(*first.absorbed, second.title, *second.absorbed),
    )


def _within_limit(
    nodes: list[Sketch], lengths: Mapping[str, int], warnings: list[Notice]
) -> list[Sketch]:
    """Joins the smallest neighbours: dropping the last nodes would drop the end of the manual."""
    if len(nodes) > MOST_NODES:
        warnings.append(
            Notice(
                code="nodes_joined",
                message=f"The model proposed {len(nodes)} nodes. Short neighbours were joined, "
                f"since a course has at most {MOST_NODES}.",
                params={"proposed": len(nodes), "limit": MOST_NODES},
            )
        )
    while len(nodes) > MOST_NODES:
        sizes = [_length(node, lengths) for node in nodes]
        _, at = min((sizes[index] + sizes[index + 1], index) for index in range(len(nodes) - 1))
        nodes = [*nodes[:at], _joined(nodes[at], nodes[at + 1]), *nodes[at + 2 :]]
    return nodes


def _with_a_critical_node(
    nodes: list[Sketch], lengths: Mapping[str, int], warnings: list[Notice]
) -> list[Sketch]:
    if any(node.criticality == "critical" for node in nodes):
        return nodes
    main = max(nodes, key=lambda node: (node.criticality == "recommended", _length(node, lengths)))
    warnings.append(
        Notice(
            code="critical_node_chosen",
            message=f"The model marked no node as critical, so “{main.title}” was made so.",
            params={"node": main.title},
        )
    )
    return [node.but(criticality="critical") if node is main else node for node in nodes]


def _prerequisites(nodes: Sequence[Sketch], warnings: list[Notice]) -> list[set[int]]:
    places = {
        _name(title): index
        for index, node in enumerate(nodes)
        for title in (node.title, *node.absorbed)
    }
    links = []
    for index, node in enumerate(nodes):
        for title in dict.fromkeys(node.requires):
            needed = places.get(_name(title))
            if needed is None:
                warnings.append(_unlinked("unknown", node, title, "there is no such node"))
            elif needed != index or not node.absorbed:
                links.append((index, needed))
    needs: list[set[int]] = [set() for _ in nodes]
    # Links that follow the manual's order go first, so a cycle loses the one that runs against it.
    for index, needed in sorted(links, key=lambda link: link[1] >= link[0]):
        if index in _with_all_needed(needed, needs):
            why = "that would make a cycle"
            warnings.append(_unlinked("cycle", nodes[index], nodes[needed].title, why))
        else:
            needs[index].add(needed)
    return needs


def _with_all_needed(index: int, needs: Sequence[set[int]]) -> set[int]:
    reached, edge = set[int](), {index}
    while edge:
        reached |= edge
        edge = {needed for node in edge for needed in needs[node]} - reached
    return reached


def _prerequisites_first(needs: Sequence[set[int]]) -> list[int]:
    """The manual's order, as far as the prerequisites allow."""
    order: list[int] = []
    waiting = list(range(len(needs)))
    while waiting:
        order.append(next(index for index in waiting if needs[index].isdisjoint(waiting)))
        waiting.remove(order[-1])
    return order


def _unlinked(kind: str, node: Sketch, title: str, why: str) -> Notice:
    return Notice(
        code=f"prerequisite_{kind}",
        message=f"“{node.title}” cannot require “{title}”: {why}.",
        params={"node": node.title, "prerequisite": title},
    )
