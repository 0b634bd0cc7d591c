"""What other rooms may do with the account of a course's rules."""

from skillnet.courses.rule_accounts_sql import (
    LeftOut,
    Matter,
    Omission,
    RuleAccount,
    RuleCounts,
    TopicCounts,
    deciders,
    freeze,
    frozen,
    left_out,
    set_left_out,
)

__all__ = [
    "LeftOut",
    "Matter",
    "Omission",
    "RuleAccount",
    "RuleCounts",
    "TopicCounts",
    "deciders",
    "freeze",
    "frozen",
    "left_out",
    "set_left_out",
]
