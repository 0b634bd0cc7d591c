export interface Passage {
  text: string;
  lang: string;
}

const UNSPOKEN = [
  "svg, [aria-hidden='true'], button .visually-hidden",
  // A lesson's question has a button of its own.
  "[data-kind='QuizItem']",
  // A table's cells are read with their headings.
  "thead:has(+ tbody tr)",
  // The original, folded away under a translated rule.
  "figure details:not([open])",
].join();

/** What is on show in an element and is marked with a language, in reading order. */
export function passagesIn(root: Element): Passage[] {
  const passages: (Passage & { block: Element })[] = [];
  function add(text: string, lang: string | null | undefined, block: Element) {
    const last = passages.at(-1);
    if (last && last.block === block && last.lang === lang) last.text += text;
    else if (lang) passages.push({ text, lang, block });
  }
  function visit(element: Element, inherited: string | null, around: Element) {
    const block = getComputedStyle(element).display === "inline" ? around : element;
    const lang = element.getAttribute("lang") ?? inherited;
    const heading = element.textContent && element.getAttribute("data-label");
    if (heading) add(`${heading}: `, lang, element);
    for (const child of element.childNodes) {
      if (child instanceof Text) add(child.data, lang, block);
      else if (isBlank(child)) add(child.ariaLabel ?? "", document.documentElement.lang, child);
      else if (child instanceof Element && isSpoken(child)) visit(child, lang, block);
    }
  }
  visit(root, null, root);
  // A voice would spell out the underscores of a gap.
  return passages
    .map(({ text, lang }) => ({ text: text.replace(/_{2,}/g, "…").trim(), lang }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

/** A gap in a sentence, which the app names. */
function isBlank(node: Node): node is HTMLInputElement {
  return node instanceof HTMLInputElement && !!node.parentElement?.matches("p[lang]");
}

function isSpoken(element: Element): boolean {
  return !element.matches(UNSPOKEN) && getComputedStyle(element).display !== "none";
}
