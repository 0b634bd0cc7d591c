import { createInstance } from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";
import type en from "./locales/en.json";
import { isolated } from "./direction";

/** A BCP 47 tag. A person or a course may have any; the app speaks those that have catalogs. */
export type Language = string;

/** A folder's `locales/*.json` by path, as `import.meta.glob` gives them. */
type Catalogs<Texts> = Record<string, { default: Texts }>;

function byLanguage<Texts>(catalogs: Catalogs<Texts>): [Language, Texts][] {
  return Object.entries(catalogs).map(([path, file]) => [
    path.replace(/^.*\/|\.json$/g, ""),
    file.default,
  ]);
}

const OWN = byLanguage<typeof en>(import.meta.glob("./locales/*.json", { eager: true }));

/** Each language that the app speaks, under its own name. */
export const APP_LANGUAGES = OWN.map(([value, { name }]) => ({ value, label: name }));

type Params = Record<string, string | number>;

// Devices are shared, so a language is kept with an account, or else only in the tab.
const STORED = "skillnet.language";

export const i18n = createInstance();
i18n.on("languageChanged", (language) => (document.documentElement.lang = language));
void i18n.use(initReactI18next).init({
  lng: appLanguage(sessionStorage.getItem(STORED) ?? navigator.language),
  fallbackLng: "en",
  resources: Object.fromEntries(OWN.map(([language, texts]) => [language, { language: texts }])),
  initAsync: false,
  // React escapes what it draws. A person's words are never read as further placeholders.
  interpolation: { escape: isolated, skipOnVariables: true },
});

i18n.services.formatter?.add("language", (tag: Language, reader) => languageName(tag, reader));

/** A language's name for a reader, or its tag where the browser has none. */
export function languageName(tag: Language, reader: Language = "en"): string {
  return new Intl.DisplayNames([reader], { type: "language" }).of(tag) ?? tag;
}

/** Without its script and region: `pt` for `pt-BR`. */
export function primary(tag: Language): Language {
  return tag.split("-")[0] ?? tag;
}

/** What the app speaks to someone of this language: the nearest catalog, or else English. */
export function appLanguage(tag: Language): Language {
  return [tag, primary(tag)].find((each) => OWN.some(([language]) => language === each)) ?? "en";
}

export function setLanguage(tag: string): void {
  void i18n.changeLanguage(appLanguage(tag));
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
  return chosen ? appLanguage(chosen) : undefined;
}

/** The language that the app is shown in. A person's own is `useMe().language`. */
export function useLanguage(): Language {
  return appLanguage(useTranslation().i18n.language);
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
  catalogs: Catalogs<Texts>,
): () => Translate<Texts> {
  for (const [language, texts] of byLanguage(catalogs)) {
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
