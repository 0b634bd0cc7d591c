import { Printer } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Banner, Button, ErrorBanner, Page, PageHeader, Row } from "../../design";
import { appLanguage, i18n, useLanguage, useLocale } from "../../i18n";
import { formatsFor } from "../../i18n/format";
import { useMe } from "../../session";
import styles from "./people.module.css";
import { PeopleFilters } from "./PeopleFilters";
import { PeoplePicker } from "./PeoplePicker";
import { useText } from "./text";
import { type Filter, usePeople } from "./usePeople";

const MOST_CODES = 500;

export function Codes() {
  const t = useText();
  const me = useMe();
  const [filter, setFilter] = useState<Filter>({ search: "", status: "no_password" });
  const [chosen, choose] = useState<string[]>([]);
  const people = usePeople(filter, MOST_CODES);
  const issue = $api.useMutation("post", "/api/v1/people/codes", { gcTime: 0 });
  const allowed = (person: Schemas["StaffMember"]) =>
    person.id !== me.id && (me.role === "admin" || person.role === "employee");
  const header = (
    <PageHeader
      title={t("slips.title")}
      description={t("slips.description")}
      back={{ to: "/team", label: t("team.title") }}
    />
  );
  if (issue.data) {
    return (
      <Page width="wide">
        {header}
        <Banner tone="warn">{t("slips.once")}</Banner>
        <Row>
          <Button variant="primary" icon={Printer} onPress={() => print()}>
            {t("slips.print")}
          </Button>
          <Button onPress={issue.reset}>{t("slips.done")}</Button>
        </Row>
        <div className={styles.slips}>
          {issue.data.items.map((slip) => (
            <Slip key={slip.user_id} slip={slip} />
          ))}
        </div>
      </Page>
    );
  }
  return (
    <Page width="wide">
      {header}
      <PeopleFilters filter={filter} statuses={["no_password", "active"]} onChange={setFilter} />
      <PeoplePicker
        people={people}
        isOffered={allowed}
        nobody={t("slips.nobody")}
        most={MOST_CODES}
        chosen={chosen}
        onChange={choose}
      />
      <ErrorBanner error={issue.error} />
      <Row>
        <Button
          variant="primary"
          isDisabled={chosen.length === 0}
          isPending={issue.isPending}
          onPress={() =>
            issue.mutate({ body: { user_ids: chosen } }, { onSuccess: () => choose([]) })
          }
        >
          {t(chosen.length ? "slips.make" : "slips.choose", { count: chosen.length })}
        </Button>
      </Row>
    </Page>
  );
}

/** In the language of the person who receives it. */
function Slip({ slip }: { slip: Schemas["Slip"] }) {
  const { organization } = useMe();
  const ours = useLanguage();
  const locale = useLocale();
  const language = appLanguage(slip.language ?? ours);
  const say = i18n.getFixedT(language, "people");
  const facts = {
    address: `${location.host}/start`,
    username: slip.username,
    organization,
    until: formatsFor(language === ours ? locale : language).date(slip.expires_at),
  };
  return (
    <article lang={language}>
      <h2>{[slip.full_name, slip.site].filter(Boolean).join(" · ")}</h2>
      <p>{say("slips.how")}</p>
      <code>{slip.code}</code>
      {Object.entries(facts).map(([name, value]) => (
        <p key={name}>
          {say(`slips.${name}`)}: <strong>{value}</strong>
        </p>
      ))}
    </article>
  );
}
