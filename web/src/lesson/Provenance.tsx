import { BookOpenText, Sparkles } from "lucide-react";
import { useRef } from "react";
import type { Schemas } from "../api/client";
import { Badge, Banner, Fold, Row, Skeleton, Spinner } from "../design";
import { directionOf } from "../i18n/direction";
import { ReadAloud } from "../speech/ReadAloud";
import styles from "./provenance.module.css";
import { useText } from "./text";
import type { WritingStep, WrittenLesson } from "./useWriting";

export function Writing({ step, started }: { step: WritingStep; started: boolean }) {
  const t = useText();
  return (
    <>
      <div className={styles.line}>
        <Spinner>{t(`writing.${step}`)}</Spinner>
      </div>
      {!started && <Skeleton lines={5} />}
    </>
  );
}

export function TakenBack() {
  return <Banner tone="warn">{useText()("takenBack")}</Banner>;
}

/** Who wrote the lesson, and for whom. */
export function LessonOrigin(props: {
  lesson: Pick<WrittenLesson, "origin" | "role" | "band">;
  isTranslated?: boolean;
}) {
  const { origin, role, band } = props.lesson;
  const t = useText();
  if (origin === "fallback") return <Banner role="note">{t("origin.fallback")}</Banner>;
  return (
    <div className={styles.line}>
      {origin === "source" ? (
        <Badge icon={BookOpenText}>
          {t(props.isTranslated ? "origin.translated" : "origin.source")}
        </Badge>
      ) : (
        <>
          <Badge tone="brand" icon={Sparkles}>
            {role ? t("origin.forRole", { role }) : t("origin.model")}
          </Badge>
          {band !== "neutral" && <Badge>{t(`origin.${band}`)}</Badge>}
        </>
      )}
    </div>
  );
}

type QuoteProps = Pick<Schemas["Citation"], "quote" | "section" | "page"> &
  Partial<Pick<Schemas["Citation"], "translation">> & { lang: string };

/** The manual's own words, or their translation with them a tap away, and where they stand. */
export function Quote({ quote, translation, section, page, lang }: QuoteProps) {
  const t = useText();
  // The outermost heading is usually the manual's title, which would fill a line under every quote.
  const path = section.split(" > ");
  const heading = path.slice(path.length > 2 ? -2 : -1).join(" › ");
  return (
    <figure className={styles.quote} dir={directionOf(translation?.language ?? lang)}>
      <blockquote lang={translation?.language ?? lang}>{translation?.text ?? quote}</blockquote>
      {translation && (
        <Fold title={t("manual.own")}>
          <blockquote lang={lang}>{quote}</blockquote>
        </Fold>
      )}
      <figcaption>
        <bdi>{page ? t("citePage", { heading, page }) : t("cite", { heading })}</bdi>
      </figcaption>
    </figure>
  );
}

/** What the check rests on. Facts that the lesson left out are shown without being asked for. */
export function ManualFacts({ facts, lang }: { facts: Schemas["LessonFact"][]; lang: string }) {
  const t = useText();
  const section = useRef<HTMLElement>(null);
  const missed = facts.filter((fact) => fact.missed);
  const taught = facts.filter((fact) => !fact.missed);
  return (
    <section ref={section} className={styles.facts} aria-label={t("manual.title")}>
      <Row justify="between">
        <h2>{t("manual.title")}</h2>
        {facts.length > 0 && <ReadAloud source={section} lang={lang} />}
      </Row>
      {missed.length > 0 && <p>{t("manual.missed")}</p>}
      {missed.map((fact) => (
        <Quote key={fact.id} {...fact} lang={lang} />
      ))}
      {taught.length > 0 && (
        <Fold title={t("manual.taught", { count: taught.length })}>
          {taught.map((fact) => (
            <Quote key={fact.id} {...fact} translation={null} lang={lang} />
          ))}
        </Fold>
      )}
    </section>
  );
}
