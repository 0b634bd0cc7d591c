import { FileUp, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client";
import { Banner, Button, Column, Confirm, Dialog, Muted, Row } from "../../design";
import { wasPublished } from "../course/schema";
import { useDraftWrite, useFirstSeen } from "../course/seen";
import { Notices } from "../Notices";
import styles from "./manual.module.css";
import { NewVersion } from "./NewVersion";
import { PublishUpdate } from "./PublishUpdate";
import { SectionChanges } from "./SectionChanges";
import { useText } from "./text";
import { TouchedLessons } from "./TouchedLessons";
import { TouchedTopics } from "./TouchedTopics";
import { placeOf, UPDATE, type UpdateProps } from "./update";

export function OpenUpdate(props: UpdateProps) {
  const { schema, update } = props;
  const t = useText();
  const [asking, ask] = useState<"replace" | "discard">();
  const close = () => ask(undefined);
  const discard = useDraftWrite(useFirstSeen(update.draft_version), (query) =>
    api.POST(`${UPDATE}/discard`, { params: { path: placeOf(props), query } }),
  );
  const touched = update.nodes.some(({ fate }) => fate !== "untouched");
  return (
    <>
      <Row justify="between">
        <Column gap={1} className={styles.title}>
          <h2>{t("update.title", { version: update.version, name: update.document.filename })}</h2>
          <Muted>
            {t(schema.validated_at || !wasPublished(schema) ? "update.live" : "update.paused")}
          </Muted>
        </Column>
        <Row gap={1}>
          <Button variant="quiet" size="sm" icon={FileUp} onPress={() => ask("replace")}>
            {t("replace.action")}
          </Button>
          <Button variant="quiet" size="sm" icon={Trash2} onPress={() => ask("discard")}>
            {t("discard.action")}
          </Button>
        </Row>
      </Row>
      <Notices notices={update.document.warnings} />
      {update.sections.length > 0 ? (
        <SectionChanges {...props} />
      ) : (
        <Banner tone="success" role="note" title={t("update.same")}>
          {t("update.sameBody")}
        </Banner>
      )}
      {touched && <TouchedTopics {...props} />}
      <TouchedLessons {...props} />
      <PublishUpdate {...props} />
      <Dialog isOpen={asking === "replace"} title={t("replace.action")} onClose={close}>
        <p>{t("replace.body")}</p>
        <NewVersion schema={schema} replaces={update.id} />
      </Dialog>
      <Confirm
        danger
        isOpen={asking === "discard"}
        title={t("discard.title")}
        confirmLabel={t("discard.confirm")}
        isPending={discard.isPending}
        error={discard.error}
        onConfirm={() => discard.mutate()}
        onClose={close}
      >
        {t("discard.body")}
      </Confirm>
    </>
  );
}
