import type { Schemas } from "../../api/client";
import { aroundBlanks } from "../../questions/answers";
import { linesOf } from "../exercises/form";
import type { Item } from "./material";

/** A question as an author types it. It keeps every type's fields, so that switching loses none. */
export interface QuestionDraft {
  item_type: Item["item_type"];
  use: NonNullable<Item["slot"]> | "check";
  /** Empty when the question rests on `quote` instead. */
  fact_id: string;
  quote: string;
  question: string;
  picture?: string;
  /** The right one first. */
  options: string[];
  /** For each blank, its accepted answers, a line each. */
  blanks: string[];
  /** A line each, in their right order. */
  steps: string;
  /** Of a statement. */
  isRight: boolean;
  /** Empty for that of the statement which reads most like it. */
  point: string;
}

/** As a statement's point: one that no other statement has. */
export const OWN_POINT = "own";

export function emptyDraft(fact_id = "", item_type: Item["item_type"] = "test"): QuestionDraft {
  const options = ["", "", "", ""];
  return {
    item_type,
    use: "check",
    fact_id,
    quote: "",
    question: "",
    options,
    blanks: [],
    steps: "",
    isRight: true,
    point: "",
  };
}

export function draftOf({
  item_type,
  slot,
  fact_id,
  question,
  options,
  key,
  picture,
  point,
}: Item): QuestionDraft {
  const draft = {
    ...emptyDraft(fact_id),
    item_type,
    question,
    picture: picture ?? undefined,
    use: slot ?? ("check" as const),
  };
  if ("blanks" in key) return { ...draft, blanks: key.blanks.map((answers) => answers.join("\n")) };
  if ("correct_order" in key) {
    return { ...draft, steps: key.correct_order.map((step) => options[step]).join("\n") };
  }
  if (point) return { ...draft, point, isRight: key.correct === true };
  const right = Number(key.correct);
  return { ...draft, options: [options[right] ?? "", ...options.filter((_, at) => at !== right)] };
}

export function blanksOf({ question, blanks }: QuestionDraft): string[] {
  return aroundBlanks(question)
    .slice(1)
    .map((_, at) => blanks[at] ?? "");
}

export function formOf(draft: QuestionDraft): Schemas["ItemForm"] {
  const { item_type, question, picture, use, fact_id, quote } = draft;
  const asked = { item_type, question, ...(fact_id ? { fact_id } : { quote }) };
  if (item_type === "true_false") {
    const point = draft.point === OWN_POINT ? crypto.randomUUID() : draft.point || null;
    return { ...asked, use: "statement", point, key: { correct: draft.isRight } };
  }
  const common = {
    ...asked,
    ...(picture && { picture }),
    ...(use === "check" ? { use } : { use: "probe" as const, slot: use }),
  };
  if (item_type === "fill_blank")
    return { ...common, key: { blanks: blanksOf(draft).map(linesOf) } };
  if (item_type === "order_steps") {
    const options = linesOf(draft.steps);
    return { ...common, options, key: { correct_order: options.map((_, at) => at) } };
  }
  // Learners get them shuffled anyway; this keeps the stored places even too.
  const correct = question.length % draft.options.length;
  const [right = "", ...wrong] = draft.options;
  const options = [...wrong.slice(0, correct), right, ...wrong.slice(correct)];
  return { ...common, options, key: { correct } };
}
