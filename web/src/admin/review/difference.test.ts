import { expect, test } from "vitest";
import { difference } from "./difference";

const RULE =
  "Staff must not take a return of opened goods after 30 days unless a manager has signed the slip for it.";

test("a changed figure is shown with a few words on each side", () => {
  expect(difference(RULE, RULE.replace("30", "60"))).toEqual({
    before: "…of opened goods after",
    removed: "30",
    added: "60",
    after: "days unless a manager…",
  });
});

test("a word that was only taken out still shows", () => {
  expect(difference(RULE, RULE.replace("not ", ""))).toMatchObject({
    before: "Staff must",
    removed: "not",
    added: "",
  });
});

test("a statement that differs in two distant places, or in most of its words, is shown whole", () => {
  expect(difference(RULE, RULE.replace("not ", "").replace("manager", "buyer"))).toBeUndefined();
  expect(difference("Keep it cold.", "Keep them warm.")).toBeUndefined();
});
