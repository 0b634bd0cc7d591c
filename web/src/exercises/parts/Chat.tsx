import { useMutation } from "@tanstack/react-query";
import { SendHorizontal } from "lucide-react";
import { use } from "react";
import { api, type Schemas } from "../../api/client";
import { Button, ErrorBanner, Muted, Row, Spinner } from "../../design";
import { useDraft } from "../../session/useDraft";
import { useText } from "../text";
import styles from "./chat.module.css";
import { Playing } from "./Prose";
import { Writing } from "./Writing";

type Message = Schemas["DialogueAnswer"]["messages"][number];

const LONGEST_TURN = 2000;

export function Messages({ opening, messages }: { opening: string; messages: readonly Message[] }) {
  const t = useText();
  const { lang } = use(Playing);
  const said = [{ role: "persona", text: opening } as const, ...messages];
  return (
    <div role="log" aria-label={t("dialogue.log")} className={styles.messages}>
      {said.map(({ role, text }, at) => (
        <p key={at} data-role={role}>
          <span className="visually-hidden">{t(`dialogue.${role}`)} </span>
          <span lang={lang}>{text}</span>
        </p>
      ))}
    </div>
  );
}

interface ReplyProps {
  turnsLeft: number;
  isPending?: boolean;
  value: string;
  onChange: (text: string) => void;
  onSend: () => void;
}

export function Reply({ turnsLeft, isPending, value, onChange, onSend }: ReplyProps) {
  const t = useText();
  if (turnsLeft <= 0) return <Muted role="status">{t("dialogue.over")}</Muted>;
  return (
    <>
      <Writing
        label={t("dialogue.reply")}
        rows={2}
        goal={
          value.length > LONGEST_TURN / 2 ? { unit: "characters", most: LONGEST_TURN } : undefined
        }
        value={value}
        onChange={onChange}
      />
      <Row justify="between">
        <Muted>{t("dialogue.turnsLeft", { count: turnsLeft })}</Muted>
        <Button
          icon={SendHorizontal}
          isPending={isPending}
          onPress={() => value.trim() && onSend()}
        >
          {t("dialogue.send")}
        </Button>
      </Row>
    </>
  );
}

interface Props {
  exerciseId: string;
  opening: string;
  conversation: Schemas["ConversationRead"];
  onSaid: () => void;
}

/** The conversation that the server keeps, in which the other person answers. */
export function Conversation({ exerciseId, opening, conversation, onSaid }: Props) {
  const t = useText();
  const { isDisabled } = use(Playing);
  // A text keeps its id until it is changed, so that sending it twice takes one turn.
  const [turn, setTurn, discard] = useDraft(`turn.${exerciseId}`, { text: "", turn_id: "" });
  const saying = useMutation({
    async mutationFn(body: typeof turn) {
      const params = { path: { exercise_id: exerciseId } };
      await api.POST("/api/v1/exercises/{exercise_id}/turns", { params, body });
    },
    onSuccess(_, sent) {
      // What was typed while it was on its way stays.
      if (sent.turn_id === turn.turn_id) discard();
      onSaid();
    },
  });
  const { turns, replying, scripted, turns_left } = conversation;
  return (
    <>
      <Messages
        opening={opening}
        messages={turns.map(({ speaker, text }) => ({ role: speaker, text }))}
      />
      {replying && <Spinner>{t("dialogue.replying")}</Spinner>}
      {scripted && <Muted>{t("dialogue.scripted")}</Muted>}
      <ErrorBanner error={saying.error} />
      {!isDisabled && (
        <Reply
          turnsLeft={turns_left}
          isPending={saying.isPending || replying}
          value={turn.text}
          onChange={(text) => setTurn({ text, turn_id: crypto.randomUUID() })}
          onSend={() => saying.mutate(turn)}
        />
      )}
    </>
  );
}
