import { useState } from "react";
import type { Schemas } from "../../api/client";
import { Fold } from "../../design";
import { ExercisePlayer } from "../ExercisePlayer";
import type { ExerciseView } from "../player";
import { useText } from "../text";
import { SolutionInWords } from "./SolutionInWords";

interface Props {
  view: ExerciseView;
  lang?: string;
  solution: Schemas["Shown"];
  /** The learner's own answer is the solution, so it need not be drawn again. */
  wasFound: boolean;
}

export function Solution({ view, lang, solution, wasFound }: Props) {
  const t = useText();
  const [drawn, draw] = useState(false);
  const { answer } = solution;
  return (
    <SolutionInWords solution={solution} lang={lang}>
      {answer && !wasFound && (
        <Fold title={t("solution.drawn")} onToggle={draw}>
          {drawn && (
            <ExercisePlayer
              view={{ ...view, instruction: "", passage: "", picture: null }}
              lang={lang}
              value={answer}
              isDisabled
            />
          )}
        </Fold>
      )}
    </SolutionInWords>
  );
}
