import { Page, PageHeader } from "../design";
import { useText as useLearnerText } from "../learner/text";
import { Conversation } from "./Conversation";
import { useText } from "./text";

export function AskScreen() {
  const t = useText();
  const shared = useLearnerText();
  return (
    <Page>
      <PageHeader title={t("ask")} back={{ to: "/", label: shared("home.title") }} />
      <Conversation />
    </Page>
  );
}
