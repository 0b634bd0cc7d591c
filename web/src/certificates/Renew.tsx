import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { $api } from "../api/client";
import { Button, Confirm, LinkButton, toast } from "../design";
import { useMe } from "../session";
import { type Certificate, paramsOf } from "./certificate";
import { useText } from "./text";

/** The holder starts their renewal and goes on to the course. A manager asks for one. */
export function Renew({ certificate }: { certificate: Certificate }) {
  const t = useText();
  const navigate = useNavigate();
  const [asking, ask] = useState(false);
  const who = useMe().id === certificate.user_id ? "own" : "other";
  const course = `/learn/${certificate.course_id}`;
  const renew = $api.useMutation("post", "/api/v1/certificates/{certificate_id}/renew", {
    onSuccess: async () => {
      ask(false);
      if (who === "own") await navigate(course);
      else toast(t("renew.asked"));
    },
  });
  if (!certificate.can_renew) {
    const owed = certificate.renewing || certificate.status === "retraining_owed";
    return who === "own" && owed && <LinkButton to={course}>{t("toCourse")}</LinkButton>;
  }
  return (
    <>
      <Button
        variant={who === "own" ? "primary" : "secondary"}
        icon={RefreshCw}
        onPress={() => ask(true)}
      >
        {t(`renew.${who}.action`)}
      </Button>
      <Confirm
        isOpen={asking}
        title={t(`renew.${who}.title`)}
        confirmLabel={t(`renew.${who}.confirm`)}
        isPending={renew.isPending}
        error={renew.error}
        onConfirm={() => renew.mutate({ params: paramsOf(certificate) })}
        onClose={() => ask(false)}
      >
        {t(`renew.${who}.body`, { name: certificate.holder_name })}
      </Confirm>
    </>
  );
}
