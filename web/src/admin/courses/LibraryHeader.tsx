import { Plus } from "lucide-react";
import { LinkButton, PageHeader } from "../../design";
import { useMe } from "../../session";
import { LinkTabs } from "../parts/LinkTabs";
import { useText } from "./text";

const TABS = {
  current: "/admin/courses",
  archived: "/admin/courses?archived",
  manuals: "/admin/manuals",
};
type Tab = keyof typeof TABS;

/** The top of the lists of courses and of manuals. */
export function LibraryHeader({ tab }: { tab: Tab }) {
  const t = useText();
  if (useMe().role !== "admin") return <PageHeader title={t("title")} />;
  return (
    <>
      <PageHeader
        title={t(tab === "manuals" ? "tabs.manuals" : "title")}
        actions={
          <LinkButton to="/admin/courses/new" variant="primary" icon={Plus}>
            {t("new.title")}
          </LinkButton>
        }
      />
      <LinkTabs
        label={t("tabs.label")}
        tabs={(Object.keys(TABS) as Tab[]).map((name) => ({
          to: TABS[name],
          label: t(`tabs.${name}`),
          isCurrent: name === tab,
        }))}
      />
    </>
  );
}
