import { useId } from "react";
import { useNavigate } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Badge,
  Banner,
  Button,
  Card,
  Column,
  ErrorBanner,
  Form,
  Muted,
  Row,
  TextArea,
  TextField,
  toast,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { useDraft } from "../../session/useDraft";
import styles from "./marking.module.css";
import { wholeNumber } from "./numbers";
import { Expected, Task, Work } from "./OpenAnswer";
import { useText } from "./text";

export function MarkCard({ answer }: { answer: Schemas["ToMark"] }) {
  const t = useText();
  const format = useFormat();
  const heading = useId();
  return (
    <Card role="region" aria-labelledby={heading}>
      <Row justify="between">
        <Column gap={1}>
          <h3 id={heading}>{`${answer.user_name}: ${answer.title}`}</h3>
          <Muted>{`${answer.course_title} · ${format.dateTime(answer.submitted_at)}`}</Muted>
        </Column>
        {answer.score === null || answer.score === answer.hint ? (
          <Badge tone="warn">{t("status.ungraded")}</Badge>
        ) : (
          <Badge tone="info">
            {t("mark.before", { score: answer.score, max: answer.max_points })}
          </Badge>
        )}
      </Row>
      <div className={styles.sides}>
        <Column>
          <Task {...answer} />
          <Work {...answer} />
        </Column>
        <Column>
          <Expected {...answer} />
          <MarkForm answer={answer} />
        </Column>
      </div>
    </Card>
  );
}

function MarkForm({ answer }: { answer: Schemas["ToMark"] }) {
  const t = useText();
  const navigate = useNavigate();
  const { id, hint, max_points: max, user_name: name, certificate_id: certificate } = answer;
  const [draft, setDraft, discard] = useDraft(`mark.${id}`, {
    score: "",
    comment: "",
  });
  const least = Math.ceil((answer.pass_mark * max) / 100);
  const mark = $api.useMutation("post", "/api/v1/submissions/{submission_id}/mark", {
    onSuccess: ({ course_completed }, { body }) => {
      toast(t(course_completed ? "mark.doneCompleted" : "mark.done", { name }));
      discard();
      if (certificate && body.score < least) void navigate(`/certificates/${certificate}`);
    },
  });
  const score = wholeNumber(draft.score);
  const fits = score !== undefined && score <= max;
  const fails = fits && score < least;
  const spoken = answer.view.type === "podcast_argumentativo";
  const send = () => {
    const body = { score: score ?? 0, comment: draft.comment };
    if (fits) mark.mutate({ params: { path: { submission_id: id } }, body });
  };
  return (
    <Form onSubmit={send}>
      {certificate && <Banner tone="warn">{t("mark.atStake", { name })}</Banner>}
      {answer.earlier_round && <Muted>{t("mark.earlierRound")}</Muted>}
      {hint !== null && <Muted>{t(spoken ? "mark.hintSpoken" : "mark.hint", { hint })}</Muted>}
      <TextField
        label={t("mark.score", { max })}
        description={t("mark.passesFrom", { least })}
        inputMode="numeric"
        isRequired
        error={draft.score && !fits ? t("range", { least: 0, most: max }) : undefined}
        value={draft.score}
        onChange={(typed) => setDraft({ ...draft, score: typed })}
      />
      <TextArea
        label={t("mark.comment")}
        description={t("mark.commentHint")}
        maxLength={2000}
        value={draft.comment}
        onChange={(comment) => setDraft({ ...draft, comment })}
      />
      {answer.course_completed && fails && !certificate && (
        <Banner tone="warn">{t("mark.staysCompleted", { name })}</Banner>
      )}
      <ErrorBanner error={mark.error} />
      <Row>
        <Button type="submit" variant="primary" isPending={mark.isPending}>
          {t(certificate && fails ? "mark.saveAndOpen" : "mark.save")}
        </Button>
      </Row>
    </Form>
  );
}
