import { Flag } from "lucide-react";
import { useState } from "react";
import { $api } from "../../api/client";
import {
  Button,
  Dialog,
  DialogActions,
  Form,
  Muted,
  RadioGroup,
  Row,
  TextArea,
  toast,
} from "../../design";
import type { Question } from "../../questions";
import { useDraft } from "../../session/useDraft";
import { useText } from "./text";

const REASONS = ["wrong_key", "unclear", "not_in_manual"] as const;

interface Props {
  nodeId: string;
  question: Question;
}

export function ReportQuestion({ nodeId, question }: Props) {
  const t = useText();
  const itemId = question.item_id;
  const isSort = question.item_type === "sort";
  const [place, setPlace] = useState("0");
  const [open, setOpen] = useState(false);
  const [reason, setReason] = useState<(typeof REASONS)[number]>("unclear");
  const [comment, setComment, discard] = useDraft(`report.${itemId}`, "");
  const report = $api.useMutation("post", "/api/v1/nodes/{node_id}/report", {
    onSuccess: () => {
      discard();
      setOpen(false);
      toast(t("report.sent"));
    },
  });
  const params = { path: { node_id: nodeId } };
  const body = { item_id: itemId, option: isSort ? Number(place) : null, reason, comment };
  return (
    <Row justify="end">
      <Button variant="quiet" size="sm" icon={Flag} onPress={() => setOpen(true)}>
        {t("report.action")}
      </Button>
      <Dialog isOpen={open} title={t("report.action")} onClose={() => setOpen(false)}>
        <Form onSubmit={() => report.mutate({ params, body })}>
          {isSort && (
            <RadioGroup
              label={t("report.statement")}
              options={question.options.map((label, at) => ({ value: String(at), label }))}
              value={place}
              onChange={setPlace}
            />
          )}
          <RadioGroup
            label={t("report.reason")}
            options={REASONS.map((value) => ({ value, label: t(`report.${value}`) }))}
            value={reason}
            onChange={setReason}
          />
          <TextArea
            label={t("report.comment")}
            maxLength={2000}
            value={comment}
            onChange={setComment}
          />
          <Muted>{t("report.about")}</Muted>
          <DialogActions error={report.error}>
            <Button type="submit" variant="primary" isPending={report.isPending}>
              {t("report.submit")}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>
    </Row>
  );
}
