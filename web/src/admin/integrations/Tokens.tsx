import { Ban, History, Plus } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "../../api/client";
import { Badge, Button, Card, Confirm, Muted, QueryView, Row } from "../../design";
import { useFormat } from "../../i18n/format";
import { ActionMenu } from "../parts/ActionMenu";
import { Records } from "../parts/Records";
import { SCOPES } from "./names";
import { useText } from "./text";
import { TokenDialog } from "./TokenDialog";
import { TokenHistory } from "./TokenHistory";

type Token = Schemas["ApiToken"];
type Open = { what: "new" } | { what: "history" | "revoke"; token: Token };

export function Tokens() {
  const t = useText();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  return (
    <Card>
      <h2>{t("tokens.title")}</h2>
      <Muted>
        {t("tokens.purpose")}{" "}
        <a href="/api-docs.html" target="_blank">
          {t("tokens.reference")}
        </a>
      </Muted>
      <QueryView query={$api.useQuery("get", "/api/v1/tokens")}>
        {({ items }) => items.length > 0 && <TokenList tokens={items} onOpen={setOpen} />}
      </QueryView>
      <Row>
        <Button icon={Plus} onPress={() => setOpen({ what: "new" })}>
          {t("tokens.add")}
        </Button>
      </Row>
      {open?.what === "new" && <TokenDialog onClose={close} />}
      {open?.what === "history" && <TokenHistory token={open.token} onClose={close} />}
      {open?.what === "revoke" && <Revoke token={open.token} onClose={close} />}
    </Card>
  );
}

function TokenList({ tokens, onOpen }: { tokens: Token[]; onOpen: (open: Open) => void }) {
  const t = useText();
  const format = useFormat();
  return (
    <Records
      label={t("tokens.title")}
      items={tokens}
      keyOf={({ id }) => id}
      fields={[
        { label: t("tokens.name"), cell: ({ name }) => name },
        {
          label: t("tokens.scopes"),
          cell: ({ scopes }) => scopes.map((it) => t(`scopes.${SCOPES[it]}`)).join(" · "),
        },
        { label: t("tokens.maker"), cell: (token) => token.created_by_name ?? t("erased") },
        {
          label: t("tokens.lastUse"),
          cell: ({ last_used_at: at }) => (at ? format.dateTime(at) : t("tokens.unused")),
        },
        {
          label: t("tokens.until"),
          cell: ({ status, expires_at }) =>
            status === "active" ? (
              format.date(expires_at)
            ) : (
              <Badge tone={status === "revoked" ? "neutral" : "warn"}>
                {t(`tokens.${status}`)}
              </Badge>
            ),
        },
      ]}
      actions={(token) => (
        <ActionMenu
          label={t("actions", { name: token.name })}
          actions={[
            {
              label: t("tokens.history"),
              icon: History,
              onAction: () => onOpen({ what: "history", token }),
            },
            token.status === "active" && {
              label: t("tokens.revoke"),
              icon: Ban,
              onAction: () => onOpen({ what: "revoke", token }),
            },
          ]}
        />
      )}
    />
  );
}

function Revoke({ token, onClose }: { token: Token; onClose: () => void }) {
  const t = useText();
  const revoke = $api.useMutation("delete", "/api/v1/tokens/{token_id}", { onSuccess: onClose });
  return (
    <Confirm
      isOpen
      danger
      title={t("tokens.revokeTitle", { name: token.name })}
      confirmLabel={t("tokens.revoke")}
      isPending={revoke.isPending}
      error={revoke.error}
      onConfirm={() => revoke.mutate({ params: { path: { token_id: token.id } } })}
      onClose={onClose}
    >
      {t("tokens.revokeBody")}
    </Confirm>
  );
}
