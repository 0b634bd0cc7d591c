import { Page, PageHeader } from "../../design";
import { useText } from "./text";
import { Tokens } from "./Tokens";
import { Webhooks } from "./Webhooks";

export function Integrations() {
  const t = useText();
  return (
    <Page width="wide">
      <PageHeader title={t("title")} back={{ to: "/admin/settings", label: t("back") }} />
      <Tokens />
      <Webhooks />
    </Page>
  );
}
