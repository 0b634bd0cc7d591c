import { ClipboardCheck, PenLine } from "lucide-react";
import { useNavigate, useParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  EmptyState,
  ErrorBanner,
  Form,
  Muted,
  Page,
  PageHeader,
  QueryView,
  RadioGroup,
  Row,
  TextArea,
  toast,
} from "../../design";
import { useMe } from "../../session";
import { useDraft } from "../../session/useDraft";
import { useText } from "../../observing/text";

const LIST = "/team/observations";
const VERDICTS = ["right", "practise"] as const;

interface StepMark {
  verdict?: (typeof VERDICTS)[number];
  note?: string;
}

/** The checklist as an observer fills it in, on the shop floor. */
export function Observe() {
  const t = useText();
  const { userId: user_id, checklistId } = useParams();
  const owed = $api.useQuery("get", "/api/v1/observations/owed", {
    params: { query: { user_id } },
  });
  const who = owed.data?.items.find((it) => it.checklists.some(({ id }) => id === checklistId));
  const checklist = who?.checklists.find(({ id }) => id === checklistId);
  return (
    <Page>
      <PageHeader
        title={checklist?.title ?? t("list.title")}
        description={who && t("form.description", { name: who.user_name })}
        back={{ to: LIST, label: t("list.title") }}
      />
      <QueryView query={owed}>
        {() =>
          who && checklist ? (
            <Steps who={who} checklist={checklist} />
          ) : (
            <EmptyState icon={ClipboardCheck} title={t("codes.observation_not_owed")} />
          )
        }
      </QueryView>
    </Page>
  );
}

function Steps({ who, checklist }: { who: Schemas["Observee"]; checklist: Schemas["Checklist"] }) {
  const t = useText();
  const me = useMe();
  const navigate = useNavigate();
  const { id: checklist_id, version, steps } = checklist;
  // By the step's words, so that an author's edit meanwhile loses only the marks that it touches.
  const keys = steps.map(
    (step, at) => `${steps.slice(0, at).filter((it) => it === step).length} ${step}`,
  );
  const [draft, setDraft, discard] = useDraft<Record<string, StepMark>>(
    `observe.${who.id}.${checklist_id}`,
    {},
  );
  const marks = keys.map((key) => draft[key] ?? {});
  const change = (at: number, to: StepMark) =>
    setDraft({ ...draft, [keys[at]!]: { ...marks[at], ...to } });
  const left = marks.filter(({ verdict }) => !verdict).length;
  const write = $api.useMutation("post", "/api/v1/observations", {
    onSuccess: async ({ passed }) => {
      discard();
      toast(t(passed ? "form.passed" : "form.failed", { name: who.user_name }));
      await navigate(LIST);
    },
  });
  const body = {
    user_id: who.user_id,
    checklist_id,
    version,
    marks: marks.map(({ verdict, note }) =>
      verdict === "right" ? { passed: true } : { passed: false, note },
    ),
  };
  return (
    <Form onSubmit={() => write.mutate({ body })}>
      {steps.map((step, at) => (
        <Card key={keys[at]}>
          <RadioGroup
            label={`${at + 1}. ${step}`}
            options={VERDICTS.map((value) => ({ value, label: t(value) }))}
            value={marks[at]?.verdict ?? null}
            onChange={(verdict) => change(at, { verdict })}
          />
          {marks[at]?.verdict === "practise" && (
            <TextArea
              label={t("form.note")}
              rows={2}
              maxLength={2000}
              value={marks[at].note ?? ""}
              onChange={(note) => change(at, { note })}
            />
          )}
        </Card>
      ))}
      <p>{t("form.statement", { name: who.user_name })}</p>
      <ErrorBanner error={write.error} />
      <Row>
        <Button
          type="submit"
          variant="primary"
          icon={PenLine}
          isDisabled={left > 0}
          isPending={write.isPending}
        >
          {t("signAs", { name: me.full_name })}
        </Button>
        {left > 0 && <Muted>{t("form.left", { count: left })}</Muted>}
      </Row>
    </Form>
  );
}
