import { ArrowRight } from "lucide-react";
import { useId } from "react";
import { $api } from "../../api/client";
import { Card, LinkButton, Muted } from "../../design";
import { useText } from "../text";
import styles from "./home.module.css";

/** It `leads` when no course is owed, and then has the screen's filled button. */
export function RefreshersCard({ leads }: { leads: boolean }) {
  const t = useText();
  const heading = useId();
  const day = $api.useQuery("get", "/api/v1/users/me/refreshers").data;
  if (!day?.waiting) return null;
  return (
    <Card role="region" aria-labelledby={heading}>
      <div className={styles.next}>
        <div>
          <h2 id={heading}>{t("refreshers.title")}</h2>
          <Muted>{t("refreshers.waiting", { count: day.waiting })}</Muted>
        </div>
        <LinkButton to="/refreshers" variant={leads ? "primary" : "secondary"} icon={ArrowRight}>
          {t("refreshers.start")}
        </LinkButton>
      </div>
    </Card>
  );
}
