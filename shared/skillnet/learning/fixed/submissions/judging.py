"""From an answer to a grade, whoever gives it. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from skillnet.base.values import Language
from skillnet.exercises import scoring
from skillnet.exercises.exercise import Exercise
from skillnet.exercises.feedback import feedback
from skillnet.exercises.open_answers import Criterion, OpenExercise
from skillnet.exercises.validators.base import Finding
from skillnet.exercises.validators.sent import Sent
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.learning.fixed.submissions.audit_sql import Grade, Remarks, Source


@dataclass(frozen=True)
class Judge:
    exercise: Exercise
    settings: Settings
    # Of the feedback.
    language: Language
    # Of the exercise, by which numbers are read.
    written_in: Language
    # Of what was shuffled or drawn for this learner.
    seed: str

    def by_rules(self, answer: Sent) -> Grade | None:
        """None for an answer that takes a model or a person to read."""
        if isinstance(self.exercise, OpenExercise) and self.exercise.is_read(self.settings):
            return None if self.to_read(answer) else self._on_criteria("rules", answer, [], "")
        result = scoring.grade(self.exercise, answer, self.settings, self.written_in, self.language)
        remarks = Remarks(
            feedback=result.feedback,
            to_review=result.to_review,
            details=result.open_details,
            full_details=result.details,
        )
        return self._grade("rules", result.score, result.is_correct, remarks)

    def hint(self, answer: Sent) -> int | None:
        """The validator's score for an open answer's key words and length, for a marker to see."""
        scored = self.exercise.for_hint() if isinstance(self.exercise, OpenExercise) else None
        if scored is None:
            return None
        return scoring.grade(scored, answer, self.settings, self.written_in).score

    def to_read(self, answer: Sent) -> list[Criterion]:
        return [criterion for criterion in self._criteria(answer) if not criterion.missed]

    def by_model(self, answer: Sent, verdicts: Sequence[Fraction], explanation: str) -> Grade:
        """From how far each criterion of `to_read` is met."""
        return self._on_criteria("model", answer, verdicts, explanation)

    def by_person(self, score: int, comment: str) -> Grade:
        share = Fraction(score, self.settings.max_points)
        remarks = Remarks(feedback=self._told(Finding(share), score), comment=comment or None)
        return self._grade("person", score, share == 1, remarks)

    def _criteria(self, answer: Sent) -> list[Criterion]:
        assert isinstance(self.exercise, OpenExercise)
        return self.exercise.criteria(answer, self.settings)

    def _on_criteria(
        self, source: Source, answer: Sent, verdicts: Sequence[Fraction], explanation: str
    ) -> Grade:
        """The model's own words name what is missing, so they wait until the solution is shown."""
        given = iter(verdicts)
        marked = [(it, Fraction() if it.missed else next(given)) for it in self._criteria(answer)]
        earned = sum((it.weight * met for it, met in marked), Fraction())
        share = earned / sum(it.weight for it, _ in marked)
        score = scoring.points(share, self.settings)
        to_review = [it.part for it, met in marked if it.part and met < 1]
        remarks = Remarks(
            feedback=self._told(Finding(share, to_review, advice=["meaning"]), score),
            to_review=to_review,
            details={"correctCount": sum(met == 1 for _, met in marked), "totalCount": len(marked)},
            full_details={"criteria": [{"text": it.text, "met": float(met)} for it, met in marked]},
            explanation=explanation,
        )
        return self._grade(source, score, share == 1, remarks)

    def _told(self, finding: Finding, score: int) -> str:
        rules = Rules(settings=self.settings, language=self.language)
        return feedback(finding, score, rules, self.exercise.names(), "code")

    def _grade(self, source: Source, score: int, is_correct: bool, remarks: Remarks) -> Grade:
        return Grade(
            source=source,
            score=score,
            max_points=self.settings.max_points,
            is_correct=is_correct,
            passed=scoring.passes(score, self.settings),
            provisional=False,
            remarks=remarks,
            solution=self.exercise.solution.model_dump(mode="json"),
            settings=self.settings,
        )
