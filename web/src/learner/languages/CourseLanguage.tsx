import { createContext, use } from "react";
import { $api, queryClient, type Schemas } from "../../api/client";
import { Banner, ErrorBanner, Select } from "../../design";
import { ownName, useLanguageName } from "../../i18n/languages";
import styles from "./languages.module.css";
import { useText } from "./text";

// What a topic's screen asks for once. The server gives the same question in the new language.
const SERVED = ["pre-test", "check", "lesson-request", "skipped"];

/** The language that the learner takes this course in. */
export const ChosenLanguage = createContext<string | undefined>(undefined);

/** Draws nothing in a course that has one language. */
export function LanguagePicker(props: { courseId: string; languages: Schemas["Languages"] }) {
  const t = useText();
  const { chosen, offered } = props.languages;
  const choose = $api.useMutation("put", "/api/v1/courses/{course_id}/my-language", {
    onSuccess: () => Promise.all(SERVED.map((it) => queryClient.resetQueries({ queryKey: [it] }))),
  });
  if (offered.length < 2) return null;
  return (
    <div className={styles.picker}>
      <Select
        label={t("label")}
        value={choose.isPending ? choose.variables.body.language : chosen}
        options={offered.map((value) => ({ value, label: ownName(value) }))}
        onChange={(language) =>
          choose.mutate({ params: { path: { course_id: props.courseId } }, body: { language } })
        }
      />
      <ErrorBanner error={choose.error} />
    </div>
  );
}

/** Says so when something is served in another language than the one chosen. */
export function Untranslated(props: {
  what: "lesson" | "question" | "exercise";
  language: string | null | undefined;
}) {
  const t = useText();
  const nameOf = useLanguageName();
  const chosen = use(ChosenLanguage);
  if (!chosen || !props.language || props.language === chosen) return null;
  return (
    <Banner tone="warn" role="note">
      {t(`untranslated.${props.what}`, { chosen: nameOf(chosen), shown: nameOf(props.language) })}
    </Banner>
  );
}
