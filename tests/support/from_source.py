"""What is written with no model for a manual, or for a few sentences of Markdown."""

from skillnet.authoring.from_source import material, outline
from skillnet.authoring.from_source.reading import askable
from skillnet.authoring.rules import find_rules
from skillnet.courses.content import Topic
from skillnet.documents.parts import cut
from skillnet.documents.reading import read_manual


def sections_of(text):
    return read_manual(
        "manual.md", (text if text[0] == "#" else f"# Work\n\n{text}").encode()
    ).sections


def topic_of(sections, language="en", criticality="recommended"):
    return Topic(
        title="Work", summary="", criticality=criticality, language=language, sections=sections
    )


def written(text, language="en", criticality="recommended"):
    """For a topic on the first section."""
    manual = sections_of(text)
    return material(topic_of(manual[:1], language, criticality), manual)


def course(manual, language, density=3):
    """Each topic of the outline, with its material."""
    for node in outline(manual, language, density).nodes:
        own = cut([each for each in manual if each.key in node.source_headings], node.source_parts)
        topic = topic_of(tuple(own), language, node.criticality)
        yield topic, material(topic, manual)


def points(text, language="en"):
    """Each right statement that could be asked, with its wrong forms."""
    return {
        point.right: [change.text for change in point.wrong]
        for section in sections_of(text)
        for rule in find_rules([section], language)
        for point in askable(rule, section, language).points
    }
