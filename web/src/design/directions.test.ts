import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const SIDED = /^\s*((margin|padding|border)-(left|right)|(float|text-align): (left|right)).*/gm;

test("styles name the start and the end of a line, so that right-to-left content mirrors", () => {
  const sheets = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".css"),
  );
  const sided = sheets.flatMap((name) =>
    [...readFileSync(`src/${name}`, "utf8").matchAll(SIDED)].map(([line]) => `${name}:${line}`),
  );
  expect(sheets.length).toBeGreaterThan(40);
  expect(sided).toEqual([]);
});
