"""What a model is told. A prompt depends on the brief and the subject, and on nothing else."""

from collections.abc import Iterator, Sequence

from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Prompt
from skillnet.base.llm.routing import purpose_for
from skillnet.documents.pictures.marks import as_captions
from skillnet.documents.wording import fingerprint
from skillnet.learning.lessons.brief import Brief, Subject
from skillnet.learning.lessons.grounding import Source
from skillnet.learning.lessons.language import Problem, kit
from skillnet.learning.lessons.writing import directions
from skillnet.learning.lessons.writing.answer_key import SEPARATOR
from skillnet.learning.lessons.writing.material import material
from skillnet.learning.lessons.writing.references import References
from skillnet.learning.lessons.writing.vetting import WRITERS_BLOCKS

MOST_SEED_CHARACTERS = 4000
MOST_PROBLEMS = 10

# For whoever writes around the manual's rules, in any form.
OWN_WORDS = """\
- Tell what someone sees and does, in the present tense, with the subject named: "You wrap the \
book." Show the right conduct, and go no further than the manual does.
- State no rule, and give no order or permission: no "must", "should", "never", "always", "you \
can", "you have to", "allowed", "required", "unless", "except", "the rule is", and no imperative, \
in any language. Do not repeat a sentence of the manual with small changes.
- Only the story of an example may make up a figure, such as an age or a time of day, and \
never one that the company sets: a fee, a deposit, a limit or a deadline. Everywhere \
else, write no number, in digits or in words, that the manual lacks.
- Write no web, mail or street address and no phone number that the manual lacks."""

EXAMPLE = f"""\
root = Stack([lead, main, example, rest, quiz], "md")
lead = TextContent("A reader puts a dripping atlas on your desk. It fell in the bath.", "lead")
main = TextContent("[Rule 2] [Rule 3]", "body")
example = Card("At the returns desk", [story, outcome])
story = TextContent("Mr Osei wet it 3 hours ago. \\"I'll use a hairdryer\\", he offers.", "body")
outcome = TextContent("You thank him, wrap it as it is, and take it **to the freezer**.", "body")
rest = TextContent("[Rule 1] [Picture 1]", "body")
quiz = QuizItem("q1", "test", "apply", "A damp novel turns up in the night box. What do you do?", \
["Stand it on a radiator", "Wrap it and freeze it", "Shelve it as usual", "Leave it in the sun"])
{SEPARATOR}
{{"q1": {{"correct": 1, "rule": 2}}}}"""


def lesson_prompt(brief: Brief, subject: Subject, references: References) -> Prompt:
    purpose = purpose_for(brief.ui_format)
    heavy = purpose == "runtime_heavy"
    return Prompt(
        use_case="lesson",
        purpose=purpose,
        system=_system(),
        # The material comes first, so that a provider can cache it across a node's learners.
        user="\n\n".join(
            [
                *material(subject, references),
                *_ideas(subject),
                *_learner(brief),
                _task(brief, subject),
            ]
        ),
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
        if component.name in WRITERS_BLOCKS
    )
    return f"""\
You write one short workplace lesson around the rules of a company's manual, as a program that a \
page draws. People are certified on it, so the rules are never in your words. You place each one \
by its label, and the page writes in the manual's text. You write the scene, the examples and the \
practice that make those rules real for this learner. {FENCE_RULE}

BLOCKS
{components}

WHAT GOES WHERE
- The scene: the first child of root, a TextContent with the variant "lead". Two or three short \
sentences on a moment at work, which stop before the answer.
- Rules, pictures and tables: a TextContent that holds labels and nothing else. Place every rule \
once, grouped as they are needed, outside any Card.
- An example: a Card with a short title and its story in one or two TextContents. The page marks \
it as made up.
- Practice: a QuizItem. If its situation makes up a figure, put it inside a Card.
There is no other place for your words: no explaining paragraph, summary, callout, list or table.

YOUR OWN WORDS. Code refuses a lesson that breaks one of these.
{OWN_WORDS}

FORM
1. One block to a line: name = Component(arguments). Give the arguments in order, without names.
2. The first line is root = Stack([...], "md"), with at most {kit.MOST_ROOT_CHILDREN} children; a \
Stack holds more. Then define the blocks in reading order.
3. At most {kit.MOST_BLOCKS} lines. Each name is defined once and is listed as a child once.
4. Text goes in double quotes, on one line. Inside it, write a double quote as \\".
5. **Bold** is allowed in text. HTML, images and links are not.
6. A Chart shows only figures that the manual states, each labelled in the manual's words. A \
CodeBlock shows only a listing or a quotation of the manual, exactly.

QUESTIONS
After the program write the line {SEPARATOR}, then one JSON object with an entry for each \
item_id. An answer appears only there. Each entry also has "rule", the number of the rule that \
decides it, which the page shows as the explanation. Ask about a new situation, which your \
example does not already answer.
- "test": exactly 4 options, alike in kind and length. The manual makes one right and the others \
plainly wrong. No option has a figure that the manual lacks. Key: "correct": its index, from 0.
- "true_false": what someone did, and that this was right, with options []. \
Key: "correct": true or false.
- "fill_blank": a sentence of the manual, word for word, with ____ for one figure, and options []. \
Key: "blanks": [["answer", "another spelling"]].
- "order_steps": 4 to 6 steps of the manual as options, word for word and in its order; the page \
shuffles them. Key: "correct_order": [0, 1, 2, 3].
A question never contains its own answer.

EXAMPLE, from another manual. Copy its form, and none of its content.
{EXAMPLE}"""


def _ideas(subject: Subject) -> Iterator[str]:
    """Not the manual's words, so none is passed on that has a figure or an address of its own."""
    source, pack = Source(subject.text, subject.topic.language), subject.pack
    if subject.seed:
        yield fenced("the company's own lesson", as_captions(subject.seed)[:MOST_SEED_CHARACTERS])
    for name, ideas in (("situations", pack.cases), ("mistakes", pack.common_errors)):
        if sound := [idea for idea in ideas if not any(source.inventions(idea))]:
            yield fenced(f"ideas for {name}, which are not rules", "\n".join(sound))


def _learner(brief: Brief) -> Iterator[str]:
    if brief.role:
        yield fenced("job title", brief.role)
    if brief.sector:
        yield fenced("sector", brief.sector)
    if brief.recap:
        yield fenced("earlier topic", brief.recap)


def _task(brief: Brief, subject: Subject) -> str:
    wanted = [
        "Work out which two or three rules the person with that job title meets most, and what "
        "their own part in them is: what they do, decide, check or pass on. Place those rules "
        "first, and rest the scene, the example and the practice on them. Someone in another job "
        "should need another lesson. Place the other rules after the example."
        if brief.role
        else "Write for any employee whom the manual concerns. Rest the scene, the example and the "
        "practice on the rules that do most harm when broken, and place those first.",
        "Take terms and situations from the company's own lesson." if subject.seed else "",
        "Take settings and vocabulary from that sector." if brief.sector else "",
        directions.BANDS[brief.band],
        f'{directions.BLOOMS[brief.bloom]} Its bloom_level is "{brief.bloom}".',
        directions.FORMATS[brief.ui_format],
        directions.EMPHASES[brief.emphasis] if brief.emphasis else "",
        directions.REMEDIES[brief.remedial] if brief.remedial else "",
        directions.ANGLES[brief.variant % len(directions.ANGLES)],
        directions.LENGTHS[brief.length],
        directions.in_language(brief.language),
    ]
    listed = "\n".join(f"- {line}" for line in wanted if line)
    return f"Write the lesson.\n{listed}\nAnswer with the program and its key alone, root first."
