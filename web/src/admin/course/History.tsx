import { $api, type Schemas } from "../../api/client";
import { BY_CURSOR, Muted, Paged } from "../../design";
import type { TextKey } from "../../i18n";
import { useFormat } from "../../i18n/format";
import { useLanguageName } from "../../i18n/languages";
import styles from "./course.module.css";
import type en from "./locales/en.json";
import { paramsOf, type Schema } from "./schema";
import { useText } from "./text";

type Action = TextKey<(typeof en)["audit"]>;
type Titled = { title: string }[];
interface Detail {
  diff?: Record<string, Titled>;
  count?: number;
  months?: number | null;
  lessons?: number;
  reason?: string;
  language?: string;
}
const CHANGES = ["added", "edited", "removed"] as const;

export function History({ schema }: { schema: Schema }) {
  const t = useText();
  const log = $api.useInfiniteQuery(
    "get",
    "/api/v1/courses/{course_id}/audit",
    { params: paramsOf(schema) },
    BY_CURSOR,
  );
  return (
    <Paged query={log}>
      {(entries) => (
        <ol className={styles.history} aria-label={t("tabs.history")}>
          {entries.map((entry) => (
            <Deed key={entry.id} entry={entry} />
          ))}
        </ol>
      )}
    </Paged>
  );
}

function Deed({ entry }: { entry: Schemas["AuditEntry"] }) {
  const t = useText();
  const format = useFormat();
  const nameOf = useLanguageName();
  const { diff, months, ...detail } = entry.detail as Detail;
  const name = entry.actor_name ?? t("history.erased");
  return (
    <li>
      <p>
        {t(`audit.${entry.action as Action}`, {
          ...detail,
          count: detail.count ?? months ?? detail.lessons ?? 0,
          language: detail.language ? nameOf(detail.language) : "",
          person: entry.person_name ?? t("history.erased"),
        })}
      </p>
      {CHANGES.map(
        (change) =>
          !!diff?.[change]?.length && (
            <Muted key={change}>
              {t(`history.${change}`, { titles: format.list(diff[change].map((it) => it.title)) })}
            </Muted>
          ),
      )}
      <Muted>
        {entry.token_name ? t("history.byToken", { name, token: entry.token_name }) : name} ·{" "}
        {format.dateTime(entry.created_at)}
      </Muted>
    </li>
  );
}
