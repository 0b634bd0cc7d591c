"""A node's title, summary and outcome, from the headings and terms of its sections."""

import re
from collections import Counter
from collections.abc import Sequence

from skillnet.authoring.from_source.grouping import Run, kinship, word_count
from skillnet.authoring.from_source.headings import capitalised, is_generic, plain
from skillnet.authoring.from_source.sentences import is_command
from skillnet.authoring.from_source.statements import Statement
from skillnet.authoring.from_source.study import Study
from skillnet.authoring.from_source.tagging import LEXICONS
from skillnet.authoring.from_source.wording import WORDING, quoted, series
from skillnet.base.text import sentences, words
from skillnet.base.values import Language
from skillnet.courses.content import Pack
from skillnet.documents.sections import Section

_LONGEST_JOINED = 60
_LONGEST_PAIR = 80
_MOST_SUBJECTS = 6
_LEAD_WORDS = range(7, 41)
# Below this a sentence is a detail, and would misrepresent the node.
_CENTRAL = 1.3
_COVER_WORDS = 30


def titles(runs: Sequence[Run], cover: Section, language: Language) -> list[str]:
    """One for each run, no two alike. A lone node takes the title on the manual's cover."""
    wording = WORDING[language]
    if len(runs) == 1 and (title := _manual_title(cover)):
        return [title]
    found = [_title(run, runs, language) or wording.untitled for run in runs]
    for place in [place for place, title in enumerate(found) if found.count(title) > 1]:
        parents = [plain(heading) for heading in runs[place][0].path[:-1]]
        if parents and parents[-1] not in ("", found[place]):
            found[place] = f"{parents[-1][:70]}: {found[place]}"
    return [
        wording.part.format(title=title, number=found[: place + 1].count(title))
        if found.count(title) > 1
        else title
        for place, title in enumerate(found)
    ]


def summary(run: Run, title: str, pack: Pack, study: Study) -> str:
    """The node's central sentence, where one gives no answer away, and what the node covers."""
    language = study.language
    wording = WORDING[language]
    said = [statement for section in run for statement in study.by_section[section.key]]
    weights = Counter(s.subject for s in said if s.subject and len(s.subject.split()) <= 10)
    main = {subject for subject, _ in weights.most_common(_MOST_SUBJECTS)}
    subjects = [quoted(subject, language) for subject in weights if subject in main]
    scope = wording.covers.format(subjects=series(subjects, language)) if len(subjects) > 1 else ""
    lead = _central(said, title, pack, study)
    return f"{lead} {scope}".strip() or wording.explains.format(subjects=quoted(title, language))


def outcome(title: str, pack: Pack, language: Language) -> str:
    wording = WORDING[language]
    kinds = Counter(fact.kind for fact in pack.required)
    if kinds["procedure_step"] >= 3:
        template = wording.carry_out
    elif kinds["constraint"] + kinds["safety_rule"] >= 3:
        template = wording.apply
    else:
        template = wording.explain
    return template.format(subjects=quoted(title, language))


def _central(said: Sequence[Statement], title: str, pack: Pack, study: Study) -> str:
    """The rule or the opening that says most of what the title and the rest of the node say."""
    spread = Counter(stem for statement in said for stem in study.stems(statement.body))

    def centrality(statement: Statement) -> float:
        stems = study.stems(statement.body)
        echoed = sum(spread[stem] > 1 for stem in stems) / (len(stems) + 3)
        named = study.likeness(title, statement.body)
        early = 1.5 / (1 + said.index(statement)) * (not is_command(statement.body, study.language))
        return echoed + 1.5 * named + early + 0.3 * study.is_rule(statement)

    fit = [
        s
        for s in said
        if s.form == "sentence"
        and not s.lead
        and s.body == s.quote
        and not study.lexicon.condition.match(s.body)
        and len(sentences(s.body)) == 1
        and len(s.body.split()) in _LEAD_WORDS
        and not (study.is_digression(s) or study.lexicon.citation.search(s.body))
        and all(study.likeness(s.body, fact.text) < 0.6 for fact in pack.required)
    ]
    best = max(fit, key=centrality, default=None)
    # Under a single heading any rule is about the node's subject.
    single = len({statement.subject for statement in said}) == 1
    central = best and (centrality(best) >= _CENTRAL or (single and study.is_rule(best)))
    return best.body if best and central else ""


def _manual_title(cover: Section) -> str:
    if word_count([cover]) >= _COVER_WORDS or is_generic(cover.heading):
        return ""
    if " " in plain(cover.heading):
        return plain(cover.heading)
    # A heading of one word is the file's name; the title is the line that is most like it.
    lines = [b.text for b in cover.blocks if b.kind == "paragraph" and not b.text.endswith(".")]
    named = set(words(cover.heading))
    return plain(max(lines, key=lambda line: len(named.intersection(words(line))), default=""))


def _title(run: Run, runs: Sequence[Run], language: Language) -> str:
    depth = min(kinship(run[0], section) for section in run)
    above = [plain(heading) for heading in run[0].path[:depth]]
    parent = next((h for h in reversed(above) if not is_generic(h)), "".join(above[-1:]))
    sizes: Counter[str] = Counter()
    for section in run:
        if below := [plain(h) for h in section.path[depth:] if not is_generic(h)]:
            sizes[below[0]] += word_count([section])
    shared = any(
        kinship(run[0], section) >= depth for other in runs if other is not run for section in other
    )
    opens = len(run[0].path) == depth and sum(sizes.values()) < 0.6 * word_count(run)
    if not sizes or (parent and (opens or not shared)):
        return parent or plain(run[0].heading)
    total = sum(sizes.values())
    names = [name for name, size in sizes.items() if size >= 0.15 * total]
    main, size = sizes.most_common(1)[0]
    # Only a part of that heading is here, so the title must say which.
    inner = tuple(s for s in run if main in map(plain, s.path[depth : depth + 1]))
    if size >= 0.55 * total and inner and len(inner) < len(run) and _goes_on(inner, runs, depth):
        return _title(inner, runs, language)
    if joined := _common_ending(names, language) or _joined(names, language):
        return joined
    if parent and len(run[0].path) == depth:
        return parent
    largest = dict(sizes.most_common(2))
    two = [name for name in sizes if name in largest]
    both = _joined(two, language) or "; ".join(two)
    return main if size >= 0.55 * total or len(both) > _LONGEST_PAIR else both


def _goes_on(part: Run, runs: Sequence[Run], depth: int) -> bool:
    """Whether the heading at that depth has sections in other runs too."""
    return sum(any(kinship(part[0], s) > depth for s in run) for run in runs) > 1


def _is_simple(name: str) -> bool:
    return len(name.split()) <= 5 and not re.search(
        r"(?i)[,:?&]| (?:and|or|y|e|o) |^(?:how|cómo) ", name
    )


def _common_ending(names: Sequence[str], language: Language) -> str:
    """ "Ladders" for "Hazards of Ladders" and "Inspecting Ladders"."""
    ending: list[str] = []
    for column in zip(*(reversed(name.split()) for name in names), strict=False):
        if len({word.lower() for word in column}) > 1:
            break
        ending.insert(0, column[0])
    while ending and ending[0].lower() in LEXICONS[language].tags:
        del ending[0]
    telling = len(ending) > 1 or (ending and ending[0].istitle())
    return capitalised(" ".join(ending)) if len(names) > 1 and telling else ""


def _joined(names: Sequence[str], language: Language) -> str:
    """Short headings as one title, if that reads well."""
    if len(names) == 1:
        return names[0]
    if not names or not all(map(_is_simple, names)):
        return ""
    titled = language == "en" and any(re.search(r" [A-Z][a-z]", name) for name in names)
    rest = [n if titled or n[1:2].isupper() else n[0].lower() + n[1:] for n in names[1:]]
    joined = series([names[0], *rest], language)
    return joined if len(joined) <= _LONGEST_JOINED else ""
