import { MessageCircleOff, SendHorizontal } from "lucide-react";
import { $api } from "../api/client";
import { Button, ErrorBanner, Form, Muted, QueryView, Row, TextArea } from "../design";
import { useDraft } from "../session/useDraft";
import { Reply, StreamedReply } from "./Reply";
import { useText } from "./text";
import styles from "./tutor.module.css";
import { type ChatTurn, useChat } from "./useChat";

export interface Topic {
  /** Left out, the question is for all the manuals of one's courses alike. */
  nodeId?: string;
  lang?: string;
}

/** The newest answer comes first, right under the question box, however long the history is. */
export function Conversation({ nodeId, lang }: Topic) {
  const t = useText();
  const { turns, sending, send } = useChat(nodeId);
  const [message, setMessage, discard] = useDraft(`tutor.${nodeId ?? "manuals"}`, "");
  return (
    <>
      <Form onSubmit={() => send(message, discard)}>
        <TextArea
          label={t("tutor.message")}
          description={t("tutor.about")}
          isRequired
          rows={2}
          maxLength={2000}
          value={message}
          onChange={setMessage}
        />
        <ErrorBanner error={sending.error} />
        <Row justify="end">
          <Button
            type="submit"
            variant="primary"
            icon={SendHorizontal}
            isPending={sending.isPending}
          >
            {t("tutor.send")}
          </Button>
        </Row>
      </Form>
      <QueryView query={turns}>
        {({ items }) => (
          <div className={styles.turns} role="log">
            {items.map((turn) => <Turn key={turn.id} turn={turn} lang={lang} />).reverse()}
          </div>
        )}
      </QueryView>
    </>
  );
}

function Turn({ turn, lang }: { turn: ChatTurn; lang?: string }) {
  const { message, reply, job_id } = turn;
  return (
    <div>
      <p className={styles.asked} dir="auto">
        {message}
      </p>
      {reply ? (
        <Reply reply={reply} lang={lang}>
          {reply.citations[0]?.document_id && <PassOn turn={turn} />}
        </Reply>
      ) : (
        <StreamedReply channel={`chat:${job_id}`} lang={lang}>
          <PassOn turn={turn} />
        </StreamedReply>
      )}
    </div>
  );
}

function PassOn({ turn }: { turn: ChatTurn }) {
  const t = useText();
  const passing = $api.useMutation("post", "/api/v1/chat/{turn_id}/unanswered");
  if (turn.unanswered_by) return <Muted>{t("passedOn")}</Muted>;
  return (
    <>
      <ErrorBanner error={passing.error} />
      <Row>
        <Button
          size="sm"
          icon={MessageCircleOff}
          isPending={passing.isPending}
          onPress={() => passing.mutate({ params: { path: { turn_id: turn.id } } })}
        >
          {t("notAnswered")}
        </Button>
      </Row>
    </>
  );
}
