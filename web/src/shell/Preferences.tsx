import { Column, ErrorBanner, Select, Switch } from "../design";
import { setAppearance, useAppearance } from "../design/appearance";
import { useLanguage } from "../i18n";
import { useLanguageOptions } from "../i18n/languages";
import { useChooseLanguage, useMe } from "../session";
import { useText } from "./text";
import { useLanguageNote } from "./useLanguageNote";

const THEMES = ["system", "light", "dark"] as const;

export function Preferences() {
  const t = useText();
  const { theme, highContrast, reducedMotion } = useAppearance();
  const chooseLanguage = useChooseLanguage();
  const [me, shown] = [useMe(), useLanguage()];
  const spoken = chooseLanguage.isPending ? chooseLanguage.variables : (me.language ?? shown);
  const note = useLanguageNote(spoken);
  const languages = useLanguageOptions(spoken);
  return (
    <Column>
      <Select
        label={t("language")}
        value={spoken}
        description={note}
        options={languages}
        onChange={(language) => chooseLanguage.mutate(language)}
      />
      <ErrorBanner error={chooseLanguage.error} />
      <Select
        label={t("theme.label")}
        value={theme}
        options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
        onChange={(theme) => setAppearance({ theme })}
      />
      <div>
        <Switch
          isSelected={highContrast}
          onChange={(highContrast) => setAppearance({ highContrast })}
        >
          {t("highContrast")}
        </Switch>
        <Switch
          isSelected={reducedMotion}
          onChange={(reducedMotion) => setAppearance({ reducedMotion })}
        >
          {t("reducedMotion")}
        </Switch>
      </div>
    </Column>
  );
}
