import { GraduationCap, MessageCircleQuestion } from "lucide-react";
import { $api } from "../../api/client";
import { useOwnCertificates } from "../../certificates/certificate";
import { Banner, EmptyState, LinkButton, Page, PageHeader, QueryView } from "../../design";
import { useMe } from "../../session";
import { useLanguageNote } from "../../shell/useLanguageNote";
import { useMyEnrollments } from "../course";
import { ToPractise } from "../support/ToPractise";
import { useText } from "../text";
import { WithdrawnLessons } from "../withdrawn/WithdrawnLessons";
import { Completed, Skills } from "./Achievements";
import { agenda } from "./agenda";
import { CourseCard } from "./CourseCard";
import { Invitation } from "./Invitation";
import { News } from "./News";
import { RefreshersCard } from "./RefreshersCard";

export function Home() {
  const t = useText();
  const enrollments = useMyEnrollments();
  const certificates = useOwnCertificates();
  const paths = $api.useQuery("get", "/api/v1/users/me/paths");
  return (
    <Page>
      <PageHeader
        title={t("home.title")}
        description={useLanguageNote(useMe().language)}
        actions={
          !!enrollments.data?.items.length && (
            <LinkButton to="/ask" size="sm" icon={MessageCircleQuestion}>
              {t("home.ask")}
            </LinkButton>
          )
        }
      />
      <News />
      <WithdrawnLessons />
      <QueryView query={enrollments}>
        {(enrolled) => (
          <QueryView query={certificates}>
            {(earned) => (
              <QueryView query={paths}>
                {({ items }) => <Agenda {...agenda(enrolled.items, earned.items, items)} />}
              </QueryView>
            )}
          </QueryView>
        )}
      </QueryView>
    </Page>
  );
}

/** One thing to do leads, and has the screen's only filled button. */
function Agenda({ owed: [first, ...later], completed }: ReturnType<typeof agenda>) {
  const t = useText();
  return (
    <>
      {first ? (
        <CourseCard key={first.enrollment.id} {...first} first />
      ) : completed.length > 0 ? (
        <Banner tone="success" role="note" title={t("home.upToDate")} />
      ) : (
        <EmptyState icon={GraduationCap} title={t("home.empty.title")}>
          {t("home.empty.body")}
        </EmptyState>
      )}
      {(first || completed.length === 0) && <Invitation />}
      {later.map((entry) => (
        <CourseCard key={entry.enrollment.id} {...entry} first={false} />
      ))}
      <RefreshersCard leads={!first} />
      <ToPractise />
      <Completed entries={completed} />
      <Skills />
    </>
  );
}
