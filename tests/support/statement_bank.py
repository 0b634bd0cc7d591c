"""Topics whose statements a test chooses, on the bakery manual's cold storage. Model-written."""

from decimal import Decimal
from uuid import uuid4

from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.learning.adaptive import dealing, pretest_dealing
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.deals import History
from skillnet.learning.adaptive.mastery import Progress

# For each rule, its quote and two points. A point is a sentence, then its right and wrong fillings.
RULES = {
    "The display fridge must stay at or below 5 degrees during opening hours.": (
        ("At noon, a display fridge that reads {} is fine.", "4", "7", "9", "11"),
        ("The display fridge is kept cold {}.", "all day", "until lunch", "by night", "in summer"),
    ),
    "The walk-in freezer must be kept at 18 degrees below zero or colder.": (
        ("A walk-in freezer at minus {} is cold enough.", "20", "15", "12", "10"),
        ("A freezer at minus 16 is {}.", "too warm", "too cold", "just right", "near enough"),
    ),
    "Staff must record both temperatures in the cold log every 4 hours.": (
        ("After a reading at 8, the next is due by {}.", "noon", "two", "four", "closing"),
        ("You log {}.", "fridge and freezer", "the fridge only", "the freezer only", "the oven"),
    ),
    "Cream cakes must be sold within 2 days of filling.": (
        (
            "An éclair filled on Monday can be sold on {}.",
            "Tuesday",
            "Thursday",
            "Friday",
            "Sunday",
        ),
        ("A cream cake's days count from its {}.", "filling", "display", "pricing", "boxing"),
    ),
    "Raw eggs must always be stored on the bottom shelf.": (
        ("Raw eggs go {} the cream.", "below", "above", "on top of", "over"),
        (
            "With the low shelf full, you {}.",
            "make room",
            "stack eggs high",
            "use the door",
            "wait",
        ),
    ),
    "Thawed pastry must never be returned to the freezer.": (
        (
            "Spare thawed pastry may be {}.",
            "baked",
            "refrozen",
            "frozen twice",
            "put back to freeze",
        ),
        ("Pastry is frozen {}.", "once only", "up to twice", "each night", "as needed"),
    ),
    "Opened milk must be discarded after 3 days.": (
        ("Milk opened {} days ago is still usable.", "two", "four", "five", "six"),
        ("Week-old open milk is {}.", "poured away", "boiled", "used in dough", "sniffed and kept"),
    ),
    "The door seals must be inspected every 6 weeks by the shift supervisor.": (
        ("Seals are inspected by the {}.", "supervisor", "cleaner", "driver", "cashier"),
        ("Seals last checked {} weeks ago are in date.", "five", "eight", "ten", "twelve"),
    ),
}
QUOTES = list(RULES)


def statements(points, rules=8, wrong=1):
    """Authors' forms for so many points, shared out among the first rules."""
    forms = []
    for number in range(points):
        quote = QUOTES[number % rules]
        sentence, *fillings = RULES[quote][number // rules % 2]
        again = "Again: " * (number // rules // 2)
        forms += [
            {"use": "statement", "item_type": "true_false", "point": f"p{number}", "quote": quote}
            | {"question": again + sentence.format(filling), "key": {"correct": place == 0}}
            for place, filling in enumerate(fillings[: wrong + 1])
        ]
    return forms


def choice(rule, slot=None):
    sentence, *fillings = RULES[QUOTES[rule]][0]
    return {
        "item_type": "test",
        "question": f"{'To begin: ' if slot else ''}{sentence.format('…')}",
        "options": fillings,
        "key": {"correct": 0},
        "quote": QUOTES[rule],
        "use": "probe" if slot else "check",
        "slot": slot,
    }


def blank(rule=0, answer="5"):
    return {
        "item_type": "fill_blank",
        "question": QUOTES[rule].replace(answer, "____"),
        "key": {"blanks": [[answer]]},
        "quote": QUOTES[rule],
    }


def full_bank():
    """Enough for the full pre-test and the full run of a critical topic."""
    return [*statements(16), choice(0, "A"), choice(1, "B"), *map(choice, (2, 3, 4))]


def revision_of(forms, criticality="critical"):
    """With no database. Rule n of `QUOTES` has the id f{n}."""
    questions = [
        StoredQuestion(
            id=uuid4(),
            item=form,
            fact_id=f"f{QUOTES.index(form['quote'])}",
            slot=form.get("slot"),
            point=form.get("point"),
        )
        for form in forms
    ]
    return Revision.model_construct(
        questions=tuple(questions),
        criticality=criticality,
        mastery_threshold=Decimal("0.9" if criticality == "critical" else "0.8"),
        skippable=True,
    )


def run_of(revision, chance, dealt=(), changes=()):
    """The three questions of a run, each answered rightly."""
    bank, criteria, run = Bank(revision.questions), pretest_dealing.criteria_of(revision), []
    for place in range(3):
        history, progress = (
            History([*dealt, *run], run, changes),
            Progress(consecutive_correct=place),
        )
        run = [
            *run,
            dealing.next_question(bank, history, progress, criteria, chance).but(passed=True),
        ]
    return run


def ask(course, node_id, forms):
    """Puts these in place of the draft's questions."""
    path = f"{course.path}/nodes/{node_id}/items"
    for item in course.items(node_id):
        course.admin.call("DELETE", f"{path}/{item['item_id']}")
    for form in forms:
        course.admin.post(path, **form)


def only_confirm(course, node_id):
    course.admin.call("PUT", f"{course.path}/nodes/{node_id}/proof", {"proof": "confirm"})


def course_asking(company, forms, **node):
    """A published course whose one topic is its `node`."""
    course = company.draft_course(node)
    (course.node,) = course.node_ids
    ask(course, course.node, forms)
    return course.publish()
