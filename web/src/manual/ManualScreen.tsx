import { useLocation, useNavigate, useParams } from "react-router";
import { Banner, Page, PageHeader, QueryView } from "../design";
import { isAuthor, useMe } from "../session";
import { useContents } from "./contents";
import { type Cited, ManualText } from "./ManualText";
import { useText } from "./text";

/** What a lesson's or an answer's link brings along. */
interface Arrival {
  section?: string;
  lesson?: string;
  passage?: Cited;
  /** The screen that has the answer. */
  from?: string;
}

export function ManualScreen() {
  const t = useText();
  const { documentId = "" } = useParams();
  const { section, lesson, passage, from } = (useLocation().state ?? {}) as Arrival;
  const back = lesson ?? from;
  const navigate = useNavigate();
  const corrects = isAuthor(useMe());
  const query = useContents(documentId);
  return (
    <Page>
      <PageHeader
        title={query.data?.filename ?? t("title")}
        back={back ? { to: back, label: t(lesson ? "toLesson" : "back") } : undefined}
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
              cited={passage}
              onCorrected={corrects ? ({ id }) => void navigate(`/manuals/${id}`) : undefined}
            />
          </>
        )}
      </QueryView>
    </Page>
  );
}
