import { BookOpenText } from "lucide-react";
import { useLocation } from "react-router";
import type { Schemas } from "../api/client";
import { LinkButton, Row } from "../design";
import { ManualBlock } from "./ManualBlock";
import styles from "./provenance.module.css";
import { useText } from "./text";

/** The pictures and tables on a lesson's topic that the lesson itself does not show. */
export function Figures({ blocks, lang }: { blocks: Schemas["Block"][]; lang: string }) {
  const t = useText();
  if (blocks.length === 0) return null;
  return (
    <section className={styles.facts} aria-label={t("figures")}>
      <h2>{t("figures")}</h2>
      <div lang={lang} className={styles.blocks}>
        {blocks.map((block, at) => (
          <ManualBlock key={at} block={block} />
        ))}
      </div>
    </section>
  );
}

interface Sourced {
  source_document_id: string | null;
  source_headings: string[];
}

export function WholeSection({ lesson }: { lesson: Sourced }) {
  const t = useText();
  const { pathname, search } = useLocation();
  const [section] = lesson.source_headings;
  if (!lesson.source_document_id || !section) return null;
  return (
    <Row>
      <LinkButton
        to={`/manuals/${lesson.source_document_id}`}
        state={{ section, lesson: pathname + search }}
        icon={BookOpenText}
      >
        {t("wholeSection")}
      </LinkButton>
    </Row>
  );
}
