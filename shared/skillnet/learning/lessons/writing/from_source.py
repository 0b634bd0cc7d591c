"""The lesson that needs no model: the topic's sections, uncut, with their rules set off."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from skillnet.base.catalogs import say
from skillnet.base.text import has_phrase, sentences, words
from skillnet.courses.content import Topic
from skillnet.documents.pictures.marks import as_captions
from skillnet.learning.lessons.brief import Brief, Subject
from skillnet.learning.lessons.language.gate import block_faults
from skillnet.learning.lessons.language.markup import escaped, unescaped
from skillnet.learning.lessons.language.tree import (
    Block,
    Callout,
    Markdown,
    Stack,
    TextContent,
)
from skillnet.learning.lessons.writing.references import References, Rule
from skillnet.learning.lessons.writing.source_parts import Part, joined, section_parts

# With more, nothing stands out. The other rules are set in bold.
_MOST_CALLOUTS = 3
# What those who read a block at a time get at once.
_SCREEN_CHARACTERS = 900
# Words that only make sense straight after the sentence before.
_LEANING = re.compile(
    r"(?i)\W*(?:instead(?! of)|however|otherwise|also|additionally|in addition(?! to)|similarly"
    r"|likewise|therefore|furthermore|moreover|thus|but|then|as a result|alternatively"
    r"|for (?:example|instance)|if (?:so|not|requested)|in (?:that|this) case|this|these|such|they"
    r"|en (?:su lugar|cambio|(?:ese|este|tal) caso|caso contrario)|sin embargo|no obstante"
    r"|además(?! de)|también|asimismo|por (?:ello|eso|ejemplo|(?:lo )?tanto)|para ello"
    r"|de lo contrario|pero|luego|entonces|est[aeo]|est[ao]s|dich[ao]s?)\b"
)


def source_lesson(brief: Brief, subject: Subject) -> Stack:
    """The author's own lesson comes first, and is enough if it holds every rule word for word."""
    references = References(subject)
    parts = [Part(paragraph) for paragraph in subject.seed.split("\n\n") if paragraph.strip()]
    if not parts or _unsaid(references.rules, subject.seed):
        parts += manual_parts(subject, "###")
    if brief.recap:
        parts = [Part(f"*{say(brief.language, 'Remember:')}* {escaped(brief.recap)}"), *parts]
    blocks = [_lead(subject.topic), *_screens(_boxed(parts))]
    # A rule may stand in a section that the topic has since given up.
    texts = (escaped(block.text) for section in subject.topic.sections for block in section.blocks)
    if unsaid := _unsaid(references.rules, "\n".join(texts)):
        blocks.append(references.as_block([rule.label for rule in unsaid]))
    return Stack(children=tuple(blocks))


def manual_parts(subject: Subject, heading: str) -> Iterator[Part]:
    """`heading` is the Markdown that opens one."""
    topic = subject.topic
    sections = [section for section in topic.sections if section.text or section.pictures]
    for place, section in enumerate(sections):
        # The page's header shows the topic's title, but does not set it apart from its siblings.
        titles_all = not place and all(other.level > section.level for other in sections[1:])
        if section.heading and not (titles_all and has_phrase(topic.title, section.heading)):
            yield Part(f"{heading} {escaped(section.heading.rstrip(':'))}")
        rules = [fact for fact in subject.pack.required if fact.section == section.key]
        yield from section_parts(section, rules, topic.language)


def _unsaid(rules: Sequence[Rule], markdown: str) -> list[Rule]:
    shown = f" {' '.join(words(unescaped(as_captions(markdown))))} "

    def is_shown(rule: Rule) -> bool:
        lines = (line for block in rule.blocks for line in block.text.split("\n"))
        return all(f" {' '.join(said)} " in shown for line in lines if (said := words(line)))

    return [rule for rule in rules if not is_shown(rule)]


def _lead(topic: Topic) -> TextContent:
    """What the summary adds to the page."""
    page = " ".join(section.text for section in topic.sections)
    own = " ".join(said for said in sentences(topic.summary) if not has_phrase(page, said))
    plain = escaped(say(topic.language, "What the manual says about “{title}”.", title=topic.title))
    return TextContent(text=escaped(own) or escaped(topic.outcome) or plain, variant="lead")


def _boxed(parts: Sequence[Part]) -> list[Part]:
    """With only those richer forms that the page can draw and the reader can follow."""
    fit = {at for at, it in enumerate(parts) if it.block and not any(block_faults(it.block))}
    tones = {at: it.tone for at in sorted(fit) if isinstance(it := parts[at].block, Callout)}
    # A box would part a sentence from the one that it leans on.
    free = [at for at in tones if not any(_LEANING.match(it.markdown) for it in parts[at : at + 2])]
    boxed = sorted(free, key=lambda at: tones[at] != "warn")[:_MOST_CALLOUTS]
    rich = (fit - tones.keys()).union(boxed)
    parts = [part if at in rich else Part(part.markdown) for at, part in enumerate(parts)]
    return [part for part in parts if part.block or part.markdown.strip()]


def _screens(parts: Sequence[Part]) -> Iterator[Block]:
    screen: list[Part] = []
    size = 0
    for part in parts:
        if size >= _SCREEN_CHARACTERS and not _belong_together(screen[-1], part):
            yield _screen(screen)
            screen, size = [], 0
        screen.append(part)
        size += len(part.markdown)
    if screen:
        yield _screen(screen)


def _belong_together(first: Part, second: Part) -> bool:
    announces = first.markdown.startswith("#") or first.markdown.rstrip("*").endswith(":")
    listed = first.markdown.startswith("- ") and second.markdown.startswith("- ")
    return announces or (listed and not second.block) or bool(_LEANING.match(second.markdown))


def _screen(parts: Sequence[Part]) -> Block:
    blocks: list[Block] = []
    for is_prose, run in groupby(parts, lambda part: part.block is None):
        if is_prose:
            blocks.append(Markdown(content=joined(part.markdown for part in run)))
        else:
            blocks += [part.block for part in run if part.block]
    return blocks[0] if len(blocks) == 1 else Stack(children=tuple(blocks))
