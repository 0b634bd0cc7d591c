"""How a fact or a question shows that it was written for text that has since changed."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from skillnet.authoring.quotes import find_quote
from skillnet.authoring.rules.signs import listed
from skillnet.base.text import figures, has_phrase, in_digits, sentences, words
from skillnet.base.values import Language
from skillnet.courses.content import Fact, Pack
from skillnet.documents.comparison import edits_between
from skillnet.documents.sections import Excerpt, Section, passage
from skillnet.documents.wording import overlap
from skillnet.exercises.items import BlanksKey, ChoiceKey, Item

_SHORTEST_TELLING_WORD = 4
# A case may give its time in any of these: "three weeks ago" was within 30 days, and not within 14.
_TIMES = listed("""minute minutes hour hours day days fortnight week weeks month months year years
    minuto minutos hora horas dia dias quincena semana semanas mes meses ano anos""")
_ONE = listed("a an last un una")
_PICTURE_HASH = re.compile("[0-9a-f]{64}")


class Traces:
    """What the edits to one topic's text took out and put in."""

    def __init__(self, old: Excerpt, new: Excerpt, language: Language) -> None:
        self.edits = edits_between(old, new)
        self.is_rereading = new.is_rereading_of(old)
        self.old_sections = old.sections
        self._sections = new.sections
        self.language: Language = language
        self._before = [edit.before for edit in self.edits if edit.before]
        self._after = [edit.after for edit in self.edits if edit.after]
        removed = " ".join(edit.only("removed") for edit in self.edits)
        self._added = " ".join(edit.only("added") for edit in self.edits)
        text = passage(new.sections)
        kept = {it.picture.identity for s in new.sections for it in s.blocks if it.picture}
        self._lost_pictures = {
            name
            for edit in self.edits
            for picture in edit.pictures_removed
            if picture.identity not in kept
            for name in (picture.hash, picture.identity)
        }
        self._figures = figures(removed, language)
        self._lost_figures = self._figures - figures(text, language)
        self._lost_words = {
            word
            for word in set(words(removed)) - set(words(text))
            if len(word) >= _SHORTEST_TELLING_WORD
        }
        self._units = {
            unit
            for figure, unit in _measures(" ".join(self._before), language)
            if figure in words(in_digits(removed, language))
        }
        self._outdated = [*self._before, *_edited_lists(old.sections, self._before)]
        self._outdated += _edited_lists(new.sections, self._after)
        self.new_passages = [*self._after, *_edited_lists(new.sections, self._after)]

    def retrains(self, taught: Pack) -> bool:
        """The same file read anew does so only where a rule that was taught had been misread."""
        if self.edits and self.is_rereading:
            return not all(find_quote(fact.quote, self._sections) for fact in taught.required)
        return bool(self.edits)

    def outdates(self, fact: Fact) -> bool:
        """A step that is put in or taken out changes what all the others come before and after."""
        return any(overlap(fact.quote, each) for each in self._outdated)

    def is_new(self, fact: Fact) -> bool:
        return any(overlap(fact.quote, each) for each in self.new_passages)

    def new_figures_in(self, text: str) -> list[str]:
        return sorted(figures(text, self.language) & figures(self._added, self.language))

    def lost_figures_in(self, text: str) -> list[str]:
        """Numbers, and the hashes of pictures, that the manual no longer has."""
        numbers = figures(_PICTURE_HASH.sub("", text), self.language) & self._lost_figures
        return sorted(numbers | (set(_PICTURE_HASH.findall(text)) & self._lost_pictures))

    def shows_in(self, text: str, quote: str = "") -> bool:
        """Whether the text has a figure or a word that was taken out, and that the quote lacks."""
        unproven = figures(text, self.language) - figures(quote, self.language)
        return bool(unproven & self._figures or set(words(text)) & self._lost_words)

    def taints(self, item: Item, fact: Fact) -> bool:
        """For a question on a fact that still stands, which may lean on its neighbours."""
        right, wrong = answers_of(item)
        # "Bought 20 days ago" was in time under the old rule.
        own = _measures(fact.quote, self.language)
        units = {unit for _, unit in _measures(item.question, self.language) - own}
        if units & _TIMES and not any(unit in _TIMES for _, unit in own):
            units |= _TIMES
        return (
            item.picture in self._lost_pictures
            or self.shows_in("\n".join([item.question, *right, *wrong]), fact.quote)
            or not units.isdisjoint(self._units)
            or any(self._may_have_come_true(option) for option in wrong)
        )

    def _may_have_come_true(self, option: str) -> bool:
        telling = " ".join(word for word in words(option) if word not in ("a", "an", "the"))
        return any(
            has_phrase(edit.after, telling) and not has_phrase(edit.before, telling)
            for edit in self.edits
        )


def answers_of(item: Item) -> tuple[list[str], list[str]]:
    """The right ones, and the wrong ones."""
    if isinstance(item.key, BlanksKey):
        return [answer for blank in item.key.blanks for answer in blank], []
    options = list(item.options)
    if options and isinstance(item.key, ChoiceKey):
        return [options.pop(item.key.correct)], options
    return options, []


def _measures(text: str, language: Language) -> set[tuple[str, str]]:
    """Each amount with the word after it. "A" and "last" count as one."""
    said = ("1" if word in _ONE else word for word in words(in_digits(text, language)))
    return {(one, other) for one, other in pairwise(said) if one.isdigit()}


def _edited_lists(sections: Sequence[Section], passages: Sequence[str]) -> Iterator[str]:
    """Lists with an edited item, tables with an edited header, and either under an edited lead."""
    for section in sections:
        lead = ""
        for kind, run in groupby(section.prose, key=lambda block: block.kind):
            text = "\n".join(block.text for block in run)
            if kind in ("step", "bullet", "table"):
                governing = text.partition("\n")[0] if kind == "table" else text
                if any(overlap(f"{lead}\n{governing}", each) for each in passages):
                    yield text
            lead = sentences(text)[-1] if text.endswith(":") else ""
