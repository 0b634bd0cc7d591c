import { useState } from "react";
import { $api } from "../../api/client";
import { Checkbox, ErrorBanner, FormDialog, Select, TextField, toast } from "../../design";
import { useDraft } from "../../session/useDraft";
import { PeoplePicker } from "./PeoplePicker";
import { useText } from "./text";
import { usePeople } from "./usePeople";

export function AssignDialog({ courseId, onClose }: { courseId?: string; onClose: () => void }) {
  const t = useText();
  const [search, setSearch] = useState("");
  const [draft, setDraft, discard] = useDraft(`enrol.${courseId}`, {
    picked: courseId,
    chosen: [] as string[],
    deadline: "",
    change_deadlines: false,
  });
  const { picked, chosen, deadline, change_deadlines } = draft;
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const finish = () => (discard(), onClose());
  const people = usePeople({ search, status: "active" });
  const courses = $api.useQuery("get", "/api/v1/courses", { params: { query: { limit: 500 } } });
  const live = (courses.data?.items ?? []).filter(
    (it) => it.open || (it.recorded_only && !it.archived),
  );
  const course_id = picked ?? live[0]?.id ?? "";
  const write = $api.useMutation("post", "/api/v1/enrollments", {
    onSuccess: ({ count }) => {
      toast(t("assign.done", { count }));
      finish();
    },
  });
  return (
    <FormDialog
      title={t("assign.title")}
      submitLabel={t(chosen.length ? "assign.submit" : "assign.choose", { count: chosen.length })}
      canSubmit={chosen.length > 0 && course_id !== ""}
      write={write}
      onSubmit={() =>
        write.mutate({
          body: { course_id, user_ids: chosen, deadline: deadline || null, change_deadlines },
        })
      }
      onClose={onClose}
      onCancel={finish}
    >
      {!courseId && (
        <Select
          label={t("course")}
          description={courses.data && live.length === 0 ? t("assign.noCourse") : undefined}
          options={live.map(({ id, title }) => ({ value: id, label: title }))}
          value={course_id}
          onChange={(picked) => change({ picked })}
        />
      )}
      <ErrorBanner error={courses.error} />
      <TextField label={t("search")} type="search" value={search} onChange={setSearch} />
      <PeoplePicker
        people={people}
        nobody={t("nobody")}
        chosen={chosen}
        onChange={(chosen) => change({ chosen })}
      />
      <TextField
        label={t("assign.deadline")}
        type="date"
        value={deadline}
        onChange={(deadline) => change({ deadline })}
      />
      {deadline && (
        <Checkbox
          isSelected={change_deadlines}
          onChange={(change_deadlines) => change({ change_deadlines })}
        >
          {t("assign.changeDeadlines")}
        </Checkbox>
      )}
    </FormDialog>
  );
}
