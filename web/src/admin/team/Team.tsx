import { KeyRound } from "lucide-react";
import { matchPath, Outlet, useLocation } from "react-router";
import { LinkButton, Page, PageHeader } from "../../design";
import { useIsReadOnly, useMe } from "../../session";
import { mayVisit } from "../../shell/places";
import { LinkTabs } from "../parts/LinkTabs";
import { HelpRequests } from "../people/HelpRequests";
import { TEAM_TABS } from "../routes";
import { useText } from "./text";

export function Team() {
  const t = useText();
  const { pathname } = useLocation();
  const me = useMe();
  const isReadOnly = useIsReadOnly();
  return (
    <Page width="wide">
      <PageHeader
        title={t("title")}
        description={t("description")}
        actions={
          !isReadOnly && (
            <LinkButton to="/team/codes" size="sm" icon={KeyRound}>
              {t("codesLink")}
            </LinkButton>
          )
        }
      />
      {!isReadOnly && <HelpRequests />}
      <LinkTabs
        label={t("tabs.label")}
        tabs={TEAM_TABS.filter(({ path }) => mayVisit(me, path)).map(({ id, path }) => ({
          to: path,
          label: t(`tabs.${id}`),
          isCurrent: !!matchPath(path, pathname),
        }))}
      />
      <Outlet />
    </Page>
  );
}
