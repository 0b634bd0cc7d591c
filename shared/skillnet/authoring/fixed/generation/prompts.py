"""What a model is told when it writes a static course."""

from collections.abc import Iterator, Sequence

from skillnet.authoring.drafts import ProposedNode
from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Prompt
from skillnet.base.values import Language
from skillnet.documents.sections import passage
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.writing.excerpt import Excerpts
from skillnet.learning.lessons.writing.figures import Figures
from skillnet.learning.lessons.writing.prompts import required_facts

APPROVED = "OK"
_MOST_PASSAGE_CHARACTERS = 14_000
_LANGUAGES = {
    "en": 'Write in plain English, and address the learner as "you".',
    "es": 'Write in plain Spanish, and address the learner as "tú".',
}

_STRUCTURE = f"""\
You arrange the lessons of a workplace course in modules of two to five lessons that belong \
together. Every lesson goes in exactly one module, and what others build on comes first. \
{FENCE_RULE}
Answer with one JSON object and nothing else, shaped like this example on ladders:
{{"modules": [{{"title": "Before you climb", "summary": "Choosing and checking a ladder.", \
"lessons": [1, 2]}}]}}"""

_WRITING = f"""\
You write one lesson of a workplace course, in Markdown, from a company's manual. Its readers have \
a phone and five minutes. People are certified on it, so every rule, figure and address must come \
from the manual. An example may invent a situation, never a rule. {FENCE_RULE}

Open with why it matters at work. Teach every required fact, with its figures and key terms \
exactly as given, and add one short example. Use ## headings, short paragraphs, a numbered list \
for a procedure, and a table for figures to compare. Write 200 to 450 words. No title, \
questions, HTML, images or fact ids. Answer with the lesson alone."""

_REVIEW = f"""\
You check a workplace lesson against the manual that it was written from. A problem is a statement \
that contradicts the manual, a rule that the manual does not have, or a passage that its readers \
would misunderstand. Style is no problem. {FENCE_RULE}
If there is none, answer {APPROVED}. Otherwise write each problem on a line that begins with \
"- "."""


def structure_prompt(title: str, themes: Sequence[ProposedNode], language: Language) -> Prompt:
    listing = "\n".join(f"{at}. {one.title}: {one.summary}" for at, one in enumerate(themes, 1))
    return Prompt(
        use_case="structure",
        purpose="generation",
        system=_STRUCTURE,
        user="\n\n".join(
            [fenced("course", title), fenced("lessons", listing), _LANGUAGES[language]]
        ),
        labels={"course": title, "language": language},
        max_tokens=600 + 60 * len(themes),
    )


def lesson_prompt(subject: Subject) -> Prompt:
    return Prompt(
        use_case="static_lesson",
        purpose="generation",
        system=_WRITING,
        user="\n\n".join([*_material(subject), _LANGUAGES[subject.topic.language]]),
        labels=_labels(subject),
        max_tokens=1800,
        temperature=0.4,
    )


def review_prompt(subject: Subject, markdown: str, refinements: int) -> Prompt:
    parts = [*_material(subject), fenced("lesson text", markdown)]
    return Prompt(
        use_case="static_review",
        purpose="generation",
        system=_REVIEW,
        user="\n\n".join([*parts, _LANGUAGES[subject.topic.language]]),
        labels=_labels(subject) | {"round": str(refinements)},
        max_tokens=600,
        temperature=0.0,
    )


def refining_prompt(
    subject: Subject, markdown: str, problems: Sequence[str], number: int
) -> Prompt:
    first = lesson_prompt(subject)
    parts = [
        first.user,
        fenced("your lesson", markdown),
        fenced("problems", "\n".join(f"- {problem}" for problem in problems)),
        "Put every problem right and change nothing else. Answer with the whole lesson.",
    ]
    return first.but(
        use_case="static_lesson_repair",
        user="\n\n".join(parts),
        labels=first.labels | {"round": str(number)},
        temperature=0.0,
    )


def _labels(subject: Subject) -> dict[str, str]:
    return {"node": subject.topic.title, "language": subject.topic.language}


def _material(subject: Subject) -> Iterator[str]:
    yield fenced("lesson", f"{subject.topic.title}\n{subject.topic.summary}")
    yield fenced("manual", passage(Excerpts(subject).within(_MOST_PASSAGE_CHARACTERS)))
    yield from Figures(subject.topic.sections).offered(
        "on a line that holds its label and nothing else: [Picture 1]."
    )
    yield fenced("required facts", "\n".join(required_facts(subject)))
