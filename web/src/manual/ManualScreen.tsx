import { useLocation, useNavigate, useParams } from "react-router";
import { Banner, Page, PageHeader, QueryView } from "../design";
import { isAuthor, useMe } from "../session";
import { useContents } from "./contents";
import { ManualText } from "./ManualText";
import { useText } from "./text";

/** What a lesson's link brings along. */
interface Arrival {
  section?: string;
  lesson?: string;
}

export function ManualScreen() {
  const t = useText();
  const { documentId = "" } = useParams();
  const { section, lesson } = (useLocation().state ?? {}) as Arrival;
  const navigate = useNavigate();
  const corrects = isAuthor(useMe());
  const query = useContents(documentId);
  return (
    <Page>
      <PageHeader
        title={query.data?.filename ?? t("title")}
        back={lesson ? { to: lesson, label: t("toLesson") } : undefined}
      />
      <QueryView query={query}>
        {(contents) => (
          <>
            {corrects && contents.corrected && <Banner role="note">{t("copy")}</Banner>}
            <ManualText
              key={documentId}
              documentId={documentId}
              contents={contents}
              startAt={section}
              onCorrected={corrects ? ({ id }) => void navigate(`/manuals/${id}`) : undefined}
            />
          </>
        )}
      </QueryView>
    </Page>
  );
}
