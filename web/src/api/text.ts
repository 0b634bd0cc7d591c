import { useTranslation } from "react-i18next";
import { defineText, i18n, plural } from "../i18n";
import { isNotice, type Notice } from "./errors";
import type en from "./locales/en.json";
import { createStore } from "./store";

const useText = defineText<typeof en>("api", import.meta.glob("./locales/*.json", { eager: true }));
const allLoaded = createStore(false);
let loading: Promise<void> | undefined;

/** A feature's codes come with its chunk. The rest are fetched when one of them is first met. */
function loadAll(): void {
  loading ??= import("virtual:server-codes").then(
    ({ default: byLanguage }) => {
      for (const [language, codes] of Object.entries(byLanguage)) {
        i18n.addResourceBundle(language, "codes", codes, true, false);
      }
      allLoaded.update(() => true);
    },
    () => (loading = undefined),
  );
}

const FINDINGS = {
  missing: /^missing$/,
  too_long: /too_long$/,
  too_short: /too_short$/,
  range: /^(greater|less)_than/,
};

/** The server's sentence on bad input names a field by its code, which no form shows. */
function keyOf({ code, params }: Notice): string {
  if (code !== "invalid_request") return code;
  const [first] = (params?.errors ?? []) as Notice[];
  const found = Object.entries(FINDINGS).find(([, pattern]) => pattern.test(first?.code ?? ""));
  return found ? `${code}_${found[0]}` : code;
}

/** Words an error or a server notice: by its code where we can, else in the server's sentence. */
export function useServerText(): (problem: unknown) => string {
  const unexpected = useText()("codes.unexpected");
  const { t } = useTranslation("codes");
  allLoaded.useValue();
  return (problem) => {
    if (!isNotice(problem)) return unexpected;
    const { message, params = {} } = problem;
    const key = keyOf(problem);
    const values = Object.entries(params).filter(([, value]) => typeof value !== "object");
    const replace = Object.fromEntries(values);
    const translated = t(key, { replace, defaultValue: "", ...plural(replace) });
    const known = translated !== "" && translated !== key;
    if (!known) loadAll();
    return known && !translated.includes("{{") ? translated : message || unexpected;
  };
}
