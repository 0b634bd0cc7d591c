"""What a model is told when it writes a static course."""

from collections.abc import Sequence

from skillnet.authoring.drafts import ProposedNode
from skillnet.base.catalogs import form_of_address
from skillnet.base.languages import (
    language_name,
)
from skillnet.base.llm.fencing import FENCE_RULE, fenced
from skillnet.base.llm.interface import Prompt
from skillnet.base.values import Language
from skillnet.learning.lessons.brief import Subject
from skillnet.learning.lessons.writing.material import material
from skillnet.learning.lessons.writing.prompts import OWN_WORDS
from skillnet.learning.lessons.writing.references import References

_STRUCTURE = f"""\
You arrange the lessons of a workplace course in modules of two to five lessons that belong \
together. Every lesson goes in exactly one module, and what others build on comes first. \
{FENCE_RULE}
Answer with one JSON object and nothing else, shaped like this example on ladders:
{{"modules": [{{"title": "Before you climb", "summary": "Choosing and checking a ladder.", \
"lessons": [1, 2]}}]}}"""

_WRITING = f"""\
You write one lesson of a workplace course, in Markdown, around the rules of a company's manual. \
Its readers have a phone and five minutes. People are certified on it, so the rules are never in \
your words. You place each one by its label, and the page writes in the manual's text. {FENCE_RULE}

A lesson has only these parts, with a blank line between them:
- The scene, first: one paragraph of two or three short sentences on a moment at work.
- ## Headings of a few words, which name a subject.
- Rules, pictures and tables: a line that holds labels and nothing else, as in [Rule 1] [Rule 2]. \
Place every rule once.
- One or two examples: a short story in one paragraph that begins with "> ". The page marks it as \
made up.

Your own words:
{OWN_WORDS}

No title, list, table, question, HTML or image. Answer with the lesson alone."""


def structure_prompt(title: str, themes: Sequence[ProposedNode], language: Language) -> Prompt:
    listing = "\n".join(f"{at}. {one.title}: {one.summary}" for at, one in enumerate(themes, 1))
    return Prompt(
        use_case="structure",
        purpose="generation",
        system=_STRUCTURE,
        user="\n\n".join(
            [fenced("course", title), fenced("lessons", listing), _in_language(language)]
        ),
        labels={"course": title, "language": language},
        max_tokens=600 + 60 * len(themes),
    )


def lesson_prompt(subject: Subject, references: References) -> Prompt:
    return Prompt(
        use_case="static_lesson",
        purpose="generation",
        system=_WRITING,
        user="\n\n".join([*material(subject, references), _in_language(subject.topic.language)]),
        labels={"node": subject.topic.title, "language": subject.topic.language},
        max_tokens=1800,
        temperature=0.4,
    )


def refining_prompt(first: Prompt, markdown: str, problems: Sequence[str], number: int) -> Prompt:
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


def _in_language(language: Language) -> str:
    you = form_of_address(language)
    address = f', and address the learner as "{you}"' if you else ""
    return f"Write in plain {language_name(language)}{address}."
