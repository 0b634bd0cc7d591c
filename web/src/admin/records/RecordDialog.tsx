import { useState } from "react";
import { $api } from "../../api/client";
import { ErrorBanner, FormDialog, Muted, Select, TextField, toast } from "../../design";
import { useMe } from "../../session";
import { useDraft } from "../../session/useDraft";
import { PeoplePicker } from "../people/PeoplePicker";
import { usePeople } from "../people/usePeople";
import { bodyFrom, type Particulars, ParticularsFields, useAttach } from "./ParticularsFields";
import { useText } from "./text";
import { useRecordable } from "./useRecordable";

const MOST_PEOPLE = 1000;

interface Props {
  userId?: string;
  courseId?: string;
  onClose: () => void;
}

/** For one person, or for everyone who was at a session. */
export function RecordDialog({ userId, courseId, onClose }: Props) {
  const t = useText();
  const courses = useRecordable();
  const [draft, setDraft, discard] = useDraft<
    Particulars & { course_id: string; user_ids: string[] }
  >(`record.${userId}.${courseId}`, {
    course_id: courseId ?? "",
    user_ids: userId ? [userId] : [],
    completed_on: "",
    expires_on: "",
    provider: "",
    attachment: null,
  });
  const { course_id, user_ids } = draft;
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const attach = useAttach((attachment) => change({ attachment }));
  const finish = () => (discard(), onClose());
  const write = $api.useMutation("post", "/api/v1/records/roster", {
    onSuccess: (_, { body }) => {
      toast(t("form.done", { count: body.user_ids.length }));
      finish();
    },
  });
  return (
    <FormDialog
      title={t("form.title")}
      submitLabel={t(user_ids.length ? "form.submit" : "form.choose", { count: user_ids.length })}
      canSubmit={user_ids.length > 0 && course_id !== "" && !attach.isPending}
      write={write}
      onSubmit={() => write.mutate({ body: { course_id, user_ids, ...bodyFrom(draft) } })}
      onClose={onClose}
      onCancel={finish}
    >
      <Muted>{t("form.description")}</Muted>
      {!courseId && (
        <Select
          label={t("course")}
          options={[{ value: "", label: t("form.whichCourse") }, ...courses.options]}
          value={course_id}
          onChange={(course_id) => change({ course_id })}
        />
      )}
      <ErrorBanner error={courses.error} />
      <ParticularsFields value={draft} attach={attach} onChange={change} />
      {!userId && <Attendees chosen={user_ids} onChange={(user_ids) => change({ user_ids })} />}
    </FormDialog>
  );
}

function Attendees(props: { chosen: string[]; onChange: (chosen: string[]) => void }) {
  const t = useText();
  const me = useMe();
  const [search, setSearch] = useState("");
  return (
    <>
      <TextField label={t("form.search")} type="search" value={search} onChange={setSearch} />
      <PeoplePicker
        people={usePeople({ search, status: "active" })}
        isOffered={({ id }) => id !== me.id}
        nobody={t("form.nobody")}
        most={MOST_PEOPLE}
        {...props}
      />
    </>
  );
}
