import { FileDown, Printer } from "lucide-react";
import type { Schemas } from "../../api/client";
import { saveJson } from "../../api/saveFile";
import { Banner, Button, Card, Column, Muted, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { ObservationCard } from "../../observing/ObservationCard";
import styles from "../certificates.module.css";
import { Covered } from "./Covered";
import { LessonEvidence } from "./LessonEvidence";
import { useText } from "./text";
import { TopicEvidence } from "./TopicEvidence";
import { usePrintable } from "./usePrintable";
import { Waived } from "./Waived";

// Any other kind of requirement is listed plainly.
const IN_DETAIL = ["topic", "confirmation", "lesson", "exercise"];

export function EvidencePack({ pack }: { pack: Schemas["Evidence"] }) {
  const t = useText();
  const format = useFormat();
  const lang = pack.language ?? "en";
  const download = () => saveJson(pack, `${t("filename")}-${pack.certificate.code}.json`);
  usePrintable();
  return (
    <Column>
      <h2>{t("title")}</h2>
      <Muted>{t(pack.topics.length ? `reader.${pack.reader}` : "byLessons")}</Muted>
      <Row className={styles.screenOnly}>
        <Button size="sm" icon={Printer} onPress={() => print()}>
          {t("print")}
        </Button>
        <Button size="sm" icon={FileDown} onPress={download}>
          {t("download")}
        </Button>
      </Row>
      {pack.passages_withheld && <Banner role="note">{t("withheld")}</Banner>}
      <Covered covered={pack.covered} lang={lang} />
      {pack.topics.map((topic) => (
        <TopicEvidence key={topic.node_id} topic={topic} lang={lang} />
      ))}
      {pack.lessons.map((lesson, at) => (
        <LessonEvidence key={at} lesson={lesson} lang={lang} />
      ))}
      {pack.observations.map((observation) => (
        <ObservationCard key={observation.observed_at} observation={observation} />
      ))}
      {pack.requirements
        .filter(({ kind, waiver }) => kind !== "observation" || waiver)
        .filter(({ kind }) => !IN_DETAIL.includes(kind))
        .map(({ subject_id, title, since, waiver }) => (
          <Card key={subject_id} role="group" aria-label={title}>
            <h3 lang={lang}>{title}</h3>
            {waiver ? (
              <Waived waiver={waiver} />
            ) : (
              <p>{t("completed", { date: format.dateTime(since) })}</p>
            )}
          </Card>
        ))}
    </Column>
  );
}
