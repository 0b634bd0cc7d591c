import { Column, ErrorBanner, Select, Switch } from "../design";
import { setAppearance, useAppearance } from "../design/appearance";
import { APP_LANGUAGES, useLanguage } from "../i18n";
import { useChooseLanguage } from "../session";
import { useText } from "./text";

const THEMES = ["system", "light", "dark"] as const;

export function Preferences() {
  const t = useText();
  const { theme, highContrast, reducedMotion } = useAppearance();
  const chooseLanguage = useChooseLanguage();
  return (
    <Column>
      <Select
        label={t("language")}
        value={useLanguage()}
        options={APP_LANGUAGES}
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
