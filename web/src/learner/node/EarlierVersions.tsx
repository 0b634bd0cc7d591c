import { History } from "lucide-react";
import { useState } from "react";
import { $api } from "../../api/client";
import { Button, Dialog, QueryView, Select } from "../../design";
import { useFormat } from "../../i18n/format";
import { LessonView } from "../../lesson";
import { useText } from "./text";

interface Props {
  nodeId: string;
}

export function EarlierVersions({ nodeId }: Props) {
  const t = useText();
  const format = useFormat();
  const [shown, show] = useState<string>();
  const seen = $api.useQuery("get", "/api/v1/nodes/{node_id}/renders", {
    params: { path: { node_id: nodeId } },
  });
  const earlier = seen.data?.items.filter(({ pinned }) => !pinned) ?? [];
  if (earlier.length === 0) return null;
  return (
    <>
      <Button variant="quiet" size="sm" icon={History} onPress={() => show(earlier[0]?.render_id)}>
        {t("versions.title")}
      </Button>
      {shown && (
        <Dialog wide isOpen title={t("versions.title")} onClose={() => show(undefined)}>
          <Select
            label={t("versions.seen")}
            options={earlier.map(({ render_id, first_seen_at }) => ({
              value: render_id,
              label: format.dateTime(first_seen_at),
            }))}
            value={shown}
            onChange={show}
          />
          <Version nodeId={nodeId} renderId={shown} />
        </Dialog>
      )}
    </>
  );
}

function Version({ nodeId, renderId }: Props & { renderId: string }) {
  const version = $api.useQuery("get", "/api/v1/nodes/{node_id}/renders/{render_id}", {
    params: { path: { node_id: nodeId, render_id: renderId } },
  });
  return (
    <QueryView query={version}>
      {(lesson) =>
        "program" in lesson && <LessonView program={lesson.program} lang={lesson.language} />
      }
    </QueryView>
  );
}
