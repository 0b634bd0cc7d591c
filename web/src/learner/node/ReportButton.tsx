import { useMutation } from "@tanstack/react-query";
import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Schemas } from "../../api/client";
import {
  Button,
  Dialog,
  DialogActions,
  Form,
  Muted,
  RadioGroup,
  TextArea,
  toast,
} from "../../design";
import { useDraft } from "../../session/useDraft";
import { useText } from "./text";

type Reason = Schemas["QuestionReport"]["reason"];
const REASONS: Reason[] = ["wrong_key", "unclear", "not_in_manual"];

interface Props {
  /** The id of what is reported, under which a comment is kept until it is sent. */
  subject: string;
  title: string;
  about: string;
  hasKey?: boolean;
  send: (remark: { reason: Reason; comment: string }) => Promise<unknown>;
  /** Fields that come before the reason. */
  children?: ReactNode;
}

export function ReportButton({ subject, title, about, hasKey = true, send, children }: Props) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const [reason, setReason] = useState<Reason>("unclear");
  const [comment, setComment, discard] = useDraft(`report.${subject}`, "");
  const report = useMutation({
    mutationFn: () => send({ reason, comment }),
    onSuccess: () => {
      discard();
      setOpen(false);
      toast(t("report.sent"));
    },
  });
  const reasons = REASONS.filter((it) => hasKey || it !== "wrong_key");
  return (
    <>
      <Button variant="quiet" size="sm" icon={Flag} onPress={() => setOpen(true)}>
        {title}
      </Button>
      <Dialog isOpen={open} title={title} onClose={() => setOpen(false)}>
        <Form onSubmit={() => report.mutate()}>
          {children}
          <RadioGroup
            label={t("report.reason")}
            options={reasons.map((value) => ({ value, label: t(`report.${value}`) }))}
            value={reason}
            onChange={setReason}
          />
          <TextArea
            label={t("report.comment")}
            maxLength={2000}
            value={comment}
            onChange={setComment}
          />
          <Muted>{about}</Muted>
          <DialogActions error={report.error}>
            <Button type="submit" variant="primary" isPending={report.isPending}>
              {t("report.submit")}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>
    </>
  );
}
