"""Gathering a section's sentences into passages that can each be read alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from skillnet.authoring.rules.rule import Form
from skillnet.authoring.rules.sentences import Sentence
from skillnet.authoring.rules.signs import Signs
from skillnet.base.text import fold, sentence_spans
from skillnet.documents.sections import Section

_CLAUSE = re.compile(r"(?:\d+(?:\.\d+)+\.?|\(?(?:[a-z]|[ivx]+|\d{1,2})\))\s")
_CLOSED = re.compile(r"[.!?:][\"”’»)*]*$")
# A list item of more sentences is read like a paragraph.
_LONGEST_ITEM = 4
# How many sentences that are no rule may be kept before one that leans on them.
_MOST_CONTEXT = 2
_LONGEST_LABEL = 8
_MOST_UNANNOUNCED_STEPS = 9

Item = list[Sentence]


@dataclass
class Passage:
    sentences: list[Sentence]
    is_rule: bool
    form: Form = "sentence"
    # Whether it cannot be read without its section's heading, like a list under "Never".
    headed: bool = False


def passages(section: Section, signs: Signs) -> list[Passage]:
    """Of its paragraphs, lists and captions. Tables are read by their rows."""
    return _Reader(section, signs).read()


class _Reader:
    def __init__(self, section: Section, signs: Signs) -> None:
        self.blocks = section.blocks
        self.signs = signs
        self.heading = fold(section.heading)
        self.found: list[Passage] = []

    def read(self) -> list[Passage]:
        for is_list, run in groupby(self._places(), key=lambda each: each[1]):
            places = [place for place, _ in run]
            if is_list:
                self._list(places)
                continue
            for place in places:
                if self.blocks[place].kind == "paragraph":
                    self._prose(self._sentences(place))
                else:
                    # Nothing is joined across a table or a listing.
                    self.found.append(Passage([], is_rule=False))
        for place, block in enumerate(self.blocks):
            if block.picture and any(each.obliges for each in self._sentences(place)):
                self.found.append(Passage(self._sentences(place), is_rule=True))
        return [each for each in self.found if each.is_rule]

    def _places(self) -> Iterator[tuple[int, bool]]:
        """Numbered clauses that follow a colon are a list, whatever the file calls them."""
        listing = False
        for place, block in enumerate(self.blocks):
            if block.text.strip() and not block.picture:
                clause = listing and block.kind == "paragraph" and bool(_CLAUSE.match(block.text))
                listing = clause or block.text.endswith(":")
                yield place, clause or block.is_item

    def _sentences(self, place: int) -> list[Sentence]:
        text = self.blocks[place].text
        return [Sentence(place, a, text[a:b], self.signs) for a, b in sentence_spans(text)]

    def _prose(self, sentences: Sequence[Sentence]) -> None:
        for sentence in sentences:
            last = self.found[-1] if self.found and self.found[-1].sentences else None
            if last and self._answers(sentence, last):
                last.sentences.append(sentence)
                last.is_rule = True
            elif last and self._goes_on(sentence, last):
                if not last.is_rule and last.form == "sentence":
                    del last.sentences[:-_MOST_CONTEXT]
                last.sentences.append(sentence)
                last.is_rule |= self._is_rule(sentence)
            else:
                self.found.append(Passage([sentence], self._is_rule(sentence)))

    def _is_rule(self, sentence: Sentence) -> bool:
        """A label like "Test Results" or "Required tools" has a rule's words, and is none."""
        spelled = sentence.text.split()
        titled = all(word[0].isupper() for word in spelled if len(word) > 3)
        is_label = titled and len(spelled) <= _LONGEST_LABEL and not sentence.text.isupper()
        if is_label and len(spelled) > 1:
            return (sentence.obliges and len(spelled) > 2) or sentence.warns
        return sentence.obliges if self._is_an_aim(sentence) else sentence.is_rule

    def _is_an_aim(self, sentence: Sentence) -> bool:
        above = self.blocks[sentence.block - 1].text[:40] if sentence.block else ""
        named = self.signs.aim.match(self.heading) or self.signs.aim.match(fold(above))
        return bool(named) and not sentence.sets_a_figure

    def _answers(self, sentence: Sentence, last: Passage) -> bool:
        return last.sentences[-1].asks and bool(self.signs.answer.match(sentence.folded))

    def _goes_on(self, sentence: Sentence, last: Passage) -> bool:
        before = last.sentences[-1]
        if before.block == sentence.block:
            needed = sentence.is_rule or not last.is_rule
            is_cry = last.is_rule and len(before.text.split()) == 1
            # An exemption that is taught without its conditions is a licence.
            lifted = any(it.exempts and it.block == sentence.block for it in last.sentences)
            return is_cry or lifted or sentence.narrows or (needed and sentence.leans)
        # A page or a column may end in the middle of a sentence.
        broken = sentence.text[0].islower() and not _CLOSED.search(before.text)
        announced = before.text.endswith(":") and (last.is_rule or self._conditions(before))
        return broken or announced or (last.is_rule and sentence.narrows)

    def _conditions(self, lead: Sentence) -> bool:
        return bool(self.signs.condition.search(lead.folded))

    def _list(self, places: Sequence[int]) -> None:
        items = self._items(places)
        lead = self._lead()
        opening = lead.sentences[-1] if lead else None
        whole = [*(lead.sentences if lead else ()), *(each for item in items for each in item)]
        named = opening.folded if opening else self.heading
        ruling = sum(any(map(self._is_rule, item)) for item in items)
        forbidding = bool(self.signs.forbidding.match(self.heading))
        form: Form = "procedure" if not forbidding and self._is_procedure(items, named) else "list"
        governed = bool(opening and (opening.obliges or self._conditions(opening)))
        # Items like "gloves" or "be signed" say nothing without the words that open their list.
        fragments = 2 * ruling <= len(items) or items[0][0].text[0].islower()
        announced = bool(lead and lead.is_rule) or bool(self.signs.injury.search(named))
        if not lead and not announced:
            announced = bool(self.signs.binding.search(self.heading))
        if self.signs.pointer.match(named) and not ruling:
            self.found.append(Passage([], is_rule=False))
            return
        if (
            form == "procedure"
            or forbidding
            or (announced and fragments)
            or (lead and (ruling or lead.is_rule) and (governed or lead.is_rule or fragments))
        ):
            if lead:
                self.found.pop()
            self.found.append(Passage(whole, True, form, headed=forbidding or not lead))
            return
        for item in items:
            self._item(item)

    def _item(self, item: Item) -> None:
        nested = item[0].block != item[-1].block
        if not nested and len(item) > _LONGEST_ITEM:
            self.found.append(Passage([], is_rule=False))
            self._prose(item)
            return
        answered = any(self.signs.answer.match(each.folded) for each in item[1:])
        is_rule = answered or any(map(self._is_rule, item))
        last = self.found[-1] if self.found else None
        if last and last.is_rule and item[0].narrows:
            last.sentences += item
        else:
            self.found.append(Passage(item, is_rule, "list" if nested else "sentence"))

    def _items(self, places: Sequence[int]) -> list[Item]:
        """Each with the items beneath it."""
        depths = [self.blocks[place].depth or 0 for place in places]
        items: list[Item] = []
        outer, opened = depths[0], False
        for place, depth in zip(places, depths, strict=True):
            sentences = self._sentences(place)
            if items and (depth > outer or opened):
                items[-1] += sentences
            else:
                items.append(sentences)
                outer = depth
            # Where the file shows no nesting, all that follows a colon may belong to it.
            opened |= not any(depths) and sentences[-1].text.endswith(":")
        return items

    def _lead(self) -> Passage | None:
        """The passage before a list, if it opens the list."""
        if not (self.found and self.found[-1].sentences):
            return None
        last = self.found[-1].sentences[-1]
        opens = last.text.endswith(":") or not _CLOSED.search(last.text)
        points = re.search(r"\b(?:following|as follows|below|these|siguientes?)\b", last.folded)
        return self.found[-1] if opens or points else None

    def _is_procedure(self, items: Sequence[Item], named: str) -> bool:
        """A numbered list is one only if it is announced so, or is short and made of commands."""
        if len(items) < 2 or any(self.blocks[item[0].block].kind != "step" for item in items):
            return False
        commands = sum(any(each.commands for each in item[:2]) for item in items)
        names = f"{self.heading} {named}"
        openings = " ".join(item[0].folded.partition(" ")[0] for item in items)
        if self.signs.sequence.search(f"{names} {openings}"):
            return 2 * commands >= len(items)
        short = len(items) <= _MOST_UNANNOUNCED_STEPS and not self.signs.collection.search(names)
        return short and commands >= 0.75 * len(items)
