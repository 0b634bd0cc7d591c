import { useMutation } from "@tanstack/react-query";
import { HandHelping } from "lucide-react";
import { $api, api } from "../../api/client";
import { Banner, Button, Column, ErrorBanner, Row } from "../../design";
import { useText } from "./text";

const PRACTICE = "/api/v1/users/me/practice";
const HELP = "/api/v1/nodes/{node_id}/help";

/** Shown on a topic that needs review, and for as long as a request on it is open. */
export function AskForHelp({ nodeId }: { nodeId: string }) {
  const t = useText();
  const stuck = $api.useQuery("get", PRACTICE).data?.items.find((it) => it.node_id === nodeId);
  const asked = !!stuck?.asked_at;
  const toggle = useMutation({
    mutationFn: async () => {
      const params = { path: { node_id: nodeId } };
      await (asked ? api.DELETE(HELP, { params }) : api.POST(HELP, { params }));
    },
  });
  if (!stuck || (stuck.reopened && !asked)) return null;
  const stage = asked ? "asked" : "offer";
  return (
    <>
      <Banner icon={HandHelping} tone={asked ? "success" : "info"} title={t(`${stage}.title`)}>
        {/* Before the explanation, which on a small phone would push it off the screen. */}
        <Column gap={2}>
          <Row>
            <Button size="sm" isPending={toggle.isPending} onPress={() => toggle.mutate()}>
              {t(`${stage}.action`)}
            </Button>
          </Row>
          <p>{t(`${stage}.body`)}</p>
        </Column>
      </Banner>
      <ErrorBanner error={toggle.error} />
    </>
  );
}
