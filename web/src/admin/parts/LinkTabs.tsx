import { ChevronDown } from "lucide-react";
import { Button } from "react-aria-components";
import { Link, useNavigate } from "react-router";
import { useText } from "../text";
import { ActionMenu } from "./ActionMenu";
import styles from "./LinkTabs.module.css";

const MOST_WITHOUT_MENU = 5;

interface Tab {
  to: string;
  label: string;
  isCurrent: boolean;
  /** How many things wait there. The tab's own screen says so in words. */
  waiting?: number;
  /** Where tabs are many, it is under "More" unless it is open. */
  isSeldomUsed?: boolean;
}

/** Tabs that have addresses. They wrap on a phone, where one scrolled out of sight is never found. */
export function LinkTabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  const t = useText();
  const navigate = useNavigate();
  const folded =
    tabs.length > MOST_WITHOUT_MENU ? tabs.filter((tab) => tab.isSeldomUsed && !tab.isCurrent) : [];
  return (
    <nav className={styles.tabs} aria-label={label}>
      {tabs
        .filter((tab) => !folded.includes(tab))
        .map(({ to, label, isCurrent, waiting }) => (
          <Link key={to} to={to} aria-current={isCurrent ? "page" : undefined}>
            {label}
            {!!waiting && <small aria-hidden>{waiting}</small>}
          </Link>
        ))}
      <ActionMenu
        label={t("moreTabs")}
        actions={folded.map(({ to, label }) => ({ label, onAction: () => void navigate(to) }))}
        button={
          <Button>
            {t("moreTabs")}
            <ChevronDown />
          </Button>
        }
      />
    </nav>
  );
}
