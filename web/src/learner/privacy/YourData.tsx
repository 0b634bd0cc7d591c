import { useMutation } from "@tanstack/react-query";
import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, queryClient } from "../../api/client";
import { Button, Card, Column, Confirm, ErrorBanner, Row, toast } from "../../design";
import { useMe } from "../../session";
import { discardDrafts } from "../../session/useDraft";
import { downloadOwnData } from "./download";
import { useText } from "./text";

export function YourData() {
  const t = useText();
  const me = useMe();
  const [confirming, confirm] = useState(false);
  const copy = useMutation({ mutationFn: downloadOwnData });
  const erase = $api.useMutation("delete", "/api/v1/users/me/learner-profile", {
    onSuccess: async () => {
      discardDrafts(me.id);
      // A reset, unlike a refetch, also mounts the page's forms again without what they held.
      await queryClient.resetQueries({ queryKey: ["get"] });
      confirm(false);
      toast(t("erase.done"));
    },
  });
  return (
    <Card>
      <h2>{t("title")}</h2>
      <p>{t("who")}</p>
      <ErrorBanner error={copy.error} />
      <Row>
        <Button icon={Download} isPending={copy.isPending} onPress={() => copy.mutate()}>
          {t("download")}
        </Button>
        <Button icon={Trash2} onPress={() => confirm(true)}>
          {t("erase.action")}
        </Button>
      </Row>
      <Confirm
        danger
        isOpen={confirming}
        title={t("erase.title")}
        confirmLabel={t("erase.confirm")}
        isPending={erase.isPending}
        error={erase.error}
        onConfirm={() => erase.mutate({})}
        onClose={() => confirm(false)}
      >
        <Column gap={3}>
          <p>{t("erase.goes")}</p>
          <p>{t("erase.stays")}</p>
        </Column>
      </Confirm>
    </Card>
  );
}
