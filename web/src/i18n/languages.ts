import { useMemo } from "react";
import { APP_LANGUAGES, type Language, languageName, primary, useLanguage } from ".";

const LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");
// Spoken at work by many, and without a two-letter code.
const THREE_LETTERS = ["ceb", "ckb", "fil", "hmn", "ilo", "kea", "quc", "rhg", "yue"];

/** A language's name in the app's language. */
export function useLanguageName(): (tag: Language) => string {
  const reader = useLanguage();
  return (tag) => languageName(tag, reader);
}

/** With its own name beside ours, so that anyone can find theirs. */
function labelOf(tag: Language, reader: Language): string {
  const own = Intl.DisplayNames.supportedLocalesOf(tag).length ? languageName(tag, tag) : undefined;
  const names = [languageName(tag, reader), own ?? []].flat();
  return [...new Set(names.map((name) => capitalised(name)))].join(" · ");
}

/** As its own speakers write it, whatever the app is shown in. */
export function ownName(tag: Language): string {
  return capitalised(languageName(tag, tag));
}

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

/** Every language to choose from: the app's first, and `current` whatever it is. */
export function useLanguageOptions(current?: Language | null) {
  const reader = useLanguage();
  return useMemo(() => {
    const names = new Intl.DisplayNames(["en"], { type: "language", fallback: "none" });
    const known = [...LETTERS.flatMap((a) => LETTERS.map((b) => a + b)), ...THREE_LETTERS].filter(
      // A withdrawn code, such as iw for he, would list its language twice.
      (tag) => names.of(tag) && primary(new Intl.Locale(tag).baseName) === tag,
    );
    const others = [...new Set([...known, ...(current ? [current] : [])])]
      .filter((tag) => !APP_LANGUAGES.some(({ value }) => value === tag))
      .map((value) => ({ value, label: labelOf(value, reader) }))
      .sort((one, other) => one.label.localeCompare(other.label, reader));
    return [...APP_LANGUAGES, ...others];
  }, [reader, current]);
}
