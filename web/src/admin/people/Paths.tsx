import { ListPlus, Pencil, Route, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import {
  Button,
  Card,
  Checkbox,
  Confirm,
  EmptyState,
  IconButton,
  Muted,
  Page,
  PageHeader,
  QueryView,
  Row,
} from "../../design";
import { useAudienceName } from "./audience";
import { PathDialog } from "./PathDialog";
import styles from "./people.module.css";
import { useText } from "./text";

export function Paths() {
  const t = useText();
  const [adding, add] = useState(false);
  return (
    <Page>
      <PageHeader
        title={t("paths.title")}
        description={t("paths.description")}
        back={{ to: "/admin/people", label: t("people.title") }}
        actions={
          <Button variant="primary" size="sm" icon={ListPlus} onPress={() => add(true)}>
            {t("paths.add")}
          </Button>
        }
      />
      <QueryView query={$api.useQuery("get", "/api/v1/paths")}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={Route} title={t("paths.none")} />
          ) : (
            items.map((path) => <PathCard key={path.id} path={path} />)
          )
        }
      </QueryView>
      {adding && <PathDialog onClose={() => add(false)} />}
    </Page>
  );
}

function PathCard({ path }: { path: Schemas["TrainingPath"] }) {
  const t = useText();
  const { id: path_id, title } = path;
  const [confirming, confirm] = useState(false);
  const [editing, edit] = useState(false);
  const [withdraw, setWithdraw] = useState(false);
  const remove = $api.useMutation("delete", "/api/v1/paths/{path_id}");
  const who = useAudienceName(path);
  return (
    <Card role="group" aria-label={title}>
      <div className={styles.rule}>
        <div>
          <h2>{title}</h2>
          <Muted>{`${who} · ${t("rules.matches", { count: path.people })}`}</Muted>
        </div>
        <Row gap={1}>
          <IconButton icon={Pencil} label={t("paths.edit", { title })} onPress={() => edit(true)} />
          <IconButton
            icon={Trash2}
            label={t("paths.removeOf", { title })}
            onPress={() => confirm(true)}
          />
        </Row>
      </div>
      <ol className={styles.steps}>
        {path.steps.map(({ course_id, course_title, due_days }) => (
          <li key={course_id}>
            {course_title} <Muted>{t("rules.within", { count: due_days })}</Muted>
          </li>
        ))}
      </ol>
      {editing && <PathDialog path={path} onClose={() => edit(false)} />}
      <Confirm
        danger
        isOpen={confirming}
        title={t("paths.removeOf", { title })}
        confirmLabel={t("paths.remove")}
        isPending={remove.isPending}
        error={remove.error}
        onConfirm={() => remove.mutate({ params: { path: { path_id }, query: { withdraw } } })}
        onClose={() => confirm(false)}
      >
        <Checkbox
          isSelected={withdraw}
          onChange={setWithdraw}
          description={t("rules.withdrawHint")}
        >
          {t("paths.withdraw")}
        </Checkbox>
      </Confirm>
    </Card>
  );
}
