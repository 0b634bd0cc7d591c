import type { Schemas } from "../../api/client";
import { Card, Fold, Muted } from "../../design";
import { useFormat } from "../../i18n/format";
import styles from "../certificates.module.css";
import own from "./evidence.module.css";
import { useText } from "./text";

const COUNTS = ["tested", "taught", "not_covered", "left_out"] as const;

/** What became of the manual's rules for this person. */
export function Covered({ covered, lang }: { covered: Schemas["Covered"]; lang: string }) {
  const t = useText();
  const format = useFormat();
  const { rules, omitted, topics } = covered;
  if (!rules) return null;
  return (
    <Card role="group" aria-label={t("covered.title")}>
      <h3>{t("covered.title")}</h3>
      <dl className={styles.particulars}>
        {COUNTS.map((count) => (
          <div key={count}>
            <dt>{t(`covered.${count}`)}</dt>
            <dd>{format.number(rules[count])}</dd>
          </div>
        ))}
      </dl>
      {rules.not_covered > 0 && <Muted>{t("covered.notCoveredMeans")}</Muted>}
      {topics.some(({ shown }) => shown === "recall") && <Muted>{t("covered.recall")}</Muted>}
      {omitted.length > 0 && (
        <Fold title={t("covered.omitted")}>
          <ul className={own.omitted}>
            {omitted.map(({ text, section, reason, at, by_name }, place) => (
              <li key={place}>
                <p lang={lang}>{text}</p>
                <Muted>
                  <span lang={lang}>{section}</span>
                  {" · "}
                  {reason && at
                    ? t("covered.byPerson", {
                        name: by_name ?? t("covered.erased"),
                        date: format.date(at),
                        reason,
                      })
                    : t("covered.byDefault")}
                </Muted>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </Card>
  );
}
