import { SendHorizontal } from "lucide-react";
import { Button, Dialog, ErrorBanner, Form, Muted, QueryView, Row, TextArea } from "../design";
import { useDraft } from "../session/useDraft";
import { Reply, StreamedReply } from "./Reply";
import { useText } from "./text";
import styles from "./tutor.module.css";
import { useChat } from "./useChat";

interface Props {
  nodeId: string;
  lang: string;
  onClose: () => void;
}

export function Tutor({ nodeId, lang, onClose }: Props) {
  const t = useText();
  const { turns, sending, send } = useChat(nodeId);
  const [message, setMessage, discard] = useDraft(`tutor.${nodeId}`, "");
  return (
    <Dialog isOpen title={t("tutor.title")} onClose={onClose}>
      <Muted>{t("tutor.about")}</Muted>
      <QueryView query={turns}>
        {({ items }) => (
          <div className={styles.turns} role="log">
            {items.map(({ id, message, reply, job_id }) => (
              <div key={id}>
                <p className={styles.asked} dir="auto">
                  {message}
                </p>
                {reply ? (
                  <Reply reply={reply} lang={lang} />
                ) : (
                  <StreamedReply channel={`chat:${job_id}`} lang={lang} />
                )}
              </div>
            ))}
          </div>
        )}
      </QueryView>
      <Form onSubmit={() => send(message, discard)}>
        <TextArea
          label={t("tutor.message")}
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
    </Dialog>
  );
}
