import { CheckCheck } from "lucide-react";
import { Fragment, useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Button, BY_CURSOR, Column, ErrorBanner, Muted, Paged, Row, Select } from "../../design";
import { Segment } from "./Segment";
import { useText } from "./text";

type State = Schemas["SegmentRead"]["state"];

const SHOWN = {
  open: ["missing", "faulty", "unread", "doubted", "ready"],
  ready: ["ready"],
  refused: ["faulty", "doubted"],
  missing: ["missing"],
  approved: ["approved"],
} satisfies Record<string, State[]>;
type Filter = keyof typeof SHOWN;

const PAGE = 100;
const MOST_APPROVED_AT_ONCE = 500;

interface Props {
  path: { course_id: string; language: string };
  original: string;
  counts: Record<string, number>;
}

export function Segments({ path, original, counts }: Props) {
  const t = useText();
  const total = (filter: Filter) => SHOWN[filter].reduce((sum, it) => sum + (counts[it] ?? 0), 0);
  const [filter, setFilter] = useState<Filter>(total("open") ? "open" : "approved");
  // An approval would be of the stored words, and not of those in the field.
  const [edited, setEdited] = useState<ReadonlySet<string>>(new Set());
  const segments = $api.useInfiniteQuery(
    "get",
    "/api/v1/courses/{course_id}/languages/{language}/segments",
    { params: { path, query: { state: SHOWN[filter], limit: PAGE } } },
    // Words that a colleague changes must not slip in under a button that approves them.
    { ...BY_CURSOR, refetchOnWindowFocus: false },
  );
  const approve = $api.useMutation(
    "post",
    "/api/v1/courses/{course_id}/languages/{language}/approve",
  );
  const noteEdit = (id: string, isEdited: boolean) =>
    setEdited((was) => new Set([...was].filter((it) => it !== id).concat(isEdited ? id : [])));
  return (
    <>
      <Select
        label={t("filter.label")}
        value={filter}
        options={(Object.keys(SHOWN) as Filter[]).map((value) => ({
          value,
          label: `${t(`filter.${value}`)} (${total(value)})`,
        }))}
        onChange={setFilter}
      />
      <Paged query={segments}>
        {(listed) => {
          const ready = listed
            .filter(({ id, state }) => state === "ready" && !edited.has(id))
            .slice(0, MOST_APPROVED_AT_ONCE)
            .map(({ id, wording }) => ({ id, wording }));
          return (
            <Column gap={2}>
              {listed.length === 0 && <Muted>{t("filter.empty")}</Muted>}
              {listed.map((segment, at) => (
                <Fragment key={segment.id}>
                  {segment.part !== listed[at - 1]?.part && <h3 lang={original}>{segment.part}</h3>}
                  <Segment {...{ path, original, segment }} onEdited={noteEdit} />
                </Fragment>
              ))}
              <ErrorBanner error={approve.error} />
              {ready.length > 0 && (
                <Row>
                  <Button
                    variant="primary"
                    icon={CheckCheck}
                    isPending={approve.isPending}
                    onPress={() => approve.mutate({ params: { path }, body: { segments: ready } })}
                  >
                    {t("approveAll", { count: ready.length })}
                  </Button>
                  <Muted>{t("approving")}</Muted>
                </Row>
              )}
            </Column>
          );
        }}
      </Paged>
    </>
  );
}
