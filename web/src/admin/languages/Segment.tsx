import { Check, Undo2 } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { $api, type Schemas } from "../../api/client";
import { useServerText } from "../../api/text";
import { Badge, Banner, Button, ErrorBanner, Row, TextArea } from "../../design";
import { useDraft } from "../../session/useDraft";
import styles from "./languages.module.css";
import { useText } from "./text";

const TONES = {
  missing: "neutral",
  faulty: "danger",
  unread: "info",
  doubted: "danger",
  ready: "warn",
  approved: "success",
} as const;
const CHARACTERS_A_ROW = 55;

interface Props {
  path: { course_id: string; language: string };
  original: string;
  segment: Schemas["SegmentRead"];
  onEdited: (id: string, isEdited: boolean) => void;
}

/** Texts that are approved together, each beside its translation. */
export function Segment({ path, original, segment, onEdited }: Props) {
  const t = useText();
  const serverText = useServerText();
  const { id, texts, state, wording } = segment;
  const stored = texts.map(({ translation }) => translation);
  const [draft, setDraft, discard] = useDraft(
    `translation.${path.course_id}.${path.language}.${id}`,
    { typed: stored, begunOn: wording },
  );
  const { typed } = draft;
  const type = (next: string[]) => setDraft({ ...draft, typed: next });
  const isEdited = typed.some((text, at) => text !== stored[at]);
  const tell = useEffectEvent(() => onEdited(id, isEdited));
  useEffect(() => tell(), [isEdited]);
  const params = { path: { ...path, segment_id: id } };
  const save = $api.useMutation(
    "put",
    "/api/v1/courses/{course_id}/languages/{language}/segments/{segment_id}",
    { onSuccess: discard },
  );
  const approve = $api.useMutation(
    "post",
    "/api/v1/courses/{course_id}/languages/{language}/approve",
  );
  const takeBack = $api.useMutation(
    "delete",
    "/api/v1/courses/{course_id}/languages/{language}/segments/{segment_id}/approval",
  );
  const problems = [
    ...segment.faults.map(serverText),
    ...(state === "doubted" ? [t("doubt", { why: segment.objection })] : []),
  ];
  return (
    <div role="group" aria-label={texts[0]?.original} className={styles.segment}>
      {texts.map((text, at) => (
        <div key={at} className={styles.pair}>
          <p>
            <span lang={original}>{text.original}</span>{" "}
            {text.right && <Badge tone="success">{t("right")}</Badge>}
          </p>
          <TextArea
            hideLabel
            label={t("translationOf", { text: text.original })}
            lang={path.language}
            rows={Math.ceil(
              Math.max(text.original.length, text.translation.length) / CHARACTERS_A_ROW,
            )}
            value={typed[at] ?? ""}
            onChange={(value) => type(typed.map((was, place) => (place === at ? value : was)))}
          />
        </div>
      ))}
      {problems.length > 0 && (
        <Banner tone="danger" role="note">
          {problems.join(" ")}
        </Banner>
      )}
      {isEdited && draft.begunOn !== wording && (
        <Banner tone="warn">
          <p>{t("changedMeanwhile")}</p>
          <p lang={path.language}>{stored.join(" · ")}</p>
        </Banner>
      )}
      <ErrorBanner error={save.error ?? approve.error ?? takeBack.error} />
      <Row justify="between">
        <Row gap={2}>
          <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>
          {segment.origin === "model" && <Badge>{t("byModel")}</Badge>}
          {!segment.live && <Badge>{t("draft")}</Badge>}
        </Row>
        {isEdited ? (
          <Row gap={2}>
            <Button size="sm" variant="quiet" onPress={discard}>
              {t("undo")}
            </Button>
            <Button
              size="sm"
              variant="primary"
              isPending={save.isPending}
              onPress={() => save.mutate({ params, body: { translations: typed, wording } })}
            >
              {t("save")}
            </Button>
          </Row>
        ) : state === "ready" ? (
          <Button
            size="sm"
            icon={Check}
            isPending={approve.isPending}
            onPress={() =>
              approve.mutate({ params: { path }, body: { segments: [{ id, wording }] } })
            }
          >
            {t("approve")}
          </Button>
        ) : (
          state === "approved" && (
            <Button
              size="sm"
              variant="quiet"
              icon={Undo2}
              isPending={takeBack.isPending}
              onPress={() => takeBack.mutate({ params })}
            >
              {t("takeBack")}
            </Button>
          )
        )}
      </Row>
    </div>
  );
}
