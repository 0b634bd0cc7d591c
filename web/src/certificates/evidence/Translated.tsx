import type { ReactNode } from "react";
import type { Schemas } from "../../api/client";
import { Muted } from "../../design";
import { useFormat } from "../../i18n/format";
import { useLanguageName } from "../../i18n/languages";
import styles from "./evidence.module.css";
import { useText } from "./text";

/** The languages that something was served in, and who approved its translation. */
export function TakenIn(props: { languages: string[]; approved: Schemas["SignedApproval"][] }) {
  const t = useText();
  const format = useFormat();
  const nameOf = useLanguageName();
  return (
    <Muted>
      {t("takenIn", { languages: format.list(props.languages.map(nameOf)) })}
      {props.approved.map(({ by_name, at }) => {
        const signed = { name: by_name ?? t("erased"), date: format.dateTime(at) };
        return ` ${t("translationApproved", signed)}`;
      })}
    </Muted>
  );
}

interface Side {
  lang: string;
  content: ReactNode;
}

/** What was served, beside the original. */
export function BothTexts({ served, original }: { served: Side; original: Side }) {
  const t = useText();
  const nameOf = useLanguageName();
  return (
    <div className={styles.both}>
      {Object.entries({ served, original }).map(([name, { lang, content }]) => (
        <div key={name}>
          <Muted>{t(name === "served" ? "served" : "original", { language: nameOf(lang) })}</Muted>
          <div lang={lang}>{content}</div>
        </div>
      ))}
    </div>
  );
}
