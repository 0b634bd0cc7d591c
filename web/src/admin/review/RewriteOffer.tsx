import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client";
import { Banner, Button, Checkbox, FormDialog } from "../../design";
import { paramsOf, type Schema } from "../course/schema";
import { useDraftWrite, useFirstSeen } from "../course/seen";
import { useText } from "./text";

/** For topics that have no statements. Draws nothing when there are none. */
export function RewriteOffer({ schema }: { schema: Schema }) {
  const t = useText();
  const [isOpen, open] = useState(false);
  const [source_only, setSourceOnly] = useState(schema.outline_origin === "source");
  const count = schema.nodes.filter(({ earlier_forms }) => earlier_forms).length;
  const write = useDraftWrite(
    useFirstSeen(schema.draft_version),
    (query) =>
      api.POST("/api/v1/courses/{course_id}/schema/rewrite", {
        params: { ...paramsOf(schema), query },
        body: { source_only },
      }),
    () => open(false),
  );
  if (count === 0) return null;
  const action = t("rewrite.action", { count });
  return (
    <>
      <Banner
        role="note"
        action={
          <Button size="sm" icon={RefreshCw} onPress={() => open(true)}>
            {action}
          </Button>
        }
      >
        {t("rewrite.offer", { count })}
      </Banner>
      {isOpen && (
        <FormDialog
          title={action}
          submitLabel={t("rewrite.submit")}
          write={write}
          onSubmit={write.mutate}
          onClose={() => open(false)}
        >
          <p>{t("regenerate.body")}</p>
          <p>{t("rewrite.body")}</p>
          <Checkbox isSelected={source_only} onChange={setSourceOnly}>
            {t("regenerate.sourceOnly")}
          </Checkbox>
        </FormDialog>
      )}
    </>
  );
}
