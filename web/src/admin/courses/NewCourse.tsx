import { PenLine, Sparkles } from "lucide-react";
import { api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  ErrorBanner,
  Form,
  Grid,
  Page,
  PageHeader,
  RadioGroup,
  Row,
  Select,
  TextField,
} from "../../design";
import { useLanguage } from "../../i18n";
import { proposeTopics } from "../course/schema";
import { useLanguageOptions } from "../../i18n/languages";
import { useDraft } from "../../session/useDraft";
import { DepthField } from "./DepthField";
import { ManualDrop } from "./ManualDrop";
import { ManualReading } from "./ManualReading";
import { useText } from "./text";
import { titleFor } from "./title";
import { type Manual, useSections } from "./upload";
import { useCourseForm } from "./useCourseForm";

const KINDS = ["adaptive", "generated", "written", "recorded"] as const;
type Kind = (typeof KINDS)[number];

export function NewCourse() {
  const t = useText();
  const [kind, setKind, forgetKind] = useDraft<Kind>("new-course.kind", "adaptive");
  const [manual, setManual, forgetManual] = useDraft<Manual | null>("new-course", null);
  const forget = () => (forgetKind(), forgetManual());
  const needsManual = kind === "adaptive" || kind === "generated";
  // Once there is a manual the choice folds away, so that the next step is in sight.
  const KindField = manual && needsManual ? Select<Kind> : RadioGroup<Kind>;
  return (
    <Page>
      <PageHeader
        title={t("new.title")}
        description={t("new.description")}
        back={{ to: "/admin/courses", label: t("title") }}
      />
      <KindField
        label={t("kind.label")}
        options={KINDS.map((value) => ({
          value,
          label: t(`kind.${value}`),
          description: t(`kind.${value}Hint`),
        }))}
        value={kind}
        onChange={setKind}
      />
      {!needsManual ? (
        <ByHand recordedOnly={kind === "recorded"} onCreated={forget} />
      ) : manual ? (
        <ManualReading manual={manual} onDiscard={forgetManual} onCorrected={setManual}>
          {(document) => (
            <FromManual document={document} adaptive={kind === "adaptive"} onCreated={forget} />
          )}
        </ManualReading>
      ) : (
        <ManualDrop onChosen={setManual} />
      )}
    </Page>
  );
}

interface FromManualProps {
  document: Schemas["Document"];
  adaptive: boolean;
  onCreated: () => void;
}

function FromManual(props: FromManualProps) {
  const { id, filename } = props.document;
  const sections = useSections(id).data?.items;
  return sections && <Titled {...props} suggested={titleFor(filename, sections)} />;
}

function Titled({
  document,
  adaptive,
  onCreated,
  suggested,
}: FromManualProps & { suggested: string }) {
  const t = useText();
  const { draft, change, create } = useCourseForm({
    name: `new-course.${document.id}`,
    fields: { title: suggested, depth: 3 },
    course: ({ title }) => ({ title, source_document_id: document.id }),
    fill: (params, { depth }) =>
      adaptive
        ? proposeTopics(params, { intent_density: depth })
        : api.POST("/api/v1/courses/{course_id}/generate", { params }),
    onCreated,
  });
  return (
    <Card>
      <Form onSubmit={() => create.mutate()}>
        <Grid>
          <TitleField value={draft.title} onChange={(title) => change({ title })} />
          {adaptive && <DepthField value={draft.depth} onChange={(depth) => change({ depth })} />}
        </Grid>
        <ErrorBanner error={create.error} />
        <Row>
          <Button type="submit" variant="primary" icon={Sparkles} isPending={create.isPending}>
            {t(adaptive ? "new.submit" : "new.generate")}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}

function ByHand({ recordedOnly, onCreated }: { recordedOnly: boolean; onCreated: () => void }) {
  const t = useText();
  const { draft, change, create } = useCourseForm({
    name: "new-course.written",
    fields: { title: "", language: useLanguage() },
    course: ({ title, language }) => ({ title, language, recorded_only: recordedOnly }),
    onCreated,
  });
  const languages = useLanguageOptions(draft.language);
  return (
    <Card>
      <Form onSubmit={() => create.mutate()}>
        <TitleField value={draft.title} onChange={(title) => change({ title })} />
        <Select
          label={t("new.language")}
          options={languages}
          value={draft.language}
          onChange={(language) => change({ language })}
        />
        <ErrorBanner error={create.error} />
        <Row>
          <Button type="submit" variant="primary" icon={PenLine} isPending={create.isPending}>
            {t(recordedOnly ? "new.create" : "new.write")}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}

function TitleField(props: { value: string; onChange: (title: string) => void }) {
  return <TextField label={useText()("new.name")} isRequired maxLength={200} {...props} />;
}
