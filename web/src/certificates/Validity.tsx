import { useState } from "react";
import { Link } from "react-router";
import { $api } from "../api/client";
import { FormDialog, QueryView, Select, toast } from "../design";
import { useText } from "./text";

const PATH = "/api/v1/courses/{course_id}/validity";
const USUAL_MONTHS = [1, 3, 6, 12, 18, 24, 36, 48, 60];

/** How long a course's certificates last. */
export function ValidityDialog({ courseId, onClose }: { courseId: string; onClose: () => void }) {
  const t = useText();
  const [chosen, choose] = useState<string>();
  const params = { path: { course_id: courseId } };
  const saved = $api.useQuery("get", PATH, { params });
  const save = $api.useMutation("put", PATH, {
    onSuccess: () => {
      onClose();
      toast(t("validity.saved"));
    },
  });
  return (
    <FormDialog
      title={t("list.others")}
      write={save}
      canSubmit={chosen !== undefined}
      onSubmit={() => save.mutate({ params, body: { valid_months: Number(chosen) || null } })}
      onClose={onClose}
    >
      <QueryView query={saved}>
        {({ valid_months }) => (
          <Select
            label={t("validity.label")}
            description={t("validity.description")}
            options={[...new Set([0, ...USUAL_MONTHS, valid_months ?? 0])].map((count) => ({
              value: String(count),
              label: count ? t("validity.months", { count }) : t("validity.never"),
            }))}
            value={chosen ?? String(valid_months ?? 0)}
            onChange={choose}
          />
        )}
      </QueryView>
      <Link to={`/certificates?course=${courseId}`}>{t("validity.issued")}</Link>
    </FormDialog>
  );
}
