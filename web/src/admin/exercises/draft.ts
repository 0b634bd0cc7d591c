import { formOf } from "./catalogue";
import type { TypeName, Written } from "./form";

/** As a course holds it. */
export interface EditedExercise {
  title: string;
  type: string;
  content: Record<string, unknown>;
  solution: Record<string, unknown>;
  required: boolean;
  max_attempts: number;
}

export interface Draft {
  type: TypeName | null;
  title: string;
  instruction: string;
  passage: string;
  picture?: string;
  explanation: string;
  required: boolean;
  attempts: string;
  /** By type, so that looking at another type loses nothing. */
  own: Partial<Record<TypeName, unknown>>;
}

export const NEW_DRAFT: Draft = {
  type: null,
  title: "",
  instruction: "",
  passage: "",
  explanation: "",
  required: true,
  attempts: "3",
  own: {},
};

export function draftOf(exercise: EditedExercise): Draft {
  const written = exercise as unknown as Written;
  const { type, content, solution } = written;
  return {
    type,
    title: exercise.title,
    instruction: content.instruction,
    passage: content.passage,
    picture: content.picture ?? undefined,
    explanation: solution.explanation,
    required: exercise.required,
    attempts: String(exercise.max_attempts),
    own: { [type]: formOf(type).read(written) },
  };
}

export const ownPart = (draft: Draft, type: TypeName) => draft.own[type] ?? formOf(type).blank;

export function writtenFrom(draft: Draft, type: TypeName) {
  const { instruction, passage, picture, explanation } = draft;
  const { content, solution } = formOf(type).write(ownPart(draft, type));
  return {
    type,
    content: { instruction, passage, ...(picture && { picture }), ...content },
    solution: { explanation, ...solution },
  };
}
