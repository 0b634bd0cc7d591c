import { useState } from "react";
import type { Schemas } from "../../api/client";
import { Badge, Button, Card, Column, ErrorBanner, Muted, Row, Select } from "../../design";
import { useFormat } from "../../i18n/format";
import { Edits } from "../../learner/changes/Edits";
import styles from "./manual.module.css";
import { useText } from "./text";
import { TopicDialog } from "./TopicDialog";
import { type UpdateProps, useDecision } from "./update";

type SectionProps = UpdateProps & { section: Schemas["SectionImpact"] };

const TONES = {
  changed: "warn",
  added: "success",
  removed: "danger",
  renamed: "neutral",
  moved: "neutral",
} as const;
const AT_FIRST = 20;
const NEW_TOPIC = "new";

export function SectionChanges(props: UpdateProps) {
  const t = useText();
  const { sections } = props.update;
  const [all, showAll] = useState(sections.length <= AT_FIRST);
  return (
    <Column gap={3}>
      <h3>{t("sections.title", { count: sections.length })}</h3>
      {(all ? sections : sections.slice(0, AT_FIRST)).map((section) => (
        <Change key={`${section.old_key} ${section.new_key}`} {...props} section={section} />
      ))}
      {!all && (
        <Row>
          <Button onPress={() => showAll(true)}>
            {t("sections.all", { total: sections.length })}
          </Button>
        </Row>
      )}
    </Column>
  );
}

function Change(props: SectionProps) {
  const { schema, update, section } = props;
  const { kind, heading, old_heading, page, edits } = section;
  const t = useText();
  const format = useFormat();
  const titles = update.nodes
    .filter(({ id }) => section.node_ids.includes(id))
    .map(({ title }) => format.quoted(title));
  const reworded = kind !== "renamed" && kind !== "moved";
  return (
    <Card role="group" aria-label={heading}>
      <Row gap={2}>
        <Badge tone={TONES[kind]}>{t(`sections.kind.${kind}`)}</Badge>
        <h4 lang={schema.language}>{heading}</h4>
        {page && <Muted>{t("sections.page", { page })}</Muted>}
      </Row>
      {old_heading && old_heading !== heading && (
        <Muted>{t("sections.was", { heading: old_heading })}</Muted>
      )}
      {edits.length > 0 ? (
        <div className={styles.scroll} tabIndex={0} role="group" aria-label={t("sections.text")}>
          <Edits edits={edits} lang={schema.language} />
        </div>
      ) : (
        <Muted>{t(reworded ? "sections.tooLong" : "sections.sameText")}</Muted>
      )}
      {section.new_key &&
      update.nodes.length > 0 &&
      (kind === "added" || (reworded && titles.length === 0)) ? (
        <Placement {...props} sectionKey={section.new_key} />
      ) : (
        titles.length > 0 && (
          <Muted>{t("sections.taughtIn", { titles: format.list(titles) })}</Muted>
        )
      )}
    </Card>
  );
}

function Placement({ section, sectionKey, ...props }: SectionProps & { sectionKey: string }) {
  const t = useText();
  const [creating, create] = useState(false);
  const decide = useDecision(props);
  const [holder = ""] = section.node_ids;
  const place = async (nodeId: string) => {
    if (holder) await decide.mutateAsync({ nodeId: holder, remove_sections: [sectionKey] });
    if (nodeId === NEW_TOPIC) create(true);
    else if (nodeId) await decide.mutateAsync({ nodeId, add_sections: [sectionKey] });
  };
  return (
    <>
      <Select
        label={t("sections.teachIn")}
        options={[
          { value: "", label: t("sections.nowhere") },
          ...props.update.nodes.map(({ id, title }) => ({ value: id, label: title })),
          { value: NEW_TOPIC, label: t("sections.newTopic") },
        ]}
        value={holder}
        // The banner below shows a failure.
        onChange={(nodeId) => void place(nodeId).catch(() => undefined)}
      />
      <ErrorBanner error={decide.error} />
      {creating && (
        <TopicDialog
          {...props}
          from={{ key: sectionKey, heading: section.heading }}
          onClose={() => create(false)}
        />
      )}
    </>
  );
}
