import { useEffect, useState } from "react";
import { refresh, type Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import {
  Banner,
  Button,
  Card,
  Checkbox,
  ErrorBanner,
  FormDialog,
  Muted,
  ProgressBar,
  Row,
  Select,
} from "../../design";
import { useStream } from "../../stream";
import { DepthField } from "../courses/DepthField";
import { useManualOptions } from "../courses/ManualDrop";
import { paramsOf, proposeTopics, type Schema } from "./schema";
import { useDraftWrite } from "./seen";
import { useText } from "./text";

const STEPS = ["load_source", "design_schema", "persist_schema"] as const;

function usePropose(schema: Schema, onDone?: () => void) {
  return useDraftWrite(
    schema.draft_version,
    (query, wish: Partial<Schemas["ProposalRequest"]>) =>
      proposeTopics({ ...paramsOf(schema), query }, wish),
    onDone,
  );
}

export function Proposing({ schema }: { schema: Schema }) {
  const t = useText();
  const { events, status } = useStream(`generation:${schema.proposal?.id}`);
  useEffect(() => {
    if (status !== "open") void refresh();
  }, [status]);
  const latest = (events.at(-1)?.data ?? {}) as { step?: string; done?: number; total?: number };
  const step = STEPS.find((each) => each === latest.step) ?? "queued";
  const parts = latest.total && latest.total > 1 ? { value: latest.done, max: latest.total } : {};
  return (
    <Card>
      <h2>{t("proposal.title")}</h2>
      <ProgressBar label={t(`proposal.${step}`)} {...parts} />
      <Muted>{t("proposal.leave")}</Muted>
    </Card>
  );
}

export function ProposalFailure({ schema }: { schema: Schema }) {
  const t = useText();
  const wording = useServerText();
  const propose = usePropose(schema);
  const { error_code, error_message } = schema.proposal ?? {};
  return (
    <>
      <Banner tone="danger" title={t("proposal.failed")}>
        {wording({ code: error_code, message: error_message })}
      </Banner>
      <Row>
        <Button
          isDisabled={propose.isPending}
          onPress={() => propose.mutate({ source_only: false })}
        >
          {t("proposal.retry")}
        </Button>
        <Button
          isDisabled={propose.isPending}
          onPress={() => propose.mutate({ source_only: true })}
        >
          {t("proposal.sourceOnly")}
        </Button>
      </Row>
      <ErrorBanner error={propose.error} />
    </>
  );
}

export function ProposeDialog({ schema, onClose }: { schema: Schema; onClose: () => void }) {
  const t = useText();
  const manuals = useManualOptions();
  const [wish, setWish] = useState({
    source_document_id: schema.new_document_id ?? schema.source_document_id ?? undefined,
    intent_density: schema.intent_density,
    source_only: false,
    require_rules: true,
  });
  const propose = usePropose(schema, onClose);
  const source_document_id = wish.source_document_id ?? manuals[0]?.value;
  return (
    <FormDialog
      title={t("proposal.again")}
      submitLabel={t("proposal.submit")}
      write={propose}
      onSubmit={() => propose.mutate({ ...wish, source_document_id })}
      onClose={onClose}
    >
      {schema.nodes.length > 0 && <Banner tone="warn">{t("proposal.replaces")}</Banner>}
      <Select
        label={t("node.manual")}
        options={manuals}
        value={source_document_id ?? ""}
        onChange={(id) => setWish({ ...wish, source_document_id: id })}
      />
      <DepthField
        value={wish.intent_density}
        onChange={(intent_density) => setWish({ ...wish, intent_density })}
      />
      <Checkbox
        isSelected={wish.require_rules}
        onChange={(require_rules) => setWish({ ...wish, require_rules })}
      >
        {t("proposal.requireRules")}
      </Checkbox>
      <Checkbox
        isSelected={wish.source_only}
        onChange={(source_only) => setWish({ ...wish, source_only })}
      >
        {t("proposal.sourceOnly")}
      </Checkbox>
    </FormDialog>
  );
}
