import { Card, QueryView } from "../design";
import { Untranslated } from "../learner/languages/CourseLanguage";
import { Sheet } from "./card/Sheet";
import { useExercise } from "./card/useExercise";

interface Props {
  exerciseId: string;
  /** Called when the learner's standing has changed, by an answer or by a grade that came later. */
  onSettled?: () => void;
}

/** One exercise of a lesson, from the first try to the solution and practice. */
export function Exercise({ exerciseId, onSettled }: Props) {
  return (
    <Card>
      <QueryView query={useExercise(exerciseId)}>
        {(exercise) => (
          <>
            <Untranslated what="exercise" language={exercise.language} />
            <Sheet key={exercise.id} exercise={exercise} onSettled={onSettled} />
          </>
        )}
      </QueryView>
    </Card>
  );
}
