export const ITEM_TYPES = ["test", "true_false", "fill_blank", "order_steps"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export interface Question {
  item_id: string;
  /** A lesson never asks a sort. */
  item_type: ItemType | "sort";
  question: string;
  options: readonly string[];
  picture?: string | null;
}

/** `rejected` is only there while the learner is at it: the API takes the rest to be rejected. */
export interface Sorted {
  chosen: number[];
  rejected?: number[];
}

/** As the API takes it. Indexes refer to the options as they were served. */
export type Answer =
  { selected: number } | { answer: boolean } | { answers: string[] } | { order: number[] } | Sorted;

export type Verdict = "right" | "wrong";

/** The stretches of a question around its blanks: one more than there are blanks. */
export function aroundBlanks(question: string): string[] {
  return question.split(/_{3,}/);
}

export function servedOrder({ options }: Question): number[] {
  return options.map((_, index) => index);
}

/** What to submit, or null while the answer is incomplete. Steps count as they stand. */
export function answerToSend(question: Question, value: Answer | null): Answer | null {
  if (value === null)
    return question.item_type === "order_steps" ? { order: servedOrder(question) } : null;
  if ("chosen" in value) {
    const { chosen, rejected } = value;
    return rejected && chosen.length + rejected.length < question.options.length
      ? null
      : { chosen };
  }
  return "answers" in value && value.answers.some((typed) => !typed.trim()) ? null : value;
}
