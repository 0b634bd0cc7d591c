import { appLanguage, type Language, primary } from "../i18n";
import { useText } from "./text";

/** Why someone who speaks this language sees the app in another, if they do. */
export function useLanguageNote(spoken: Language | null): string | undefined {
  const t = useText();
  if (!spoken || primary(spoken) === primary(appLanguage(spoken))) return undefined;
  return t("shownInAnother", { shown: appLanguage(spoken), spoken });
}
