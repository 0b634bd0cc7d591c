import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, DialogActions } from "../../design";
import styles from "./ShownOnce.module.css";
import { useText } from "./text";

interface Props {
  title: string;
  use: string;
  secret: string;
  onClose: () => void;
}

export function ShownOnce({ title, use, secret, onClose }: Props) {
  const t = useText();
  const [copied, setCopied] = useState<boolean>();
  const copy = () =>
    void navigator.clipboard.writeText(secret).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <Dialog isOpen title={title} onClose={onClose}>
      <p>
        {t("secret.once")} {use}
      </p>
      <code className={styles.secret} dir="ltr" translate="no">
        {secret}
      </code>
      {copied === false && <p role="alert">{t("secret.byHand")}</p>}
      <DialogActions error={null}>
        <Button icon={copied ? Check : Copy} onPress={copy}>
          {t(copied ? "secret.copied" : "secret.copy")}
        </Button>
        <Button variant="primary" onPress={onClose}>
          {t("secret.done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
