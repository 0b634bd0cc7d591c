import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { api, bodyOf, type Schemas } from "../../api/client";
import { ApiError } from "../../api/errors";
import { postForm } from "../../api/postForm";
import { Banner, Button, ErrorBanner, Muted, ProgressBar, Spinner } from "../../design";
import { useFormat } from "../../i18n/format";
import { useText } from "../text";
import styles from "./audio.module.css";
import { clock } from "./clock";
import { Playing } from "./Prose";
import { Recorder } from "./Recorder";

type Limits = Schemas["PodcastView"];
type Facts = Partial<
  Pick<Schemas["RecordingRead"], "duration_seconds" | "file_format" | "file_size_mb">
>;

const MEGABYTE = 1024 * 1024;

interface UploadProps {
  exercise: Schemas["ExerciseRead"];
  limits: Limits;
}

/** Sends the file straight to the bucket, where the server measures it. */
export function AudioUpload({ exercise: { id, recording }, limits }: UploadProps) {
  const t = useText();
  const [sent, setSent] = useState(0);
  const upload = useMutation({
    async mutationFn(file: File) {
      setSent(0);
      if (file.size === 0) throw new ApiError(0, "recording_unreadable");
      const created = await bodyOf(
        api.POST("/api/v1/exercises/{exercise_id}/recordings", {
          params: { path: { exercise_id: id } },
          body: { filename: file.name, size_bytes: file.size },
        }),
      );
      await postForm(created.upload, file, setSent);
      const params = { path: { recording_id: created.id } };
      await api.POST("/api/v1/recordings/{recording_id}/measure", { params });
    },
  });
  const shown = upload.isPending ? null : recording;
  return (
    <Tray
      limits={limits}
      hasFile={shown?.status === "ready"}
      isPending={upload.isPending}
      onFile={upload.mutate}
    >
      {upload.isPending && <ProgressBar label={t("podcast.sending")} value={sent} />}
      {shown?.status === "measuring" && <Spinner>{t("podcast.measuring")}</Spinner>}
      {shown?.status === "ready" && (
        <Measured
          key={shown.id}
          name={shown.filename}
          url={shown.listen_url}
          facts={shown}
          limits={limits}
        />
      )}
      <ErrorBanner error={upload.error ?? shown?.error} />
    </Tray>
  );
}

interface TrialProps {
  limits: Limits;
  facts: Partial<Schemas["PodcastAnswer"]>;
  onMeasured: (facts: Partial<Schemas["PodcastAnswer"]>) => void;
}

/** For an author's try, which stores nothing: here the browser measures the file. */
export function AudioTrial({ limits, facts, onMeasured }: TrialProps) {
  const measuring = useMutation({
    async mutationFn(file: File) {
      const sound = await new OfflineAudioContext(1, 1, 8000)
        .decodeAudioData(await file.arrayBuffer())
        .catch(() => Promise.reject(new ApiError(0, "recording_unreadable")));
      return {
        audio_url: file.name,
        duration_seconds: sound.duration,
        file_format: /\/(?:x-)?(\w+)/.exec(file.type)?.[1],
        file_size_mb: file.size / MEGABYTE,
      };
    },
    onSuccess: onMeasured,
  });
  return (
    <Tray
      limits={limits}
      hasFile={Boolean(facts.audio_url)}
      isPending={measuring.isPending}
      onFile={measuring.mutate}
    >
      {facts.audio_url && <Measured name={facts.audio_url} facts={facts} limits={limits} />}
      <ErrorBanner error={measuring.error} />
    </Tray>
  );
}

interface TrayProps {
  limits: Limits;
  hasFile: boolean;
  isPending: boolean;
  onFile: (file: File) => void;
  children: ReactNode;
}

function Tray({ limits, hasFile, isPending, onFile, children }: TrayProps) {
  const t = useText();
  const { isDisabled } = use(Playing);
  return (
    <div className={styles.tray} aria-live="polite">
      {children}
      {!isDisabled && (
        <>
          <Recorder
            label={t(hasFile ? "podcast.recordAgain" : "podcast.record")}
            mostSeconds={limits.max_duration_seconds}
            isPending={isPending}
            onRecorded={onFile}
          />
          <FileTrigger
            acceptedFileTypes={["audio/*", ...limits.allowed_formats.map((form) => `.${form}`)]}
            onSelect={(files) => files?.[0] && onFile(files[0])}
          >
            <Button variant="quiet" icon={Upload} isDisabled={isPending}>
              {t("podcast.choose")}
            </Button>
          </FileTrigger>
        </>
      )}
    </div>
  );
}

/** Says where it is not as asked, before it is handed in. */
function Measured(props: { name: string; url?: string | null; facts: Facts; limits: Limits }) {
  const t = useText();
  const format = useFormat();
  const { name, facts, limits } = props;
  // Each reload signs a new address, and changing it would stop the sound.
  const [url] = useState(props.url);
  const [seconds, form, size] = [
    facts.duration_seconds ?? 0,
    facts.file_format ?? "",
    facts.file_size_mb ?? 0,
  ];
  const faults = [
    seconds < limits.min_duration_seconds && t("podcast.short"),
    seconds > limits.max_duration_seconds && t("podcast.long"),
    size > limits.max_size_mb && t("podcast.large"),
  ].filter(Boolean);
  return (
    <>
      <div>
        <strong>{name}</strong>
        <Muted>
          {clock(seconds)} · {form.toUpperCase()} · {format.number(Math.ceil(size * 10) / 10)} MB
        </Muted>
      </div>
      {/* eslint-disable-next-line jsx-a11y/media-has-caption -- the learner's own voice */}
      {url && <audio controls preload="metadata" src={url} aria-label={t("podcast.listen")} />}
      {faults.length > 0 && <Banner tone="warn">{faults.join(" ")}</Banner>}
    </>
  );
}
