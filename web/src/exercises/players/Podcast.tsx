import { use } from "react";
import type { Schemas } from "../../api/client";
import { TextField } from "../../design";
import { useFormat } from "../../i18n/format";
import { AudioUpload, AudioTrial } from "../parts/Audio";
import { clock } from "../parts/clock";
import { HowTo, Prompt } from "../parts/Prose";
import { Writing } from "../parts/Writing";
import type { PlayerProps } from "../player";
import { Sitting } from "../sitting";
import { useText } from "../text";

type Props = PlayerProps<"podcast_argumentativo", Schemas["PodcastAnswer"]>;

export default function Podcast({ view, value, onChange }: Props) {
  const t = useText();
  const format = useFormat();
  const exercise = use(Sitting);
  return (
    <>
      <Prompt>{view.question}</Prompt>
      <HowTo>
        {t("podcast.howTo", {
          least: clock(view.min_duration_seconds),
          most: clock(view.max_duration_seconds),
          size: format.number(view.max_size_mb),
        })}
      </HowTo>
      {exercise ? (
        <AudioUpload exercise={exercise} limits={view} />
      ) : (
        <AudioTrial
          limits={view}
          facts={value}
          onMeasured={(facts) => onChange({ ...value, ...facts })}
        />
      )}
      <TextField
        label={t("podcast.title")}
        value={value.title ?? ""}
        onChange={(title) => onChange({ ...value, title })}
      />
      <Writing
        label={t("podcast.description")}
        rows={2}
        value={value.description}
        onChange={(description) => onChange({ ...value, description })}
      />
    </>
  );
}
