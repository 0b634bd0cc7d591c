import { useMutation } from "@tanstack/react-query";
import { Mic, Square } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ApiError } from "../../api/errors";
import { Button, ErrorBanner } from "../../design";
import { useText } from "../text";
import { clock } from "./clock";

interface Props {
  label: string;
  /** It stops by itself then, so that a forgotten microphone does not stay on. */
  mostSeconds: number;
  isPending: boolean;
  onRecorded: (file: File) => void;
}

const TICK_MS = 250;

const release = (stream: MediaStream) => stream.getTracks().forEach((track) => track.stop());

/** Records from the microphone, in whichever format this browser makes. */
export function Recorder({ label, mostSeconds, isPending, onRecorded }: Props) {
  const t = useText();
  const [seconds, setSeconds] = useState(0);
  const timing = useRef<HTMLParagraphElement>(null);
  const opening = useMutation({
    async mutationFn() {
      setSeconds(0);
      try {
        const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
        // The learner may have left while the browser asked for their leave.
        if (!timing.current) release(stream);
        return new MediaRecorder(stream);
      } catch {
        throw new ApiError(0, "microphone_unavailable");
      }
    },
  });
  const recorder = opening.data;
  const finish = useEffectEvent((sound: Blob) => {
    opening.reset();
    onRecorded(new File([sound], t("podcast.madeHere"), { type: sound.type }));
  });
  useEffect(() => {
    if (!recorder) return;
    const begunAt = Date.now();
    const timer = setInterval(() => {
      const elapsed = (Date.now() - begunAt) / 1000;
      setSeconds(elapsed);
      if (elapsed + (2 * TICK_MS) / 1000 >= mostSeconds) recorder.stop();
    }, TICK_MS);
    const onSound = ({ data }: BlobEvent) => finish(data);
    recorder.addEventListener("dataavailable", onSound);
    recorder.start();
    return () => {
      clearInterval(timer);
      recorder.removeEventListener("dataavailable", onSound);
      release(recorder.stream);
    };
  }, [recorder, mostSeconds]);
  return (
    <>
      <Button
        icon={recorder ? Square : Mic}
        variant={recorder ? "danger" : undefined}
        isPending={isPending || opening.isPending}
        onPress={() => (recorder ? recorder.stop() : opening.mutate())}
      >
        {recorder ? t("podcast.stop") : label}
      </Button>
      <p ref={timing} role="timer" aria-live="off" hidden={!recorder}>
        {t("podcast.elapsed", { so_far: clock(seconds), most: clock(mostSeconds) })}
      </p>
      <ErrorBanner error={opening.error} />
    </>
  );
}
