import type { Schemas } from "../api/client";
import { Banner, Column, Muted, Spinner } from "../design";
import { Quote } from "../lesson";
import { useStream } from "../stream";
import { useText } from "./text";
import styles from "./tutor.module.css";

type Written = Schemas["TutorReply"];

/** Plain text, never markup. A reply from the manual alone is nothing but its quotations. */
export function Reply({ reply, lang }: { reply: Written; lang: string }) {
  const t = useText();
  const quoting = reply.origin === "source" && reply.citations.length > 0;
  return (
    <Column gap={3}>
      {quoting ? (
        <Muted>{t("fromManual")}</Muted>
      ) : (
        <p className={styles.words} lang={lang}>
          {reply.text}
        </p>
      )}
      {reply.citations.map((source) => (
        <Quote
          key={source.number}
          {...source}
          quote={quoting ? source.quote : `[${source.number}] ${source.quote}`}
          lang={lang}
        />
      ))}
    </Column>
  );
}

export function StreamedReply({ channel, lang }: { channel: string; lang: string }) {
  const t = useText();
  const { events, status } = useStream(channel);
  const named = (name: string) => events.filter(({ event }) => event === name);
  const [done] = named("done");
  if (done)
    return (
      <Reply reply={{ ...named("citations")[0]?.data, ...done.data } as Written} lang={lang} />
    );
  if (status !== "open") return <Banner tone="warn">{t("noAnswer")}</Banner>;
  const text = named("token")
    .map(({ data }) => data.text)
    .join("");
  return text ? (
    <p className={styles.words} lang={lang}>
      {text}
    </p>
  ) : (
    <Spinner>{t("thinking")}</Spinner>
  );
}
