import { ListPlus, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  Checkbox,
  Confirm,
  IconButton,
  LinkButton,
  Muted,
  QueryView,
  Row,
} from "../../design";
import { useFormat } from "../../i18n/format";
import { useAudienceName } from "./audience";
import styles from "./people.module.css";
import { RULES, RuleDialog } from "./RuleDialog";
import { useText } from "./text";

export function Rules({ courseId }: { courseId: string }) {
  const t = useText();
  const [adding, add] = useState(false);
  const rules = $api.useQuery("get", RULES, { params: { path: { course_id: courseId } } });
  return (
    <Card>
      <h2>{t("rules.title")}</h2>
      <Muted>{t("rules.description")}</Muted>
      <QueryView query={rules}>
        {({ items }) => items.map((rule) => <Rule key={rule.id} courseId={courseId} rule={rule} />)}
      </QueryView>
      <Row>
        <Button size="sm" icon={ListPlus} onPress={() => add(true)}>
          {t("rules.add")}
        </Button>
      </Row>
      {adding && <RuleDialog courseId={courseId} onClose={() => add(false)} />}
    </Card>
  );
}

function Rule({ courseId, rule }: { courseId: string; rule: Schemas["Rule"] }) {
  const t = useText();
  const format = useFormat();
  const [confirming, confirm] = useState(false);
  const [editing, edit] = useState(false);
  const [withdraw, setWithdraw] = useState(false);
  const remove = $api.useMutation("delete", `${RULES}/{rule_id}`);
  const path = { course_id: courseId, rule_id: rule.id };
  const who = useAudienceName(rule);
  const due = rule.due_on
    ? t("rules.by", { date: format.date(rule.due_on) })
    : rule.due_days
      ? t("rules.within", { count: rule.due_days })
      : t("rules.none");
  return (
    <div className={styles.rule}>
      <div>
        <strong>{who}</strong>
        <Muted>{`${t("rules.matches", { count: rule.people })} · ${due}`}</Muted>
      </div>
      {rule.path_title ? (
        <LinkButton to="/admin/people/paths" size="sm">
          {t("paths.partOf", { title: rule.path_title })}
        </LinkButton>
      ) : (
        <Row gap={1}>
          <IconButton icon={Pencil} label={t("rules.editOf", { who })} onPress={() => edit(true)} />
          <IconButton
            icon={Trash2}
            label={t("rules.removeOf", { who })}
            onPress={() => confirm(true)}
          />
        </Row>
      )}
      {editing && <RuleDialog courseId={courseId} rule={rule} onClose={() => edit(false)} />}
      <Confirm
        danger
        isOpen={confirming}
        title={t("rules.removeOf", { who })}
        confirmLabel={t("rules.remove")}
        isPending={remove.isPending}
        error={remove.error}
        onConfirm={() => remove.mutate({ params: { path, query: { withdraw } } })}
        onClose={() => confirm(false)}
      >
        <Checkbox
          isSelected={withdraw}
          onChange={setWithdraw}
          description={t("rules.withdrawHint")}
        >
          {t("rules.withdraw")}
        </Checkbox>
      </Confirm>
    </div>
  );
}
