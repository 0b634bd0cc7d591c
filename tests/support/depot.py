"""A small manual whose rules are easy to count, and a course of it."""

from tests.support.company import Course

DEPOT = """# Depot handbook

## Copyright

© Sample Depot. All rights reserved. You must not sell copies of this handbook.

## Forklifts

Drivers must sound the horn at every doorway. A load must never be heavier than 900 kilos. The forks
must be lowered to 15 cm before driving. Passengers must never ride on a forklift. The battery must
be charged for 8 hours each night. Drivers must stay 3 metres from the dock edge. Keys must be
returned within 10 minutes after a shift. Tyres must be inspected every 5 days.

## Visitors

Visitors must sign the gate book. Badges must be handed back within 2 hours.

## Parking

Cars must be parked nose out. Bicycles must be chained to the rack.
"""

THINGS = ("ladder", "pallet", "trolley", "shutter", "scanner", "printer", "strap", "crate", "ramp")


def one_long_section(paragraphs):
    """Four rules to a paragraph, and each paragraph on a thing of its own."""
    written = []
    for number in range(paragraphs):
        thing = THINGS[number // 2 % len(THINGS)]
        written.append(
            f"Staff must inspect the {thing} in bay {number} every {number + 2} days. "
            f"A load on the {thing} in bay {number} must never exceed {number + 30} kilos. "
            f"Faults of the {thing} in bay {number} must be reported within 3 hours. "
            f"Visitors must never touch the {thing} in bay {number}."
        )
    return "# Yard rules\n\n" + "\n\n".join(written) + "\n"


class Account:
    def __init__(self, course):
        self.admin, self.path = course.admin, course.path

    def counts(self):
        read = self.admin.get(f"{self.path}/rule-counts")
        return read["tested"] + read["taught"], read["left_out"], read["uncovered"]

    def rules(self, query=""):
        return self.admin.get(f"{self.path}/rules?limit=500&{query}")["items"]

    def rule(self, words):
        (found,) = (rule for rule in self.rules() if words in rule["text"])
        return found

    def leave_out(self, *words, reason="The landlord sees to this"):
        ids = [self.rule(each)["id"] for each in words]
        return self.admin.post(f"{self.path}/rules/leave-out", rule_ids=ids, reason=reason)

    def teach(self, *words):
        ids = [self.rule(each)["id"] for each in words] or None
        return self.admin.post(f"{self.path}/rules/teach", rule_ids=ids)

    def errors(self):
        return [error["code"] for error in self.admin.get(self.path)["errors"]]


def course_of(company, text) -> Course:
    return company.new_course(company.upload("depot.md", text.encode()))


def forklift_course(company):
    """A draft that has eight of the manual's thirteen rules. One more is in its licence."""
    course = course_of(company, DEPOT)
    topic = {"title": "Forklifts", "summary": "Driving.", "criticality": "critical"}
    course.put([topic | {"source_headings": ["Forklifts"]}])
    return course
