import { QrCode } from "lucide-react";
import { api, bodyOf } from "../api/client";
import { useDownload } from "../api/useDownload";
import { Button, IconButton } from "../design";
import { useText } from "./text";

interface Props {
  courseId: string;
  /** Without one, every published topic gets a page. */
  topic?: { id: string; title: string };
}

export function PrintSigns({ courseId, topic }: Props) {
  const t = useText();
  const params = { path: { course_id: courseId }, query: { node_id: topic?.id } };
  const { isPending, mutate } = useDownload(`${t("print.filename")}.pdf`, () =>
    bodyOf(api.GET("/api/v1/courses/{course_id}/signs", { params, parseAs: "blob" })),
  );
  const shared = { icon: QrCode, size: "sm", isPending, onPress: () => mutate() } as const;
  return topic ? (
    <IconButton {...shared} label={t("print.one", { title: topic.title })} />
  ) : (
    <Button {...shared} variant="quiet">
      {t("print.all")}
    </Button>
  );
}
