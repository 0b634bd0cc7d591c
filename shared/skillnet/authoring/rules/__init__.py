"""A manual's rules: found by code, so that no writer can skip one."""

from skillnet.authoring.rules.facts import facts_of, topic_facts
from skillnet.authoring.rules.finding import find_rules
from skillnet.authoring.rules.rule import Rule

__all__ = ["Rule", "facts_of", "find_rules", "topic_facts"]
