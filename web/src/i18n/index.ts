import { createInstance } from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";

/** Each language under its own name, so that anyone can find theirs. */
export const LANGUAGES = { en: "English", es: "Español" } as const;
export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_OPTIONS = (Object.keys(LANGUAGES) as Language[]).map((value) => ({
  value,
  label: LANGUAGES[value],
}));

type Params = Record<string, string | number>;

// Devices are shared, so a language is kept with an account, or else only in the tab.
const STORED = "skillnet.language";

export const i18n = createInstance();
i18n.on("languageChanged", (language) => (document.documentElement.lang = language));
void i18n.use(initReactI18next).init({
  lng: asLanguage(sessionStorage.getItem(STORED) ?? navigator.language),
  fallbackLng: "en",
  resources: {},
  initAsync: false,
  // React escapes what it draws. A person's words are never read as further placeholders.
  interpolation: { escapeValue: false, skipOnVariables: true },
});

function asLanguage(tag: string): Language {
  return tag.startsWith("es") ? "es" : "en";
}

export function setLanguage(tag: string): void {
  void i18n.changeLanguage(asLanguage(tag));
}

/** For someone who is not signed in yet. */
export function chooseAsVisitor(language: Language): void {
  sessionStorage.setItem(STORED, language);
  setLanguage(language);
}

/** The visitor's choice, if they made one, which the tab then forgets. */
export function takeVisitorsChoice(): Language | undefined {
  const chosen = sessionStorage.getItem(STORED);
  sessionStorage.removeItem(STORED);
  return chosen ? asLanguage(chosen) : undefined;
}

export function useLanguage(): Language {
  return asLanguage(useTranslation().i18n.language);
}

/** The browser's regional variant of the chosen language, if it has one: es-MX writes 1,500.5. */
export function useLocale(): string {
  const language = useLanguage();
  return navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
}

type Singular<Key> = Key extends `${infer Stem}_${"one" | "other"}` ? Stem : Key;
export type TextKey<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? Singular<Key>
    : `${Key}.${TextKey<Texts[Key]>}`;
}[keyof Texts & string];
type Translate<Texts> = (key: TextKey<Texts>, params?: Params) => string;

/**
 * Registers a feature's translations when its chunk loads, and returns the hook that reads them.
 * Its `codes` section, if any, translates the server's errors and notices.
 */
export function defineText<Texts extends object>(
  feature: string,
  en: Texts,
  es: NoInfer<Texts>,
): () => Translate<Texts> {
  for (const [language, texts] of Object.entries({ en, es })) {
    i18n.addResourceBundle(language, feature, texts);
    if ("codes" in texts) i18n.addResourceBundle(language, "codes", texts.codes, true, true);
  }
  return function useText() {
    const { t } = useTranslation(feature);
    return (key, params = {}) => t(key, { replace: params, ...plural(params) });
  };
}

/** Values travel under `replace`, so that one named like an i18next option stays a value. */
export function plural(params: Record<string, unknown>): { count?: number } {
  return typeof params.count === "number" ? { count: params.count } : {};
}
