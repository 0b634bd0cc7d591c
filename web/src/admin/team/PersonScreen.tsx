import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { StatusBadge } from "../../certificates/StatusBadge";
import { Badge, Button, Column, Muted, Page, Paged, PageHeader, QueryView } from "../../design";
import { useFormat } from "../../i18n/format";
import { ObservationCard } from "../../observing/ObservationCard";
import { useRecords } from "../../records/record";
import { RecordCard } from "../../records/RecordCard";
import { RenewRecord } from "../../records/RenewRecord";
import { useMe } from "../../session";
import { Records } from "../parts/Records";
import { Amend } from "../records/Amend";
import { RecordDialog } from "../records/RecordDialog";
import { Status } from "./Status";
import { useText } from "./text";

const ALL = 500;

/** All that is on record about one person's training, whether or not it is still asked of them. */
export function PersonScreen() {
  const t = useText();
  const me = useMe();
  const { userId: user_id = "" } = useParams();
  const [recording, record] = useState(false);
  const file = $api.useQuery("get", "/api/v1/compliance/people/{user_id}", {
    params: { path: { user_id } },
  });
  const mayWrite = user_id !== me.id && ["admin", "manager"].includes(me.role);
  const person = file.data;
  return (
    <Page width="wide">
      <PageHeader
        title={person?.full_name ?? t("matrix.person")}
        back={{ to: "/team", label: t("title") }}
        description={person && <Particulars person={person} />}
        actions={
          person &&
          mayWrite && (
            <Button variant="primary" icon={Plus} onPress={() => record(true)}>
              {t("person.record")}
            </Button>
          )
        }
      />
      <QueryView query={file}>
        {(person) => (
          <>
            <Training userId={user_id} mayWrite={mayWrite} />
            <Posts posts={person.earlier_posts} />
          </>
        )}
      </QueryView>
      {recording && <RecordDialog userId={user_id} onClose={() => record(false)} />}
    </Page>
  );
}

function Particulars({ person }: { person: Schemas["PersonFile"] }) {
  const t = useText();
  const manager = person.manager_name && t("matrix.manager", { name: person.manager_name });
  const parts = [person.employee_number ?? person.email, person.job_title, person.site, manager];
  return (
    <>
      {parts.filter(Boolean).join(" · ")} {!person.active && <Badge>{t("person.left")}</Badge>}
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Column gap={3}>
      <h2>{title}</h2>
      {children}
    </Column>
  );
}

function Training({ userId: user_id, mayWrite }: { userId: string; mayWrite: boolean }) {
  const t = useText();
  const format = useFormat();
  const params = { query: { user_id, limit: ALL } };
  const enrollments = $api.useQuery("get", "/api/v1/enrollments", { params });
  const certificates = $api.useQuery("get", "/api/v1/certificates", { params });
  const observations = $api.useQuery("get", "/api/v1/observations", { params });
  const records = useRecords({ user_id });
  const none = <Muted>{t("person.none")}</Muted>;
  return (
    <>
      <Section title={t("person.courses")}>
        <QueryView query={enrollments}>
          {({ items }) =>
            items.length === 0 ? (
              none
            ) : (
              <Records
                label={t("person.courses")}
                items={items}
                keyOf={({ id }) => id}
                fields={[
                  { label: t("filters.course_id"), cell: (it) => it.course_title },
                  {
                    label: t("person.standing"),
                    cell: ({ standing, status, person_left }) =>
                      standing && !person_left ? (
                        <Status cell={{ ...standing, started: status === "in_progress" }} />
                      ) : (
                        <Badge>{t("person.notAsked")}</Badge>
                      ),
                  },
                  {
                    label: t("person.completed"),
                    cell: (it) => it.completed_at && format.date(it.completed_at),
                  },
                ]}
                actions={mayWrite ? (it) => <RenewRecord enrollment={it} /> : undefined}
              />
            )
          }
        </QueryView>
      </Section>
      <Section title={t("person.certificates")}>
        <QueryView query={certificates}>
          {({ items }) =>
            items.length === 0 ? (
              none
            ) : (
              <Records
                label={t("person.certificates")}
                items={items}
                keyOf={({ id }) => id}
                fields={[
                  {
                    label: t("filters.course_id"),
                    cell: (it) => <Link to={`/certificates/${it.id}`}>{it.course_title}</Link>,
                  },
                  { label: t("person.standing"), cell: (it) => <StatusBadge status={it.status} /> },
                  { label: t("person.completed"), cell: (it) => format.date(it.issued_on) },
                  {
                    label: t("person.until"),
                    cell: (it) => it.expires_on && format.date(it.expires_on),
                  },
                  { label: t("person.code"), cell: (it) => it.code },
                ]}
              />
            )
          }
        </QueryView>
      </Section>
      <Section title={t("tabs.records")}>
        <Paged query={records}>
          {(items) =>
            items.length === 0
              ? none
              : items.map((record) => (
                  <RecordCard key={record.id} record={record}>
                    {mayWrite && <Amend record={record} />}
                  </RecordCard>
                ))
          }
        </Paged>
      </Section>
      <Section title={t("tabs.observations")}>
        <QueryView query={observations}>
          {({ items }) =>
            items.length === 0
              ? none
              : items.map((it) => <ObservationCard key={it.id} observation={it} />)
          }
        </QueryView>
      </Section>
    </>
  );
}

function Posts({ posts }: { posts: Schemas["Post"][] }) {
  const t = useText();
  const format = useFormat();
  if (posts.length === 0) return null;
  return (
    <Section title={t("person.posts")}>
      <Records
        label={t("person.posts")}
        items={posts}
        keyOf={({ until }) => until}
        fields={[
          { label: t("person.postUntil"), cell: (it) => format.date(it.until) },
          {
            label: t("filters.job_title"),
            cell: (it) => (it.active ? it.job_title : t("person.left")),
          },
          { label: t("filters.site"), cell: (it) => it.site },
          { label: t("filters.manager_id"), cell: (it) => it.manager_name },
        ]}
      />
    </Section>
  );
}
