"""What the two types with gaps in a text share."""

from collections.abc import Iterator

from skillnet.exercises.exercise import Content, Fault, Paragraph
from skillnet.exercises.items import BLANK_PATTERN

_WORDS_AROUND = 3


class GappedText(Content):
    text: Paragraph

    def gapped_text(self) -> str:
        return self.text

    @property
    def parts(self) -> list[str]:
        return BLANK_PATTERN.split(self.text)

    def around_gaps(self) -> list[str]:
        """Each gap with the words beside it, which is how a learner knows it."""
        return [
            " ".join([*before.split()[-_WORDS_AROUND:], "…", *after.split()[:_WORDS_AROUND]])
            for before, after in zip(self.parts, self.parts[1:], strict=False)
        ]

    def faults(self, answers: int) -> Iterator[Fault]:
        if len(self.parts) - 1 != answers:
            yield Fault("content.text", "gaps_count", "needs one ____ for each answer")
