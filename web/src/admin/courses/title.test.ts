import { expect, test } from "vitest";
import { titleFor } from "./title";

test.each([
  ["Food hygiene plan", 2, "Food hygiene plan"],
  ["Before you begin", 1, "Plan v2"],
  ["Introduction", 2, "Plan v2"],
])("a manual that opens with “%s”, then level %i, is “%s”", (heading, level, title) => {
  const sections = [
    { heading, level: 1 },
    { heading: "Allergens", level },
  ];
  expect(titleFor("plan_v2.pdf", sections)).toBe(title);
});
