import { Check, X } from "lucide-react";
import type { Schemas } from "../../api/client";
import { Badge, Card, Column, Fold, Muted, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { byPassage, LessonView, Passage } from "../../lesson";
import { Picture } from "../../pictures/Picture";
import styles from "./evidence.module.css";
import { useText } from "./text";
import { BothTexts, TakenIn } from "./Translated";

type Topic = Schemas["EvidenceTopic"];
type Source = Schemas["EvidenceSource"];
interface Props {
  topic: Topic;
  lang: string;
}

export function TopicEvidence({ topic, lang }: Props) {
  const t = useText();
  const format = useFormat();
  const { route, questions } = topic;
  const [mastered] = topic.sources;
  const date = format.dateTime(topic.mastered_at);
  const wasAsked = route === "probe" || route === "check";
  const isProved = ({ id }: Source["facts"][number]) =>
    !wasAsked || topic.tested_fact_ids.includes(id);
  return (
    <Card role="group" aria-label={topic.title}>
      <Row justify="between">
        <h3 lang={lang}>{topic.title}</h3>
        <Row gap={2}>
          {topic.carried_over && <Badge>{t("carriedOver")}</Badge>}
          <Badge tone={route === "waiver" ? "warn" : "success"}>{t(`route.${route}`)}</Badge>
        </Row>
      </Row>
      <Column gap={1}>
        <p>
          {t(`how.${route}`, {
            date,
            name: topic.waived_by_name ?? t("erased"),
            reason: topic.waiver_reason ?? "",
          })}
        </p>
        {topic.tests_recall && <Muted>{t("recall")}</Muted>}
        {mastered && <Provenance source={mastered} onlyRead={route === "confirmation"} />}
        {topic.languages.some((it) => it !== lang) && (
          <TakenIn languages={topic.languages} approved={topic.translation_approved} />
        )}
      </Column>
      <div>
        {questions.length > 0 && (
          <Fold
            title={t("questions", {
              right: questions.filter(({ passed }) => passed).length,
              total: questions.length,
            })}
          >
            <ol className={styles.questions}>
              {questions.map((question, at) => (
                <Counted key={at} question={question} topic={topic} lang={lang} />
              ))}
            </ol>
          </Fold>
        )}
        {mastered && (
          <>
            <Rules
              title={wasAsked ? "tested" : "passages"}
              source={mastered}
              facts={mastered.facts.filter(isProved)}
              lang={lang}
            />
            <Rules
              title="onlyTaught"
              source={mastered}
              facts={mastered.facts.filter((it) => !isProved(it))}
              lang={lang}
            />
          </>
        )}
        {topic.translated_rules.length > 0 && (
          <Fold title={t("translatedRules", { total: topic.translated_rules.length })}>
            {topic.translated_rules.map(({ quote, language, text }) => (
              <BothTexts
                key={quote}
                served={{ lang: language, content: <p className={styles.rule}>{text}</p> }}
                original={{ lang, content: <p className={styles.rule}>{quote}</p> }}
              />
            ))}
          </Fold>
        )}
        {topic.lessons.map(({ seen_at, language, program }, at) => (
          <Fold key={at} title={t("lessonSeen", { date: format.dateTime(seen_at) })}>
            {language !== lang && <TakenIn languages={[language]} approved={[]} />}
            <LessonView program={program} lang={language} />
          </Fold>
        ))}
      </div>
    </Card>
  );
}

interface Quoted {
  source: Source;
  facts: Source["facts"];
  lang: string;
}

function Rules({ title, ...quoted }: Quoted & { title: "passages" | "tested" | "onlyTaught" }) {
  const t = useText();
  const { facts, source } = quoted;
  return (
    facts.length > 0 && (
      <Fold title={t(title, { total: facts.length })}>
        <Passages {...quoted} />
        {source.sha256 && (
          <Muted className={styles.hash}>{t("hash", { hash: source.sha256 })}</Muted>
        )}
      </Fold>
    )
  );
}

/** Each once, with all its rules marked. */
function Passages({ source, facts, lang }: Quoted) {
  return byPassage(source.sections, facts).map(
    ([fact, ...others]) =>
      fact && (
        <Passage
          key={fact.id}
          sections={source.sections}
          manual={source}
          {...{ fact, others, lang }}
        />
      ),
  );
}

function Provenance({ source, onlyRead }: { source: Source; onlyRead?: boolean }) {
  const t = useText();
  const format = useFormat();
  const { filename, version } = source;
  return (
    <Muted>
      {filename && !!version && `${t("manual", { filename, version })} `}
      {t(onlyRead ? "rulesApproved" : "approved", {
        name: source.approved_by_name ?? t("erased"),
        date: format.dateTime(source.approved_at),
      })}
    </Muted>
  );
}

function Counted({ question, topic, lang }: Props & { question: Topic["questions"][number] }) {
  const t = useText();
  const format = useFormat();
  const { item, translated, language, passed, slot } = question;
  const source = topic.sources.find(({ revision_id }) => revision_id === question.revision_id);
  const asked = question.fact_ids ?? [question.fact_id];
  const facts = source?.facts.filter(({ id }) => asked.includes(id)) ?? [];
  return (
    <li>
      <Row gap={2}>
        <Badge tone={passed ? "success" : "danger"} icon={passed ? Check : X}>
          {t(passed ? "right" : "wrong")}
        </Badge>
        <Muted>
          {t(slot ? "inPreTest" : "inCheck", { date: format.dateTime(question.answered_at) })}
        </Muted>
      </Row>
      {item?.picture && <Picture hash={item.picture} />}
      {item && translated && language ? (
        <BothTexts
          served={{ lang: language, content: <Worded item={translated} /> }}
          original={{ lang, content: <Worded item={item} /> }}
        />
      ) : (
        item && (
          <div lang={lang}>
            <Worded item={item} />
          </div>
        )
      )}
      {source && facts.length > 0 && (
        <Fold title={t("inManual")}>
          <Passages {...{ source, facts, lang }} />
          {source.revision_id !== topic.revision_id && <Provenance source={source} />}
        </Fold>
      )}
    </li>
  );
}

function Worded({ item }: { item: Schemas["Wording"] }) {
  return (
    <>
      <p>{item.question}</p>
      {item.options.length > 0 && (
        <ul className={styles.options}>
          {item.options.map((option, at) => (
            <li key={at}>{option}</li>
          ))}
        </ul>
      )}
    </>
  );
}
