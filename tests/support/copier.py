"""Learners who understand nothing, and search the lesson for each question's words.

They share no code with the product's own copier, which the demo's answers were corrected against.
"""

import re
from difflib import SequenceMatcher
from statistics import median

_NEGATION = {"not", "no", "never", "cannot", "nobody", "nunca", "nadie", "ni", "ningún"}


def _words(text):
    return re.findall(r"\w+", text.lower())


def _roots(text):
    return {word[:5] for word in _words(text) if len(word) > 3 or word.isdigit()}


def _figures(text):
    return re.findall(r"\d+", text)


def _last_sentence(text):
    return re.split(r"(?<=[.?]) ", text)[-1]


class Copier:
    """Goes by the share of a text's words that stand anywhere in the lesson."""

    def __init__(self, lesson):
        self.sentences = [each for each in re.split(r'[.:"\n]|\\n', lesson) if _roots(each)]
        self.roots = [_roots(sentence) for sentence in self.sentences]

    def nearest(self, text):
        sought = _roots(text)
        return max(range(len(self.roots)), key=lambda at: len(self.roots[at] & sought))

    def appeal(self, stem, text):
        own = _roots(text)
        return len(own & set().union(*self.roots)) / (len(own) or 1)

    def pick(self, stem, options):
        return max(range(len(options)), key=lambda at: self.appeal(stem, options[at]))

    def judge(self, statements):
        appeals = [self.appeal(text, _last_sentence(text)) for text in statements]
        return [appeal > median(appeals) for appeal in appeals]

    def answer(self, served):
        stem, options = served["question"], served["options"]
        if served["item_type"] == "sort":
            return {"chosen": [at for at, right in enumerate(self.judge(options)) if right]}
        if served["item_type"] == "order_steps":
            return {"order": sorted(range(len(options)), key=lambda at: self.nearest(options[at]))}
        if served["item_type"] == "fill_blank":
            sought = _roots(stem)
            counted = filter(_figures, self.sentences)
            best = max(counted, key=lambda each: len(_roots(each) & sought), default="0")
            return {"answers": _figures(best)[:1] * stem.count("____")}
        return {"selected": self.pick(stem, options)}


class NearestSentence(Copier):
    """Finds the sentence that the question is about, and goes by likeness to that."""

    def appeal(self, stem, text):
        sentence = self.sentences[self.nearest(f"{stem} {text}")]
        return SequenceMatcher(None, _words(sentence), _words(text)).ratio()


class FiguresAndNegations(NearestSentence):
    """Trusts what has the figures of the nearest sentence, and a "not" where that has one."""

    def agrees(self, stem, text):
        sentence = self.sentences[self.nearest(f"{stem} {text}")]
        denies = [not _NEGATION.isdisjoint(_words(each)) for each in (sentence, text)]
        return denies[0] == denies[1] and set(_figures(text)) <= set(_figures(sentence))

    def appeal(self, stem, text):
        return self.agrees(stem, text) + super().appeal(stem, text)

    def judge(self, statements):
        return [self.agrees(text, _last_sentence(text)) for text in statements]


class Contrarian(NearestSentence):
    """Has noticed that wrong answers borrow the manual's words."""

    def appeal(self, stem, text):
        return -super().appeal(stem, text)


COPIERS = (Copier, NearestSentence, FiguresAndNegations, Contrarian)
