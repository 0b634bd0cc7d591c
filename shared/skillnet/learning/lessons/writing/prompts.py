"""What a model is told. A prompt depends on the brief and the subject, and on nothing else."""

from collections.abc import Iterator, Sequence

from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Prompt
from skillnet.base.llm.routing import purpose_for
from skillnet.documents.pictures.marks import as_captions
from skillnet.documents.sections import passage
from skillnet.documents.wording import fingerprint
from skillnet.learning.lessons.brief import Brief, Subject
from skillnet.learning.lessons.language import Problem, kit
from skillnet.learning.lessons.writing import directions
from skillnet.learning.lessons.writing.answer_key import SEPARATOR
from skillnet.learning.lessons.writing.excerpt import Excerpts
from skillnet.learning.lessons.writing.figures import Figures

# About 2,500 tokens, which leaves a small model's context room for a repair.
MOST_PASSAGE_CHARACTERS = 10_000
MOST_SEED_CHARACTERS = 4000
MOST_PROBLEMS = 10

EXAMPLE = f"""\
root = Stack([lead, rule, steps, example, quiz], "md")
lead = TextContent("A reader hands you a wet book. Act now and it can be saved.", "lead")
rule = Callout("warn", "Freeze a wet book within **48 hours**, and never dry it with heat.")
steps = StepSequence("Saving a wet book", ["Close it gently", "Wrap it in paper", "Freeze it"])
example = Card("At the returns desk", [story])
story = TextContent("A reader says \\"I'll use a hairdryer\\". You wrap the book instead.", "body")
quiz = QuizItem("q1", "test", "apply", "A soaked atlas comes back. Where does it go?", \
["On a radiator", "In the freezer", "On its usual shelf", "In a sunny spot"])
{SEPARATOR}
{{"q1": {{"correct": 1, "fact": "f1", "explanation": "Cold stops the damage."}}}}"""


def lesson_prompt(brief: Brief, subject: Subject) -> Prompt:
    purpose = purpose_for(brief.ui_format)
    heavy = purpose == "runtime_heavy"
    return Prompt(
        use_case="lesson",
        purpose=purpose,
        system=_system(),
        # The material comes first, so that a provider can cache it across a node's learners.
        user="\n\n".join([*_material(subject), *_learner(brief), _task(brief, subject)]),
        labels={
            "node": subject.topic.title,
            "source": fingerprint(subject.topic.sections),
            "role": brief.role,
            "band": brief.band,
            "language": brief.language,
            "variant": str(brief.variant),
            "remedial": brief.remedial or "",
        },
        max_tokens=(2400 if heavy else 1400) + (600 if brief.length == "long" else 0),
        temperature=0.4,
    )


def repair_prompt(first: Prompt, answer: str, problems: Sequence[Problem]) -> Prompt:
    listed = "\n".join(f"- {problem}" for problem in problems[:MOST_PROBLEMS])
    parts = [
        first.user,
        "Your first answer was refused. Here it is, with what the checker found wrong in it.",
        # Both can repeat the manual's words, so they are data too.
        fenced("first answer", answer[: kit.MOST_PROGRAM_BYTES]),
        fenced("problems", listed),
        "Put every problem right and change nothing else. Write the whole program again, from "
        f"root, then {SEPARATOR} and the keys. Do not explain.",
    ]
    return first.but(use_case="lesson_repair", user="\n\n".join(parts), temperature=0.0)


def _system() -> str:
    components = "\n".join(
        f"{component.signature}\n    {component.purpose}"
        for component in kit.render_kit().components
        if not component.server_only
    )
    return f"""\
You write one short workplace lesson from a company's manual, as a program that a page draws. \
People are certified on it, so every rule, figure and address must come from the manual. An \
example may invent a situation, never a rule. {FENCE_RULE}

BLOCKS
{components}

RULES
1. One block to a line: name = Component(arguments). Give the arguments in order, without names.
2. The first line is root = Stack([...], "md"), with at most {kit.MOST_ROOT_CHILDREN} children. \
Then define the blocks in reading order. The first child is a TextContent with the variant "lead".
3. At most {kit.MOST_BLOCKS} lines. Each name is defined once and is listed as a child once.
4. Text goes in double quotes, on one line. Inside it, write a double quote as \\".
5. **Bold** is allowed in text. HTML, images and links are not.
6. A Table or a Chart shows only figures that the manual states: no sums, no estimates.
7. Say each thing once. Do not repeat the lesson's title, and do not mention fact ids.

QUESTIONS
After the program write the line {SEPARATOR}, then one JSON object with an entry for each \
item_id. An answer appears only there. Each entry also has "fact", the id of the fact that it \
tests, and a one-sentence "explanation".
- "test": exactly 4 options, alike in kind and length, and only one right. \
Key: "correct": its index, from 0.
- "true_false": a statement, with options []. Key: "correct": true or false.
- "fill_blank": a sentence with ____ for one figure or term, with options []. \
Key: "blanks": [["answer", "another spelling"]].
- "order_steps": 4 to 6 steps as options, in the right order; the page shuffles them. \
Key: "correct_order": [0, 1, 2, 3].
A question never contains its own answer.

EXAMPLE, from another manual. Copy its form, and none of its content.
{EXAMPLE}"""


def _material(subject: Subject) -> Iterator[str]:
    topic, pack = subject.topic, subject.pack
    yield fenced("lesson", "\n".join(filter(None, [topic.title, topic.summary, topic.outcome])))
    yield fenced("manual", passage(Excerpts(subject).within(MOST_PASSAGE_CHARACTERS)))
    yield from Figures(topic.sections).offered(
        'as a block that holds its label and nothing else: TextContent("[Picture 1]", "body").'
    )
    if pack.required:
        yield fenced("required facts", "\n".join(required_facts(subject)))
    if subject.seed:
        yield fenced("the company's own lesson", as_captions(subject.seed)[:MOST_SEED_CHARACTERS])
    if pack.cases:
        yield fenced("cases to draw on", "\n".join(pack.cases))
    if pack.common_errors:
        yield fenced("common errors", "\n".join(pack.common_errors))


def required_facts(subject: Subject) -> Iterator[str]:
    for fact in subject.pack.required:
        terms = "; ".join(subject.blank_answers.get(fact.id, ()))
        yield f"{fact.id} ({fact.kind}): {fact.text}" + (f" [key terms: {terms}]" if terms else "")


def _learner(brief: Brief) -> Iterator[str]:
    if brief.role:
        yield fenced("job title", brief.role)
    if brief.sector:
        yield fenced("sector", brief.sector)
    if brief.recap:
        yield fenced("earlier topic", brief.recap)


def _task(brief: Brief, subject: Subject) -> str:
    wanted = [
        "Teach every required fact outside the questions, with its figures and key terms exactly "
        "as given. This comes before the length.",
        "Write for the person with that job title: set the lead, the example and the questions in "
        "their working day, and say what they do themselves and what they pass on."
        if brief.role
        else "Write for any employee whom the manual concerns.",
        "Start from the company's own lesson: keep its terms and its way of explaining."
        if subject.seed
        else "",
        "Take settings and vocabulary from that sector." if brief.sector else "",
        directions.BANDS[brief.band],
        f'{directions.BLOOMS[brief.bloom]} Its bloom_level is "{brief.bloom}".',
        directions.FORMATS[brief.ui_format],
        directions.EMPHASES[brief.emphasis] if brief.emphasis else "",
        directions.REMEDIES[brief.remedial] if brief.remedial else "",
        directions.ANGLES[brief.variant % len(directions.ANGLES)],
        directions.LENGTHS[brief.length],
        directions.LANGUAGES[brief.language],
    ]
    listed = "\n".join(f"- {line}" for line in wanted if line)
    return f"Write the lesson.\n{listed}\nAnswer with the program and its key alone, root first."
