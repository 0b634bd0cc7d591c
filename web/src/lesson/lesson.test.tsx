import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ElementNode } from "@openuidev/lang-core";
import { createParser } from "@openuidev/react-lang";
import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { countBlocks, LessonView, QuizContext } from ".";
import { library } from "./library";
import { InlineMarkdown, Markdown } from "./Markdown";
import { streamedProgram } from "./streamed";

const FOLDER = "../fixtures/lessons";
const fixture = (name: string) => readFileSync(`${FOLDER}/${name}`, "utf8");
const goldens = readdirSync(FOLDER).filter((name) => name.endsWith(".lesson"));

function tree({ typeName, props }: ElementNode): object {
  const children = props.children as ElementNode[] | undefined;
  return { type: typeName, ...props, ...(children && { children: children.map(tree) }) };
}

interface Schema {
  type?: string;
  enum?: string[];
  items?: Schema;
  properties?: Record<string, Schema>;
}

function kitType(schema: Schema): string {
  if (schema.items) return `${kitType(schema.items)}[]`;
  return schema.enum ? "enum" : (schema.type ?? "ref");
}

test("the browser's catalog is the server's kit", () => {
  const kit = JSON.parse(fixture("kit.json")) as {
    components: { name: string; arguments: unknown }[];
  };
  const catalog = Object.entries(library.toJSONSchema().$defs as Record<string, Schema>).map(
    ([name, { properties }]) => [
      name,
      Object.entries(properties!).map(([name, schema]) => ({
        name,
        type: kitType(schema),
        choices: schema.enum ?? [],
      })),
    ],
  );
  expect(Object.fromEntries(catalog)).toEqual(
    Object.fromEntries(kit.components.map((component) => [component.name, component.arguments])),
  );
});

test.each(goldens)("%s parses to its golden tree and draws every block", (name) => {
  const golden = fixture(name.replace(".lesson", ".json"));
  const { root, meta } = createParser(library.toJSONSchema()).parse(fixture(name));
  expect(meta.errors).toEqual([]);
  expect(tree(root!)).toEqual(JSON.parse(golden));
  const { container } = render(<LessonView program={fixture(name)} />);
  expect(container.querySelectorAll("[data-block]:not(:empty)")).toHaveLength(
    golden.match(/"type":/g)!.length - 1,
  );
});

test("seeded random lessons from the server's serialiser parse to the same tree", () => {
  const printed = execFileSync(
    process.env.SKILLNET_PYTHON ?? resolve("../.venv/bin/python"),
    ["-m", "tests.support.random_lessons", "8", "1000"],
    { cwd: "..", encoding: "utf8", maxBuffer: Infinity },
  );
  const lessons = JSON.parse(printed) as { program: string; tree: object }[];
  expect(lessons).toHaveLength(1000);
  for (const name of Object.keys(library.components)) expect(printed).toContain(` = ${name}(`);
  const parser = createParser(library.toJSONSchema());
  for (const lesson of lessons) {
    const { root, meta } = parser.parse(lesson.program);
    expect([meta.errors, root && tree(root)], lesson.program).toEqual([[], lesson.tree]);
  }
}, 60_000);

test("markup in a lesson stays text", () => {
  const { container } = render(<LessonView program={fixture("awkward-text.lesson")} />);
  expect(container.textContent).toContain("<script>alert(1)</script> and *stars* stay text.");
  expect(container.querySelector("script")).toBeNull();
  expect(screen.getByRole("link").getAttribute("href")).toBe("https://example.com/policy#returns");
});

test.each(["> 5 kg", "1. Open", "- 18 °C", "# 4", "<b>2 * 3 * 4</b> &amp;", "____"])(
  "%s is kept as written within a sentence",
  (text) => {
    expect(render(<InlineMarkdown text={text} />).container.textContent).toBe(text);
  },
);

test("only https and mailto links are links, and images are never fetched", () => {
  const text =
    "[a](javascript:x) [b](http://x.test) [c](/admin) [d](mailto:a@x.test) ![e](//x.test/e.png)";
  const { container } = render(<InlineMarkdown text={text} />);
  expect([...container.querySelectorAll("a, img")].map((link) => link.textContent)).toEqual(["d"]);
});

test("streamed blocks take their places by index, and those on the page stay put", () => {
  const block = (id: string, index: number) => ({
    channel: "node:1",
    seq: 1,
    attempt: 1,
    event: "ui_block",
    data: { id, index, text: `${id} = TextContent("${id}", "body")` },
  });
  const page = render(<LessonView isStreaming program={streamedProgram([block("late", 2)])!} />);
  const first = screen.getByText("late");
  page.rerender(
    <LessonView isStreaming program={streamedProgram([block("late", 2), block("early", 0)])!} />,
  );
  expect(page.container.textContent).toBe("earlylate");
  expect(screen.getByText("late")).toBe(first);
});

test("a screen supplies the question player, and can reveal a block at a time", () => {
  const program =
    'root = Stack([q, t], "md")\nq = QuizItem("q1", "true_false", "apply", "So?", [])\nt = TextContent("Later", "body")\n';
  const { container } = render(
    <QuizContext value={({ item_id }) => ` playing ${item_id}`}>
      <LessonView program={program} revealed={1} />
    </QuizContext>,
  );
  expect([container.textContent, countBlocks(program)]).toEqual(["Try it playing q1", 2]);
});

test("a letter or a box stands in the bullet's place", () => {
  render(<Markdown content={"- Gloves\n    - b) **Nitrile**\n- ☐ Mask"} />);
  const marked = screen.getAllByRole("listitem").map((item) => "marked" in item.dataset);
  expect(marked).toEqual([false, true, true]);
});
