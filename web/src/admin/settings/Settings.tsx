import { useParams } from "react-router";
import { Page, PageHeader } from "../../design";
import { Tokens } from "../integrations/Tokens";
import { Webhooks } from "../integrations/Webhooks";
import { ExerciseSettings } from "../marking/ExerciseSettings";
import { LinkTabs } from "../parts/LinkTabs";
import { SingleSignOn } from "../sso/SingleSignOn";
import { AiSettings } from "./AiSettings";
import { CompanyLogo } from "./CompanyLogo";
import { Refreshers } from "./Refreshers";
import { useText } from "./text";
import { TimeZones } from "./TimeZones";

/** Each tab's cards, by the last part of its address. */
const TABS = {
  organization: [TimeZones, CompanyLogo],
  learning: [Refreshers, ExerciseSettings],
  ai: [AiSettings],
  sso: [SingleSignOn],
  integrations: [Tokens, Webhooks],
};
const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function Settings() {
  const t = useText();
  const { tab } = useParams();
  const current = NAMES.find((name) => name === tab) ?? "organization";
  return (
    <Page width="wide">
      <PageHeader title={t("title")} />
      <LinkTabs
        label={t("tabs.label")}
        tabs={NAMES.map((name) => ({
          to: `/admin/settings/${name}`,
          label: t(`tabs.${name}`),
          isCurrent: name === current,
        }))}
      />
      {TABS[current].map((Section, place) => (
        <Section key={place} />
      ))}
    </Page>
  );
}
