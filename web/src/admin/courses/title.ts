import type { Schemas } from "../../api/client";

const LONGEST = 200;

/** The heading over the whole manual, or else its file's name. */
export function titleFor(
  filename: string,
  [first, ...rest]: Pick<Schemas["SectionSummary"], "heading" | "level">[],
): string {
  // One word, such as "Introduction", seldom names a manual.
  const isTitle = first?.heading.includes(" ") && rest.every(({ level }) => level > first.level);
  const name =
    first && isTitle ? first.heading : filename.replace(/\.\w+$/, "").replace(/[-_]+/g, " ");
  return name.charAt(0).toUpperCase() + name.slice(1, LONGEST);
}
