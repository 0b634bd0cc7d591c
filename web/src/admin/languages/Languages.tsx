import { Languages as LanguagesIcon, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { $api, refresh, type Schemas } from "../../api/client";
import { Button, EmptyState, FormDialog, Muted, QueryView, Row, Select } from "../../design";
import { useLanguageName, useLanguageOptions } from "../../i18n/languages";
import { usePower } from "../../session";
import { isWorking, LanguageCard } from "./LanguageCard";
import { Segments } from "./Segments";
import { useText } from "./text";
import { Unserved } from "./Unserved";

const POLL_MS = 1500;

/** A course's other languages, and one of them side by side with the original. */
export function Languages({ courseId: course_id }: { courseId: string }) {
  const t = useText();
  const nameOf = useLanguageName();
  const [search, setSearch] = useSearchParams();
  const [adding, setAdding] = useState(false);
  const isAuthor = usePower(course_id) !== "reviewer";
  const query = $api.useQuery(
    "get",
    "/api/v1/courses/{course_id}/languages",
    { params: { path: { course_id } } },
    { refetchInterval: ({ state }) => (state.data?.languages.some(isWorking) ? POLL_MS : false) },
  );
  const working = query.data?.languages.some(isWorking);
  // The list of texts follows once a job has ended.
  useEffect(() => (working ? () => void refresh() : undefined), [working]);
  return (
    <QueryView query={query}>
      {(overview) => {
        const { languages, original } = overview;
        const open = languages.find((it) => it.language === search.get("language")) ?? languages[0];
        return (
          <>
            <Row>
              {isAuthor && (
                <Button
                  variant={open ? "secondary" : "primary"}
                  icon={Plus}
                  onPress={() => setAdding(true)}
                >
                  {t("add.action")}
                </Button>
              )}
              <Muted>{t("writtenIn", { language: nameOf(original) })}</Muted>
            </Row>
            <Unserved courseId={course_id} overview={overview} />
            {languages.length > 1 && open && (
              <Select
                label={t("language")}
                value={open.language}
                options={languages.map(({ language }) => ({
                  value: language,
                  label: nameOf(language),
                }))}
                onChange={(language) => setSearch({ language })}
              />
            )}
            {open ? (
              <>
                <LanguageCard
                  key={open.language}
                  courseId={course_id}
                  language={open}
                  hasModel={overview.has_model}
                  isAuthor={isAuthor}
                />
                <Segments
                  key={`texts.${open.language}`}
                  path={{ course_id, language: open.language }}
                  original={original}
                  counts={open.counts}
                />
              </>
            ) : (
              <EmptyState icon={LanguagesIcon} title={t("none")} />
            )}
            {adding && (
              <Add
                courseId={course_id}
                overview={overview}
                onAdded={(language) => setSearch({ language })}
                onClose={() => setAdding(false)}
              />
            )}
          </>
        );
      }}
    </QueryView>
  );
}

interface AddProps {
  courseId: string;
  overview: Schemas["CourseLanguages"];
  onAdded: (language: string) => void;
  onClose: () => void;
}

function Add({ courseId: course_id, overview, onAdded, onClose }: AddProps) {
  const t = useText();
  const needed = overview.unserved.find(({ partly }) => !partly)?.language;
  const taken = [overview.original, ...overview.languages.map((it) => it.language)];
  const options = useLanguageOptions(needed).filter(({ value }) => !taken.includes(value));
  const [language, setLanguage] = useState(needed ?? options[0]?.value ?? "");
  const add = $api.useMutation("put", "/api/v1/courses/{course_id}/languages/{language}", {
    onSuccess: () => {
      onAdded(language);
      onClose();
    },
  });
  return (
    <FormDialog
      title={t("add.action")}
      submitLabel={t("add.confirm")}
      write={add}
      onSubmit={() => add.mutate({ params: { path: { course_id, language } } })}
      onClose={onClose}
    >
      <Select label={t("language")} options={options} value={language} onChange={setLanguage} />
      <Muted>{t("add.how")}</Muted>
    </FormDialog>
  );
}
