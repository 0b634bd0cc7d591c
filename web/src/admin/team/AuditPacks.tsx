import { useMutation } from "@tanstack/react-query";
import { Download, PackageOpen } from "lucide-react";
import { useState } from "react";
import { $api, api, bodyOf, type Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import {
  Banner,
  Button,
  Card,
  Checkbox,
  ErrorBanner,
  Form,
  Grid,
  Muted,
  ProgressBar,
  QueryView,
  Row,
  TextField,
} from "../../design";
import { useLanguage } from "../../i18n";
import { useFormat } from "../../i18n/format";
import { CheckList, toggled } from "../parts/CheckList";
import { isWholeDay } from "./AsOf";
import { useText } from "./text";

const POLL_MS = 1500;

type AuditPack = Schemas["AuditPack"];
const isOpen = ({ status }: AuditPack) => status === "pending" || status === "running";

export function AuditPacks() {
  const packs = $api.useQuery("get", "/api/v1/audit-packs", undefined, {
    refetchInterval: ({ state }) => (state.data?.items.some(isOpen) ? POLL_MS : false),
  });
  return (
    <>
      <Order />
      <QueryView query={packs}>
        {({ items }) => items.map((pack) => <Ordered key={pack.id} pack={pack} />)}
      </QueryView>
    </>
  );
}

function Order() {
  const t = useText();
  const language = useLanguage();
  const [day, setDay] = useState("");
  const [sites, setSites] = useState<string[]>([]);
  const [courseIds, setCourseIds] = useState<string[]>([]);
  const as_of = isWholeDay(day) ? day : undefined;
  // The sites and courses of that day, which may since have closed.
  const params = { query: { as_of } };
  const totals = $api.useQuery("get", "/api/v1/compliance/totals", { params });
  const matrix = $api.useQuery("get", "/api/v1/compliance/matrix", {
    params: { query: { as_of, limit: 1 } },
  });
  const offered = totals.data?.by_site.flatMap(({ site }) => site ?? []) ?? [];
  const siteChoices = [...new Set([...offered, ...sites])];
  const courses = matrix.data?.courses ?? [];
  const order = $api.useMutation("post", "/api/v1/audit-packs");
  const course_ids = courseIds.filter((id) => courses.some((it) => it.id === id));
  const body = { as_of: day || null, sites, course_ids, language };
  return (
    <Card>
      <Form onSubmit={() => order.mutate({ body })}>
        <p>{t("pack.description")}</p>
        <Row>
          <TextField
            label={t("pack.day")}
            description={t("pack.dayHint")}
            type="date"
            value={day}
            onChange={setDay}
          />
        </Row>
        <Grid>
          {siteChoices.length > 0 && (
            <CheckList label={t("pack.sites")} description={t("pack.everySite")}>
              {siteChoices.map((site) => (
                <Checkbox
                  key={site}
                  isSelected={sites.includes(site)}
                  onChange={(on) => setSites(toggled(sites, [site], on))}
                >
                  {site}
                </Checkbox>
              ))}
            </CheckList>
          )}
          <CheckList label={t("pack.courses")} description={t("pack.everyCourse")}>
            {courses.map(({ id, title }) => (
              <Checkbox
                key={id}
                isSelected={courseIds.includes(id)}
                onChange={(on) => setCourseIds(toggled(courseIds, [id], on))}
              >
                {title}
              </Checkbox>
            ))}
          </CheckList>
        </Grid>
        <ErrorBanner error={order.error ?? totals.error ?? matrix.error} />
        <Row>
          <Button
            type="submit"
            variant="primary"
            icon={PackageOpen}
            isDisabled={!matrix.data}
            isPending={order.isPending}
          >
            {t("pack.make")}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}

function Ordered({ pack }: { pack: AuditPack }) {
  const t = useText();
  const format = useFormat();
  const wording = useServerText();
  const { as_of, sites, course_ids } = pack.order;
  const download = useMutation({
    meta: { keepsScreen: true },
    mutationFn: async () => {
      const params = { path: { pack_id: pack.id } };
      const link = await bodyOf(api.GET("/api/v1/audit-packs/{pack_id}/download", { params }));
      // The bucket sends it as an attachment, so the page stays.
      location.assign(link.url);
    },
  });
  const title = t("pack.title", { date: format.date(as_of) });
  const covers = [
    sites.length ? format.list(sites) : t("pack.allSites"),
    course_ids.length ? t("pack.someCourses", { count: course_ids.length }) : t("pack.allCourses"),
    t("pack.asked", { date: format.dateTime(pack.created_at) }),
  ];
  const { done, total } = pack.progress;
  return (
    <Card role="group" aria-label={title}>
      <h2>{title}</h2>
      <Muted>{covers.join(" · ")}</Muted>
      {isOpen(pack) && (
        <ProgressBar label={t("pack.making")} value={total ? done : undefined} max={total} />
      )}
      {pack.error_code && (
        <Banner tone="danger">
          {wording({ code: pack.error_code, message: pack.error_message ?? "" })}
        </Banner>
      )}
      <ErrorBanner error={download.error} />
      {pack.status === "completed" && (
        <Row>
          <Button icon={Download} isPending={download.isPending} onPress={() => download.mutate()}>
            {t("pack.download")}
          </Button>
        </Row>
      )}
    </Card>
  );
}
