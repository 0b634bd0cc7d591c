import { useMutation } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useState } from "react";
import { $api, api, type Schemas } from "../../api/client";
import {
  Button,
  Column,
  ErrorBanner,
  FormDialog,
  Muted,
  QueryView,
  RadioGroup,
  Row,
  TextField,
} from "../../design";
import { Records } from "../parts/Records";
import { PeoplePicker } from "../people/PeoplePicker";
import { usePeople } from "../people/usePeople";
import { paramsOf, type Schema } from "./schema";
import { useText } from "./text";

const GRANT = "/api/v1/courses/{course_id}/grants/{user_id}";
const POWERS = ["reviewer", "author"] as const;

/** The people who work on this one course without being admins. */
export function Grants({ schema }: { schema: Schema }) {
  const t = useText();
  const [adding, setAdding] = useState(false);
  const grants = $api.useQuery("get", "/api/v1/courses/{course_id}/grants", {
    params: paramsOf(schema),
  });
  const end = useMutation({
    mutationFn: ({ course_id, user_id }: Schemas["Grant"]) =>
      api.DELETE(GRANT, { params: { path: { course_id, user_id } } }),
  });
  return (
    <Column>
      <Muted>{t("grants.about")}</Muted>
      <Row>
        <Button icon={UserPlus} onPress={() => setAdding(true)}>
          {t("grants.add")}
        </Button>
      </Row>
      <ErrorBanner error={end.error} />
      <QueryView query={grants}>
        {({ items }) =>
          items.length > 0 && (
            <Records
              label={t("tabs.authors")}
              items={items}
              keyOf={({ user_id }) => user_id}
              fields={[
                { label: t("grants.person"), cell: ({ full_name }) => full_name },
                { label: t("grants.power"), cell: ({ power }) => t(`grants.${power}`) },
                {
                  label: t("grants.access"),
                  cell: (grant) => (
                    <Button size="sm" onPress={() => end.mutate(grant)}>
                      {t("grants.end")}
                    </Button>
                  ),
                },
              ]}
            />
          )
        }
      </QueryView>
      {adding && <GrantDialog course_id={schema.course_id} onClose={() => setAdding(false)} />}
    </Column>
  );
}

function GrantDialog({ course_id, onClose }: { course_id: string; onClose: () => void }) {
  const t = useText();
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState<string[]>([]);
  const [power, setPower] = useState<(typeof POWERS)[number]>("reviewer");
  const people = usePeople({ search, status: "active" });
  const write = useMutation({
    mutationFn: async () => {
      for (const user_id of chosen) {
        await api.PUT(GRANT, { params: { path: { course_id, user_id } }, body: { power } });
      }
    },
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t("grants.add")}
      canSubmit={chosen.length > 0}
      write={write}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      <TextField label={t("grants.search")} value={search} onChange={setSearch} />
      <PeoplePicker
        people={people}
        isOffered={({ role }) => role === "employee" || role === "manager"}
        nobody={t("grants.nobody")}
        most={20}
        chosen={chosen}
        onChange={choose}
      />
      <RadioGroup
        label={t("grants.power")}
        options={POWERS.map((value) => ({ value, label: t(`grants.${value}`) }))}
        value={power}
        onChange={setPower}
      />
    </FormDialog>
  );
}
