import { BookOpenText } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import type { Schemas } from "../api/client";
import { Banner, Column, LinkButton, Muted, Row, Spinner } from "../design";
import { Quote } from "../lesson/Provenance";
import { useStream } from "../stream";
import { useText } from "./text";
import styles from "./tutor.module.css";

type Written = Schemas["TutorReply"];

interface Props {
  /** For a citation that does not say its own. */
  lang?: string;
  /** Shown under a reply that cites the manual as its answer. */
  children?: ReactNode;
}

/** Plain text, never markup. A reply from the manual alone is a note and its quotations. */
export function Reply({ reply, lang, children }: Props & { reply: Written }) {
  const t = useText();
  const quoting = reply.origin === "source" && reply.citations.length > 0;
  return (
    <Column gap={3}>
      {reply.nearest_only ? (
        <Banner tone="warn">{reply.note}</Banner>
      ) : quoting ? (
        <Muted>{reply.note || t("fromManual")}</Muted>
      ) : (
        <p className={styles.words} dir="auto">
          {reply.text}
        </p>
      )}
      {reply.citations.map((source) => (
        <Column key={source.number} gap={1}>
          <Quote
            {...source}
            quote={(quoting ? "" : `[${source.number}] `) + withRowsApart(source.quote)}
            lang={source.language ?? lang ?? ""}
          />
          <ToManual source={source} />
        </Column>
      ))}
      {reply.citations.length > 0 && !reply.nearest_only && children}
    </Column>
  );
}

/** A table's rows wrap on a phone, and would run together. */
function withRowsApart(quote: string) {
  return quote.replace(/\n(?=.* \| )/g, "\n\n").replaceAll(" | ", " — ");
}

function ToManual({ source }: { source: Written["citations"][number] }) {
  const t = useText();
  const { pathname, search } = useLocation();
  const { document_id, section, block, quote, filename } = source;
  if (!document_id) return null;
  return (
    <Row>
      <LinkButton
        variant="quiet"
        size="sm"
        icon={BookOpenText}
        to={`/manuals/${document_id}`}
        state={{ section, passage: { block: block ?? 0, quote }, from: pathname + search }}
      >
        {t("openIn", { filename })}
      </LinkButton>
    </Row>
  );
}

export function StreamedReply({ channel, ...props }: Props & { channel: string }) {
  const t = useText();
  const { events, status } = useStream(channel);
  const named = (name: string) => events.filter(({ event }) => event === name);
  const [done] = named("done");
  if (done)
    return <Reply reply={{ ...named("citations")[0]?.data, ...done.data } as Written} {...props} />;
  if (status !== "open") return <Banner tone="warn">{t("noAnswer")}</Banner>;
  const text = named("token")
    .map(({ data }) => data.text)
    .join("");
  return text ? (
    <p className={styles.words} dir="auto">
      {text}
    </p>
  ) : (
    <Spinner>{t("thinking")}</Spinner>
  );
}
