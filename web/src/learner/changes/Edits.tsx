import type { Schemas } from "../../api/client";
import { Eyebrow } from "../../design";
import { Picture } from "../../pictures/Picture";
import styles from "./changes.module.css";
import { useText } from "./text";

type Edit = Schemas["Edit"];

/** The manual's sentences before and after, with the words that differ marked. */
export function Edits({ edits, lang }: { edits: readonly Edit[]; lang: string }) {
  return (
    <div className={styles.edits}>
      {edits.map((edit, place) => (
        <div key={place} className={styles.edit}>
          <Side edit={edit} fate="removed" lang={lang} />
          <Side edit={edit} fate="added" lang={lang} />
        </div>
      ))}
    </div>
  );
}

function Side({ edit, fate, lang }: { edit: Edit; fate: "removed" | "added"; lang: string }) {
  const t = useText();
  const spans = edit.spans.filter((span) => span.fate === "same" || span.fate === fate);
  const pictures = edit[`pictures_${fate}`];
  if (spans.length + pictures.length === 0) return null;
  const alone =
    edit.spans.every((span) => span.fate === fate) &&
    edit.pictures_added.length + edit.pictures_removed.length === pictures.length;
  const Mark = fate === "added" ? "ins" : "del";
  return (
    <div className={styles.side} data-tone={fate === "added" ? "success" : "danger"}>
      <Eyebrow className={styles.label}>{t(alone ? `only.${fate}` : `side.${fate}`)}</Eyebrow>
      {pictures.map(({ hash }, place) => (
        <Picture key={place} hash={hash} />
      ))}
      <p lang={lang} className={styles.words}>
        {spans.map(({ fate: own, text }, place) =>
          own === "same" || alone ? (
            text
          ) : (
            <span key={place}>
              {/^\s*/.exec(text)}
              <Mark>{text.trimStart()}</Mark>
            </span>
          ),
        )}
      </p>
    </div>
  );
}
