"""A topic's rules as the facts of its pack."""

from collections.abc import Sequence

from skillnet.authoring.rules.finding import find_rules
from skillnet.authoring.rules.rule import Rule
from skillnet.courses.content import MOST_REQUIRED_FACTS, Fact, Topic
from skillnet.documents.sections import PATH_SEPARATOR

_TOPIC_WORDS = 10


def topic_facts(topic: Topic) -> tuple[Fact, ...]:
    """Every rule of the topic. A writer starts from these, and drops none."""
    if topic.rules is not None:
        return topic.rules
    return facts_of(find_rules(topic.sections, topic.language))


def facts_of(rules: Sequence[Rule]) -> tuple[Fact, ...]:
    """In order, a repeated rule once. The eight that matter most are `required`: to be tested."""
    distinct = list({(rule.section, rule.key): rule for rule in rules}.values())
    gravest = sorted(distinct, key=lambda rule: (-rule.binding, -rule.harm))[:MOST_REQUIRED_FACTS]
    return tuple(
        Fact(
            id=f"f{number}",
            kind=rule.kind,
            topic=" ".join(rule.section.rpartition(PATH_SEPARATOR)[2].split()[:_TOPIC_WORDS]),
            text=rule.text,
            quote=rule.quote,
            section=rule.section,
            page=rule.page,
            required=rule in gravest,
        )
        for number, rule in enumerate(distinct, 1)
    )
