import { Award } from "lucide-react";
import { Link } from "react-router";
import { $api } from "../../api/client";
import { OwnCertificates } from "../OwnCertificates";
import { Badge, Card, Column, Fold } from "../../design";
import { EnrollmentBadge } from "../EnrollmentBadge";
import { useText } from "../text";
import type { Entry } from "./agenda";
import styles from "./home.module.css";

const MOST_SKILLS_UNFOLDED = 4;

export function Completed({ entries }: { entries: Entry[] }) {
  const t = useText();
  if (entries.length === 0) return <OwnCertificates />;
  return (
    <Column gap={3}>
      <h2>{t("home.completed")}</h2>
      <Card>
        <ul className={styles.rows}>
          {entries.map(({ enrollment }) => (
            <li key={enrollment.id}>
              <strong className={styles.title} lang={enrollment.course_language}>
                <Link to={enrollment.record_id ? "/records" : `/learn/${enrollment.course_id}`}>
                  {enrollment.course_title}
                </Link>
              </strong>
              <EnrollmentBadge enrollment={enrollment} />
            </li>
          ))}
        </ul>
        <OwnCertificates />
      </Card>
    </Column>
  );
}

export function Skills() {
  const t = useText();
  const skills = $api.useQuery("get", "/api/v1/skills").data?.items ?? [];
  if (skills.length === 0) return null;
  const list = (
    <ul className={styles.rows}>
      {skills.map(({ skill_id, name, level }) => (
        <li key={skill_id}>
          {name}
          <Badge icon={Award} tone={level === "high" ? "success" : "neutral"}>
            {t(`skills.${level}`)}
          </Badge>
        </li>
      ))}
    </ul>
  );
  return (
    <Column gap={3}>
      <h2>{t("skills.title")}</h2>
      <Card>
        {skills.length > MOST_SKILLS_UNFOLDED ? (
          <Fold title={t("skills.all", { total: skills.length })}>{list}</Fold>
        ) : (
          list
        )}
      </Card>
    </Column>
  );
}
