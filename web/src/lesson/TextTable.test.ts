import { expect, test } from "vitest";
import { isWordy } from "./TextTable";

test("a table becomes cards when a phone cannot show all its columns", () => {
  const rows = [
    ["Leave", "Duration", "Paid?", "Notes"],
    ["Bereavement", "5 days", "Unpaid", "Documentation may be asked for"],
  ];
  expect(isWordy(rows)).toBe(true);
  expect(isWordy(rows.map((row) => row.slice(0, 3)))).toBe(false);
});
