import { type ReactNode, useState } from "react";
import { $api } from "../../api/client";
import { Button, ErrorBanner, Form } from "../../design";
import { Entrance } from "../Entrance";
import { NewPassword } from "./NewPassword";
import { useText } from "./text";

/** Stands in place of its children until a password that is easy to guess has been replaced. */
export function ReplacePassword({ current, children }: { current: string; children: ReactNode }) {
  const t = useText();
  const [new_password, setNew] = useState("");
  const change = $api.useMutation("post", "/api/v1/auth/password");
  if (change.isSuccess) return children;
  return (
    <Entrance title={t("replace.title")} description={t("replace.description")}>
      <Form onSubmit={() => change.mutate({ body: { current_password: current, new_password } })}>
        <NewPassword value={new_password} onChange={setNew} />
        <ErrorBanner error={change.error} />
        <Button type="submit" variant="primary" size="lg" isPending={change.isPending}>
          {t("start.submit")}
        </Button>
      </Form>
    </Entrance>
  );
}
