import { $api, type Schemas } from "../../api/client";
import { Column, Confirm, Muted, toast } from "../../design";
import { useText } from "./text";

interface Props {
  enrollment: Schemas["Enrollment"];
  onClose: () => void;
}

export function WithdrawDialog({ enrollment, onClose }: Props) {
  const t = useText();
  const about = { name: enrollment.user_name, course: enrollment.course_title };
  const write = $api.useMutation("post", "/api/v1/enrollments/{enrollment_id}/withdraw");
  const withdraw = () =>
    write.mutate(
      { params: { path: { enrollment_id: enrollment.id } } },
      {
        onSuccess: ({ excused }) => {
          toast(t(excused ? "withdraw.excused" : "withdraw.done", about));
          onClose();
        },
      },
    );
  return (
    <Confirm
      danger
      isOpen
      title={t("withdraw.action", about)}
      confirmLabel={t("withdraw.confirm")}
      isPending={write.isPending}
      error={write.error}
      onConfirm={withdraw}
      onClose={onClose}
    >
      <Column gap={2}>
        <p>{t("withdraw.body")}</p>
        <Muted>{t("withdraw.undo")}</Muted>
      </Column>
    </Confirm>
  );
}
