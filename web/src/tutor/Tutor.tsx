import { MessageCircleQuestion } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, Row } from "../design";
import { Conversation, type Topic } from "./Conversation";
import { useText } from "./text";

export function Tutor({ onClose, ...topic }: Topic & { onClose: () => void }) {
  const t = useText();
  return (
    <Dialog isOpen title={t(topic.nodeId ? "tutor.title" : "ask")} onClose={onClose}>
      <Conversation {...topic} />
    </Dialog>
  );
}

/** Over the screen, so that a half-done exercise stays as it is. */
export function AskTheManual() {
  const t = useText();
  const [asking, ask] = useState(false);
  return (
    <Row>
      <Button icon={MessageCircleQuestion} onPress={() => ask(true)}>
        {t("ask")}
      </Button>
      {asking && <Tutor onClose={() => ask(false)} />}
    </Row>
  );
}
