import type { Schemas } from "../api/client";

/** A number, a letter or a Roman numeral that opens a line: "3. ", "b) ", "(iv) ". */
export const MARKER = /^\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)] /;
export const TICK = /^[☐□☑☒✓✔✅✗✘❌] /u;

/** What stands before a block's text. A box or a tick is part of the text, and needs no bullet. */
export function markerOf({ kind, number, label, text }: Schemas["Block"]): string {
  if (kind === "step") return `${number}. `;
  if (label) return `${label} `;
  return kind === "bullet" && !TICK.test(text) ? "• " : "";
}
