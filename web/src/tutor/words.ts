import { STOP_WORDS } from "./stopWords";

/** Questions above all: explaining an option would give its answer away. */
const NOT_EXPLAINED =
  "[data-kind='QuizItem'], [data-kind='Chart'], a, button, figure, input, label, pre, svg, .visually-hidden";
const BLOCK = "p, li, h2, h3, h4, td, th, blockquote, [data-block]";
const WORD = /[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)*/gu;
const CONTEXT_LENGTH = 600;

export interface Term {
  term: string;
  /** The block around it, cut to a length with the term in the middle. */
  context: string;
}

function textNodes(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found: Text[] = [];
  while (walker.nextNode()) found.push(walker.currentNode as Text);
  return found.filter((text) => !text.parentElement?.closest(NOT_EXPLAINED));
}

/** Every word that is worth explaining, in reading order. The page itself is left untouched. */
export function wordsIn(root: Node): Range[] {
  return textNodes(root).flatMap((text) =>
    [...text.data.matchAll(WORD)]
      .filter(([word]) => /\p{L}/u.test(word) && !STOP_WORDS.has(word.toLowerCase()))
      .map(({ index, 0: word }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range;
      }),
  );
}

export function blockOf(node: Node): Element | null | undefined {
  return (node instanceof Element ? node : node.parentElement)?.closest(BLOCK);
}

export function wordAt(target: Element, x: number, y: number): Range | undefined {
  return wordsIn(target).find((word) =>
    [...word.getClientRects()].some(
      ({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom,
    ),
  );
}

/** Null for a range that is empty, leaves its block, or lies in something that is not explained. */
export function termOf(range: Range): Term | null {
  const block = blockOf(range.startContainer);
  const term = range.toString().trim();
  if (!term || !block || block !== blockOf(range.endContainer)) return null;
  const texts = textNodes(block);
  const first = texts.indexOf(range.startContainer as Text);
  if (first < 0) return null;
  const joined = (some: Text[]) => some.map(({ data }) => data).join("");
  const middle = joined(texts.slice(0, first)).length + range.startOffset + term.length / 2;
  const start = Math.max(0, Math.floor(middle - CONTEXT_LENGTH / 2));
  return { term, context: joined(texts).slice(start, start + CONTEXT_LENGTH) };
}
