import { $api, type Schemas } from "../../api/client";
import { BY_CURSOR, Dialog, Paged } from "../../design";
import { useFormat } from "../../i18n/format";
import { Records } from "../parts/Records";
import type en from "./locales/en.json";
import { useText } from "./text";

type Deed = keyof (typeof en)["deeds"];

export function TokenHistory(props: { token: Schemas["ApiToken"]; onClose: () => void }) {
  const t = useText();
  const format = useFormat();
  const title = t("tokens.historyOf", { name: props.token.name });
  const log = $api.useInfiniteQuery(
    "get",
    "/api/v1/tokens/{token_id}/audit",
    { params: { path: { token_id: props.token.id } } },
    BY_CURSOR,
  );
  return (
    <Dialog isOpen wide title={title} onClose={props.onClose}>
      <Paged query={log}>
        {(deeds) => (
          <Records
            label={title}
            items={deeds}
            keyOf={({ id }) => id}
            fields={[
              {
                label: t("what"),
                cell: ({ action, person_name, counts }) =>
                  t(`deeds.${action as Deed}`, { person: person_name ?? t("erased"), ...counts }),
              },
              { label: t("when"), cell: ({ created_at }) => format.dateTime(created_at) },
            ]}
          />
        )}
      </Paged>
    </Dialog>
  );
}
