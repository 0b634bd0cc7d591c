"""From an answer to a grade, whoever gives it. Pure."""

from dataclasses import dataclass
from fractions import Fraction

from skillnet.base.values import Language
from skillnet.exercises import scoring
from skillnet.exercises.exercise import Exercise
from skillnet.exercises.feedback import feedback
from skillnet.exercises.open_answers import OpenExercise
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
        if isinstance(self.exercise, OpenExercise):
            if self.exercise.learner_text(answer):
                return None
            return self._grade(
                "rules", 0, False, Remarks(feedback=self._told(Finding(Fraction()), 0))
            )
        result = scoring.grade(self.exercise, answer, self.settings, self.written_in, self.language)
        remarks = Remarks(
            feedback=result.feedback,
            to_review=result.to_review,
            details=result.open_details,
            full_details=result.details,
        )
        grade = self._grade("rules", result.score, result.is_correct, remarks)
        return grade.but(provisional=self.exercise.marking == "provisional")

    def by_model(self, met: dict[str, Fraction], explanation: str) -> Grade:
        """The model's own words name what is missing, so they wait until the solution is shown."""
        share = sum(met.values(), Fraction()) / len(met)
        score = scoring.points(share, self.settings)
        remarks = Remarks(
            feedback=self._told(Finding(share, advice=["keywords"]), score),
            details={
                "correctCount": sum(part == 1 for part in met.values()),
                "totalCount": len(met),
            },
            full_details={"criteria": [{"text": text, "met": float(met[text])} for text in met]},
            explanation=explanation,
        )
        return self._grade("model", score, share == 1, remarks)

    def by_person(self, score: int, comment: str) -> Grade:
        share = Fraction(score, self.settings.max_points)
        remarks = Remarks(feedback=self._told(Finding(share), score), comment=comment or None)
        return self._grade("person", score, share == 1, remarks)

    def _told(self, finding: Finding, score: int) -> str:
        rules = Rules(settings=self.settings, language=self.language)
        return feedback(finding, score, rules, {}, "code")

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
