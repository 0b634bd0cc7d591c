import { Download, FileUp, KeyRound, Pencil, Route, SearchX, UserPlus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { api, bodyOf, type Schemas } from "../../api/client";
import {
  Badge,
  Button,
  EmptyState,
  IconButton,
  LinkButton,
  Muted,
  Page,
  Paged,
  PageHeader,
} from "../../design";
import { useLanguage } from "../../i18n";
import { useFormat } from "../../i18n/format";
import { useDraft } from "../../session/useDraft";
import { ActionMenu } from "../parts/ActionMenu";
import { Records } from "../parts/Records";
import { Unlink } from "../sso/Unlink";
import { useDownload } from "../../api/useDownload";
import { ErasePerson } from "./ErasePerson";
import { MailStops } from "./MailStops";
import { PeopleFilters } from "./PeopleFilters";
import { PersonDialog } from "./PersonDialog";
import { useText } from "./text";
import { type Filter, usePeople } from "./usePeople";

type Member = Schemas["StaffMember"];

export function People() {
  const t = useText();
  const language = useLanguage();
  const [filter, setFilter] = useDraft<Filter>("people-filter", { search: "", status: "active" });
  const [open, setOpen] = useState<{ person?: Member }>();
  const people = usePeople(filter);
  const navigate = useNavigate();
  const params = { query: { ...filter, language } };
  const download = useDownload("people.csv", () =>
    bodyOf(api.GET("/api/v1/people/export", { params, parseAs: "blob" })),
  );
  return (
    <Page width="wide">
      <PageHeader
        title={t("people.title")}
        actions={
          <>
            <Button variant="primary" size="sm" icon={UserPlus} onPress={() => setOpen({})}>
              {t("people.add")}
            </Button>
            <LinkButton to="/admin/people/import" size="sm" icon={FileUp}>
              {t("import.title")}
            </LinkButton>
            <LinkButton to="/admin/people/paths" size="sm" icon={Route}>
              {t("paths.title")}
            </LinkButton>
            <ActionMenu
              label={t("people.more")}
              actions={[
                {
                  label: t("slips.title"),
                  icon: KeyRound,
                  onAction: () => void navigate("/team/codes"),
                },
                { label: t("people.export"), icon: Download, onAction: () => download.mutate() },
              ]}
            />
          </>
        }
      />
      <MailStops onFind={(search) => setFilter({ search, status: "active" })} />
      <PeopleFilters
        filter={filter}
        statuses={["active", "no_password", "left", "all"]}
        onChange={setFilter}
      />
      <Paged query={people}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={SearchX} title={t("nobody")} />
          ) : (
            <Staff people={items} onEdit={(person) => setOpen({ person })} />
          )
        }
      </Paged>
      {open && <PersonDialog person={open.person} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}

function Staff({ people, onEdit }: { people: Member[]; onEdit: (person: Member) => void }) {
  const t = useText();
  const format = useFormat();
  return (
    <Records
      label={t("people.title")}
      items={people}
      keyOf={({ id }) => id}
      fields={[
        {
          label: t("name"),
          cell: (person) => (
            <>
              <Link to={`/team/people/${person.id}`}>{person.full_name}</Link>{" "}
              <Muted>{person.employee_number ?? person.email}</Muted>
            </>
          ),
        },
        {
          label: t("people.job"),
          cell: ({ job_title, department, site }) =>
            [job_title, department, site].filter(Boolean).join(" · "),
        },
        {
          label: t("field.manager_id"),
          cell: ({ manager_name, manager_left, active }) =>
            manager_name && (
              <>
                {manager_name}{" "}
                {manager_left && active && <Badge tone="warn">{t("people.managerLeft")}</Badge>}
              </>
            ),
        },
        {
          label: t("role.label"),
          cell: ({ role, active, has_password, uses_sso, leaving_date }) => (
            <>
              {t(`role.${role}`)} {!active && <Badge tone="warn">{t("people.left")}</Badge>}
              {active && leaving_date && (
                <Badge tone="warn">
                  {t("people.lastDay", { date: format.date(leaving_date) })}
                </Badge>
              )}
              {active && !has_password && !uses_sso && <Badge>{t("filter.no_password")}</Badge>}
            </>
          ),
        },
      ]}
      actions={(person) => (
        <>
          <IconButton
            icon={Pencil}
            size="sm"
            label={t("people.edit", { name: person.full_name })}
            onPress={() => onEdit(person)}
          />
          <Unlink person={person} />
          <ErasePerson person={person} />
        </>
      )}
    />
  );
}
