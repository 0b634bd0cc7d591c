"""What a lesson shows of a rule, whose quote may be less than a reader needs."""

import pytest

from skillnet.courses.content import Fact
from skillnet.documents.reading import read_manual
from skillnet.learning.lessons.writing.references import Rule
from skillnet.learning.lessons.writing.rule_wording import wording

MANUAL = b"""# Saws

Saws are sharp. Unless it is unplugged, keep the guard on. Lunch is at noon.

Be careful. You must never:

- cut wet wood
- reach over the blade
    - even when it has stopped

To start it:

1. Check the blade.
2. Press green.

| Blade | Top speed |
| --- | --- |
| Fine | 3000 |
| Coarse | 2000 |
"""


@pytest.mark.parametrize(
    ("quote", "kind", "shown"),
    [
        ("keep the guard on", "constraint", "Unless it is unplugged, keep the guard on."),
        ("cut wet wood", "safety_rule", "You must never:\n- cut wet wood"),
        (
            "even when it has stopped",
            "safety_rule",
            "You must never:\n- reach over the blade\n  - even when it has stopped",
        ),
        (
            "You must never:",
            "safety_rule",
            "You must never:\n- cut wet wood\n- reach over the blade\n  - even when it has stopped",
        ),
        (
            "Check the blade.",
            "procedure_step",
            "To start it:\n1. Check the blade.\n2. Press green.",
        ),
        ("Coarse | 2000", "constraint", "Blade | Top speed\nCoarse | 2000"),
        ("From another section.", "fact", "From another section."),
    ],
)
def test_a_rule_is_shown_with_what_it_makes_no_sense_without(quote, kind, shown):
    sections = read_manual("saws.md", MANUAL).sections
    fact = Fact(id="f1", kind=kind, topic="Saws", text="Reworded.", quote=quote, section="Saws")
    assert Rule("[Rule 1]", fact, wording(fact, sections)).text == shown
