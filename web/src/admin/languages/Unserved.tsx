import { $api, type Schemas } from "../../api/client";
import { Banner, BY_CURSOR, Fold, Muted, Paged } from "../../design";
import { useLanguageName } from "../../i18n/languages";
import { usePower } from "../../session";
import { useText } from "./text";

/** Those enrolled who cannot take the whole course in their own language. */
export function Unserved(props: { courseId: string; overview: Schemas["CourseLanguages"] }) {
  const t = useText();
  const nameOf = useLanguageName();
  const isAdmin = usePower(props.courseId) === "admin";
  const { unserved, language_unknown } = props.overview;
  return (
    <>
      {unserved.length > 0 && (
        <Banner tone="warn" role="note" title={t("unserved.title")}>
          {unserved.map(({ language, people, partly }) => (
            <p key={language}>
              {t(partly ? "unserved.partly" : "unserved.none", {
                count: people,
                language: nameOf(language),
              })}
            </p>
          ))}
          {isAdmin && (
            <Fold title={t("unserved.who")}>
              <People courseId={props.courseId} />
            </Fold>
          )}
        </Banner>
      )}
      {language_unknown > 0 && <Muted>{t("unserved.unknown", { count: language_unknown })}</Muted>}
    </>
  );
}

function People({ courseId: course_id }: { courseId: string }) {
  const nameOf = useLanguageName();
  const people = $api.useInfiniteQuery(
    "get",
    "/api/v1/courses/{course_id}/unserved",
    { params: { path: { course_id } } },
    BY_CURSOR,
  );
  return (
    <Paged query={people}>
      {(listed) => (
        <ul>
          {listed.map(({ id, full_name, language }) => (
            <li key={id}>
              <bdi>{full_name}</bdi> · {nameOf(language)}
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
