import { ScanText } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "../api/client";
import { Button, Dialog, QueryView, Row } from "../design";
import { useContents } from "./contents";
import { ManualText } from "./ManualText";
import { useText } from "./text";

interface Props {
  documentId: string;
  onCorrected: (copy: Schemas["Document"]) => void;
}

/** The manual's page in a dialog, so that an author keeps their place in making a course. */
export function CheckReading({ documentId, onCorrected }: Props) {
  const t = useText();
  const [isOpen, open] = useState(false);
  return (
    <Row>
      <Button icon={ScanText} onPress={() => open(true)}>
        {t("check")}
      </Button>
      <Dialog wide title={t("check")} isOpen={isOpen} onClose={() => open(false)}>
        <Loaded documentId={documentId} onCorrected={(copy) => (open(false), onCorrected(copy))} />
      </Dialog>
    </Row>
  );
}

function Loaded(props: Props) {
  return (
    <QueryView query={useContents(props.documentId)}>
      {(contents) => <ManualText {...props} contents={contents} />}
    </QueryView>
  );
}
