import { Globe } from "lucide-react";
import { $api } from "../../api/client";
import { Banner, Button, ErrorBanner, LinkButton, Row } from "../../design";
import { ownTimeZone, zoneName } from "../../shell/TimeZoneField";
import { ORGANIZATION, useSaveZones } from "./organization";
import { useText } from "./text";

/** Shown until the organisation has a time zone. */
export function TimeZoneNudge() {
  const t = useText();
  const { data } = $api.useQuery("get", ORGANIZATION);
  const save = useSaveZones();
  if (data?.time_zone !== null) return null;
  const time_zone = ownTimeZone();
  return (
    <>
      <Banner
        role="note"
        tone="warn"
        icon={Globe}
        title={t("zones.nudge")}
        action={
          <Row gap={2}>
            <Button
              size="sm"
              isPending={save.isPending}
              onPress={() => save.mutate({ body: { time_zone } })}
            >
              {t("zones.useOwn", { zone: zoneName(time_zone) })}
            </Button>
            <LinkButton size="sm" to="/admin/settings">
              {t("zones.another")}
            </LinkButton>
          </Row>
        }
      >
        {t("zones.unchosen")}
      </Banner>
      <ErrorBanner error={save.error} />
    </>
  );
}
