"""Text with a line through it, which a reader takes as cancelled."""

from collections.abc import Callable, Sequence

from skillnet.documents.reading.pdf.drawings import Stroke
from skillnet.documents.reading.pdf.fragments import Fragment, Levels, Word

# Keeps a struck line's place in its paragraph or its table. `tidy` removes it.
STRUCK = "\ufffc"

Letters = Callable[[Word], list[tuple[Word, float]]]


def remove_struck(fragments: list[Fragment], strokes: Sequence[Stroke], letters: Letters) -> bool:
    """Take the struck letters out of the fragments, and say whether there were any."""
    levels = Levels(fragments)
    hits: dict[int, tuple[Fragment, list[Stroke]]] = {}
    for stroke in strokes:
        if stroke.width > stroke.height:
            for fragment in _struck_by(stroke, levels):
                hits.setdefault(id(fragment), (fragment, []))[1].append(stroke)
    return sum(_strike(fragment, lines, letters) for fragment, lines in hits.values()) > 0


def _struck_by(stroke: Stroke, levels: Levels) -> list[Fragment]:
    height = stroke.centre[1]
    crossed = [
        it
        for it in levels.between(height, height + 20)
        if 0.13 < (it.baseline - height) / it.style.size < 0.55
        and it.left < stroke.right
        and stroke.left < it.right
    ]
    if not crossed:
        return []
    # A chart's gridline, or the rule behind a title, goes on far past the words.
    overhang = max(0, min(it.left for it in crossed) - stroke.left)
    overhang += max(0, stroke.right - max(it.right for it in crossed))
    return crossed if overhang < 0.35 * stroke.width else []


def _strike(fragment: Fragment, strokes: list[Stroke], letters: Letters) -> bool:
    def is_struck(letter: Word, baseline: float) -> bool:
        middle = (letter.left + letter.right) / 2
        return any(it.left < middle < it.right and it.centre[1] < baseline for it in strokes)

    kept: list[Word] = []
    for word in fragment.words:
        if not any(it.left < word.right and word.left < it.right for it in strokes):
            kept.append(word)
            continue
        spelled = letters(word) if word.start >= 0 else [(word, fragment.baseline)]
        rest = "".join(letter.text for letter, level in spelled if not is_struck(letter, level))
        if kept and rest != word.text and rest and not rest.strip(".,;:!?)"):
            kept[-1] = Word(kept[-1].text + rest, kept[-1].left, word.right)
        elif rest:
            kept.append(Word(rest, word.left, word.right))
    if " ".join(word.text for word in kept) == fragment.text:
        return False
    # What is left may be only the marker of a list item, which needs a text after it.
    if len(kept) < 2 and is_struck(fragment.words[-1], fragment.baseline):
        kept.append(Word(STRUCK, fragment.words[len(kept)].left, fragment.right))
    fragment.reword(kept)
    return True
