import { useId } from "react";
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
        {answer.score === null ? (
          <Badge tone="warn">{t("status.ungraded")}</Badge>
        ) : (
          <Badge tone="info">
            {t("mark.provisional", { score: answer.score, max: answer.max_points })}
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
  const { id, max_points: max, user_name: name } = answer;
  const [draft, setDraft, discard] = useDraft(`mark.${id}`, {
    score: String(answer.score ?? ""),
    comment: "",
  });
  const mark = $api.useMutation("post", "/api/v1/submissions/{submission_id}/mark", {
    onSuccess: ({ course_completed, certificate_revoked }) => {
      const done = course_completed ? "mark.doneCompleted" : "mark.done";
      toast(t(certificate_revoked ? "mark.doneRevoked" : done, { name }));
      discard();
    },
  });
  const score = wholeNumber(draft.score);
  const fits = score !== undefined && score <= max;
  const least = Math.ceil((answer.pass_mark * max) / 100);
  const fails = fits && score < least;
  const revokes = fails && answer.certificate_at_stake;
  const save = score === answer.score ? "mark.confirm" : "mark.save";
  const send = () => {
    const body = { score: score ?? 0, comment: draft.comment };
    if (fits) mark.mutate({ params: { path: { submission_id: id } }, body });
  };
  return (
    <Form onSubmit={send}>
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
      {answer.course_completed && fails && (
        <Banner tone="warn">{t(revokes ? "mark.revokes" : "mark.staysCompleted", { name })}</Banner>
      )}
      <ErrorBanner error={mark.error} />
      <Row>
        <Button type="submit" variant={revokes ? "danger" : "primary"} isPending={mark.isPending}>
          {t(revokes ? "mark.saveAndRevoke" : save)}
        </Button>
      </Row>
    </Form>
  );
}
