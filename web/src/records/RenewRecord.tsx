import { RefreshCw } from "lucide-react";
import { useNavigate } from "react-router";
import { $api, type Schemas } from "../api/client";
import { useServerText } from "../api/text";
import { Button, toast } from "../design";
import { useMe } from "../session";
import { useText } from "./text";

/** Reopens a course that was completed elsewhere, so that it can be taken here. */
export function RenewRecord({ enrollment }: { enrollment?: Schemas["Enrollment"] }) {
  const t = useText();
  const navigate = useNavigate();
  const wording = useServerText();
  const own = useMe().id === enrollment?.user_id;
  const renew = $api.useMutation("post", "/api/v1/records/{record_id}/renew");
  if (!enrollment?.record_id || !enrollment.course_open || !enrollment.completed_at) return null;
  if (own ? !enrollment.standing?.owed : enrollment.person_left) return null;
  const params = { path: { record_id: enrollment.record_id } };
  // Success takes this button off the screen, and a mutation's own callbacks with it.
  const begin = () =>
    renew.mutateAsync({ params }).then(
      () => (own ? navigate(`/learn/${enrollment.course_id}`) : toast(t("renew.asked"))),
      (error) => toast(wording(error), "danger"),
    );
  return (
    <Button
      variant={own ? "primary" : "secondary"}
      size="sm"
      icon={RefreshCw}
      isPending={renew.isPending}
      onPress={() => void begin()}
    >
      {t(own ? "renew.own" : "renew.other")}
    </Button>
  );
}
