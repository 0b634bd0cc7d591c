const CONTEXT_WORDS = 4;
const MOST_CHANGED_WORDS = 6;

interface Difference {
  before: string;
  removed: string;
  added: string;
  after: string;
}

/** Where `text` departs from `base`, with a few words round it. Nothing unless that is one spot. */
export function difference(base: string, text: string): Difference | undefined {
  const [old, now] = [base.split(/\s+/), text.split(/\s+/)];
  const shortest = Math.min(old.length, now.length);
  let start = 0;
  while (start < shortest && old[start] === now[start]) start++;
  let end = 0;
  while (end < shortest - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  const [removed, added] = [old.slice(start, old.length - end), now.slice(start, now.length - end)];
  const changed = Math.max(removed.length, added.length);
  if (changed === 0 || changed > Math.min(MOST_CHANGED_WORDS, start + end)) return undefined;
  const [before, after] = [now.slice(0, start), now.slice(now.length - end)];
  const isLong = (words: string[]) => words.length > 2 * CONTEXT_WORDS;
  return {
    before: isLong(before) ? `…${before.slice(-CONTEXT_WORDS).join(" ")}` : before.join(" "),
    removed: removed.join(" "),
    added: added.join(" "),
    after: isLong(after) ? `${after.slice(0, CONTEXT_WORDS).join(" ")}…` : after.join(" "),
  };
}
