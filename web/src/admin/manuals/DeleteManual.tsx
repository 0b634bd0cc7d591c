import { $api, type Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import { Banner, Button, Column, Confirm, Dialog, DialogActions, toast } from "../../design";
import { useFormat } from "../../i18n/format";
import { useText } from "./text";

type Use = Schemas["ManualUse"];

/** Says what would go with the manual, or why it has to stay. */
export function DeleteManual(props: { manual: Schemas["ManualWithUses"]; onClose: () => void }) {
  const { id, filename: name, courses } = props.manual;
  const t = useText();
  const format = useFormat();
  const wording = useServerText();
  const remove = $api.useMutation("delete", "/api/v1/documents/{document_id}", {
    onSuccess: () => {
      toast(t("delete.done", { name }));
      props.onClose();
    },
  });
  const those = (outcome: Use["on_delete"]) => courses.filter((use) => use.on_delete === outcome);
  const about = (uses: Use[]) => ({
    count: uses.length,
    names: format.list(uses.map(({ title }) => format.quoted(title))),
  });

  const obstacle = (["has_records", "still_needed"] as const).find((it) => those(it).length > 0);
  if (obstacle) {
    return (
      <Dialog isOpen title={t("delete.stays", { name })} onClose={props.onClose}>
        <p>
          {wording({ code: `manual_${obstacle}`, message: "", params: about(those(obstacle)) })}
        </p>
        <DialogActions error={null}>
          <Button onPress={props.onClose}>{t("delete.keep")}</Button>
        </DialogActions>
      </Dialog>
    );
  }
  const going = those("deleted");
  const updating = those("kept").filter(({ role }) => role === "incoming");
  const staying = those("kept").filter(({ role }) => role !== "incoming");
  return (
    <Confirm
      danger
      isOpen
      title={t("delete.title", { name })}
      confirmLabel={going.length ? t("delete.confirmAll", about(going)) : t("delete.confirm")}
      isPending={remove.isPending}
      error={remove.error}
      onConfirm={() =>
        remove.mutate({
          params: { path: { document_id: id }, query: { most_courses: going.length } },
        })
      }
      onClose={props.onClose}
    >
      <Column gap={3}>
        <p>{t("delete.body")}</p>
        {going.length > 0 && (
          <Banner role="note" tone="warn">
            {t("delete.going", about(going))}
          </Banner>
        )}
        {updating.length > 0 && <p>{t("delete.updating", about(updating))}</p>}
        {staying.length > 0 && <p>{t("delete.staying", about(staying))}</p>}
      </Column>
    </Confirm>
  );
}
