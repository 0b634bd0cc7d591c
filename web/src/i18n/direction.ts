import { isRTL } from "react-aria-components";

/** With no language, a text's first letter decides. */
export function directionOf(lang: string | null | undefined): "ltr" | "rtl" | "auto" {
  if (!lang) return "auto";
  return isRTL(lang) ? "rtl" : "ltr";
}

/** Gives every element that names its language that language's `dir`, before it is painted. */
export function directByLanguage(): void {
  const direct = (element: Element) => {
    element.setAttribute("dir", directionOf(element.getAttribute("lang")));
  };
  const directWithin = (node: Node) => {
    if (!(node instanceof Element)) return;
    if (node.hasAttribute("lang")) direct(node);
    node.querySelectorAll("[lang]").forEach(direct);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "attributes") direct(target as Element);
      addedNodes.forEach(directWithin);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["lang"] });
  directWithin(document.documentElement);
}

// Hebrew to Arabic's last extension, with the scripts between them, and their presentation forms.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A name or a title keeps its own order inside a sentence that runs the other way. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

const OPPOSITE: Record<string, string> = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/** The key as it would be in a left-to-right text, where ArrowRight goes onward. */
export function asWritten(key: string, lang: string | undefined): string {
  return directionOf(lang) === "rtl" ? (OPPOSITE[key] ?? key) : key;
}
