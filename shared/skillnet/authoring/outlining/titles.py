"""A topic's title, from the headings of its sections and, inside a section, from its own words."""

import re
from collections import Counter
from collections.abc import Sequence

from skillnet.authoring.outlining.grouping import kinship
from skillnet.authoring.outlining.likeness import Vocabulary, telling_words
from skillnet.authoring.outlining.stretches import Run, Stretch, is_label, parts_in, words_in
from skillnet.authoring.outlining.wording import series, wording_in
from skillnet.authoring.rules.headings import capitalised, is_generic, plain
from skillnet.base.languages import (
    ruled,
)
from skillnet.base.text import words
from skillnet.base.values import Language
from skillnet.documents.sections import Block, Section

_LONGEST_JOINED = 60
_LONGEST_PAIR = 90
_COVER_WORDS = 30
# Up to so many parts of a section, their numbers say as much as a few nouns would.
_FEW_PARTS = 4
_LOOK_BACK = 12
_RUN_IN = re.compile(
    r"((?:[A-ZÁÉÍÓÚ][\w’'/-]+ (?:(?:and|of|or|to|for|the|de|y) )?){0,4}[A-Z][\w’'/-]+)[.:] "
)
# The word that ends a phrase which an article opens is a noun, whatever else it could be.
_NOUNS: dict[Language, re.Pattern[str]] = {
    "en": re.compile(
        r"\b(?:the|an?|your|each|every|all) (?:[a-z-]+ )??([a-z]+)(?=[.,;:]| (?:of|in|on|at|to|for"
        r"|with|from|and|or|is|are|must|shall|should|before|after|when|if|that|every|within)\b)"
    ),
    "es": re.compile(r"\b(?:el|la|los|las|del|al|una?|sus?|cada) ([^\W\d]+)"),
}


def titles(runs: Sequence[Run], vocabulary: Vocabulary, language: Language) -> list[str]:
    """One for each run, no two alike."""
    found = [
        _title(run, runs, vocabulary, language) or wording_in(language).untitled for run in runs
    ]
    counts = Counter(found)
    for place in _repeated(found):
        title, run = found[place], runs[place]
        if not parts_in(run):
            found[place] = _told_apart(title, run, vocabulary)
        elif own := _own_words(run, counts[title], vocabulary, language, title):
            found[place] = f"{title}: {own}"
    return numbered(found, language)


def subtitles(runs: Sequence[Run], vocabulary: Vocabulary, language: Language) -> list[str]:
    """What tells each of these runs from the others; empty where nothing does."""
    found = [_title(run, runs, vocabulary, language) for run in runs]
    counts = Counter(found)
    return [
        _own_words(run, counts[own], vocabulary, language, own) if counts[own] > 1 else own
        for run, own in zip(runs, found, strict=True)
    ]


def numbered(found: Sequence[str], language: Language) -> list[str]:
    repeated = _repeated(found)
    return [
        wording_in(language).part.format(title=title, number=found[: place + 1].count(title))
        if place in repeated
        else title
        for place, title in enumerate(found)
    ]


def manual_title(cover: Section) -> str:
    if len(cover.text.split()) >= _COVER_WORDS or is_generic(cover.heading):
        return ""
    if " " in plain(cover.heading):
        return plain(cover.heading)
    # A heading of one word is the file's name; the title is the line that is most like it.
    lines = [b.text for b in cover.blocks if b.kind == "paragraph" and not b.text.endswith(".")]
    named = set(words(cover.heading))
    return plain(max(lines, key=lambda line: len(named.intersection(words(line))), default=""))


def _repeated(found: Sequence[str]) -> list[int]:
    counts = Counter(found)
    return [place for place, title in enumerate(found) if counts[title] > 1]


def _told_apart(title: str, run: Run, vocabulary: Vocabulary) -> str:
    """By its first or its main heading, or else by the one above."""
    first = run[0].section
    opens = vocabulary.names_a_subject(first.heading) and plain(first.heading) != title
    main = first if opens else _main(run)
    name, parent = plain(main.heading), plain("".join(main.path[-2:-1]))
    if name != title:
        return name if vocabulary.names_a_subject(name) else f"{title}: {name}"
    return f"{parent}: {title}" if parent and len(parent + title) <= _LONGEST_JOINED else title


def _main(run: Run) -> Section:
    return max(run, key=_weight).section


def _weight(stretch: Stretch) -> int:
    """A rule counts for more than its words, since it is what the topic is there for."""
    return stretch.words + 30 * len(stretch.rules)


def _own_words(run: Run, parts: int, vocabulary: Vocabulary, language: Language, title: str) -> str:
    """The lines that head its paragraphs, its first and last rows, or its most telling nouns."""
    under, last = Counter[str](), ""
    for each in run:
        last = "" if each.is_whole else (not each.inside_block and _label(each.opening)) or last
        under[last] += _weight(each)
    least = 0.15 * under.total()
    if labels := [it for it, weight in under.items() if weight >= least and not is_generic(it)]:
        return _joined(labels, language) or "; ".join(labels[:2])
    rules = [rule for each in run for rule in each.rules]
    rows = [rule.quote.partition(" | ")[0] for rule in rules if rule.form == "row"]
    if 2 * len(rows) > max(len(rules), 2) and 0 < len(rows[0] + rows[-1]) <= _LONGEST_JOINED:
        return f"{rows[0]} – {rows[-1]}"
    if parts <= _FEW_PARTS or not ruled(language):
        return ""
    text = " ".join(each.text for each in run)
    counts = Counter(vocabulary.stems(text))
    nouns = {
        vocabulary.stems(noun)[0]: noun
        for noun in reversed(_NOUNS[language].findall(text.lower()))
        if telling_words(noun)
    }
    for taken in vocabulary.stems(title):
        nouns.pop(taken, None)
    best = sorted(nouns, key=lambda each: (-counts[each] * vocabulary.rarity(each), each))
    return series([nouns[each] for each in best[:2]], language)


def _label(block: Block) -> str:
    if block.is_table_caption:
        return plain(block.text.split(maxsplit=2)[-1])
    if is_label(block):
        return "" if block.text.endswith(":") else plain(block.text)
    run_in = _RUN_IN.match(block.text) if block.kind == "paragraph" else None
    return run_in[1] if run_in and len(run_in[1]) > 3 else ""


def _title(run: Run, runs: Sequence[Run], vocabulary: Vocabulary, language: Language) -> str:
    first = run[0].section
    depth = min(kinship(first, each.section) for each in run)
    above = [plain(heading) for heading in first.path[:depth]]
    # "Introduction" says more than the title of the whole manual would.
    titled = len(above) > 1 and all(other[0].section.path[0] == first.path[0] for other in runs)
    telling = filter(vocabulary.names_a_subject, reversed(above[titled:]))
    parent = next(telling, "".join(above[-1:]))
    sizes: Counter[str] = Counter()
    for each in run:
        if below := [plain(h) for h in each.section.path[depth:] if vocabulary.names_a_subject(h)]:
            sizes[below[0]] += _weight(each)
    shared = _is_shared(run, runs, depth)
    total = sum(sizes.values())
    opens = len(first.path) == depth and total < 0.6 * words_in(run)
    if not sizes and len(first.path) > depth and (earlier := _goes_on(run, runs, vocabulary)):
        return f"{earlier}: {plain(_main(run).heading)}"
    if shared and depth <= 1 and run[0] is runs[0][0]:
        # The manual's title, or its publisher's name, would tell this topic from no other.
        heaviest = _main(run)
        if len(heaviest.path) > depth and 2 * total < sum(map(_weight, run)):
            return plain(heaviest.heading)
        opens = False
    if not sizes or (parent and (opens or not shared)):
        return parent or plain(first.heading)
    names = [name for name, size in sizes.items() if size >= 0.15 * total]
    main, size = sizes.most_common(1)[0]
    inner = tuple(it for it in run if main in map(plain, it.section.path[depth : depth + 1]))
    if size >= 0.7 * total and 0 < len(inner) < len(run) and _is_shared(inner, runs, depth + 1):
        # Only some of what that heading holds is here, so the title must say which.
        return _title(inner, runs, vocabulary, language)
    if joined := _common_ending(names) or _joined(names, language):
        return joined
    if parent and len(first.path) == depth > 1:
        return parent
    largest = dict(sizes.most_common(2))
    two = [name for name in sizes if name in largest]
    both = _joined(two, language) or "; ".join(two)
    return main if size >= 0.7 * total or len(both) > _LONGEST_PAIR else both


def _is_shared(run: Run, runs: Sequence[Run], depth: int) -> bool:
    """Whether other runs too stand under its heading at that depth."""
    return any(
        kinship(run[0].section, each.section) >= depth
        for other in runs
        if run[0] not in other
        for each in (other[0], other[-1])
    )


def _goes_on(run: Run, runs: Sequence[Run], vocabulary: Vocabulary) -> str:
    """The last heading beside its own that names a subject, if its text is still about that."""
    first, said = run[0].section, set(vocabulary.stems(" ".join(each.text for each in run)))
    earlier = [each.section for other in runs for each in other]
    earlier = earlier[: earlier.index(first)][-_LOOK_BACK:]
    for section in reversed(earlier):
        if section.path[:-1] == first.path[:-1] and vocabulary.names_a_subject(section.heading):
            named = vocabulary.stems(section.heading)
            return plain(section.heading) * (2 * len(said.intersection(named)) >= len(named))
    return ""


def _is_simple(name: str) -> bool:
    return len(name.split()) <= 5 and not re.search(
        r"(?i)[,:?&]| (?:and|or|y|e|o) |^(?:how|cómo) ", name
    )


def _common_ending(names: Sequence[str]) -> str:
    """ "Ladders" for "Hazards of Ladders" and "Inspecting Ladders"."""
    ending: list[str] = []
    for column in zip(*(reversed(name.split()) for name in names), strict=False):
        if len({word.lower() for word in column}) > 1:
            break
        ending.insert(0, column[0])
    while ending and not telling_words(ending[0]):
        del ending[0]
    telling = len(ending) > 1 or (ending and ending[0].istitle())
    return capitalised(" ".join(ending)) if len(names) > 1 and telling else ""


def _joined(names: Sequence[str], language: Language) -> str:
    """Short headings as one title, if that reads well."""
    if len(names) == 1:
        return names[0]
    if not names or not ruled(language) or not all(map(_is_simple, names)):
        return ""
    titled = language == "en" and any(re.search(r" [A-Z][a-z]", name) for name in names)
    rest = [n if titled or n[1:2].isupper() else n[0].lower() + n[1:] for n in names[1:]]
    joined = series([names[0], *rest], language)
    return joined if len(joined) <= _LONGEST_JOINED else ""
