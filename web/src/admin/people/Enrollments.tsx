import { keepPreviousData } from "@tanstack/react-query";
import { HandHelping, SearchX, UserMinus, UserPlus, Users } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Badge, Button, BY_CURSOR, EmptyState, IconButton, Paged, TextField } from "../../design";
import { useFormat } from "../../i18n/format";
import { useMe } from "../../session";
import { Records } from "../parts/Records";
import { AssignDialog } from "./AssignDialog";
import styles from "./people.module.css";
import { Rules } from "./Rules";
import { StepInDialog } from "./StepInDialog";
import { useText } from "./text";
import { WithdrawDialog } from "./WithdrawDialog";

type Enrollment = Schemas["Enrollment"];
const TONES = { assigned: "neutral", in_progress: "info", completed: "success" } as const;

/** Those of one course, or of every course. */
export function Enrollments({ courseId }: { courseId?: string }) {
  const t = useText();
  const format = useFormat();
  const me = useMe();
  const [assigning, assign] = useState(false);
  const [helped, help] = useState<Enrollment>();
  const [withdrawn, withdraw] = useState<Enrollment>();
  const [search, setSearch] = useState("");
  const query = $api.useInfiniteQuery(
    "get",
    "/api/v1/enrollments",
    { params: { query: { course_id: courseId, search: useDeferredValue(search) } } },
    { ...BY_CURSOR, placeholderData: keepPreviousData },
  );
  const canHelp = (each: Enrollment) =>
    !each.person_left && each.course_open && !each.completed_at && each.user_id !== me.id;
  const canWithdraw = (each: Enrollment) =>
    !each.excused && (me.role === "admin" || each.user_id !== me.id);
  return (
    <>
      {courseId && <Rules courseId={courseId} />}
      <div className={styles.toolbar}>
        <Button variant="primary" icon={UserPlus} onPress={() => assign(true)}>
          {t("assign.title")}
        </Button>
        <TextField label={t("team.search")} type="search" value={search} onChange={setSearch} />
      </div>
      <Paged query={query}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState
              icon={search ? SearchX : Users}
              title={t(search ? "nobody" : "team.empty")}
            />
          ) : (
            <Records
              label={t("team.title")}
              items={items}
              keyOf={({ id }) => id}
              fields={[
                { label: t("name"), cell: ({ user_name }) => user_name },
                !courseId && { label: t("course"), cell: ({ course_title }) => course_title },
                {
                  label: t("status.label"),
                  cell: ({ status, excused, person_left, standing }) =>
                    person_left || excused ? (
                      <Badge>{t(person_left ? "status.personLeft" : "status.excused")}</Badge>
                    ) : standing?.status === "overdue" ? (
                      <Badge tone="danger">{t("status.overdue")}</Badge>
                    ) : (
                      <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
                    ),
                },
                { label: t("team.due"), cell: (it) => it.deadline && format.date(it.deadline) },
                {
                  label: t("team.completed"),
                  cell: (it) => it.completed_at && format.date(it.completed_at),
                },
              ]}
              actions={(each) => (
                <>
                  {canHelp(each) && (
                    <Button variant="quiet" size="sm" icon={HandHelping} onPress={() => help(each)}>
                      {t("stepIn.action")}
                    </Button>
                  )}
                  {canWithdraw(each) && (
                    <IconButton
                      icon={UserMinus}
                      size="sm"
                      label={t("withdraw.action", {
                        name: each.user_name,
                        course: each.course_title,
                      })}
                      onPress={() => withdraw(each)}
                    />
                  )}
                </>
              )}
            />
          )
        }
      </Paged>
      {assigning && <AssignDialog courseId={courseId} onClose={() => assign(false)} />}
      {helped && (
        <StepInDialog
          enrollment={helped}
          fixed={helped.delivery_mode === "static"}
          onClose={() => help(undefined)}
        />
      )}
      {withdrawn && <WithdrawDialog enrollment={withdrawn} onClose={() => withdraw(undefined)} />}
    </>
  );
}
