import { Globe, Plus, X } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import {
  Banner,
  Button,
  Card,
  ErrorBanner,
  Form,
  FormDialog,
  IconButton,
  QueryView,
  Row,
  Select,
} from "../../design";
import { ownTimeZone, TimeZoneField, zoneName } from "../../shell/TimeZoneField";
import { named } from "../parts/FilterBar";
import { Records } from "../parts/Records";
import { ORGANIZATION, useSaveZones } from "./organization";
import { useText } from "./text";

type Zones = Schemas["OrganizationSettings"];

export function TimeZones() {
  const t = useText();
  return (
    <Card>
      <h2>{t("zones.title")}</h2>
      <QueryView query={$api.useQuery("get", ORGANIZATION)}>
        {(zones) => (
          <>
            <OrganizationZone {...zones} />
            <SiteZones {...zones} />
          </>
        )}
      </QueryView>
    </Card>
  );
}

function OrganizationZone({ time_zone: saved }: Zones) {
  const t = useText();
  const [picked, pick] = useState<string>();
  const save = useSaveZones(() => pick(undefined));
  const time_zone = picked ?? saved ?? ownTimeZone();
  return (
    <Form onSubmit={() => save.mutate({ body: { time_zone } })}>
      {saved === null && (
        <Banner role="note" tone="warn" icon={Globe}>
          {t("zones.unchosen")} {t("zones.proposed")}
        </Banner>
      )}
      <TimeZoneField
        label={t("zones.organization")}
        description={t("zones.purpose")}
        value={time_zone}
        onChange={pick}
      />
      <ErrorBanner error={save.error} />
      {time_zone !== saved && (
        <Row>
          <Button type="submit" variant="primary" isPending={save.isPending}>
            {t("zones.save")}
          </Button>
        </Row>
      )}
    </Form>
  );
}

function SiteZones({ time_zone, sites }: Zones) {
  const t = useText();
  const [adding, add] = useState(false);
  const clear = useSaveZones();
  const known = $api.useQuery("get", "/api/v1/people/facets").data?.sites ?? [];
  return (
    <>
      {sites.length > 0 && (
        <Records
          label={t("zones.sites")}
          items={sites}
          keyOf={({ site }) => site}
          fields={[
            { label: t("zones.site"), cell: ({ site }) => site },
            { label: t("zones.zone"), cell: ({ time_zone }) => zoneName(time_zone) },
          ]}
          actions={({ site }) => (
            <IconButton
              icon={X}
              size="sm"
              label={t("zones.clear", { site })}
              onPress={() => clear.mutate({ body: { sites: [{ site, time_zone: null }] } })}
            />
          )}
        />
      )}
      <ErrorBanner error={clear.error} />
      {known.length > 0 && (
        <Row>
          <Button icon={Plus} onPress={() => add(true)}>
            {t("zones.add")}
          </Button>
        </Row>
      )}
      {adding && (
        <SiteDialog sites={known} usual={time_zone ?? ownTimeZone()} onClose={() => add(false)} />
      )}
    </>
  );
}

function SiteDialog(props: { sites: Schemas["Facet"][]; usual: string; onClose: () => void }) {
  const t = useText();
  const [site, setSite] = useState(props.sites[0]?.name ?? "");
  const [time_zone, setZone] = useState(props.usual);
  const save = useSaveZones(props.onClose);
  return (
    <FormDialog
      title={t("zones.add")}
      write={save}
      onSubmit={() => save.mutate({ body: { sites: [{ site, time_zone }] } })}
      onClose={props.onClose}
    >
      <Select
        label={t("zones.site")}
        options={props.sites.map(named)}
        value={site}
        onChange={setSite}
      />
      <TimeZoneField label={t("zones.zone")} value={time_zone} onChange={setZone} />
    </FormDialog>
  );
}
