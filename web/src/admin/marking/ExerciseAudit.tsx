import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { $api, api, bodyOf, type Schemas } from "../../api/client";
import { hasCode } from "../../api/errors";
import { Banner, Button, BY_CURSOR, Column, Confirm, Muted, Paged, toast } from "../../design";
import { useFormat } from "../../i18n/format";
import { Records } from "../parts/Records";
import { AnswerRecord, Verdict } from "./AnswerRecord";
import { useText } from "./text";

const PATH = "/api/v1/exercises/{exercise_id}/audit";

/** Every answer to a published exercise, and the way to grade them again after a fixed key. */
export function ExerciseAudit({ exerciseId }: { exerciseId: string }) {
  const t = useText();
  const format = useFormat();
  const [openId, open] = useState<string>();
  const audit = $api.useInfiniteQuery(
    "get",
    PATH,
    { params: { path: { exercise_id: exerciseId }, query: { limit: 25 } } },
    BY_CURSOR,
  );
  // An exercise that is only in the draft has no audit yet.
  if (hasCode(audit.error, "not_found")) return <Muted>{t("audit.empty")}</Muted>;
  const first = audit.data?.pages[0];
  const opened = audit.data?.pages.flatMap(({ items }) => items).find(({ id }) => id === openId);
  return (
    <Column>
      {!!first?.outdated && <Regrade exerciseId={exerciseId} count={first.outdated} />}
      {!!first?.to_earlier_question && (
        <Banner role="note">{t("regrade.earlier", { count: first.to_earlier_question })}</Banner>
      )}
      <Paged query={audit}>
        {(answers) =>
          answers.length === 0 ? (
            <Muted>{t("audit.empty")}</Muted>
          ) : (
            <Records
              label={t("audit.title")}
              items={answers}
              keyOf={({ id }) => id}
              fields={[
                {
                  label: t("audit.who"),
                  cell: (answer) => (
                    <>
                      {answer.user_name}
                      <Muted>{format.dateTime(answer.created_at)}</Muted>
                    </>
                  ),
                },
                { label: t("audit.result"), cell: (answer) => <Verdict answer={answer} /> },
              ]}
              actions={(answer) => (
                <Button
                  size="sm"
                  aria-label={t("audit.seeOf", { name: answer.user_name })}
                  onPress={() => open(answer.id)}
                >
                  {t("audit.see")}
                </Button>
              )}
            />
          )
        }
      </Paged>
      {opened && <AnswerRecord answer={opened} onClose={() => open(undefined)} />}
    </Column>
  );
}

async function regradeAll(exercise_id: string) {
  const total = { count: 0, changed: 0, queued: 0 };
  let cursor: string | null = null;
  do {
    const done: Schemas["Regraded"] = await bodyOf(
      api.POST("/api/v1/exercises/{exercise_id}/regrade", {
        params: { path: { exercise_id }, query: { cursor } },
      }),
    );
    total.count += done.regraded;
    total.changed += done.changed;
    total.queued += done.queued;
    cursor = done.next_cursor;
  } while (cursor);
  return total;
}

function Regrade({ exerciseId, count }: { exerciseId: string; count: number }) {
  const t = useText();
  const [asking, ask] = useState(false);
  const regrade = useMutation({
    mutationFn: () => regradeAll(exerciseId),
    onSuccess: (total) => {
      toast(total.queued ? t("regrade.queued") : t("regrade.done", total));
      ask(false);
    },
  });
  return (
    <>
      <Banner
        role="note"
        tone="warn"
        action={
          <Button size="sm" onPress={() => ask(true)}>
            {t("regrade.action")}
          </Button>
        }
      >
        {t("regrade.outdated", { count })}
      </Banner>
      <Confirm
        isOpen={asking}
        title={t("regrade.title")}
        confirmLabel={t("regrade.confirm", { count })}
        isPending={regrade.isPending}
        error={regrade.error}
        onConfirm={regrade.mutate}
        onClose={() => ask(false)}
      >
        {t("regrade.body")}
      </Confirm>
    </>
  );
}
